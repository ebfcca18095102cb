### Swedish. This translation is model-written.

by-wins = Vinster
by-best = Bästa spel
by-average = Snitt
# As in English.
by-rating = Rating
by-skill = Spelstyrka
by-daily = Dagens spel
period-all = Totalt
period-month = Denna månad
period-week = Denna vecka
period-today = I dag
page = Sida { $page } av { $pages }
provisional = preliminär

games = { $games } spel

leaderboard-wins = { $value ->
        [one] 1 vinst
       *[other] { $value } vinster
    } på { games }
leaderboard-best = { $value }
leaderboard-average = { $value } på { games }
leaderboard-rating = { $value } efter { games }
leaderboard-skill = spelstyrka { $value }
leaderboard-daily = { $games ->
        [one] { $value }
       *[other] { $value } på { $games } dagar
    }
leaderboard-own = Du är nummer { $rank } av { $players }:
leaderboard-unranked = Du finns inte på den här listan än.
leaderboard-too-few = Du kommer med när du har spelat { $games } spel i turordning med andra under perioden.
leaderboard-empty-wins = Inget spel mellan människor räknas här än. `/{ $command } start` öppnar ett.
leaderboard-empty-best = Ingen har fyllt ett protokoll som räknas här än. `/{ $command } start` öppnar ett spel.
leaderboard-empty-average = Ett snitt kräver { $games } spel i turordning mellan människor, och så många har ingen här än.
leaderboard-empty-rating = En rating kräver ett spel i turordning mellan människor, och något sådant har inte spelats här än.
leaderboard-empty-skill = Spelstyrka kräver ett fullt protokoll utan tips, missad tid eller gemensamma tärningar, och något sådant finns inte här än.
leaderboard-empty-daily = Ingen har spelat klart dagens spel under perioden än. `/{ $command } daily` öppnar det.
leaderboard-about-wins = Spel mellan människor, även party.
leaderboard-about-best = Spel i turordning, solo och mot datorer.
leaderboard-about-average = Spel i turordning mellan människor. Det krävs minst { $games } spel för att komma med.
leaderboard-about-rating = Från spel i turordning mellan människor. Ett ? betyder färre än { $games } spel och ger plats efter de andra.
leaderboard-about-skill = Vad valen i de senaste spelen skulle snitta utan flyt eller oflyt. Ett ? betyder färre än { $games } spel och ger plats efter de andra.
leaderboard-about-daily = Poängen i dagens spel, summerad över perioden.

title-stats = Statistik
stats-none = { $name } har inte spelat klart något spel här än. `/{ $command } start` öppnar ett.
stats-none-under = { $name } har inte spelat klart något spel här med de reglerna ({ $rules }) än.
stats-played = 🎲 Spelade spel: **{ $games }**
stats-best = ⭐ Bästa spel: **{ $points }**
stats-average = 📈 Snitt: **{ $points }**
stats-scores-from = { games } till slut, utan tips
stats-real-from = Hela spel med riktiga tärningar
stats-wins = 🥇 Vinster: **{ $wins }**
stats-wins-from = På { games } mot människor
stats-win-streak = 🏆 Vinster i rad: **{ $now }**
stats-daily-streak = 🔥 Daglig svit: **{ $now }**
stats-longest = Längsta svit: { $longest }
stats-rating-from = Stiger med vinster · { games }
stats-skill-from = Poäng utan tur · { games }
stats-seasons = 👑 Vunna säsonger: **{ $titles }**
stats-seasons-latest = Senast: { $month }
stats-weakness-from = Från de senaste analyserna: { games }
stats-no-weakness = Ingen svag punkt syns i de senaste spelen.
button-stats-games = Mer statistik
button-stats-scores = Poängkurva
button-stats-skill = Kurva utan tur
button-stats-weakness = Att öva på
button-stats-boxes = Snitt per ruta
button-stats-faces = Slagna sidor
stats-bonus = 🎯 Bonus i **{ $percent } %** av spelen
stats-fives = 🖐️ Antal yatzy: **{ $fives }**
stats-luck = 🍀 Flyt hittills **{ $total }** poäng ({ $each } per spel)
stats-withheld = Rutor, tärningar och flyt från dagens spel läggs till när dagen är slut.
stats-games = Spel
stats-kind-turns = Med människor: { $games }, vann { $wins }
stats-kind-party = Party: { $games }, vann { $wins }
stats-kind-computer = Mot datorer: { $games }, vann { $wins }
# As in English.
stats-kind-solo = Solo: { $games }
stats-kind-daily = Dagens spel: { $games }
stats-kind-practice = Träning: { $games }
stats-boxes = Poäng per spel i varje ruta
stats-faces = Slagna siffror ({ $dice } totalt; jämn andel är 16,7 %)
stats-other-rules = Har också spelat: { $rules }
chart-scores = Poäng över tid
chart-game = Spel
chart-average = Snitt för de här spelen
chart-scores-alt = Diagram över poängen i { games }: lägst { $low }, högst { $high }, senast { $last }.

title-versus = Inbördes möten
versus-none = { $own } och { $rival } har ännu inget avslutat spel ihop som räknas.
versus-games = { games } ihop · oavgjorda: { $ties }
versus-averages = Poäng per spel ihop { $averages }
versus-recent = Senaste för { $own }, äldst först: { $results }

option-keep = spara { $dice }
option-reroll = slå om alla fem
option-score = { $points } på { $box }
title-review = Analys
chart-expected = Väntad slutsumma
chart-turn = Runda
chart-perfect = Snitt vid perfekt spel
chart-expected-alt = Linjediagram över varje spelares väntade slutsumma, runda för runda.
chart-course-alt = { $name }: mellan { $low } och { $high }, till sist { $last }.
record =
    Loggen för spel { $game }. `dicecup verify { $file }` spelar upp varje slag och poäng på nytt.
    Slumpfröets hash, som den visades före spelet: `{ $hash }`
passed-over-daily = Ditt senaste spel ({ $later }) är dagens spel, som visas när dagen är slut. Här är ett tidigare: { $game }.
passed-over-running = Ditt senaste spel ({ $later }) pågår fortfarande. Här är ett tidigare: { $game }.

kind-turns = Turordning
# As in English.
kind-party = Party
kind-computer = Mot datorer
# As in English.
kind-solo = Solo
kind-daily = Dagens spel
kind-practice = Träning
kind-void = OGILTIGT
kind-running = pågår
kind-unfinished = inget resultat
cmd-leaderboard-dice = Spel med botens tärningar eller med riktiga
cmd-stats-dice = Spel med botens tärningar eller med riktiga
dice-bot = Botens tärningar
dice-real = { kind-real }
leaderboard-real-empty = Inget spel med riktiga tärningar räknas här än. `/{ $command } start mode:real` öppnar ett.
leaderboard-real-guests = Inom parentes: vems gäst det är.
stats-real-guests = Gäster
error-not-for-real-dice = Med riktiga tärningar räknas bara vinster, bästa spel och snitt. Välj något av dem för `by`.
