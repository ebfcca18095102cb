### Spanish, for Spain and Latin America. This translation is model-written.

cmd = Juega a los dados con amigos
cmd-start = Abre una partida en este canal
cmd-start-rules = Con qué reglas jugar
cmd-start-pace = Cuánto tiempo hay para cada jugada
cmd-start-computer = Añade un rival CPU
cmd-start-mode = Por turnos, todos a la vez o con dados de verdad
cmd-start-hints = Practica con el botón Pista; no cuenta para la clasificación
cmd-board = Trae el tablero al final del canal
cmd-leave = Sal de la partida de este canal
cmd-kick = Expulsa a alguien de la partida del canal
cmd-kick-player = A quién
cmd-end = Cancela la partida de este canal, sin resultado, si todos aceptan
cmd-games = Mira tus partidas, retos y últimos resultados
cmd-daily = Juega el reto de hoy, con los mismos dados que todos aquí
cmd-leaderboard = Mira quién lidera aquí
cmd-leaderboard-by = Con qué criterio ordenar
cmd-leaderboard-period = Qué partidas contar
cmd-leaderboard-rules = Las partidas con estas reglas
cmd-stats = Mira las estadísticas de alguien
cmd-stats-player = De quién; si lo omites, las tuyas
cmd-stats-versus = Muestra el cara a cara con esta persona
cmd-stats-rules = Las partidas con estas reglas
cmd-review = Mira la suerte y la habilidad en una partida terminada
cmd-review-game = El id de la partida; si lo omites, tu última partida
cmd-record = Descarga una partida para comprobar sus dados
cmd-record-game = El id de la partida; si lo omites, tu última partida
cmd-rules = Lee las reglas, con ejemplos
cmd-rules-rules = Qué reglas
cmd-help = Aprende a jugar aquí
cmd-me = Ajusta menciones y texto simple, o exporta o borra tus datos

cmd-admin = Configura el juego de dados en este servidor
cmd-settings = Mira o cambia los ajustes de este servidor
cmd-settings-language = Idioma de los mensajes públicos
cmd-settings-rules = Las reglas por defecto
cmd-settings-pace = El ritmo por defecto
cmd-settings-time_zone = Cuándo acaban días, semanas y meses: una ciudad, un país o una zona
cmd-settings-allow_channel = Añade un canal a los que admiten partidas
cmd-settings-disallow_channel = Prohíbe empezar partidas en un canal
cmd-settings-daily_channel = Dónde publicar el reto diario y sus ganadores
cmd-settings-reset = Restablece un ajuste
cmd-void = Anula el resultado de una partida
cmd-void-game = Id de la partida, o un nombre para buscarla

pace-blitz = Rápido: 20 segundos
pace-live = En vivo: 2 minutos
pace-slow = Lento: 24 horas
mode-turns = Por turnos: hasta 10 personas
mode-party = Fiesta: hasta 50 a la vez, con los mismos dados
language-auto = Automático
language-en = English
language-pl = Polski
language-hu = Magyar
language-de = Deutsch
language-fr = Français
language-es-ES = Español
language-pt-BR = Português do Brasil
language-sv-SE = Svenska
rules-auto = Según el idioma de juego
reset-channels = Permitir todos los canales
reset-daily_channel = Dejar de publicar el reto diario

title-settings = Ajustes
settings-no-house = ninguna
settings-all-channels = todos
settings-all-but = todos menos { $channels }
settings-no-channels = ninguno, hasta que uses `allow_channel` o `reset`
settings-first-player = según el idioma de quien juegue primero
settings-daily-kept = El reto diario mantiene las reglas del día anterior, que vienen del idioma de quien lo jugó primero. Usa `rules` para cambiarlas desde el próximo reto.
settings-daily-changes = El reto de hoy mantiene sus reglas. Después ({ $time }): { $rules }.
settings-day-held = Hoy ya hay partidas, así que aquí sigue siendo { $day } hasta que acabe el día. Después valen las fechas de la nueva zona horaria.
settings-fixed-zone = Esta zona horaria no tiene horario de verano. Si donde vives cambia la hora, indica una ciudad.
zone-clock = ahora { $time } ({ $offset })
void-done = La partida { $game } queda anulada en la clasificación, los ratings y las estadísticas.

