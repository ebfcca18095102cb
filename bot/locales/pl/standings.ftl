### Polish. This translation is model-written.

by-wins = Wygrane
by-best = Najlepszy wynik
by-average = Średnia
# As in English.
by-rating = Rating
by-skill = Poziom gry
by-daily = Gra dnia
period-all = Od początku
period-month = Ten miesiąc
period-week = Ten tydzień
period-today = Dzisiaj
page = Strona { $page } z { $pages }
provisional = wstępnie

games = { $games ->
        [one] 1 gra
        [few] { $games } gry
       *[many] { $games } gier
    }

leaderboard-wins = { $value ->
        [one] 1 wygrana
        [few] { $value } wygrane
       *[many] { $value } wygranych
    } ({ games })
leaderboard-best = { $value }
leaderboard-average = { $value } ({ games })
leaderboard-rating = { $value } ({ games })
leaderboard-skill = gra na poziomie { $value }
leaderboard-daily = { $games ->
        [one] { $value }
        [few] { $value } ({ $games } dni)
       *[many] { $value } ({ $games } dni)
    }
leaderboard-own = Miejsce { $rank } na { $players }:
leaderboard-unranked = Jeszcze nie ma cię w tym rankingu.
leaderboard-too-few = Na listę trafisz za gry turowe z ludźmi. Minimum w tym okresie: { games }.
leaderboard-empty-wins = Nie liczy się tu jeszcze żadna gra między ludźmi. `/{ $command } start` otwiera nową.
leaderboard-empty-best = Nikt jeszcze nie wypełnił karty, która by się tu liczyła. `/{ $command } start` otwiera grę.
leaderboard-empty-average = Do średniej liczą się gry turowe między ludźmi. Minimum to { games }, a nikt tu jeszcze tylu nie ma.
leaderboard-empty-rating = Rating wymaga gry turowej między ludźmi, a takiej jeszcze tu nie było.
leaderboard-empty-skill = Poziom gry wymaga pełnej karty bez podpowiedzi, przekroczeń czasu i wspólnych kości, a takiej jeszcze tu nie było.
leaderboard-empty-daily = W tym okresie nikt jeszcze nie ukończył gry dnia. `/{ $command } daily` otwiera dzisiejszą.
leaderboard-about-wins = Gry między ludźmi, także gry wspólne.
leaderboard-about-best = Gry turowe, solo i z komputerem.
leaderboard-about-average = Gry turowe między ludźmi. Minimum, żeby trafić na listę: { games }.
leaderboard-about-rating = Z gier turowych między ludźmi. Wynik ze znakiem ? jest wstępny i stoi niżej (minimum: { games }).
leaderboard-about-skill = Średnia, jaką przy przeciętnym szczęściu dałyby decyzje z ostatnich gier. Wynik ze znakiem ? jest wstępny i stoi niżej (minimum: { games }).
leaderboard-about-daily = Suma wyników gier dnia z tego okresu.

