### German. This translation is model-written.

by-wins = Siege
by-best = Bestes Spiel
by-average = Schnitt
# As in English.
by-rating = Rating
by-skill = Spielstärke
by-daily = Tagesspiel
period-all = Gesamt
period-month = Dieser Monat
period-week = Diese Woche
period-today = Heute
page = Seite { $page } von { $pages }
provisional = vorläufig

games = { $games ->
        [one] 1 Spiel
       *[other] { $games } Spiele
    }

leaderboard-wins = { $value ->
        [one] 1 Sieg
       *[other] { $value } Siege
    } in { $games ->
        [one] 1 Spiel
       *[other] { $games } Spielen
    }
leaderboard-best = { $value }
leaderboard-average = { $value } in { $games ->
        [one] 1 Spiel
       *[other] { $games } Spielen
    }
leaderboard-rating = { $value } nach { $games ->
        [one] 1 Spiel
       *[other] { $games } Spielen
    }
leaderboard-skill = Spielstärke { $value }
leaderboard-daily = { $games ->
        [one] { $value }
       *[other] { $value } an { $games } Tagen
    }
leaderboard-own = Du bist auf Platz { $rank } von { $players }:
leaderboard-unranked = Du stehst noch nicht auf dieser Rangliste.
leaderboard-too-few = Du erscheinst hier, sobald du in diesem Zeitraum { $games } Spiele reihum mit anderen gespielt hast.
leaderboard-empty-wins = Hier zählt noch kein Spiel unter Menschen. `/{ $command } start` eröffnet eins.
leaderboard-empty-best = Noch hat niemand einen Zettel gefüllt, der hier zählt. `/{ $command } start` eröffnet ein Spiel.
leaderboard-empty-average = Für einen Schnitt braucht es { $games } Spiele reihum unter Menschen, und so viele hat hier noch niemand.
leaderboard-empty-rating = Für ein Rating braucht es ein Spiel reihum unter Menschen, und das gab es hier noch nicht.
leaderboard-empty-skill = Für die Spielstärke braucht es einen vollen Zettel ohne Tipps, Zeitablauf und gemeinsame Würfel, und den gab es hier noch nicht.
leaderboard-empty-daily = In diesem Zeitraum hat noch niemand ein Tagesspiel beendet. `/{ $command } daily` öffnet das von heute.
leaderboard-about-wins = Spiele unter Menschen, auch Partys.
leaderboard-about-best = Spiele reihum, solo und gegen Computer.
leaderboard-about-average = Spiele reihum unter Menschen. Gelistet wird ab { $games } Spielen.
leaderboard-about-rating = Aus Spielen reihum unter Menschen. Ein ? heißt: weniger als { $games } Spiele, daher hinter den anderen.
leaderboard-about-skill = Was die Züge der letzten Spiele ohne Glück und Pech im Schnitt brächten. Ein ? heißt: weniger als { $games } Spiele, daher hinter den anderen.
leaderboard-about-daily = Die Summe der Tagesspiele in diesem Zeitraum.

