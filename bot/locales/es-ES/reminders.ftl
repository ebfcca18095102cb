### Spanish, for Spain and Latin America. This translation is model-written.

button-remind-on = Recuérdamelo
button-remind-off = No recordar más
me-remind-on = ⏰ Si te falta el reto diario, te aviso 3 horas antes del cierre.
me-remind-off = ⏰ Puedo recordarte el reto diario antes del cierre.
reminder = ⏰ **¡Aún hay tiempo para el reto diario!** Cierre: { $time }. 🔥 Juega para mantener la racha.
reminder-last = Último recordatorio, si hoy no hay partida: { $names }
reminder-stopped = 🔕 Ya no recibirás recordatorios en este servidor. Con `/{ $command } me` los activas de nuevo.
error-no-place-to-remind = No puedo publicar un recordatorio en este canal. Pídelo en uno donde yo pueda escribir y se permita jugar.
