### Spanish, for Spain and Latin America. This translation is model-written.

game = Partida
practice = Práctica
daily = Reto diario
host = organiza
out = fuera
ends = termina
deleted-player = Exparticipante
done = Listo.

button-join = Entrar
button-leave = Salir
button-begin = Iniciar
button-begin-alone = Jugar a solas
button-add-computer = Añadir rival CPU
button-options = Opciones
button-undo = Deshacer
button-undo-named = Deshacer jugada: { $name }
button-hint = Pista
button-cards = Hojas
button-open = Abrir
button-refresh = Actualizar
button-quit = Rendirme
button-rematch = Revancha
button-review = Análisis
button-share = Compartir
button-previous = Anterior
button-next = Siguiente
button-resume = Abrir { $game }
button-go = Ir a la partida
button-thread = Nueva mesa en un hilo
button-aside = Dejarla aparte

title-lobby = Nueva partida
title-rematch = Revancha
lobby-who = ¿Quién juega?
lobby-you-host = Ya estás dentro: tú organizas. Espera a que tus amigos toquen **{ $join }**, o toca **{ $begin }** para empezar ya.
lobby-host-chooses = { $name } organiza y elige cómo se juega.
lobby-left = Has salido de la partida.
title-closed = Esta vez no hubo partida
lobby-gather = **¿Te apuntas? Toca { button-join }.**
lobby-begin = **Quien organiza toca { button-begin }** cuando estén todos.
lobby-mode-turns = Se juega por turnos.
lobby-mode-party = **Fiesta:** todos juegan a la vez, con los mismos dados.
lobby-pace-turns-blitz = En grupo, hay 20 segundos para cada jugada.
lobby-pace-turns-live = En grupo, hay 2 minutos para cada jugada.
lobby-pace-turns-slow = En grupo, hay 24 horas para cada jugada.
lobby-pace-party-blitz = Hay 1 minuto por ronda.
lobby-pace-party-live = Hay 6 minutos por ronda.
lobby-pace-party-slow = Hay 3 días por ronda.
lobby-hints = Con pistas, la partida no cuenta para la clasificación.
lobby-seated = En la mesa: { $seated } de { $seats }
lobby-closes = Sin actividad, la sala se cierra
computer-menu = Rivales CPU y pistas…
computer-add = Añadir CPU: { $level }
computer-remove = Quitar a { $name }
computer-hints-on = { button-practice }
computer-hints-off = Quitar las pistas
rematch-joined = La revancha ya estaba abierta, así que tienes lugar en ella.
thread-name = Dados con { $name }
thread-opened = Tu mesa te espera en { $thread }.
put-aside = Tu partida queda aparte. Retómala con `/{ $command } games`.

last-score = { $name } anotó { $points } en { $box } con { $dice }.
last-timeout = ⏰ { $name } se quedó sin tiempo: { $points } en { $box } con { $dice }.
last-keeps = Guardó: { $keeps }.
last-undone = { $name } deshizo su anotación.
board-below = Sigue más abajo.
nothing = ninguno
title-parked = En pausa
parked = Esta partida en solitario dejó paso a otra. { $name } puede seguirla en privado.
party-thinking = Aún pensando: { $thinking } de { $players }
waiting = Esperando a { $players ->
        [one] 1 persona
       *[other] { $players } personas
    }

announce-left = { $name } salió de la partida.
announce-kicked = { $name } expulsó a { $target } de la partida.
announce-ended = { $name } canceló la partida.
announce-vote = { $name } quiere cancelar la partida, sin resultado. Todos los que siguen jugando deben aceptar con `/{ $command } end`.
moderator-behind = Vas perdiendo o ya hay una hoja completa, así que tu palabra cuenta como un voto más, no como decisión de moderación.
ask-leave = **¿Salir de esta partida?** No podrás volver.
ask-leave-cost = Salir ahora da el último puesto.
button-confirm-leave = Sí, salir
button-stay = Seguir jugando

title-final = Fin de la partida
title-cards = Hojas
cards-out = 🚪 { $name } está fuera de la partida
title-abandoned = Sin resultado
headline-alone = { $name } sumó { $points } puntos
headline-win = 🏆 { $winners ->
        [one] Gana { $names }
       *[other] Ganan { $names }
    }
headline-many = 🏆 { $winners } personas comparten la victoria
headline-among-people = 🏆 Mejor entre las personas: { $names }
headline-no-winner = Aquí no cuenta ninguna victoria
why-no-win = Quien sigue sin otra persona renuncia a la victoria: { $names }.
why-clock = Una hoja rellenada en su mayoría por el reloj queda en último lugar: { $names }.
why-all-left = Todos se fueron antes del final.
why-others-left = Los demás dejaron la partida.
record-server = ⭐ ¡{ $name } bate el récord del servidor!
record-personal = ✨ ¡{ $name } bate su récord!
# As in English.
rating-change = rating { $rating } ({ $change })
result-five = 🎉 Generala: { $names }
result-bonus = 🎯 Bono conseguido: { $names }
result-flawless = 🧠 { $name } decidió casi a la perfección
voided = La administración anuló esta partida: no cuenta para la clasificación.
ending-empty = Ya no queda nadie jugando.
ending-unearned = Para ganar hace falta media hoja, rellenada por quien juega y no por el reloj. Así que nadie tiene resultado.
ending-ended = La partida se canceló.
ending-expired = Nadie empezó la partida, así que la sala se cerró.
ending-unreachable = La partida se cerró porque el bot no pudo acceder a este canal.

daily-rank = 🏅 Puesto { $rank } de { $players }
daily-streak = 🔥 Racha: { $days ->
        [one] 1 día
       *[other] { $days } días
    }
daily-perfect = 🤖 El juego perfecto sumó { $points } con estos dados
daily-players = { $players ->
        [one] 1 persona terminó
       *[other] { $players } personas terminaron
    }
daily-opens = Tu análisis se abre
daily-share = 🎲 { $name } sumó **{ $points }** en el reto diario del { $day }
daily-here = Aquí se publicarán cada día el reto de `/{ $command } daily` y sus ganadores.
daily-invite = Juega los dados de hoy con `/{ $command } daily`

title-games = Tus partidas
games-none = No tienes partidas abiertas aquí. Empieza una con `/{ $command } start`.
games-waiting = ronda { $round }
games-lobby = sin empezar

lobby-menu-rules = Reglas: { $chosen }
lobby-menu-pace = Ritmo: { $chosen }
lobby-speed-blitz = Rápido
lobby-speed-live = En vivo
lobby-speed-slow = Lento
cmd-start-opponent = Invita a alguien a jugar

headline-margin = 🏆 { $name } gana por { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
more-players = Y { $players } más: toca Hojas
button-fair = Juego limpio
fair-about = Cada dado sale de una semilla secreta, fijada antes de la primera tirada. Su hash está abajo. Al terminar la partida, aquí aparece también la semilla, y `/{ $command } record` da un archivo con el que cualquiera puede comprobar cada tirada.
fair-hash = Hash de la semilla (SHA-256)
fair-seed = La semilla
