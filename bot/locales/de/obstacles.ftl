### German. This translation is model-written.

missing-bot = Dieser Server hat meine Befehle hinzugefügt, aber nicht mich. Die Buttons gehen, aber die Uhr wartet, solange ich das Spielbrett nicht zeigen kann, und ich kann weder Threads öffnen noch von selbst posten. Wer „Server verwalten“ darf, kann [mich hier hinzufügen]({ $link }).
missing-from-thread = Ich bin nicht in diesem privaten Thread. Die Buttons gehen, aber die Uhr wartet, solange ich das Spielbrett nicht zeigen kann. Erwähne { $bot } hier in einer Nachricht, um mich hereinzuholen.
missing-history = Mir fehlt **Nachrichtenverlauf anzeigen** in { $channels }. Geht Discords Antwort auf einen meiner Beiträge verloren, kann ich nicht prüfen, ob er angekommen ist. Dann kann eine Anmeldung oder eine Ankündigung fehlen. Du kannst es in den Kanaleinstellungen erlauben.
role-two-factor = Dieser Server verlangt Zwei-Faktor-Authentifizierung für die Moderation. Wem dieser Bot gehört, muss sie deshalb im eigenen Discord-Konto einschalten.
permission-connect = Verbinden
board-bare = Ich brauche die Berechtigung **{ permission-embed_links }**, um hier das Spielbrett zu zeigen, also wartet die Uhr. Der nächste Zug oder einer meiner Befehle holt es zurück.
answer-private = Meine Antwort war für den ganzen Kanal gedacht, aber Discord zeigt sie nur dir. Ein Admin kann in den Kanaleinstellungen meine Berechtigungen prüfen, und deine für Apps.
answer-bare = Discord hat das meiste von meiner Antwort weggelassen. Ich brauche hier die Berechtigung **{ permission-embed_links }**.

error-thread-permissions = In einem Thread könnte ich hier kein Spielbrett zeigen. Mir fehlt: **{ $permissions }**. Ein Admin kann das in den Kanaleinstellungen beheben.
error-thread-no-access = Ich habe keinen Zugriff auf diesen Kanal und kann keinen Thread öffnen. Ein Admin kann mir hier **{ permission-view_channel }** erlauben.
error-threads-full = Dieser Server hat so viele offene Threads, wie Discord erlaubt. Schließ einen und tippe noch mal, oder spiel in einem anderen Kanal.
error-thread-name = Der Wortfilter des Servers hat den Namen des Threads blockiert, in dem dein Name steht. Spiel in einem anderen Kanal, oder öffne selbst einen Thread und starte dort.
error-threads-too-fast = Discord bremst hier gerade das Öffnen von Threads. Versuch es in ein paar Minuten wieder.
error-thread-refused = Discord wollte den Thread nicht öffnen. Der Grund: { $reason }
