me-deletion-noted = Ich behalte einen Hash deiner ID, damit dich keine Sicherung zurückbringt.
me-export-goes-on = Das ist ein Teil deiner Daten. Eine weitere Datei folgt.
error-still-erasing = Deine Daten werden noch gelöscht. In ein paar Minuten kannst du wieder spielen.
error-void-while-erasing = Gerade werden die Daten einer Person gelöscht. Versuch es in ein paar Minuten noch einmal.
ending-restored = Dieses Spiel wurde geschlossen, als ich aus einer Sicherung wiederhergestellt wurde.
button-privacy = Info
