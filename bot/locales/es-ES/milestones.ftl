button-milestones = Logros
milestones-reached = Conseguidos
milestones-ahead = Por conseguir
milestones-new = 🏅 { $number ->
        [one] Logro
       *[other] Logros
    } de { $names }: { $milestones }
milestones-more = 🏅 Nuevos logros: +{ $number }
milestone-five = Una generala
milestone-two-fives = Dos generalas en una partida
milestone-no-zero = Una partida sin ceros
milestone-points-300 = 300 puntos
milestone-points-400 = 400 puntos
milestone-beat-perfect = Victoria contra la mejor CPU
milestone-flawless = Menos de 5 puntos regalados
milestone-streak-7 = Racha de 7 días
milestone-streak-30 = Racha de 30 días
milestone-season = Una temporada ganada
milestone-night = Una noche de juego ganada
rivals-lead = { $name } va ganando { $score }
rivals-even = Van { $score }
rivals-first = ⚔️ Primer duelo. { $standing }
rivals-ties = { $ties ->
        [one] { $ties } empate
       *[other] { $ties } empates
    }
rivals-run = { $wins } seguidas
rivals-run-by = { $wins } seguidas de { $name }
button-step-up = Retar a { $level }
stats-computers = 🤖 Ganadas–perdidas: { $records }
stats-computers-tied = 🤖 Ganadas–perdidas–empates: { $records }
milestone-cup = Una copa ganada
progress-best = Mejor marca: { $value }
progress-streak = Racha actual: { $value }
milestones-counted = No cuentan las partidas con pistas o dados reales.
milestones-withheld = La partida diaria de hoy se añade al cerrar el día.
