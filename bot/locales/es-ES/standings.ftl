### Spanish, for Spain and Latin America. This translation is model-written.

by-wins = Victorias
by-best = Mejor partida
by-average = Promedio
# As in English.
by-rating = Rating
by-skill = Habilidad
by-daily = Reto diario
period-all = Histórico
period-month = Este mes
period-week = Esta semana
period-today = Hoy
page = Página { $page } de { $pages }
# As in English.
provisional = provisional

games = { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }

leaderboard-wins = { $value ->
        [one] 1 victoria
       *[other] { $value } victorias
    } en { games }
leaderboard-best = { $value }
leaderboard-average = { $value } en { games }
leaderboard-rating = { $value } tras { games }
leaderboard-skill = juega a nivel { $value }
leaderboard-daily = { $games ->
        [one] { $value }
       *[other] { $value } en { $games } días
    }
leaderboard-own = Tu puesto es el { $rank } de { $players }:
leaderboard-unranked = Aún no estás en esta clasificación.
leaderboard-too-few = Aparecerás cuando juegues { $games } partidas por turnos con otras personas en este periodo.
leaderboard-empty-wins = Aquí aún no cuenta ninguna partida entre personas. `/{ $command } start` abre una.
leaderboard-empty-best = Aquí nadie ha completado aún una hoja que cuente. `/{ $command } start` abre una partida.
leaderboard-empty-average = El promedio requiere { $games } partidas por turnos entre personas, y aquí aún nadie tiene tantas.
leaderboard-empty-rating = El rating requiere una partida por turnos entre personas, y aquí aún no hay ninguna.
leaderboard-empty-skill = La habilidad requiere una hoja completa sin pistas, tiempos agotados ni dados compartidos, y aquí aún no hay ninguna.
leaderboard-empty-daily = Nadie ha terminado aún un reto diario en este periodo. `/{ $command } daily` abre el de hoy.
leaderboard-about-wins = Partidas entre personas, fiestas incluidas.
leaderboard-about-best = Partidas por turnos, en solitario y contra la CPU.
leaderboard-about-average = Partidas por turnos entre personas. Hacen falta al menos { $games } para aparecer.
leaderboard-about-rating = De partidas por turnos entre personas. Un ? indica menos de { $games } partidas, y va detrás del resto.
leaderboard-about-skill = Lo que promediarían las decisiones de las últimas partidas con suerte neutra. Un ? indica menos de { $games } partidas, y va detrás del resto.
leaderboard-about-daily = La suma de los retos diarios de este periodo.

title-stats = Perfil
stats-none = { $name } aún no ha terminado ninguna partida aquí. `/{ $command } start` abre una.
stats-none-under = { $name } aún no ha terminado ninguna partida aquí con estas reglas ({ $rules }).
stats-played = 🎲 Partidas jugadas: **{ $games }**
stats-best = ⭐ Mejor partida: **{ $points }**
stats-average = 📈 Promedio: **{ $points }**
stats-scores-from = { games } sin pistas
stats-real-from = Partidas completas, dados reales
stats-wins = 🥇 Victorias: **{ $wins }**
stats-wins-from = En { games } contra personas
stats-win-streak = 🏆 Victorias seguidas: **{ $now }**
stats-daily-streak = 🔥 Racha diaria: **{ $now }**
stats-longest = Racha más larga: { $longest }
stats-rating-from = Sube al ganar · { games }
stats-skill-from = Puntos sin azar · { games }
stats-seasons = 👑 Temporadas ganadas: **{ $titles }**
stats-seasons-latest = Última: { $month }
stats-weakness-from = Según los últimos análisis: { games }
stats-no-weakness = No se ve ningún punto débil en las últimas partidas.
button-stats-games = Más datos
button-stats-scores = Ver gráfica
button-stats-skill = Gráfica sin azar
button-stats-weakness = Qué mejorar
button-stats-boxes = Promedio por casilla
button-stats-faces = Caras obtenidas
stats-bonus = 🎯 Bono en el **{ $percent }%** de las partidas
stats-fives = 🖐️ Generalas: **{ $fives }**
stats-luck = 🍀 Suerte acumulada **{ $total }** puntos ({ $each } por partida)
stats-withheld = Las casillas, los dados y la suerte del reto de hoy se suman al cerrar el día.
stats-games = Partidas
stats-kind-turns = Con personas: { $games }, ganó { $wins }
stats-kind-party = Fiesta: { $games }, ganó { $wins }
stats-kind-computer = Contra la CPU: { $games }, ganó { $wins }
stats-kind-solo = En solitario: { $games }
stats-kind-daily = Reto diario: { $games }
stats-kind-practice = Práctica: { $games }
stats-boxes = Puntos por partida en cada casilla
stats-faces = Números que salieron ({ $dice } en total; lo esperado es 16,7%)
stats-other-rules = También jugó: { $rules }
chart-scores = Evolución de los puntos
chart-game = Partida
chart-average = Promedio de estas partidas
chart-scores-alt = Gráfico de los puntos en { games }: mínimo { $low }, máximo { $high }, último { $last }.

title-versus = Cara a cara
versus-none = { $own } y { $rival } aún no se han enfrentado en una partida que cuente.
versus-games = { games } en común · empates: { $ties }
versus-averages = Puntos por partida en común { $averages }
versus-recent = Últimas de { $own }, desde la más antigua: { $results }

option-keep = guardar { $dice }
option-reroll = tirar los cinco
option-score = { $points } en { $box }
title-review = Análisis
chart-expected = Total final esperado
chart-turn = Turno
chart-perfect = Promedio perfecto
chart-expected-alt = Gráfico de líneas del total final esperado de cada participante, turno a turno.
chart-course-alt = { $name }: entre { $low } y { $high }, y termina en { $last }.
record =
    El registro de la partida { $game }. `dicecup verify { $file }` reproduce cada dado y cada anotación.
    El hash de su semilla, tal como se mostró antes de jugar: `{ $hash }`
passed-over-daily = Tu última partida ({ $later }) es un reto diario, que se abre al cerrar su día. Esta es una anterior: { $game }.
passed-over-running = Tu última partida ({ $later }) sigue en curso. Esta es una anterior: { $game }.

kind-turns = Por turnos
kind-party = Fiesta
kind-computer = Contra la CPU
kind-solo = En solitario
kind-daily = Reto diario
kind-practice = Práctica
kind-void = ANULADA
kind-running = en curso
kind-unfinished = sin resultado
cmd-leaderboard-dice = Partidas con los dados del bot o con dados de verdad
cmd-stats-dice = Partidas con los dados del bot o con dados de verdad
dice-bot = Dados del bot
dice-real = { kind-real }
leaderboard-real-empty = Aquí aún no cuenta ninguna partida con dados de verdad. `/{ $command } start mode:real` abre una.
leaderboard-real-guests = Entre paréntesis: quién invitó.
stats-real-guests = Invitados
error-not-for-real-dice = Con dados de verdad solo cuentan las victorias, la mejor partida y el promedio. Elige una de esas opciones en `by`.