title-stats = Statistik
stats-none = { $name } hat hier noch kein Spiel zu Ende gespielt. `/{ $command } start` eröffnet eins.
stats-none-under = { $name } hat hier nach diesen Regeln ({ $rules }) noch kein Spiel zu Ende gespielt.
stats-played = 🎲 Spiele: **{ $games }**
stats-best = ⭐ Bestes Spiel: **{ $points }**
stats-average = 📈 Schnitt: **{ $points }**
stats-scores-from = { games } ohne Tipps beendet
stats-real-from = Volle Spiele mit echten Würfeln
stats-wins = 🥇 Siege: **{ $wins }**
stats-wins-from = { games } gegen Menschen
stats-win-streak = 🏆 Siege in Folge: **{ $now }**
stats-daily-streak = 🔥 Tagesserie: **{ $now }**
stats-longest = Längste Serie: { $longest }
stats-rating-from = Steigt mit Siegen · { games }
stats-skill-from = Punkte ohne Glück · { games }
stats-seasons = 👑 Saisonsiege: **{ $titles }**
stats-seasons-latest = Zuletzt: { $month }
stats-weakness-from = Aus den letzten Analysen: { games }
stats-no-weakness = Der Coach findet in den letzten Spielen keine Schwäche.
button-stats-games = Mehr Statistik
button-stats-scores = Punktekurve
button-stats-skill = Kurve ohne Glück
button-stats-weakness = Was üben?
button-stats-boxes = Schnitt pro Feld
button-stats-faces = Gewürfelte Augen
stats-bonus = 🎯 Bonus in **{ $percent } %** der Spiele
stats-fives = 🖐️ Fünferpasche: **{ $fives }**
stats-luck = 🍀 Glück bisher **{ $total }** Punkte ({ $each } pro Spiel)
stats-withheld = Felder, Würfel und Glück des heutigen Tagesspiels kommen am Ende des Tages dazu.
stats-games = Spiele
stats-kind-turns = Mit Menschen: { $games }, { $wins } gewonnen
stats-kind-party = Party: { $games }, { $wins } gewonnen
stats-kind-computer = Gegen Computer: { $games }, { $wins } gewonnen
# As in English.
stats-kind-solo = Solo: { $games }
stats-kind-daily = Tagesspiel: { $games }
stats-kind-practice = Training: { $games }
stats-boxes = Punkte pro Spiel in jedem Feld
stats-faces = Geworfene Augenzahlen (insgesamt { $dice }; fair sind je 16,7 %)
stats-other-rules = Auch gespielt: { $rules }
chart-scores = Punkte im Verlauf
chart-game = Spiel
chart-average = Schnitt dieser Spiele
chart-scores-alt = Diagramm der Punkte über { games }: Tiefstwert { $low }, Höchstwert { $high }, zuletzt { $last }.

title-versus = Direkter Vergleich
versus-none = { $own } und { $rival } haben noch kein gewertetes Spiel zusammen beendet.
versus-games = { games } zusammen · unentschieden: { $ties }
versus-averages = Punkte pro gemeinsamem Spiel { $averages }
versus-recent = Zuletzt für { $own }, älteste zuerst: { $results }

option-keep = { $dice } halten
option-reroll = alle neu würfeln
option-score = { $points } für { $box }
title-review = Analyse
chart-expected = Erwartete Endsumme
chart-turn = Zug
chart-perfect = Schnitt bei perfektem Spiel
chart-expected-alt = Liniendiagramm der erwarteten Endsumme jeder Person, Zug für Zug.
chart-course-alt = { $name }: zwischen { $low } und { $high }, am Ende { $last }.
record =
    Das Protokoll von Spiel { $game }. `dicecup verify { $file }` rechnet jeden Wurf und jeden Eintrag nach.
    Der Hash des Seeds, wie vor dem Spiel gezeigt: `{ $hash }`
passed-over-daily = Dein letztes Spiel ({ $later }) ist ein Tagesspiel und wird erst am Ende des Tages freigegeben. Hier ist ein früheres: { $game }.
passed-over-running = Dein letztes Spiel ({ $later }) läuft noch. Hier ist ein früheres: { $game }.

kind-turns = Reihum
# As in English.
kind-party = Party
kind-computer = Gegen Computer
# As in English.
kind-solo = Solo
kind-daily = Tagesspiel
kind-practice = Training
kind-void = ANNULLIERT
kind-running = läuft noch
kind-unfinished = kein Ergebnis
cmd-leaderboard-dice = Spiele mit den Würfeln des Bots oder mit echten
cmd-stats-dice = Spiele mit den Würfeln des Bots oder mit echten
dice-bot = Würfel des Bots
dice-real = { kind-real }
leaderboard-real-empty = Hier zählt noch kein Spiel mit echten Würfeln. `/{ $command } start mode:real` eröffnet eins.
leaderboard-real-guests = In Klammern: wessen Gast es ist.
stats-real-guests = Gäste
error-not-for-real-dice = Mit echten Würfeln zählen nur Siege, bestes Spiel und Schnitt. Wähle eins davon für `by`.
