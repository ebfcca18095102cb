### Hungarian. This translation is model-written.

by-wins = Győzelmek
by-best = Legjobb eredmény
by-average = Átlag
by-rating = Értékszám
by-skill = Játékerő
by-daily = Napi játék
period-all = Kezdetektől
period-month = Ebben a hónapban
period-week = Ezen a héten
period-today = Ma
page = { $page }. oldal · összesen { $pages }
provisional = ideiglenes

games = { $games } játék

leaderboard-wins = { $value } győzelem ({ games })
leaderboard-best = { $value }
leaderboard-average = { $value } ({ games })
leaderboard-rating = { $value } ({ games })
leaderboard-skill = játékerő: { $value }
leaderboard-daily = { $games ->
        [one] { $value }
       *[other] { $value } ({ $games } nap)
    }
leaderboard-own = A helyezésed: { $rank }. ({ $players } játékosból)
leaderboard-unranked = Még nem vagy rajta ezen a ranglistán.
leaderboard-too-few = Akkor kerülsz a listára, ha ebben az időszakban megvan { $games } emberekkel, felváltva játszott játékod.
leaderboard-empty-wins = Itt még egy emberek közötti játék sem számít. Új játék: `/{ $command } start`.
leaderboard-empty-best = Még senki sem töltött ki olyan lapot, amely itt számítana. Új játék: `/{ $command } start`.
leaderboard-empty-average = Az átlaghoz { $games } emberek között, felváltva játszott játék kell, és itt még senkinek sincs ennyi.
leaderboard-empty-rating = Az értékszámhoz emberek között, felváltva játszott játék kell, és itt még nem volt ilyen.
leaderboard-empty-skill = A játékerőhöz tippek, időtúllépés és közös kockák nélkül kitöltött lap kell, és itt még nem volt ilyen.
leaderboard-empty-daily = Ebben az időszakban még senki sem fejezett be napi játékot. A mai: `/{ $command } daily`.
leaderboard-about-wins = Emberek közötti játékok, a bulikkal együtt.
leaderboard-about-best = Felváltva, egyedül és gép ellen játszott játékok.
leaderboard-about-average = Emberek között, felváltva játszott játékok. Legalább { games } kell a listára kerüléshez.
leaderboard-about-rating = Emberek között, felváltva játszott játékokból. Akinek még nincs { $games } játéka, kérdőjelet kap, és a többiek mögé kerül.
leaderboard-about-skill = Ennyit érnének átlagosan a legutóbbi játékok döntései átlagos szerencsével. Akinek még nincs { $games } játéka, kérdőjelet kap, és a többiek mögé kerül.
leaderboard-about-daily = Az időszak napi játékainak összpontszáma.

title-stats = Statisztika
stats-none = { $name } itt még nem fejezett be játékot. Új játék: `/{ $command } start`.
stats-none-under = { $name } itt még nem fejezett be játékot ezekkel a szabályokkal ({ $rules }).
stats-played = 🎲 Játékok: **{ $games }**
stats-best = ⭐ Legjobb eredmény: **{ $points }**
stats-average = 📈 Átlag: **{ $points }**
stats-scores-from = { games } végig, tippek nélkül
stats-real-from = Teljes játékok, igazi kockával
stats-wins = 🥇 Győzelmek: **{ $wins }**
stats-wins-from = { games } emberek ellen
stats-win-streak = 🏆 Győzelmi sorozat: **{ $now }**
stats-daily-streak = 🔥 Napi sorozat: **{ $now }**
stats-longest = Leghosszabb: { $longest }
stats-rating-from = Győzelemmel nő · { games }
stats-skill-from = Pont szerencse nélkül · { games }
stats-seasons = 👑 Bajnoki címek: **{ $titles }**
stats-seasons-latest = Legutóbb: { $month }
stats-weakness-from = A legutóbbi elemzésekből: { games }
stats-no-weakness = A legutóbbi játékokban nincs gyenge pont.
button-stats-games = További adatok
button-stats-scores = Grafikon
button-stats-skill = Grafikon szerencse nélkül
button-stats-weakness = Min javíts?
button-stats-boxes = Átlag rovatonként
button-stats-faces = Dobott számok
stats-bonus = 🎯 Felső bónusz aránya: **{ $percent }%**
stats-fives = 🖐️ Pókerek: **{ $fives }**
stats-luck = 🍀 Szerencse: **{ $total }** pont (játékonként { $each })
stats-withheld = A mai napi játék rovatai, kockái és szerencséje a nap végén kerülnek ide.
stats-games = Játékok
stats-kind-turns = Emberekkel: { $games }, ebből { $wins } győzelem
stats-kind-party = Buli: { $games }, ebből { $wins } győzelem
stats-kind-computer = Gép ellen: { $games }, ebből { $wins } győzelem
stats-kind-solo = Egyedül: { $games }
stats-kind-daily = Napi játék: { $games }
stats-kind-practice = Gyakorlás: { $games }
stats-boxes = Pont játékonként, rovatok szerint
stats-faces = { $dice } kocka (várható arány: 16,7%)
stats-other-rules = Más változatok: { $rules }
chart-scores = A pontszámok alakulása
chart-game = Játék
chart-average = E játékok középértéke
chart-scores-alt = Grafikon { games } pontszámairól. Legkisebb: { $low }, legnagyobb: { $high }, legutóbbi: { $last }.

title-versus = Egymás ellen
versus-none = { $own } és { $rival } még nem fejezett be együtt tétre menő játékot.
versus-games = { $games } közös játék · { $ties } döntetlen
versus-averages = Pont közös játékonként: { $averages }
versus-recent = { $own } legutóbbi eredményei, időrendben: { $results }

option-keep = marad { $dice }
option-reroll = dobás mind az öttel
option-score = { $box }, { $points } pont
title-review = Elemzés
chart-expected = Várható végeredmény
chart-turn = Kör
chart-perfect = A tökéletes játék átlaga
chart-expected-alt = Vonaldiagram a játékosok várható végeredményéről, körről körre.
chart-course-alt = { $name }: { $low } és { $high } között, a végén { $last }.
record =
    A játék jegyzőkönyve ({ $game }). Ez a parancs minden dobást és beírást újrajátszik: `dicecup verify { $file }`
    A kulcs lenyomata, ahogy a játék előtt is látszott: `{ $hash }`
passed-over-daily = A legutóbbi játékod ({ $later }) napi játék, amely csak a nap végén nyílik meg. Ez egy korábbi: { $game }.
passed-over-running = A legutóbbi játékod ({ $later }) még tart. Ez egy korábbi: { $game }.

kind-turns = Felváltva
kind-party = Buli
kind-computer = Gép ellen
kind-solo = Egyedül
kind-daily = Napi játék
kind-practice = Gyakorlás
kind-void = TÖRÖLVE
kind-running = még tart
kind-unfinished = nincs eredmény
cmd-leaderboard-dice = A bot kockáival vagy igaziakkal játszott játékok
cmd-stats-dice = A bot kockáival vagy igaziakkal játszott játékok
dice-bot = A bot kockái
dice-real = { kind-real }
leaderboard-real-empty = Itt még egy igazi kockás játék sem számít. Új játék: `/{ $command } start mode:real`.
leaderboard-real-guests = Zárójelben: kinek a vendége.
stats-real-guests = Vendégek
error-not-for-real-dice = Igazi kockákkal csak győzelmek, legjobb eredmény és átlag szerint van ranglista. Ezek közül válassz a `by` mezőben.
