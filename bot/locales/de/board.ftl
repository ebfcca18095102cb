### German. This translation is model-written.

game = Spiel
practice = Training
daily = Tagesspiel
host = Host
out = raus
ends = endet
deleted-player = Unbekannt
done = Erledigt.

button-join = Dabei!
button-leave = Gehen
button-begin = Start
button-begin-alone = Allein spielen
button-add-computer = Computer dazu
button-options = Optionen
button-undo = Rückgängig
button-undo-named = Zug von { $name } zurück
button-hint = Tipp
button-cards = Zettel
button-open = Öffnen
button-refresh = Neu laden
button-quit = Aufgeben
button-rematch = Revanche
button-review = Analyse
button-share = Teilen
button-previous = Zurück
button-next = Weiter
button-resume = { $game } öffnen
button-go = Zum Spiel
button-thread = Neuer Tisch im Thread
button-aside = Beiseitelegen

title-lobby = Neues Spiel
title-rematch = Revanche
lobby-who = Wer spielt mit?
lobby-you-host = Du bist als Host schon dabei. Warte, bis andere auf **{ $join }** tippen, oder leg mit **{ $begin }** gleich los.
lobby-host-chooses = { $name } ist Host und bestimmt, wie gespielt wird.
lobby-left = Du hast das Spiel verlassen.
title-closed = Diesmal kein Spiel
lobby-gather = **Lust mitzuspielen? Tippe auf „{ button-join }“.**
lobby-begin = **Alle da?** Dann tippt der Host auf „{ button-begin }“.
lobby-mode-turns = Gespielt wird reihum.
lobby-mode-party = **Party:** Alle spielen gleichzeitig, mit denselben Würfeln.
lobby-pace-turns-blitz = Ab zwei Personen: 20 Sekunden pro Wurf oder Eintrag.
lobby-pace-turns-live = Ab zwei Personen: 2 Minuten pro Wurf oder Eintrag.
lobby-pace-turns-slow = Ab zwei Personen: 24 Stunden pro Wurf oder Eintrag.
lobby-pace-party-blitz = Pro Runde gibt es 1 Minute.
lobby-pace-party-live = Pro Runde gibt es 6 Minuten.
lobby-pace-party-slow = Pro Runde gibt es 3 Tage.
lobby-hints = Tipps sind an, also zählt das Spiel für keine Rangliste.
lobby-seated = Am Tisch: { $seated } von { $seats }
lobby-closes = Tut sich nichts, schließt die Lobby
computer-menu = Computer und Tipps…
computer-add = Computer dazu: { $level }
computer-remove = { $name } entfernen
computer-hints-on = { button-practice }
computer-hints-off = Tipps ausschalten
rematch-joined = Die Revanche war schon offen, du sitzt jetzt mit am Tisch.
thread-name = Würfeln mit { $name }
thread-opened = Dein Tisch steht in { $thread } bereit.
put-aside = Dein Spiel ist beiseitegelegt. `/{ $command } games` holt es zurück.

last-score = { $name }: { $points } für { $box } mit { $dice }.
last-timeout = ⏰ Zeit um für { $name }: { $points } für { $box } mit { $dice }.
last-keeps = Gehalten: { $keeps }.
last-undone = { $name } hat den Eintrag zurückgenommen.
board-below = Weiter geht’s unten.
nothing = nichts
title-parked = Pausiert
parked = Dieses Solospiel hat einem anderen Platz gemacht. { $name } kann es privat weiterspielen.
party-thinking = Noch am Grübeln: { $thinking } von { $players }
waiting = Warten auf { $players ->
        [one] 1 Person
       *[other] { $players } Personen
    }

