### German. This translation is model-written.

error-stale = Das Spiel war schon weiter, dein Tippen hat also nichts geändert.
error-hold-too-late = Das Halten kam erst nach dem Wurf an und zählt deshalb nicht.
error-not-your-turn = Du bist nicht dran.
error-not-playing = Du spielst hier nicht mit.
error-not-begun = Das Spiel hat noch nicht begonnen.
error-game-over = Dieses Spiel ist vorbei.
error-roll-first = Du musst erst würfeln.
error-no-rolls-left = Du hast keinen Wurf mehr: Wähle ein Feld.
error-all-held = Du hältst alle Würfel: Gib einen frei oder wähle ein Feld.
error-die-locked = Dieser Würfel blieb beim zweiten Wurf liegen und liegt jetzt fest.
error-no-such-die = Diesen Würfel gibt es nicht.
error-no-such-box = Dieses Feld gibt es in diesen Regeln nicht.
error-box-filled = Dieses Feld ist schon belegt.
error-joker-forbids = Nach der Jokerregel muss dieser Fünferpasch in ein anderes Feld.
error-cannot-undo = Das lässt sich nicht mehr rückgängig machen. Es geht einmal pro Zug, bis zum nächsten Wurf.
error-undo-not-yours = Rückgängig machen kann das nur, wer das Feld gefüllt hat.
error-undo-too-late = Die Zeit für diesen Zug ist um, er lässt sich nicht mehr rückgängig machen.
error-round-still-open = Andere spielen diese Runde noch. Beginnt die nächste, geht es hier weiter, oder ich rufe dich.

error-already-seated = Du sitzt schon am Tisch.
error-cannot-return = In dieses Spiel kannst du nicht zurück.
error-too-late-to-join = Die erste Runde ist vorbei, zum Einsteigen ist es zu spät.
error-table-full = Alle { $seats } Plätze sind besetzt.
error-already-begun = Das Spiel hat schon begonnen.
error-host-only = Das entscheidet der Host. Tut sich in der Lobby 2 Minuten nichts, dürfen alle am Tisch starten.
error-target-not-playing = Diese Person spielt hier nicht mit.
error-kick-not-allowed = Nur der Host oder ein Mod kann jemanden entfernen.
error-kick-needs-timeout = Nach dem Start kann der Host nur Personen entfernen, deren Zeit im letzten Zug abgelaufen ist.
error-kick-not-ahead = Du spielst selbst mit und kannst deshalb nur Personen entfernen, die hinter dir liegen. Den Rest regelt die Uhr.
error-kick-card-full = Dieser Zettel ist voll und wird so gewertet, wie er ist.
error-card-full = Dein Zettel ist voll. Wenn du jetzt gehst, verfällt er. Das Ergebnis kommt, sobald die anderen fertig sind.
error-end-after-forfeit = Du hast dieses Spiel verlassen und damit verloren, also kannst du es nicht abbrechen.

error-no-game-here = In diesem Kanal läuft kein Spiel. `/{ $command } start` eröffnet eins, `/{ $command } games` zeigt deine.
error-channel-busy = In diesem Kanal läuft schon ein Spiel ({ $game }).
error-channel-not-allowed = Die Admins erlauben Spiele nur in diesen Kanälen: { $channels }
error-no-thread = Für einen Thread brauche ich hier die Berechtigung „Öffentliche Threads erstellen“.
error-too-many-games = Du bist in { $limit } offenen Spielen, mehr geht nicht. Beende oder verlass erst eins: `/{ $command } games` zeigt sie.
error-too-many-server-games = Dieser Server hat { $limit } offene Spiele, mehr geht nicht. Versuch es wieder, wenn eins vorbei ist.
error-server-only = Das geht nur auf einem Server.
missing-permissions = Mir fehlen hier diese Berechtigungen: **{ $permissions }**. Die Buttons gehen trotzdem, aber die Uhr wartet, solange ich das Spielbrett nicht zeigen kann. Ein Admin kann das in den Kanaleinstellungen beheben.
permission-view_channel = Kanal ansehen
permission-send_messages = Nachrichten senden
permission-send_messages_in_threads = Nachrichten in Threads senden
permission-embed_links = Links einbetten

error-no-such-game = Hier gibt es kein Spiel mit dieser ID. Die ID steht unter dem Ergebnis und unter den Zetteln eines Spiels.
error-no-games-yet = Du hast hier noch kein Spiel zu Ende gespielt.
error-still-running = Dieses Spiel läuft noch. Frag wieder, wenn es vorbei ist.
error-day-still-open = Seed, Protokoll und Analyse eines Tagesspiels gibt es erst am Ende des Tages.
error-day-closed = Dieser Tag ist vorbei. `/{ $command } daily` öffnet das Spiel von heute.
error-daily-used = Deinen Versuch für heute hattest du schon. Den nächsten gibt es, wenn der Tag endet.
error-versus-self = Für einen direkten Vergleich braucht es zwei verschiedene Personen.

error-admin-only = Dafür brauchst du die Berechtigung „Server verwalten“.
error-nothing-to-void = Bei diesem Spiel gibt es nichts zu annullieren: Es läuft noch, wurde abgebrochen oder ist schon annulliert.
error-no-such-zone = Diese Zeitzone kenne ich nicht. Gib eine Hauptstadt in der Nähe ein und wähle aus der Liste, etwa Europe/Berlin.
error-cannot-post = Ich kann in { $channel } nicht posten, also wurde nichts geändert. Ich brauche dort „{ permission-view_channel }“, „{ permission-send_messages }“ und „{ permission-embed_links }“.
error-too-many-channels = Auf die Liste passen höchstens { $limit } Kanäle.
error-channel-not-listed = Dieser Kanal steht nicht auf der Liste der erlaubten Kanäle. Solange sie leer ist, sind alle erlaubt.

error-database = Ich konnte meine Datenbank nicht erreichen oder dort nicht speichern, die Aktion ist also nicht bestätigt. Dein letzter Spielstand ist sicher: Versuch es gleich noch mal.
error-discord = Discord hat meine Antwort nicht angenommen. Dein Spiel ist sicher: Versuch es noch mal.
error-discord-saved = Discord hat meine Antwort nicht angenommen, aber was ich bis dahin geändert hatte, ist gespeichert. Sieh nach, bevor du es wiederholst.
error-game-unreadable = Der Spielstand ist beschädigt, deshalb habe ich das Spiel beiseitegelegt. Der Kanal ist frei für ein neues.
error-unknown = Diesen Befehl oder Button kenne ich nicht. `/{ $command } help` zeigt, was ich kann.
error-unexpected = Bei mir ist etwas schiefgegangen, der Fehler ist notiert. Dein letzter Spielstand ist sicher.

error-timed-out = Deine Zeit ist zweimal in Folge abgelaufen, deshalb bist du raus.
error-opponent-is-you = Du kannst dich nicht selbst einladen. Lass `opponent` weg, um allein zu spielen.
error-opponent-is-bot = Ein Bot kann nicht mitspielen. Mit `computer` spielst du gegen mich.