me-pings-on = 🔔 Te menciono cuando te toca.
me-pings-off = 🔕 No te menciono cuando te toca.
me-kept = Guardo tu id de Discord, tu nombre visible, los nombres de tus invitados, partidas, jugadas, resultados, ejercicios, inscripciones y ajustes.
me-data = { me-kept } Un veto sigue tras el borrado, solo con tu id. { me-backups }
me-backups = Los datos borrados siguen en mis copias de seguridad 8 días como máximo o, si entonces estoy desconectado, hasta que vuelva. Las copias de quien aloja el bot pueden durar más.
me-deleting = El borrado vale para todos los servidores y es definitivo. Sales de tus partidas abiertas y pierdes tus resultados, ratings y estadísticas. Los demás conservan sus resultados, y los mensajes ya publicados se quedan.
me-exported = Esto es todo lo que guardo sobre ti.
me-confirm =
    {""}**¿Borrar tus datos?**
    { me-deleting }
me-erased = Tus datos quedaron borrados. { me-backups }
button-pings-on = Activar menciones
button-pings-off = Desactivar menciones
button-export = Exportar mis datos
button-delete = Borrar mis datos
button-erase = Sí, borrar todo
button-keep = Conservar mis datos

title-help = Cómo jugar
help-commands-title = Comandos
help-commands =
    `/{ $command } start` abre una sala, donde eliges reglas y ritmo. Añade `opponent:` para invitar, `computer:` para una CPU o `mode:party` para hasta 50 a la vez. `mode:real` anota dados de verdad. `house:` da reglas de la casa, y `hints:`, pistas.

    `/{ $command } challenge` un duelo
    `/{ $command } daily` el reto diario
    `/{ $command } board` trae el tablero
    `/{ $command } games` tus partidas
    `/{ $command } rules` las reglas
    `/{ $command } review` suerte y habilidad
    `/{ $command } drill` aprende de tus errores
    `/{ $command } leaderboard` quién lidera
    `/{ $command } stats` tus estadísticas
    `/{ $command } me` menciones y datos
help-turns-title = Turnos
help-turns =
    Tus amigos tocan Entrar, y quien organiza, Iniciar. Aún es posible unirse en la primera ronda.

    Deshacer vacía la casilla que acabas de llenar: una vez por turno, hasta la siguiente tirada.
help-timeouts = Si se acaba el tiempo, tus dados van a la casilla que más da. Dos veces seguidas y quedas fuera.
help-house = Quien organiza puede añadir reglas de la casa en la sala. `/{ $command } rules` las explica.
help-clock-title = Esperas
help-clock =
    `/{ $command } challenge` sin nombre reta a cualquiera. **{ button-remind-on }** te avisa antes de que cierre el reto diario.

    En una fiesta, cuando ya anotaron tres cuartos de las personas (al menos dos), al resto le quedan 45 segundos como máximo, salvo en partidas de días.

    En solitario no hay reloj. Una sala o partida de una sola persona deja paso a otra tras 10 minutos sin jugadas; la partida sigue en privado.
help-leaving-title = Salir
help-leaving =
    `/{ $command } leave` tras la ronda 1 da el último puesto. Una hoja completa siempre vale, y quien nunca eligió casilla queda sin resultado.

    `/{ $command } end` deja a todos sin resultado. Lo deciden todos los que siguen jugando, o un mod que no vaya perdiendo.

    `/{ $command } kick` es para mods, y para quien organiza, en la sala o tras un tiempo agotado. Si juegas, no puedes expulsar a quien te gana o te empata.
help-counts-title = Qué cuenta
help-counts =
    {""}**Por turnos entre personas:** todo
    {""}**Copas,** los torneos de los admins: todo
    {""}**En solitario o contra la CPU:** mejor partida y habilidad
    {""}**Fiesta:** victorias
    {""}**Reto diario:** su propia clasificación
    {""}**Con pistas:** nada
    {""}**{ button-ghost },** con los dados de quien ganó: nada

    Una hoja con un tiempo agotado no cuenta para la habilidad. Los dados compartidos se pueden espiar, y por eso cuentan poco.
help-dice-title = Juego limpio
help-dice =
    Cada dado sale de una semilla secreta, fijada antes de jugar. { button-fair } muestra su hash y, al final, la semilla. Está en { button-options } en la sala, y después en { button-cards }.

    `/{ $command } record` da un archivo con el que cualquiera puede comprobar cada dado.
button-scoring = Puntos
button-practice = Practicar con pistas
button-fine-print = Más
button-back = Volver
button-help = Ayuda
