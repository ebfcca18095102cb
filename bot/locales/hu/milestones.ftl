button-milestones = Mérföldkövek
milestones-reached = Megvan
milestones-ahead = Még hátravan
milestones-new = 🏅 { $names } – { $number ->
        [one] új mérföldkő
       *[other] új mérföldkövek
    }: { $milestones }
milestones-more = 🏅 Új mérföldkövek: +{ $number }
milestone-five = Öt egyforma
milestone-two-fives = Kétszer öt egyforma egy játékban
milestone-no-zero = Nulla nélküli lap
milestone-points-300 = 300 pont
milestone-points-400 = 400 pont
milestone-beat-perfect = Győzelem a legjobb gép ellen
milestone-flawless = 5 pontnál kevesebb hiba
milestone-streak-7 = 7 napos sorozat
milestone-streak-30 = 30 napos sorozat
milestone-season = Megnyert szezon
milestone-night = Megnyert játékest
rivals-lead = { $name } vezet: { $score }
rivals-even = Az állás { $score }
rivals-first = ⚔️ Első találkozás. { $standing }
rivals-ties = { $ties } döntetlen
rivals-run = zsinórban { $wins }
rivals-run-by = { $name } zsinórban { $wins } győzelemnél tart
button-step-up = Jöhet: { $level }
stats-computers = 🤖 Győzelem–vereség: { $records }
stats-computers-tied = 🤖 Győzelem–vereség–döntetlen: { $records }
milestone-cup = Megnyert kupa
progress-best = Eddigi legjobb: { $value }
progress-streak = Mostani sorozat: { $value }
milestones-counted = A tippes és az igazi kockás játékok nem számítanak.
milestones-withheld = A mai napi játék a nap végén kerül ide.
