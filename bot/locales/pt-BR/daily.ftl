### Brazilian Portuguese. This translation is model-written.

## Plurals select on [1], since the Portuguese [one] also takes 0.

button-play = Jogar
button-day-results = Resultados
button-setup = Configurar
daily-yesterday = Vencedores de ontem
daily-last-winners = Vencedores de { $day }
daily-so-far = Já jogaram hoje: { $players }
daily-nobody-yet = Ninguém terminou hoje ainda. Saia na frente!
daily-server-streak = 🔥 Série do servidor: { $days ->
        [1] 1 dia
       *[other] { $days } dias
    }
daily-closes = Os mesmos dados para todos, até { $time }.
daily-fair = Todos os dados de { $day } vieram desta semente:
daily-season-points = 🏆 Os pontos da temporada saem à meia-noite
daily-squares = Cada rodada: 🟩 ideal · 🟨 quase · ⬜ erro

hello =
    🎲 **Oi! Bora jogar dados?**
    {""}**Jogar** abre uma partida com os amigos, ou só para você.
    {""}**Desafio** é uma partida por dia, com os mesmos dados para todos.
    Primeira vez? `/{ $command } help`
