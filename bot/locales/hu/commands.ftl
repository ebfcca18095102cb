### Hungarian. This translation is model-written.

cmd = Kockázz a barátaiddal
cmd-start = Nyiss egy játékot ezen a csatornán
cmd-start-rules = Milyen szabályokkal játsszatok
cmd-start-pace = Mennyi idő jut egy dobásra vagy beírásra
cmd-start-computer = Ültess le egy gépi ellenfelet
cmd-start-mode = Sorban, vagy mindenki egyszerre
cmd-start-hints = Gyakorolj a Tipp gombbal; a játék nem kerül a ranglistákra
cmd-board = Hozd a táblát a csatorna aljára
cmd-leave = Szállj ki a csatorna játékából
cmd-kick = Tegyél ki valakit a csatorna játékából
cmd-kick-player = Kit teszel ki
cmd-end = Állítsd le a csatorna játékát eredmény nélkül, ha mindenki beleegyezik
cmd-games = Nézd meg a folyamatban lévő játékaidat
cmd-daily = Játszd le a napi játékot, ugyanazokkal a kockákkal, mint itt mindenki
cmd-leaderboard = Nézd meg, ki vezet ezen a szerveren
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
cmd-record-game = { cmd-review-game }
cmd-rules = Olvasd el a szabályokat, példákkal
cmd-rules-rules = Melyik változat
cmd-help = Tudd meg, hogyan megy itt a játék
cmd-me = Kapcsold ki az említéseket, töltsd le vagy töröld az adataidat

cmd-admin = Állítsd be a kockajátékot ezen a szerveren
cmd-settings = Nézd meg vagy módosítsd a szerver beállításait
cmd-settings-language = A nyilvános üzenetek nyelve
cmd-settings-rules = Az új játékok alapértelmezett szabályai
cmd-settings-pace = Az új játékok alapértelmezett tempója
cmd-settings-time_zone = Melyik időzóna szerint ér véget a nap, a hét és a hónap
cmd-settings-allow_channel = Vegyél fel egy csatornát azok közé, ahol játék indítható
cmd-settings-disallow_channel = Vegyél le egy csatornát erről a listáról
cmd-settings-daily_channel = Hová kerüljenek a napi játék eredményei
cmd-settings-reset = Törölj egy csatornabeállítást
cmd-void = Törölj egy játékot a ranglistákról
cmd-void-game = A játék kódja

pace-blitz = Villám: 20 másodperc
pace-live = Élő: 2 perc
pace-slow = Lassú: 24 óra
mode-turns = Sorban: legfeljebb 10 játékos
mode-party = Buli: akár 50 játékos egyszerre, ugyanazokkal a kockákkal
language-auto = Automatikus
language-en = English
language-pl = Polski
language-hu = Magyar
rules-auto = Az asztal nyelve szerint
reset-channels = Minden csatorna engedélyezése
reset-daily_channel = A napi eredmények közzétételének leállítása

title-settings = Beállítások
settings =
    Nyelv: { $language }
    Alapértelmezett szabályok: { $rules }
    Alapértelmezett tempó: { $pace }
    Időzóna: { $zone }
    Engedélyezett csatornák: { $channels }
    Napi eredmények: { $daily }
settings-all-channels = mind
settings-no-post = nincsenek közzétéve
void-done = Ez a játék többé nem számít a ranglistákba, az értékszámokba és a statisztikákba: { $game }.

me-pings-on = 🔔 Megemlítelek, amikor te jössz.
me-pings-off = 🔕 Nem említelek meg, amikor te jössz.
me-data = A Discord-azonosítódat, a megjelenített nevedet, a játékaidat és az eredményeidet tárolom.
me-exported = Ez minden, amit tárolok rólad.
me-confirm = Törlöd az adataidat minden szerverről? Kiszállsz a folyamatban lévő játékaidból, az eredményeid, értékszámaid és statisztikáid pedig végleg elvesznek. A többiek eredményei és a már elküldött üzenetek megmaradnak.
me-erased = Töröltem az adataidat.
button-pings-on = Kérek említést
button-pings-off = Nem kérek említést
button-export = Adataim letöltése
button-delete = Adataim törlése
button-erase = Igen, törölj mindent
button-keep = Maradjanak

title-help = Így játssz
help-intro = `/{ $command } start`: ezzel nyitsz asztalt. A többiek a Beszállok gombbal ülnek le, a házigazda pedig elindítja a játékot. Ha te jössz, dobj, koppints a megtartandó kockákra, majd válassz rovatot a menüből. A beírást körönként egyszer visszavonhatod, a következő dobásig.
help-play-title = Az asztalnál
help-play =
    `/{ $command } board` visszahozza a táblát
    `/{ $command } games` listázza a játékaidat
    `/{ $command } rules` leírja a szabályokat
    `/{ $command } leave`, `end`, `kick`: kiszállás, leállítás, kizárás
    Aki késik, az első körben még beszállhat.
help-more-title = Van még más is
help-more =
    `/{ $command } start computer:` gépi ellenfél
    `/{ $command } start mode:party` akár 50 fő
    `/{ $command } daily` közös napi játék
    `/{ $command } review` szerencse és tudás
    `/{ $command } leaderboard`, `stats` számok
    `/{ $command } me` említések és adatok
help-clock-title = Az óra
help-clock = Ha lejár az időd, a kockáid a legtöbbet érő rovatba kerülnek. Ha egymás után kétszer jár le, kiesel. Az egyéni játékban nincs óra, de 10 perc tétlenség után átadja a helyét egy új játéknak, és privátban folytatódik.
help-leaving-title = Kiszállás
help-leaving = Ha az első kör után szállsz ki, utolsó leszel, és az addigi pontjaid beszámítanak az átlagodba. Aki egyedül marad, nyer. Az `end` senkinek sem ad eredményt; kell hozzá mindenki, aki még játszik, vagy egy moderátor, aki nem áll vesztésre. A házigazda indítás előtt vagy időtúllépés után tehet ki valakit, a moderátor bárkit. Kizárással senki sem szerezhet győzelmet, ha nem állt nyerésre.
help-counts-title = Mi számít
help-counts =
    Sorban, emberek között: minden
    Egyedül vagy gép ellen: legjobb játék és játékerő
    Buli: győzelmek
    Napi játék: saját ranglista
    Tippekkel: semmi
    Az időtúllépéses lap nem számít bele a játékerőbe. A közös kockákat ki lehet lesni, ezért számítanak keveset az ilyen játékok.
help-dice-title = Tisztességes kockák
help-dice = Minden dobás egy titkos kulcsból következik, amelynek lenyomata (hash) kezdettől látszik a táblán. A kulcs a játék végén kiderül, a jegyzőkönyvet pedig bárki ellenőrizheti: `/{ $command } record`.
