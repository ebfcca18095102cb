### Szezonok és a bajnok rangja.

cmd-season = A havi tabella megjelenítése és a bajnok kihirdetése
cmd-season-channel = Hol jelenjen meg
cmd-season-role = Rang a bajnoknak
cmd-season-off = Ne jelenjen meg többé
by-season = Szezon
period-last_month = Előző hónapban
leaderboard-season = { $value } pont
leaderboard-empty-season = Ebben a szezonban senkinek sincs pontja. Indíts játékot: `/{ $command } start`.
leaderboard-about-season = Teli lap másokkal vagy a napi játékban: 1–10 pont, a legalább fél lapos megelőzöttek szerint. A 20 legjobb számít. Holtversenyben az első helyek, majd a megelőzöttek döntenek.

season-ends = Vége: { $time }
season-empty = Még senkinek sincs pontja. Légy te az első!
season-past = Korábbi bajnokok
season-invite = Játssz: `/{ $command } start` · `/{ $command } daily`
button-own-place = Helyezésem
season-won = 👑 { $names } a bajnok!
season-shared = 👑 { $names } holtversenyben bajnok!
season-no-champion = Nincs bajnok: kettőnél kevesebben szereztek pontot.
season-corrected = Az eredmény módosult.
season-congratulations = Gratulálunk, { $names }!

season-on = A szezon tabellája itt van: { $channel }. Folyamatosan frissítem, és minden hónap végén ott hirdetem ki a bajnokot.
season-off = A szezon többé nem jelenik meg. A pontok és a címek továbbra is számítanak.
season-role = A bajnok egy hónapra ezt a rangot kapja: { $role }.
season-no-role = A bajnok nem kap rangot.
season-role-stuck = Ezt a rangot nem tudom megadni vagy elvenni: { $role }.
season-role-taken = Visszavettem. A bajnok újra megkapja, ha már nem jár vele ilyen jog.
season-unpinned-permission = A tabella kitűzéséhez ott az **Üzenetek kitűzése** jogosultság kell.
season-unpinned-full = Nem tudom kitűzni a tabellát: túl sok a kitűzött üzenet a csatornán.
error-season-off-alone = Az `off` mellé ne adj meg `channel` vagy `role` beállítást. Semmi sem változott.
error-season-channel = A tabellához szöveges csatorna kell. Válassz egyet a `channel:` beállítással.
error-season-role = Semmi sem változott. { $reason }
role-fixed = Ezt a rangot senki sem adhatja meg.
role-powerful = Ez a rang moderálási vagy kezelési jogot ad a szerveren vagy egy csatornán, ezért nem lehet jutalom.
role-not-yours = A **Rangok kezelése** jogosultság kell hozzá, és egy ennél magasabb saját rang.
role-orphaned = Aki kiválasztotta, már nem adhatja meg. Egy admin újra kiválaszthatja.
role-permission = A **Rangok kezelése** jogosultságra van szükségem.
role-too-high = A szerver rangjai között az én rangom alatt kell lennie.
role-gone = Törölték.
season-unchecked = Nem tudtam ellenőrizni, mit enged ez a rang az előlem rejtett csatornákon. Nézd meg őket te: { $channels }

month-of-year = { $year }. { $month }
month-1 = január
month-2 = február
month-3 = március
month-4 = április
month-5 = május
month-6 = június
month-7 = július
month-8 = augusztus
month-9 = szeptember
month-10 = október
month-11 = november
month-12 = december
