### Spanish, for Spain and Latin America. This translation is model-written.

missing-bot = Este servidor añadió mis comandos, pero no a mí. Los botones funcionan, pero el reloj se detiene cuando no puedo mostrar el tablero, y no puedo abrir hilos ni publicar por mi cuenta. Alguien con Gestionar servidor puede [añadirme aquí]({ $link }).
missing-from-thread = No estoy en este hilo privado. Los botones funcionan, pero el reloj se detiene cuando no puedo mostrar el tablero. Para dejarme entrar, menciona a { $bot } en un mensaje aquí.
missing-history = Me falta **Leer el historial de mensajes** en { $channels }. Si se pierde la respuesta de Discord a una de mis publicaciones, no puedo comprobar si llegó, así que puede faltar una inscripción o un anuncio. Puedes permitirlo en los ajustes del canal.
role-two-factor = Este servidor exige la autenticación en dos pasos para moderar, así que quien sea dueño de este bot debe activarla en su cuenta de Discord.
permission-connect = Conectar
board-bare = Necesito el permiso **{ permission-embed_links }** para mostrar el tablero aquí, así que el reloj se detiene. Volverá con la próxima jugada o con cualquier comando mío.
answer-private = Discord solo te dejó ver a ti mi respuesta, que era para todo el canal. Un admin puede revisar mis permisos, y los tuyos para aplicaciones, en los ajustes del canal.
answer-bare = Discord omitió casi toda mi respuesta. Aquí necesito el permiso **{ permission-embed_links }**.

error-thread-permissions = Aquí no podría mostrar un tablero en un hilo. Me falta: **{ $permissions }**. Un admin puede arreglarlo en los ajustes del canal.
error-thread-no-access = No tengo acceso a este canal, así que no puedo abrir un hilo. Un admin puede darme **{ permission-view_channel }** aquí.
error-threads-full = Este servidor ya tiene todos los hilos abiertos que permite Discord. Cierra uno y vuelve a tocar, o juega en otro canal.
error-thread-name = El filtro de palabras del servidor bloqueó el nombre del hilo, que incluye el tuyo. Juega en otro canal, o abre tú un hilo y empieza allí.
error-threads-too-fast = Discord está limitando la creación de hilos aquí. Prueba de nuevo en unos minutos.
error-thread-refused = Discord no quiso abrir el hilo. Su motivo: { $reason }
