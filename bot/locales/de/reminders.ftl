### German. This translation is model-written.

button-remind-on = Erinnere mich
button-remind-off = Nicht erinnern
me-remind-on = ⏰ Fehlt dein Tagesspiel, pinge ich 3 Stunden vor Schluss.
me-remind-off = ⏰ Ich kann dich vor Schluss ans Tagesspiel erinnern.
reminder = ⏰ **Noch ist Zeit fürs Tagesspiel!** Es endet um { $time }. 🔥 Wer spielt, hält die Serie.
reminder-last = Letzte Erinnerung, falls heute kein Spiel folgt: { $names }
reminder-stopped = 🔕 Auf diesem Server erinnere ich dich nicht mehr. Mit `/{ $command } me` schaltest du es wieder ein.
error-no-place-to-remind = In diesem Kanal kann ich dich nicht erinnern. Frag in einem, in dem ich schreiben darf und Spiele erlaubt sind.
