### Spanish, for Spain and Latin America. This translation is model-written.

button-play = Jugar
button-day-results = Resultados
button-setup = Configurar
daily-yesterday = Ganadores de ayer
daily-last-winners = Ganadores del { $day }
daily-so-far = Ya jugaron hoy: { $players }
daily-nobody-yet = Hoy nadie ha terminado. ¡Anímate!
daily-server-streak = 🔥 Racha del servidor: { $days ->
        [one] 1 día
       *[other] { $days } días
    }
daily-closes = Los mismos dados para todos. Cierre: { $time }.
daily-fair = Todos los dados del { $day } salieron de esta semilla:
daily-season-points = 🏆 Los puntos de temporada llegan a medianoche
daily-squares = Cada ronda: 🟩 ideal · 🟨 casi · ⬜ error

hello =
    🎲 **¡Hola! ¿Jugamos a los dados?**
    {""}**Jugar** abre una partida con amigos, o solo para ti.
    {""}**Reto diario** es una partida al día, con los mismos dados para todos.
    ¿Primera vez? `/{ $command } help`
