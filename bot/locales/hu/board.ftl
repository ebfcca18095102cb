### Hungarian. This translation is model-written.

game = Játék
practice = Gyakorlás
daily = Napi játék
host = házigazda
out = kiesett
ends = lejár:
deleted-player = Volt játékos
done = Kész.

button-join = Beülök
button-leave = Kiszállok
button-begin = Start
button-begin-alone = Egyedül játszom
button-add-computer = Gépi ellenfél
button-options = Beállítások
button-undo = Visszavonás
button-undo-named = Visszavonás: { $name }
button-hint = Tipp
button-cards = Pontok
button-open = Megnyitás
button-refresh = Frissítés
button-quit = Feladom
button-rematch = Visszavágó
button-review = Elemzés
button-share = Megosztás
button-previous = Előző
button-next = Következő
button-resume = { $game } megnyitása
button-go = Ugrás a játékhoz
button-thread = Új asztal gondolatmenetben
button-aside = Félreteszem

title-lobby = Új játék
title-rematch = Visszavágó
lobby-who = Ki játszik?
lobby-you-host = Házigazdaként már játékban vagy. Várd meg a barátaidat (**{ $join }** gomb), vagy kezdj most: **{ $begin }**.
lobby-host-chooses = A játék módját a házigazda választja meg: { $name }.
lobby-left = Kiléptél a játékból.
title-closed = Most elmaradt a játék
lobby-gather = **Te is játszanál? { button-join } gomb!**
lobby-begin = **Házigazda: { button-begin },** ha mindenki itt van.
lobby-mode-turns = A játékosok felváltva dobnak.
lobby-mode-party = **Buli:** mindenki egyszerre játszik, ugyanazokkal a kockákkal.
lobby-pace-turns-blitz = Társaságban minden dobásra és beírásra 20 másodperc jut.
lobby-pace-turns-live = Társaságban minden dobásra és beírásra 2 perc jut.
lobby-pace-turns-slow = Társaságban minden dobásra és beírásra 24 óra jut.
lobby-pace-party-blitz = Minden körre 1 perc jut.
lobby-pace-party-live = Minden körre 6 perc jut.
lobby-pace-party-slow = Minden körre 3 nap jut.
lobby-hints = A tippek be vannak kapcsolva, így ez a játék nem kerül a ranglistákra.
lobby-seated = Az asztalnál: { $seated }/{ $seats }
lobby-closes = Ha nincs lépés, az asztal bezár:
computer-menu = Gépi ellenfelek, tippek…
computer-add = Új gépi ellenfél: { $level }
computer-remove = { $name } eltávolítása
computer-hints-on = { button-practice }
computer-hints-off = Tippek kikapcsolása
rematch-joined = A visszavágó már nyitva volt, így kaptál benne egy helyet.
thread-name = Kockaparti: { $name }
thread-opened = Itt vár az asztalod: { $thread }
put-aside = A játékodat félretettem. Így folytathatod: `/{ $command } games`.

last-score = { $name }: { $box }, { $points } pont ({ $dice }).
last-timeout = ⏰ { $name } kifutott az időből: { $box }, { $points } pont ({ $dice }).
last-keeps = Megtartva: { $keeps }.
last-undone = { $name } visszavonta a beírást.
board-below = Folytatás lent.
nothing = semmi
title-parked = Szünet
parked = Ez az egyéni játék átadta a helyét egy másiknak. { $name } privátban folytathatja.
party-thinking = Még gondolkodik: { $thinking }/{ $players }
waiting = Még { $players } játékosra várunk

announce-left = { $name } kiszállt a játékból.
announce-kicked = { $name } kitett valakit a játékból: { $target }.
announce-ended = { $name } leállította a játékot.
announce-vote = { $name } eredmény nélkül leállítaná a játékot. Ehhez mindenki beleegyezése kell, aki még játszik: `/{ $command } end`.
moderator-behind = Vesztésre állsz, vagy valakinek már betelt a lapja, ezért a szavad most játékosi szavazatnak számít, nem moderátori döntésnek.
ask-leave = **Kiszállsz a játékból?** Nem térhetsz vissza.
ask-leave-cost = Ha most kiszállsz, utolsó leszel.
button-confirm-leave = Igen, kiszállok
button-stay = Játszom tovább

title-final = Vége a játéknak
title-cards = Pontok
cards-out = 🚪 { $name } kiesett a játékból
title-abandoned = Nincs eredmény
headline-alone = { $name }: { $points } pont
headline-win = 🏆 { $winners ->
        [one] { $names } nyert
       *[other] Holtverseny: { $names }
    }
headline-many = 🏆 { $winners } játékos nyert holtversenyben
headline-among-people = 🏆 Az emberek közül a legjobb: { $names }
headline-no-winner = Ezért a játékért nem jár győzelem
why-no-win = Aki egy másik játékos nélkül folytatja, lemond a győzelemről: { $names }.
why-clock = Az a lap, amelyet nagyrészt az óra töltött ki, az utolsó helyre kerül: { $names }.
why-all-left = Mindenki kiszállt a vége előtt.
why-others-left = A többiek kiszálltak a játékból.
record-server = ⭐ { $name }: új szerverrekord!
record-personal = ✨ { $name }: új egyéni rekord!
rating-change = értékszám: { $rating } ({ $change })
result-five = 🎉 Póker: { $names }
result-bonus = 🎯 Megvan a bónusz: { $names }
result-flawless = 🧠 { $name } szinte hibátlanul döntött
voided = Egy admin törölte ezt a játékot a ranglistákról.
ending-empty = Már senki sem játszik.
ending-unearned = A győzelemhez fél lap kell, amelyet a játékos tölt ki, nem az óra. Így senkinek nincs eredménye.
ending-ended = A játékot idő előtt leállították.
ending-expired = Senki sem indította el a játékot, ezért az asztal bezárt.
ending-unreachable = A játék lezárult, mert a bot nem érte el ezt a csatornát.

daily-rank = 🏅 { $rank }. hely { $players } játékos közül
daily-streak = 🔥 Sorozat: { $days } nap
daily-perfect = 🤖 A tökéletes játék { $points } pontot ért ezekkel a kockákkal
daily-players = { $players } játékos fejezte be
daily-opens = Az elemzésed megnyílik:
daily-share = 🎲 { $name } **{ $points }** pontot ért el a napi játékban ({ $day })
daily-here = Ide kerül minden nap a `/{ $command } daily` játék és a győztesei.
daily-invite = Játssz te is a mai kockákkal: `/{ $command } daily`

title-games = A játékaid
games-none = Itt nincs folyamatban lévő játékod. Indíts egyet: `/{ $command } start`.
games-waiting = { $round }. kör
games-lobby = még nem indult el

lobby-menu-rules = Szabályok: { $chosen }
lobby-menu-pace = Tempó: { $chosen }
lobby-speed-blitz = Villám
lobby-speed-live = Élő
lobby-speed-slow = Lassú
cmd-start-opponent = Hívj meg valakit játszani

headline-margin = 🏆 { $name } nyert { $points } ponttal
more-players = És még { $players } játékos: nyomd meg a Pontok gombot
button-fair = Tiszta dobások
fair-about = Minden dobás egy titkos kulcsból következik, amely már az első dobás előtt adott volt. Lent a lenyomata látható. A játék végén maga a kulcs is megjelenik itt, a jegyzőkönyvvel pedig bárki ellenőrizheti a dobásokat: `/{ $command } record`.
fair-hash = A kulcs lenyomata (SHA-256)
fair-seed = A kulcs
