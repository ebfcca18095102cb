### Brazilian Portuguese. This translation is model-written.

## Plurals select on [1], since the Portuguese [one] also takes 0.

by-wins = Vitórias
by-best = Melhor partida
by-average = Média
# As in English.
by-rating = Rating
by-skill = Habilidade
by-daily = Desafio do dia
period-all = Desde sempre
period-month = Este mês
period-week = Esta semana
period-today = Hoje
page = Página { $page } de { $pages }
provisional = provisório

games = { $games ->
        [1] 1 partida
       *[other] { $games } partidas
    }

leaderboard-wins = { $value ->
        [1] 1 vitória
       *[other] { $value } vitórias
    } em { games }
leaderboard-best = { $value }
leaderboard-average = { $value } em { games }
leaderboard-rating = { $value } após { games }
leaderboard-skill = joga no nível { $value }
leaderboard-daily = { $games ->
        [1] { $value }
       *[other] { $value } em { $games } dias
    }
leaderboard-own = Você está em { $rank }º de { $players }:
leaderboard-unranked = Você ainda não está neste ranking.
leaderboard-too-few = Você aparece depois de jogar { $games } partidas por turnos com outras pessoas neste período.
leaderboard-empty-wins = Nenhuma partida entre pessoas conta aqui ainda. `/{ $command } start` abre uma.
leaderboard-empty-best = Ninguém completou uma cartela que conte aqui ainda. `/{ $command } start` abre uma partida.
leaderboard-empty-average = A média exige { $games } partidas por turnos entre pessoas, e ninguém tem tantas aqui ainda.
leaderboard-empty-rating = O rating exige uma partida por turnos entre pessoas, e ainda não houve nenhuma aqui.
leaderboard-empty-skill = A habilidade exige uma cartela completa sem dicas, tempo esgotado nem dados compartilhados, e ainda não houve nenhuma aqui.
leaderboard-empty-daily = Ninguém terminou um desafio do dia neste período ainda. `/{ $command } daily` abre o de hoje.
leaderboard-about-wins = Partidas entre pessoas, incluindo festas.
leaderboard-about-best = Partidas por turnos, solo e contra a CPU.
leaderboard-about-average = Partidas por turnos entre pessoas. É preciso ter pelo menos { $games } para aparecer.
leaderboard-about-rating = De partidas por turnos entre pessoas. Um ? indica menos de { $games } partidas, e fica atrás dos demais.
leaderboard-about-skill = A média que as escolhas das últimas partidas dariam com sorte neutra. Um ? indica menos de { $games } partidas, e fica atrás dos demais.
leaderboard-about-daily = A soma dos desafios do dia neste período.

title-stats = Perfil
stats-none = { $name } ainda não terminou nenhuma partida aqui. `/{ $command } start` abre uma.
stats-none-under = { $name } ainda não terminou nenhuma partida aqui com estas regras ({ $rules }).
stats-played = 🎲 Partidas jogadas: **{ $games }**
stats-best = ⭐ Melhor partida: **{ $points }**
stats-average = 📈 Média: **{ $points }**
stats-scores-from = { games } até o fim, sem dicas
stats-real-from = Partidas completas, dados reais
stats-wins = 🥇 Vitórias: **{ $wins }**
stats-wins-from = Em { games } contra pessoas
stats-win-streak = 🏆 Vitórias seguidas: **{ $now }**
stats-daily-streak = 🔥 Série de desafios: **{ $now }**
stats-longest = Maior série: { $longest }
stats-rating-from = Sobe ao vencer · { games }
stats-skill-from = Pontos sem a sorte · { games }
stats-seasons = 👑 Temporadas vencidas: **{ $titles }**
stats-seasons-latest = Última: { $month }
stats-weakness-from = Pelas últimas análises: { games }
stats-no-weakness = Nenhum ponto fraco nas últimas partidas.
button-stats-games = Mais números
button-stats-scores = Ver gráfico
button-stats-skill = Gráfico sem a sorte
button-stats-weakness = A melhorar
button-stats-boxes = Média por campo
button-stats-faces = Faces sorteadas
stats-bonus = 🎯 Bônus em **{ $percent }%** das partidas
stats-fives = 🖐️ Generais: **{ $fives }**
stats-luck = 🍀 Sorte acumulada **{ $total }** pontos ({ $each } por partida)
stats-withheld = Os campos, os dados e a sorte do desafio de hoje entram quando o dia acabar.
stats-games = Partidas
stats-kind-turns = Com pessoas: { $games }, venceu { $wins }
stats-kind-party = Festa: { $games }, venceu { $wins }
stats-kind-computer = Contra a CPU: { $games }, venceu { $wins }
# As in English.
stats-kind-solo = Solo: { $games }
stats-kind-daily = Desafio do dia: { $games }
stats-kind-practice = Prática: { $games }
stats-boxes = Pontos por partida em cada campo
stats-faces = Números que saíram ({ $dice } no total; o esperado é 16,7%)
stats-other-rules = Também jogou: { $rules }
chart-scores = Evolução dos pontos
chart-game = Partida
chart-average = Média destas partidas
chart-scores-alt = Gráfico dos pontos em { games }: mínimo { $low }, máximo { $high }, último { $last }.

title-versus = Confronto direto
versus-none = { $own } e { $rival } ainda não se enfrentaram em uma partida que conte.
versus-games = { games } em comum · empates: { $ties }
versus-averages = Pontos por partida em comum { $averages }
versus-recent = Últimas de { $own }, desde a mais antiga: { $results }

option-keep = guardar { $dice }
option-reroll = rolar os cinco
option-score = { $points } em { $box }
title-review = Análise
chart-expected = Total final esperado
chart-turn = Turno
chart-perfect = Média do jogo perfeito
chart-expected-alt = Gráfico de linhas do total final esperado de cada participante, turno a turno.
chart-course-alt = { $name }: entre { $low } e { $high }, terminando em { $last }.
record =
    O registro da partida { $game }. `dicecup verify { $file }` refaz cada dado e cada marcação.
    O hash da semente, como mostrado antes do jogo: `{ $hash }`
passed-over-daily = Sua última partida ({ $later }) é um desafio do dia, liberado quando o dia dele acabar. Esta é uma anterior: { $game }.
passed-over-running = Sua última partida ({ $later }) ainda está em andamento. Esta é uma anterior: { $game }.

kind-turns = Por turnos
kind-party = Festa
kind-computer = Contra a CPU
# As in English.
kind-solo = Solo
kind-daily = Desafio do dia
kind-practice = Prática
kind-void = ANULADA
kind-running = em andamento
kind-unfinished = sem resultado
cmd-leaderboard-dice = Partidas com os dados do bot ou com dados de verdade
cmd-stats-dice = Partidas com os dados do bot ou com dados de verdade
dice-bot = Dados do bot
dice-real = { kind-real }
leaderboard-real-empty = Nenhuma partida com dados de verdade conta aqui ainda. `/{ $command } start mode:real` abre uma.
leaderboard-real-guests = Entre parênteses: quem convidou.
stats-real-guests = Convidados
error-not-for-real-dice = Com dados de verdade só contam vitórias, melhor partida e média. Escolha uma dessas opções em `by`.
