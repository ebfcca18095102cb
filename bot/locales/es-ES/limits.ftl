### Spanish, for Spain and Latin America. This translation is model-written.

error-already-shared = Ya compartiste este resultado.
error-too-often = El límite es de { $times } veces en { $minutes } minutos. Prueba de nuevo en { $wait } min.
error-channel-barred = Los admins no permiten partidas en este canal.
error-allow-and-disallow = Un canal no puede estar permitido y prohibido a la vez, así que no cambió nada.
error-which-zone = Eso puede referirse a varias zonas horarias, así que no cambió nada. Indica una ciudad o una de estas: { $zones }
pings-spent = No he avisado a { $mentions }: solo puedes llamar a la misma persona { $times } veces por hora, y no durante un día tras su rechazo. Puede entrar igualmente.
error-opponent-banned = Los administradores han prohibido jugar aquí a ese miembro, así que no puedes invitarlo.
error-too-long = Eso tiene más de { $longest } caracteres, así que no lo he leído. Acórtalo y vuelve a intentarlo.
error-uploads-limited = Discord ha limitado la subida de archivos en este servidor, así que no puedo enviar este aquí. Aún puedes exportar tus propios datos con `/{ $command } me` en un mensaje directo conmigo.