announce-left = { $name } hat das Spiel verlassen.
announce-kicked = { $name } hat { $target } aus dem Spiel entfernt.
announce-ended = { $name } hat das Spiel abgebrochen.
announce-vote = { $name } möchte das Spiel ohne Ergebnis abbrechen. Alle, die noch spielen, müssen mit `/{ $command } end` zustimmen.
moderator-behind = Du liegst in diesem Spiel hinten, oder ein Zettel ist schon voll. Deshalb zählt dein Wort als normale Stimme, nicht als Mod-Entscheidung.
ask-leave = **Dieses Spiel verlassen?** Du kannst nicht zurückkehren.
ask-leave-cost = Wer jetzt geht, landet auf dem letzten Platz.
button-confirm-leave = Ja, verlassen
button-stay = Weiterspielen

title-final = Spielende
title-cards = Zettel
cards-out = 🚪 { $name } ist raus
title-abandoned = Kein Ergebnis
headline-alone = { $name } holt { $points } Punkte
headline-win = 🏆 { $winners ->
        [one] { $names } gewinnt
       *[other] { $names } teilen sich den Sieg
    }
headline-many = 🏆 { $winners } teilen sich den Sieg
headline-among-people = 🏆 Unter den Menschen vorn: { $names }
headline-no-winner = In diesem Spiel zählt kein Sieg
why-no-win = Wer ohne eine andere Person weiterspielt, verzichtet auf den Sieg: { $names }.
why-clock = Ein Zettel, den größtenteils die Uhr ausgefüllt hat, kommt auf den letzten Platz: { $names }.
why-all-left = Alle sind vor dem Ende gegangen.
why-others-left = Die anderen haben das Spiel verlassen.
record-server = ⭐ Neuer Serverrekord für { $name }!
record-personal = ✨ Neue Bestleistung für { $name }!
rating-change = Rating { $rating } ({ $change })
result-five = 🎉 Fünferpasch: { $names }
result-bonus = 🎯 Bonus geschafft: { $names }
result-flawless = 🧠 { $name } hat fast perfekt entschieden
voided = Ein Admin hat dieses Spiel annulliert.
ending-empty = Es spielt niemand mehr.
ending-unearned = Ein Sieg braucht einen halben Zettel, selbst ausgefüllt und nicht von der Uhr. Also gibt es kein Ergebnis.
ending-ended = Das Spiel wurde abgebrochen.
ending-expired = Niemand hat das Spiel gestartet, also ist die Lobby jetzt zu.
ending-unreachable = Das Spiel wurde geschlossen, weil der Bot diesen Kanal nicht erreichen konnte.

daily-rank = 🏅 Platz { $rank } von { $players }
daily-streak = 🔥 Serie: { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    }
daily-perfect = 🤖 Perfektes Spiel holt mit diesen Würfeln { $points }
daily-players = { $players ->
        [one] 1 Person hat
       *[other] { $players } Personen haben
    } zu Ende gespielt
daily-opens = Deine Analyse gibt es
daily-share = 🎲 { $name } holt **{ $points }** Punkte im Tagesspiel vom { $day }
daily-here = Hier poste ich jeden Tag das Tagesspiel (`/{ $command } daily`) und wer gewonnen hat.
daily-invite = Würfle heute mit: `/{ $command } daily`

title-games = Deine Spiele
games-none = Du hast hier keine offenen Spiele. Starte eins mit `/{ $command } start`.
games-waiting = Runde { $round }
games-lobby = nicht gestartet

lobby-menu-rules = Regeln: { $chosen }
lobby-menu-pace = Tempo: { $chosen }
# As in English.
lobby-speed-blitz = Blitz
# As in English.
lobby-speed-live = Live
lobby-speed-slow = Gemütlich
cmd-start-opponent = Lade jemanden ein

headline-margin = 🏆 { $name } gewinnt mit { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkten
    } Vorsprung
more-players = Und noch { $players }: Tippe auf Zettel
button-fair = Faire Würfel
fair-about = Jeder Wurf folgt aus einem geheimen Startwert, dem Seed, der schon vor dem ersten Wurf feststand. Unten steht sein Hash. Nach dem Spiel erscheint hier auch der Seed, und `/{ $command } record` liefert ein Protokoll, mit dem alle jeden Wurf prüfen können.
fair-hash = Hash des Seeds (SHA-256)
fair-seed = Der Seed
