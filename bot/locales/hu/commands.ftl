### Hungarian. This translation is model-written.

cmd = Kockázz a barátaiddal
cmd-start = Nyiss egy játékot ezen a csatornán
cmd-start-rules = Milyen szabályokkal játsszatok
cmd-start-pace = Mennyi idő jut egy dobásra vagy beírásra
cmd-start-computer = Ültess le egy gépi ellenfelet
cmd-start-mode = Felváltva, egyszerre, vagy pontozólap igazi kockákhoz
cmd-start-hints = Gyakorolj a Tipp gombbal; a játék nem kerül a ranglistákra
cmd-board = Hozd a táblát a csatorna aljára
cmd-leave = Szállj ki a csatorna játékából
cmd-kick = Tegyél ki valakit a csatorna játékából
cmd-kick-player = Kit teszel ki
cmd-end = Állítsd le a csatorna játékát eredmény nélkül, ha mindenki beleegyezik
cmd-games = Nézd meg a játékaidat, kihívásaidat és legutóbbi eredményeidet
cmd-daily = Játszd le a napi játékot, ugyanazokkal a kockákkal, mint itt mindenki
cmd-leaderboard = Nézd meg, ki vezet itt
cmd-leaderboard-by = Mi szerint rangsoroljak
cmd-leaderboard-period = Melyik időszak játékai számítsanak
cmd-leaderboard-rules = Melyik változat játékai számítsanak
cmd-stats = Nézd meg egy játékos statisztikáit
cmd-stats-player = Kinek a statisztikái; ha kihagyod, a tieid
cmd-stats-versus = Az egymás elleni mérleg ezzel a játékossal
cmd-stats-rules = Melyik változat játékai számítsanak
cmd-review = Nézd meg, mi múlt a szerencsén és mi a tudáson egy befejezett játékban
cmd-review-game = A játék kódja; ha kihagyod, a legutóbbi játékod
cmd-record = Töltsd le egy játék jegyzőkönyvét a dobások ellenőrzéséhez
cmd-record-game = A játék kódja; ha kihagyod, a legutóbbi játékod
cmd-rules = Olvasd el a szabályokat, példákkal
cmd-rules-rules = Melyik változat
cmd-help = Tudd meg, hogyan megy itt a játék
cmd-me = Értesítések, egyszerű szöveg, az adataid letöltése vagy törlése

cmd-admin = Állítsd be a kockajátékot ezen a szerveren
cmd-settings = Nézd meg vagy módosítsd a szerver beállításait
cmd-settings-language = A nyilvános üzenetek nyelve
cmd-settings-rules = Az új játékok alapértelmezett szabályai
cmd-settings-pace = Az új játékok alapértelmezett tempója
cmd-settings-time_zone = Mikor ér véget a nap, a hét és a hónap: város, ország vagy időzóna
cmd-settings-allow_channel = Vegyél fel egy csatornát azok közé, ahol játék indítható
cmd-settings-disallow_channel = Tilts le egy csatornát, hogy ott ne induljon játék
cmd-settings-daily_channel = Hová kerüljön a napi játék és a győztesei
cmd-settings-reset = Törölj egy beállítást
cmd-void = Törölj egy játékot a ranglistákról
cmd-void-game = A játék kódja, vagy egy játékos neve a kereséshez

pace-blitz = Villám: 20 másodperc
pace-live = Élő: 2 perc
pace-slow = Lassú: 24 óra
mode-turns = Felváltva: legfeljebb 10 játékos
mode-party = Buli: akár 50 játékos egyszerre, ugyanazokkal a kockákkal
language-auto = Automatikus
language-en = English
language-pl = Polski
language-hu = Magyar
language-de = Deutsch
language-fr = Français
language-es-ES = Español
language-pt-BR = Português do Brasil
language-sv-SE = Svenska
rules-auto = A játék nyelvén szokásos
reset-channels = Minden csatorna engedélyezése
reset-daily_channel = A napi játék közzétételének leállítása

title-settings = Beállítások
settings-no-house = nincsenek
settings-all-channels = mind
settings-all-but = mind, kivéve: { $channels }
settings-no-channels = egy sem, amíg nem használod ezek egyikét: `allow_channel`, `reset`
settings-first-player = az első játékos nyelve szerint
settings-daily-kept = A napi játék megtartja az előző nap szabályait, amelyeket eredetileg az első játékos nyelve döntött el. A `rules` beállítással a következő napi játéktól módosíthatod őket.
settings-daily-changes = A mai napi játék szabályai nem változnak. Ezután ({ $time }): { $rules }.
settings-day-held = Ma már volt játék, ezért a nap végéig ez marad a dátum: { $day }. Utána az új időzóna dátumai érvényesek.
settings-fixed-zone = Ebben az időzónában nincs nyári időszámítás. Ha nálatok van óraátállítás, adj meg inkább egy várost.
zone-clock = most { $time } ({ $offset })
void-done = Ez a játék többé nem számít a ranglistákba, az értékszámokba és a statisztikákba: { $game }.