title-stats = Profil
stats-none = { $name } nie ma tu jeszcze ukończonej gry. `/{ $command } start` otwiera nową.
stats-none-under = { $name } nie ma tu jeszcze ukończonej gry według tych zasad ({ $rules }).
stats-played = 🎲 Rozegrane gry: **{ $games }**
stats-best = ⭐ Najlepszy wynik: **{ $points }**
stats-average = 📈 Średnia: **{ $points }**
stats-scores-from = { games } do końca, bez pomocy
stats-real-from = Pełne gry prawdziwymi kośćmi
stats-wins = 🥇 Wygrane: **{ $wins }**
stats-wins-from = { games } z ludźmi
stats-win-streak = 🏆 Wygrane z rzędu: **{ $now }**
stats-daily-streak = 🔥 Seria gier dnia: **{ $now }**
stats-longest = Najdłuższa seria: { $longest }
stats-rating-from = Rośnie z wygranymi · { games }
stats-skill-from = Wynik bez wpływu losu · { games }
stats-seasons = 👑 Wygrane sezony: **{ $titles }**
stats-seasons-latest = Ostatni: { $month }
stats-weakness-from = Z ostatnich analiz: { games }
stats-no-weakness = W ostatnich grach nie widać słabego punktu.
button-stats-games = Więcej statystyk
button-stats-scores = Wykres wyników
button-stats-skill = Wykres bez wpływu losu
button-stats-weakness = Co poprawić
button-stats-boxes = Średnie w polach
button-stats-faces = Wyrzucone oczka
stats-bonus = 🎯 Górna premia w **{ $percent }%** gier
stats-fives = 🖐️ Pięć jednakowych: **{ $fives }**
stats-luck = 🍀 Szczęście **{ $total }** pkt ({ $each } na grę)
stats-withheld = Pola, kości i szczęście z dzisiejszej gry dnia zostaną doliczone z końcem dnia.
stats-games = Gry
stats-kind-turns = Z ludźmi: { $games }, wygrane: { $wins }
stats-kind-party = Gry wspólne: { $games }, wygrane: { $wins }
stats-kind-computer = Z komputerem: { $games }, wygrane: { $wins }
# As in English.
stats-kind-solo = Solo: { $games }
stats-kind-daily = Gry dnia: { $games }
stats-kind-practice = Treningi: { $games }
stats-boxes = Punkty na grę w każdym polu
stats-faces = Oczka z { $dice } kości (norma: 16,7%)
stats-other-rules = Inne zasady: { $rules }
chart-scores = Wyniki kolejnych gier
chart-game = Gra
chart-average = Przeciętnie w tych grach
chart-scores-alt = Wykres wyników ({ games }): najniższy { $low }, najwyższy { $high }, ostatni { $last }.

title-versus = Bilans pojedynków
versus-none = { $own } i { $rival } nie mają jeszcze za sobą pojedynku, który by się liczył.
versus-games = Razem: { games } · remisy: { $ties }
versus-averages = Punkty na pojedynek { $averages }
versus-recent = { $own }, ostatnie gry od najstarszej: { $results }

option-keep = zostaw { $dice }
option-reroll = rzuć wszystkimi
option-score = { $box } za { $points }
title-review = Analiza
chart-expected = Oczekiwany wynik końcowy
chart-turn = Tura
chart-perfect = Średnia idealnej gry
chart-expected-alt = Wykres liniowy oczekiwanego wyniku końcowego każdego gracza, tura po turze.
chart-course-alt = { $name }: od { $low } do { $high }, na koniec { $last }.
record =
    Zapis gry { $game }. `dicecup verify { $file }` odtwarza każdy rzut i wynik.
    Skrót jej klucza losowania, ten sam co przed grą: `{ $hash }`
passed-over-daily = Twoja ostatnia gra ({ $later }) to gra dnia, dostępna dopiero z końcem dnia. Oto wcześniejsza: { $game }.
passed-over-running = Twoja ostatnia gra ({ $later }) jeszcze trwa. Oto wcześniejsza: { $game }.

kind-turns = Gra turowa
kind-party = Gra wspólna
kind-computer = Z komputerem
kind-solo = Gra solo
kind-daily = Gra dnia
kind-practice = Trening
kind-void = WYKREŚLONA
kind-running = jeszcze trwa
kind-unfinished = bez wyniku
cmd-leaderboard-dice = Gry kośćmi bota czy prawdziwymi
cmd-stats-dice = Gry kośćmi bota czy prawdziwymi
dice-bot = Kości bota
dice-real = { kind-real }
leaderboard-real-empty = Nie liczy się tu jeszcze żadna gra prawdziwymi kośćmi. `/{ $command } start mode:real` otwiera nową.
leaderboard-real-guests = W nawiasie: czyj to gość.
stats-real-guests = Goście
error-not-for-real-dice = Prawdziwe kości mają tylko rankingi wygranych, najlepszego wyniku i średniej. Wybierz jeden z nich w `by`.
