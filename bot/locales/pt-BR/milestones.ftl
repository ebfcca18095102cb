button-milestones = Conquistas
milestones-reached = Alcançadas
milestones-ahead = A alcançar
milestones-new = 🏅 { $number ->
        [one] Conquista
       *[other] Conquistas
    } de { $names }: { $milestones }
milestones-more = 🏅 Novas conquistas: +{ $number }
milestone-five = Um general
milestone-two-fives = Dois generais em um jogo
milestone-no-zero = Um jogo sem zeros
milestone-points-300 = 300 pontos
milestone-points-400 = 400 pontos
milestone-beat-perfect = Vitória contra a melhor CPU
milestone-flawless = Menos de 5 pontos perdidos
milestone-streak-7 = Sequência de 7 dias
milestone-streak-30 = Sequência de 30 dias
milestone-season = Uma temporada vencida
milestone-night = Uma noite de jogos vencida
rivals-lead = { $name } lidera por { $score }
rivals-even = Tudo igual: { $score }
rivals-first = ⚔️ Primeiro duelo. { $standing }
rivals-ties = { $ties ->
        [one] { $ties } empate
       *[other] { $ties } empates
    }
rivals-run = { $wins } seguidas
rivals-run-by = { $wins } seguidas de { $name }
button-step-up = Encarar { $level }
stats-computers = 🤖 Vitórias–derrotas: { $records }
stats-computers-tied = 🤖 Vitórias–derrotas–empates: { $records }
milestone-cup = Uma copa vencida
progress-best = Melhor marca: { $value }
progress-streak = Série atual: { $value }
milestones-counted = Partidas com dicas ou dados reais não contam.
milestones-withheld = O desafio de hoje entra quando o dia fechar.
