### Hungarian. This translation is model-written.

error-stale = A játék közben továbbment, így semmi sem változott.
error-hold-too-late = Ez a megtartás már a dobás után ért ide, ezért nem számít.
error-not-your-turn = Most nem te jössz.
error-not-playing = Ebben a játékban nem veszel részt.
error-not-begun = Ez a játék még nem indult el.
error-game-over = Ennek a játéknak már vége.
error-roll-first = Előbb dobj a kockákkal.
error-no-rolls-left = Nincs több dobásod: válassz rovatot.
error-all-held = Minden kockát megtartottad: engedj el egyet, vagy válassz rovatot.
error-die-locked = Ezt a kockát a második dobásnál megtartottad, így már nem dobhatod újra.
error-no-such-die = Nincs ilyen kocka.
error-no-such-box = Ebben a változatban nincs ilyen rovat.
error-box-filled = Ez a rovat már ki van töltve.
error-joker-forbids = A dzsókerszabály szerint ezt a pókert másik rovatba kell írnod.
error-cannot-undo = Ezt már nem lehet visszavonni. Körönként egyszer vonhatsz vissza, a következő dobásig.
error-undo-not-yours = Csak az vonhatja vissza, aki beírta.
error-undo-too-late = Erre a lépésre már lejárt az idő, így nem vonható vissza.
error-round-still-open = A többiek még ezt a kört játsszák. Ha indul a következő, frissül a táblád, vagy szólok.

error-already-seated = Már az asztalnál ülsz.
error-cannot-return = Ebbe a játékba nem térhetsz vissza.
error-too-late-to-join = Az első kör véget ért, már nem lehet beszállni.
error-table-full = Az asztal megtelt: { $seats } hely van.
error-already-begun = A játék már elindult.
error-host-only = Erről a házigazda dönt. Ha 2 percig nem történik semmi, az asztalnál bárki elindíthatja a játékot.
error-target-not-playing = Ő nem vesz részt ebben a játékban.
error-kick-not-allowed = Csak a házigazda vagy egy moderátor tehet ki játékost.
error-kick-needs-timeout = Indítás után a házigazda csak azt teheti ki, aki legutóbb kifutott az időből.
error-kick-not-ahead = Te is játszol, ezért csak azt teheted ki, akinek kevesebb pontja van nálad. A többit az óra intézi.
error-kick-card-full = Ennek a játékosnak minden rovata megtelt, az eredménye így számít.
error-card-full = Minden rovatod megtelt, a kiszállással csak elvesztenéd a játékot. Az eredmény akkor jön, amikor a többiek is végeznek.
error-end-after-forfeit = A kiszállással elvesztetted ezt a játékot, ezért nem állíthatod le.

error-no-game-here = Ezen a csatornán nincs játék. Új játék: `/{ $command } start`. A te játékaid: `/{ $command } games`.
error-channel-busy = Ezen a csatornán már van egy játék ({ $game }).
error-channel-not-allowed = Az adminok csak itt engedik a játékot: { $channels }
error-no-thread = Ehhez itt a „Nyilvános gondolatmenetek létrehozása” jogosultságra van szükségem.
error-too-many-games = Már { $limit } játékban vagy benne, ennél több nem lehet. Előbb fejezz be egyet, vagy szállj ki belőle. A listájuk: `/{ $command } games`.
error-too-many-server-games = Ezen a szerveren már { $limit } játék fut, ennél több nem lehet. Próbáld újra, ha valamelyik véget ért.
error-server-only = Ez csak szerveren működik.
missing-permissions = Itt hiányoznak ezek a jogosultságaim: **{ $permissions }**. A gombok működnek, de az óra áll, amíg nem tudom megmutatni a táblát. Egy admin a csatorna beállításaiban pótolhatja őket.
permission-view_channel = Csatorna megtekintése
permission-send_messages = Üzenetek küldése
permission-send_messages_in_threads = Üzenetek küldése gondolatmenetekben
permission-embed_links = Hivatkozások beágyazása

error-no-such-game = Itt nincs ilyen kódú játék. A kódot az eredmény alján és a Pontok gomb mögött találod.
error-no-games-yet = Itt még egy játékot sem fejeztél be.
error-still-running = Ez a játék még tart. Próbáld újra, ha véget ért.
error-day-still-open = A napi játék kulcsa, jegyzőkönyve és elemzése a nap végén nyílik meg.
error-day-closed = Az a nap már lezárult. A mai játék: `/{ $command } daily`.
error-daily-used = A mai próbálkozásodat már felhasználtad. Holnap jöhet a következő.
error-versus-self = Az egymás elleni mérleghez két különböző játékos kell.

error-admin-only = Ehhez a „Szerver kezelése” jogosultság kell.
error-nothing-to-void = Ennek a játéknak nincs törölhető eredménye: még tart, leállították, vagy már törölték.
error-no-such-zone = Ezt az időzónát nem ismerem. Írd be angolul egy közeli főváros nevét, és válassz a listából, például: Europe/Budapest.
error-cannot-post = Ide nem tudok írni, ezért semmi sem változott: { $channel }. Ezek a jogosultságok kellenek: { permission-view_channel }, { permission-send_messages }, { permission-embed_links }.
error-too-many-channels = Legfeljebb { $limit } csatorna lehet a listán.
error-channel-not-listed = Ez a csatorna nincs az engedélyezettek listáján. Amíg a lista üres, mindenhol lehet játszani.

error-database = Nem tudtam elérni vagy írni az adatbázisomat, így ezt nem tudom megerősíteni. A játékod legutóbbi mentése megvan: próbáld újra kicsit később.
error-discord = A Discord nem fogadta el a válaszomat. A játékod megvan: próbáld újra.
error-discord-saved = A Discord nem fogadta el a válaszomat, de amit addig módosítottam, azt elmentettem. Ellenőrizd, mielőtt megismétled.
error-game-unreadable = Ennek a játéknak megsérült a mentése, ezért félretettem. A csatornán indulhat új játék.
error-unknown = Ezt a parancsot vagy gombot nem ismerem. Itt látod, mit tudok: `/{ $command } help`.
error-unexpected = Valami elromlott nálam; a hibát naplóztam. A játékod legutóbbi mentése megvan.

error-timed-out = Egymás után kétszer járt le az időd, ezért kiestél ebből a játékból.
error-opponent-is-you = Magadat nem hívhatod meg. Ha egyedül játszanál, hagyd ki ezt: `opponent`.
error-opponent-is-bot = Bot nem ülhet az asztalhoz. Ha ellenem játszanál, ezt használd: `computer`.