me-pings-on = 🔔 Értesítést kapsz, amikor te jössz.
me-pings-off = 🔕 Nem kapsz értesítést, amikor te jössz.
me-kept = A Discord-azonosítódat, a megjelenített nevedet, a vendégeid nevét, a játékaidat, a lépéseidet, eredményeidet, feladványaidat, nevezéseidet és beállításaidat tárolom.
me-data = { me-kept } A kitiltás a törlés után is megmarad, csak az azonosítóddal. { me-backups }
me-backups = A törölt adatok legfeljebb 8 napig maradnak a mentéseimben, vagy ha akkor épp nem futok, a következő indulásomig. Az üzemeltető saját másolatai tovább is megmaradhatnak.
me-deleting = A törlés minden szerverre vonatkozik, és végleges. Kiszállsz a folyamatban lévő játékaidból, az eredményeid, értékszámaid és statisztikáid elvesznek. A többiek eredményei és a már elküldött üzenetek megmaradnak.
me-exported = Ez minden, amit tárolok rólad.
me-confirm =
    {""}**Törlöd az adataidat?**
    { me-deleting }
me-erased = Töröltem az adataidat. { me-backups }
button-pings-on = Kérek értesítést
button-pings-off = Nem kérek értesítést
button-export = Adataim letöltése
button-delete = Adataim törlése
button-erase = Igen, törölj mindent
button-keep = Maradjanak

title-help = Így játssz
help-commands-title = Parancsok
help-commands =
    `/{ $command } start`: új asztal, ahol a házigazda módosíthatja a szabályokat és a tempót. Meghívás: `opponent:`, gépi ellenfél: `computer:`, buli akár 50 fővel: `mode:party`, pontozás igazi kockákhoz: `mode:real`. Házi szabályok: `house:`, tippek: `hints:`.

    `/{ $command } challenge` párbaj
    `/{ $command } daily` napi játék
    `/{ $command } board` visszahozza a táblát
    `/{ $command } games` a játékaid
    `/{ $command } rules` szabályok
    `/{ $command } review` szerencse és tudás
    `/{ $command } drill` tanulás a hibákból
    `/{ $command } leaderboard` ranglisták
    `/{ $command } stats` a statisztikáid
    `/{ $command } me` értesítések és adatok
help-turns-title = Körök
help-turns =
    A többiek a Beülök gombbal ülnek le, a házigazda pedig elindítja a játékot. Aki késik, az első körben még beszállhat.

    A beírást körönként egyszer visszavonhatod, a következő dobásig.
help-timeouts = Ha lejár az időd, a kockáid a legtöbbet érő rovatba kerülnek. Ha egymás után kétszer jár le, kiesel.
help-house = A házigazda kezdés előtt házi szabályokat is választhat. Leírásuk: `/{ $command } rules`.
help-clock-title = Várakozás
help-clock =
    `/{ $command } challenge` név nélkül bárkinek szól. Az **{ button-remind-on }** gombbal szólok a napi játék zárása előtt.

    Ha a buliban a játékosok háromnegyede (legalább két fő) már beírt, a többieknek legfeljebb 45 másodpercük marad. Többnapos játékban ez nem él.

    Az egyéni játékban nincs óra. Ha egy asztalnál csak egy ember ül, és 10 percig nem lép, új játék indítható a helyén; a megkezdett játék privátban folytatódik.
help-leaving-title = Kiszállás
help-leaving =
    `/{ $command } leave`: ha az első kör után szállsz ki, utolsó leszel. A teli lap mindig számít, aki pedig egy rovatot sem választott, annak nincs eredménye.

    `/{ $command } end`: leállítás eredmény nélkül. Kell hozzá mindenki, aki még játszik, vagy egy moderátor, aki nem áll vesztésre.

    `/{ $command } kick`: a moderátor tehet ki valakit, indítás előtt vagy időtúllépés után a házigazda is. Aki maga is játszik, csak nála rosszabbul állót tehet ki.
help-counts-title = Mi számít
help-counts =
    {""}**Felváltva, emberekkel:** minden
    {""}**Kupák,** az adminok kieséses tornái: minden
    {""}**Egyedül vagy gép ellen:** legjobb eredmény és játékerő
    {""}**Buli:** győzelmek
    {""}**Napi játék:** saját ranglista
    {""}**Tippekkel:** semmi
    {""}**{ button-ghost },** a győztes kockáival: semmi

    Az időtúllépéses lap nem számít bele a játékerőbe. A közös kockákat ki lehet lesni, ezért számítanak keveset az ilyen játékok.
help-dice-title = Tiszta dobások
help-dice =
    Minden dobás egy titkos, előre rögzített kulcsból következik. { button-fair }: itt látszik a lenyomata (hash), a végén pedig maga a kulcs is. Indítás előtt { button-options }, utána { button-cards } alatt találod.

    `/{ $command } record`: ezzel a jegyzőkönyvvel bárki ellenőrizheti a dobásokat.
button-scoring = Pontok
button-practice = Gyakorlás tippekkel
button-fine-print = Egyéb
button-back = Vissza
button-help = Súgó
