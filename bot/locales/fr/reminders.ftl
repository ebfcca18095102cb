### French. This translation is model-written.

button-remind-on = Me le rappeler
button-remind-off = Plus de rappels
me-remind-on = ⏰ Défi du jour pas joué ? Rappel 3 heures avant la fin.
me-remind-off = ⏰ Je peux te rappeler le défi du jour avant la fin.
reminder = ⏰ **Il reste du temps pour le défi du jour !** Il se termine à { $time }. 🔥 Joue pour prolonger ta série.
reminder-last = Dernier rappel, à moins de jouer aujourd’hui : { $names }
reminder-stopped = 🔕 Tu n’auras plus de rappels sur ce serveur. `/{ $command } me` les réactive.
error-no-place-to-remind = Je ne peux pas publier de rappel dans ce salon. Redemande dans un salon où je peux écrire et où les parties sont permises.
