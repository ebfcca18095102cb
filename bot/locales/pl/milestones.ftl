button-milestones = Osiągnięcia
milestones-reached = Zdobyte
milestones-ahead = Do zdobycia
milestones-new = 🏅 { $names } – { $number ->
        [one] nowe osiągnięcie
        [few] nowe osiągnięcia
       *[many] nowe osiągnięcia
    }: { $milestones }
milestones-more = 🏅 Nowe osiągnięcia: +{ $number }
milestone-five = Pięć jednakowych
milestone-two-fives = Pięć jednakowych 2 razy w grze
milestone-no-zero = Karta bez zera
milestone-points-300 = 300 punktów
milestone-points-400 = 400 punktów
milestone-beat-perfect = Wygrana z najlepszym komputerem
milestone-flawless = Mniej niż 5 pkt straty na błędach
milestone-streak-7 = Gra dnia 7 dni z rzędu
milestone-streak-30 = Gra dnia 30 dni z rzędu
milestone-season = Wygrany sezon
milestone-night = Wygrany wieczór gier
rivals-lead = { $name } prowadzi { $score }
rivals-even = Remis { $score }
rivals-first = ⚔️ Pierwsze starcie. { $standing }
rivals-ties = { $ties ->
        [one] 1 remis
        [few] { $ties } remisy
       *[many] { $ties } remisów
    }
rivals-run = { $wins } z rzędu
rivals-run-by = { $name } ma { $wins } z rzędu
button-step-up = Teraz: { $level }
stats-computers = 🤖 Wygrane–przegrane: { $records }
stats-computers-tied = 🤖 Wygrane–przegrane–remisy: { $records }
milestone-cup = Zdobyty puchar
progress-best = Dotąd najlepiej: { $value }
progress-streak = Obecna seria: { $value }
milestones-counted = Gry z podpowiedziami lub prawdziwymi kośćmi się nie liczą.
milestones-withheld = Dzisiejsza gra dnia dojdzie po zamknięciu dnia.
