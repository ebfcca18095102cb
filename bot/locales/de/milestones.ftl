button-milestones = Erfolge
milestones-reached = Erreicht
milestones-ahead = Noch offen
milestones-new = 🏅 { $number ->
        [one] Erfolg
       *[other] Erfolge
    } für { $names }: { $milestones }
milestones-more = 🏅 Neue Erfolge: +{ $number }
milestone-five = Fünferpasch
milestone-two-fives = Zwei Fünferpasche im Spiel
milestone-no-zero = Ein Spiel ohne Null
milestone-points-300 = 300 Punkte
milestone-points-400 = 400 Punkte
milestone-beat-perfect = Sieg gegen den besten Computer
milestone-flawless = Unter 5 Punkte verschenkt
milestone-streak-7 = Tagesspiel 7 Tage in Folge
milestone-streak-30 = Tagesspiel 30 Tage in Folge
milestone-season = Eine Saison gewonnen
milestone-night = Ein Spieleabend gewonnen
rivals-lead = { $name } führt { $score }
rivals-even = Es steht { $score }
rivals-first = ⚔️ Erstes Duell. { $standing }
rivals-ties = { $ties } unentschieden
rivals-run = { $wins } in Folge
rivals-run-by = { $wins } in Folge für { $name }
button-step-up = Jetzt: { $level }
stats-computers = 🤖 Siege–Niederlagen: { $records }
stats-computers-tied = 🤖 Siege–Niederlagen–Remis: { $records }
milestone-cup = Ein Pokal gewonnen
progress-best = Bestwert: { $value }
progress-streak = Aktuelle Serie: { $value }
milestones-counted = Spiele mit Tipps oder echten Würfeln zählen nicht.
milestones-withheld = Das heutige Tagesspiel zählt ab Tagesende mit.
