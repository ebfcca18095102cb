button-milestones = Milstolpar
milestones-reached = Nådda
milestones-ahead = Kvar att nå
milestones-new = 🏅 { $number ->
        [one] Milstolpe
       *[other] Milstolpar
    } för { $names }: { $milestones }
milestones-more = 🏅 Nya milstolpar: +{ $number }
milestone-five = En yatzy
milestone-two-fives = Två yatzy i ett spel
milestone-no-zero = Ett spel utan nolla
milestone-points-300 = 300 poäng
milestone-points-400 = 400 poäng
milestone-beat-perfect = Vinst mot den bästa datorn
milestone-flawless = Under 5 poäng bortslarvade
milestone-streak-7 = 7 dagar i rad
milestone-streak-30 = 30 dagar i rad
milestone-season = En vunnen säsong
milestone-night = En vunnen spelkväll
rivals-lead = { $name } leder med { $score }
rivals-even = Det står { $score }
rivals-first = ⚔️ Första mötet. { $standing }
rivals-ties = { $ties ->
        [one] { $ties } oavgjord
       *[other] { $ties } oavgjorda
    }
rivals-run = { $wins } i rad
rivals-run-by = { $wins } i rad för { $name }
button-step-up = Möt { $level }
stats-computers = 🤖 Vinster–förluster: { $records }
stats-computers-tied = 🤖 Vinster–förluster–oavgjorda: { $records }
milestone-cup = En vunnen cup
progress-best = Bäst hittills: { $value }
progress-streak = Svit just nu: { $value }
milestones-counted = Spel med tips eller riktiga tärningar räknas inte.
milestones-withheld = Dagens spel läggs till när dagen är slut.
