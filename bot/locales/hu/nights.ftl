### Játékestek

cmd-night = Játékest szervezése vagy listázása
cmd-night-day = Melyik nap; alapból a legközelebbi
cmd-night-time = A szerver időzónájában, például 20:00
cmd-night-channel = Hol; alapból itt
cmd-night-games = Hány játék; alapból 3
cmd-night-weekly = Ismétlés minden héten
cmd-night-ping = Ez a rang kap értesítést a jelentkezésről
day-monday = Hétfő
day-tuesday = Kedd
day-wednesday = Szerda
day-thursday = Csütörtök
day-friday = Péntek
day-saturday = Szombat
day-sunday = Vasárnap

## A csatornában

title-night = Játékest
title-night-so-far = A játékest állása
title-night-final = Végeredmény
button-attend = Jelentkezem / lemondom
button-night-in = Játszom
button-night-out = Most nem
night-about = Mindenki egyszerre játszik. A legtöbb összpont nyer.
night-nobody-yet = Még senki sem jelentkezett. Légy te az első!
night-coming = **Jelentkezők ({ $players }):**
and-more = És még { $players } játékos
night-under-way = Éppen zajlik
night-latecomers = Késtél? Bármelyik játék első körében beszállhatsz.
night-was-played = Ez az est véget ért.
night-was-off = Ez az est elmarad.
night-reminder = ⏰ Mindjárt indul itt a játékest. Kezdés: { $when }.
night-waiting = ⏳ A játékest indul, amint véget ér a csatornán zajló játék.
night-begun = 🎲 **Indul a játékest!** Játék: { $game }/{ $games }.
night-next-game = Egy perc múlva indul a következő játék: **{ $game }/{ $games }**.
night-seats-kept = Aki végigjátszotta az előzőt, annak megmarad a helye.
night-winner = 👑 { $name } nyerte a játékestet!
night-winners = 👑 A játékest győztesei: { $names }!
night-outlasted = Ha a többiek kiszállnak, az nyer, aki marad.
night-ended-too-few = A játékest elmarad: legalább két játékos kell hozzá.
night-ended-stopped = A játékest győztes nélkül ért véget.
night-ended-missed = A játékest elmarad: a kezdéskor nem voltam elérhető. Elnézést!
night-ended-no-room = A játékest elmarad: egy másik játék foglalta a csatornát.
night-ended-cancelled = Egy admin lemondta a játékestet.
night-returns = A következő: { $when }
night-pauses = Ez zsinórban a harmadik, ezért szünet következik. Egy admin újraindíthatja: `/{ $command }-admin night`.
ending-night = Az asztal bezárt, mert itt kezdődik a játékest.

## Gombnyomás után

night-you-in = ✅ Jelentkeztél. Kezdés: { $when }. Itt szólok majd.
night-you-next = ✅ A következő játékban benne vagy. Szólok, amikor indul.
night-you-out = Lekerültél a listáról.
night-you-playing = ✅ Benne vagy a most zajló játékban.
night-how-to-go = Ha kiszállnál: `/{ $command } leave`, itt: { $channel }.
error-night-over = Ez már véget ért, vagy lemondták.
error-night-full = Ez a játékest betelt. Férőhely: { $seats }.
error-night-last-game = Az est utolsó játéka túl van az első körön, már nem lehet beszállni.

## Adminoknak

title-night-set = A játékest beállítva
title-nights = Játékestek
button-night-cancel = Lemondás
button-night-resume = Újraindítás
nights-none = Nincs betervezett játékest.
night-cancelled = Az est lemondva.
night-skipped = Ez a hét elmarad. A későbbiek megmaradnak.
night-gone = Ez már véget ért vagy le lett mondva, így semmi sem változott.
ask-cancel = **Lemondod ezt az estet?**
ask-cancel-weekly = **Csak ezt a hetet mondod le, vagy mindet?**
button-confirm-cancel = Igen, lemondom
button-cancel-week = Csak ezt a hetet
button-cancel-all = Minden hetet
button-keep-night = Maradjon
night-weekly = minden héten
night-once = egyszeri
night-your-time = Nálad: { $when }
night-sign-up-opens = A jelentkezés { $when } indul.
night-sign-up-open = Már lehet jelentkezni.
night-is-paused = ⏸️ Szünetel: egymás után háromszor maradt el.
night-barred = A Discord elutasította ott a legutóbbi üzenetemet. Ezek a jogosultságok kellenek: **{ permission-view_channel }**, **{ permission-send_messages }**, **{ permission-embed_links }**.
night-morning = Ez délelőtti időpont. Ha későbbre gondoltál, mondd le, és ezt írd be: { $evening }.
night-utc = A szerver időzónája UTC. Ha ez nem jó, mondd le az estet, és előbb állítsd be: `/{ $command }-admin settings time_zone:`
night-cannot-ping = A rang nem kap értesítést, amíg nem említheti meg bárki, vagy meg nem kapom ezt a jogosultságot: **@everyone, @here és minden rang említése**.
night-no-threads = Ott nem használhatok gondolatmeneteket, így ha másik játék zajlik, az est megvárja. Ezek kellenének: **Nyilvános gondolatmenetek létrehozása**, **{ permission-send_messages_in_threads }**.
error-night-needs-time = Add meg az időpontot is, például `time:20:00`.
error-night-ping = Ezt a rangot azon a csatornán te sem említheted meg, így én sem teszem. Válassz másikat, vagy hagyd ki ezt: `ping`.
error-night-exists = Azon a csatornán már van est ebben az időpontban. Lemondás vagy újraindítás: `/{ $command }-admin night`
error-too-many-nights = Egy szerveren legfeljebb { $limit } játékest lehet. Lemondás: `/{ $command }-admin night`
night-sign-up-unsure = Nem tudom, megjelent-e a jelentkezés, ezért újra megpróbálom.
button-schedule = Új játékest
button-schedule-again = Újrapróbálom
schedule-title = Játékest ebben a csatornában
schedule-when = Mikor?
schedule-when-hint = Például „pénteken este 8”. Időzóna: { $zone }
schedule-games = Hány játék legyen?
schedule-often = Egyszer vagy minden héten?
schedule-often-hint = Ha üresen hagyod, egyszer, kivéve ha ilyesmit írsz: „péntekenként este 8”.
button-cancel-this = Az est lemondása
