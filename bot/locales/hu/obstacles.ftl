missing-bot = Erre a szerverre csak a parancsaimat vették fel, engem nem. A gombok működnek, de az óra áll, amíg nem tudom megmutatni a táblát, és nem tudok gondolatmenetet nyitni vagy magamtól írni. Akinek van „Szerver kezelése” jogosultsága, [itt hozzáadhat]({ $link }).
missing-from-thread = Nem vagyok tagja ennek a privát gondolatmenetnek. A gombok működnek, de az óra áll, amíg nem tudom megmutatni a táblát. Ha be szeretnél engedni, említs meg itt egy üzenetben: { $bot }.
missing-history = Hiányzik az **Üzenetelőzmények olvasása** jogosultságom itt: { $channels }. Ha elvész a Discord válasza egy üzenetemre, nem tudom ellenőrizni, hogy megérkezett-e, így kimaradhat egy jelentkezés vagy egy bejelentés. A csatorna beállításaiban engedélyezheted.
role-two-factor = Ezen a szerveren a moderáláshoz kétlépcsős hitelesítés kell, ezért a bot tulajdonosának be kell kapcsolnia azt a Discord-fiókjában.
permission-connect = Csatlakozás
board-bare = A tábla megmutatásához itt a **{ permission-embed_links }** jogosultság kellene, ezért az óra áll. A következő lépés vagy bármelyik parancsom visszahozza.
answer-private = A válaszomat az egész csatornának szántam, de a Discord csak neked engedte megmutatni. Egy admin a csatorna beállításaiban ellenőrizheti az én jogosultságaimat, és azt, hogy te használhatsz-e alkalmazásokat.
answer-bare = A Discord kihagyta a válaszom nagy részét. Itt a **{ permission-embed_links }** jogosultságra van szükségem.

error-thread-permissions = Itt nem tudnám megmutatni a táblát egy gondolatmenetben. Ezek a jogosultságaim hiányoznak: **{ $permissions }**. Egy admin a csatorna beállításaiban pótolhatja őket.
error-thread-no-access = Nem férek hozzá ehhez a csatornához, ezért nem tudok gondolatmenetet nyitni. Egy admin megadhatja itt a **{ permission-view_channel }** jogosultságot.
error-threads-full = Ezen a szerveren már annyi gondolatmenet van nyitva, amennyit a Discord enged. Zárj be egyet, és nyomd meg újra a gombot, vagy játssz másik csatornán.
error-thread-name = A szerver szószűrője letiltotta a gondolatmenet nevét, amelyben a te neved is szerepel. Játssz másik csatornán, vagy nyiss saját gondolatmenetet, és ott indíts játékot.
error-threads-too-fast = A Discord most korlátozza, milyen gyakran nyílhat itt gondolatmenet. Próbáld újra néhány perc múlva.
error-thread-refused = A Discord nem engedte megnyitni a gondolatmenetet. Az indoka: { $reason }
