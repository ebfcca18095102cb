### Spanish, for Spain and Latin America. This translation is model-written.

error-stale = La partida avanzó desde ese toque, así que no cambió nada.
error-hold-too-late = Guardaste ese dado después de la tirada, así que no contó.
error-not-your-turn = No es tu turno.
error-not-playing = No juegas en esta partida.
error-not-begun = Esa partida aún no ha empezado.
error-game-over = Esta partida ya terminó.
error-roll-first = Primero tira los dados.
error-no-rolls-left = No te quedan tiradas: elige una casilla.
error-all-held = Guardaste todos los dados: suelta uno o elige una casilla.
error-die-locked = Guardaste ese dado en la segunda tirada, así que queda fijo.
error-no-such-die = Ese dado no existe.
error-no-such-box = Esa casilla no existe con estas reglas.
error-box-filled = Esa casilla ya está llena.
error-joker-forbids = La regla del comodín manda esta generala a otra casilla.
error-cannot-undo = Eso ya no se puede deshacer. Deshacer funciona una vez por turno, hasta la siguiente tirada.
error-undo-not-yours = Solo puede deshacerlo quien llenó esa casilla.
error-undo-too-late = El tiempo de ese turno se agotó, así que no se puede deshacer.
error-round-still-open = Aún hay gente jugando esta ronda. Al empezar la siguiente, tu tablero avanza o te aviso.

error-already-seated = Ya tienes lugar en la mesa.
error-cannot-return = No puedes volver a esta partida.
error-too-late-to-join = La primera ronda ya terminó: es tarde para unirse.
error-table-full = Los { $seats } lugares están ocupados.
error-already-begun = La partida ya empezó.
error-host-only = Eso lo decide quien organiza. Si la sala pasa 2 minutos sin actividad, cualquiera de la mesa puede empezar.
error-target-not-playing = Esa persona no juega en esta partida.
error-kick-not-allowed = Solo puede expulsar quien organiza o modera.
error-kick-needs-timeout = Con la partida empezada, quien organiza solo puede expulsar a quien se quedó sin tiempo en su último turno.
error-kick-not-ahead = Juegas en esta partida, así que solo puedes expulsar a quien va detrás de ti. Del resto se encarga el reloj.
error-kick-card-full = Esa hoja está completa, así que cuenta tal como está.
error-card-full = Tu hoja está completa, y al salir solo la perderías. El resultado llega cuando terminen los demás.
error-end-after-forfeit = Perdiste esta partida al salir, así que no puedes cancelarla.

error-no-game-here = No hay partida en este canal. `/{ $command } start` abre una, y `/{ $command } games` muestra las tuyas.
error-channel-busy = Este canal ya tiene una partida ({ $game }).
error-channel-not-allowed = Los admins solo permiten partidas en estos canales: { $channels }
error-no-thread = Necesito el permiso Crear hilos públicos para abrir un hilo aquí.
error-too-many-games = Estás en { $limit } partidas abiertas, que es el límite. Termina una o sal de ella: `/{ $command } games` las muestra.
error-too-many-server-games = Este servidor tiene { $limit } partidas abiertas, que es el límite. Prueba de nuevo cuando termine alguna.
error-server-only = Eso solo funciona en un servidor.
missing-permissions = Aquí me faltan estos permisos: **{ $permissions }**. Los botones funcionan, pero el reloj se detiene cuando no puedo mostrar el tablero. Un admin puede arreglarlo en los ajustes del canal.
permission-view_channel = Ver canal
permission-send_messages = Enviar mensajes
permission-send_messages_in_threads = Enviar mensajes en hilos
permission-embed_links = Insertar enlaces

error-no-such-game = Aquí no hay ninguna partida con ese id. El id aparece al pie del resultado y de las Hojas.
error-no-games-yet = Aún no has terminado ninguna partida aquí.
error-still-running = Esa partida sigue en curso. Vuelve a pedirlo cuando termine.
error-day-still-open = La semilla, el registro y el análisis de un reto diario se abren al cerrar su día.
error-day-closed = Ese día ya cerró. `/{ $command } daily` abre el reto de hoy.
error-daily-used = Ya usaste tu intento de hoy. Tendrás otro cuando acabe el día.
error-versus-self = Un cara a cara necesita dos personas distintas.

error-admin-only = Para eso hace falta el permiso Gestionar servidor.
error-nothing-to-void = Esa partida no tiene resultado que anular: sigue en curso, se canceló o ya está anulada.
error-no-such-zone = No conozco esa zona horaria. Escribe una capital cercana y elige de la lista, como Europe/Madrid o America/Bogota.
error-cannot-post = No puedo publicar en { $channel }, así que no cambió nada. Allí necesito Ver canal, Enviar mensajes e Insertar enlaces.
error-too-many-channels = La lista admite { $limit } canales como máximo.
error-channel-not-listed = Ese canal no está en la lista de permitidos. Mientras la lista esté vacía, se permiten todos.

error-database = No pude leer o escribir en mi base de datos, así que eso no se confirmó. Tu partida sigue a salvo, tal como se guardó: prueba de nuevo en un momento.
error-discord = Discord no aceptó mi respuesta. Tu partida está a salvo: prueba de nuevo.
error-discord-saved = Discord no aceptó mi respuesta, pero lo que ya había cambiado quedó guardado. Compruébalo antes de repetirlo.
error-game-unreadable = Los datos de esa partida están dañados, así que la aparté. El canal queda libre para otra.
error-unknown = No conozco ese comando o botón. `/{ $command } help` muestra lo que sé hacer.
error-unexpected = Algo falló de mi lado, y quedó registrado. Tu partida sigue a salvo, tal como se guardó.

error-timed-out = Te quedaste sin tiempo dos veces seguidas, así que estás fuera de esta partida.
error-opponent-is-you = No puedes jugar contra ti. Omite `opponent` para jugar en solitario.
error-opponent-is-bot = Un bot no puede sentarse a la mesa. Usa `computer` para jugar contra mí.
