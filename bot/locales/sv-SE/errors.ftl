### Swedish. This translation is model-written.

error-stale = Spelet har gått vidare sedan det trycket, så inget ändrades.
error-hold-too-late = Trycket kom fram efter slaget, så tärningen sparades inte.
error-not-your-turn = Det är inte din tur.
error-not-playing = Du är inte med i det här spelet.
error-not-begun = Spelet har inte börjat.
error-game-over = Spelet är slut.
error-roll-first = Slå tärningarna först.
error-no-rolls-left = Du har inga slag kvar: välj en ruta.
error-all-held = Alla tärningar är sparade: släpp en, eller välj en ruta.
error-die-locked = Den tärningen låg kvar under andra slaget, så den är låst.
error-no-such-die = Den tärningen finns inte.
error-no-such-box = Den rutan finns inte i de här reglerna.
error-box-filled = Den rutan är redan fylld.
error-joker-forbids = Enligt jokerregeln ska den här yatzyn skrivas i en annan ruta.
error-cannot-undo = Det går inte att ångra längre. Du kan ångra en gång per tur, fram till nästa slag.
error-undo-not-yours = Bara den som fyllde rutan kan ångra.
error-undo-too-late = Tiden för den turen är ute, så den går inte att ångra.
error-round-still-open = Andra spelar fortfarande rundan. När nästa börjar går ditt bräde vidare, eller så ropar jag.

error-already-seated = Du har redan en plats.
error-cannot-return = Du kan inte komma tillbaka till det här spelet.
error-too-late-to-join = Första rundan är över, så det är för sent att gå med.
error-table-full = Alla { $seats } platser är upptagna.
error-already-begun = Spelet har redan börjat.
error-host-only = Det bestämmer värden. Står lobbyn still i 2 minuter får vem som helst vid bordet starta.
error-target-not-playing = Den personen är inte med i spelet.
error-kick-not-allowed = Bara värden eller en moderator kan ta bort spelare.
error-kick-needs-timeout = När spelet har börjat kan värden bara ta bort en spelare vars tid tog slut i senaste turen.
error-kick-not-ahead = Du är med i spelet, så du kan bara ta bort någon som ligger efter dig. Resten sköter klockan.
error-kick-card-full = Det protokollet är fullt, så det räknas som det är.
error-card-full = Ditt protokoll är fullt, och lämnar du nu går det bara förlorat. Resultatet kommer när de andra är klara.
error-end-after-forfeit = Du förlorade spelet när du lämnade det, så du kan inte avbryta det.

error-no-game-here = Det finns inget spel i kanalen. `/{ $command } start` öppnar ett, och `/{ $command } games` visar dina.
error-channel-busy = Kanalen har redan ett spel ({ $game }).
error-channel-not-allowed = Serverns admins tillåter bara spel i de här kanalerna: { $channels }
error-no-thread = Jag behöver behörigheten Skapa offentliga trådar för att öppna en tråd här.
error-too-many-games = Du är med i { $limit } öppna spel, och fler går inte. Spela klart eller lämna ett först: `/{ $command } games` visar dem.
error-too-many-server-games = Servern har { $limit } öppna spel, och fler går inte. Försök igen när ett är slut.
error-server-only = Det fungerar bara på en server.
missing-permissions = Jag saknar de här behörigheterna här: **{ $permissions }**. Knapparna fungerar ändå, men klockan väntar när jag inte kan visa spelplanen. En admin kan ordna det i kanalens inställningar.
permission-view_channel = Visa kanal
permission-send_messages = Skicka meddelanden
permission-send_messages_in_threads = Skicka meddelanden i trådar
permission-embed_links = Bädda in länkar

error-no-such-game = Här finns inget spel med det id:t. Ett spels id står längst ner i resultatet och under Protokoll.
error-no-games-yet = Du har inte spelat klart något spel här än.
error-still-running = Det spelet pågår fortfarande. Fråga igen när det är slut.
error-day-still-open = Slumpfrö, logg och analys för dagens spel visas när dagen är slut.
error-day-closed = Den dagen är slut. `/{ $command } daily` öppnar dagens spel.
error-daily-used = Du har gjort dagens försök. Nästa kommer när dagen är slut.
error-versus-self = Inbördes möten kräver två olika spelare.

error-admin-only = Det kräver behörigheten Hantera server.
error-nothing-to-void = Spelet har inget resultat att ogiltigförklara: det pågår, avbröts eller är redan ogiltigt.
error-no-such-zone = Den tidszonen känner jag inte till. Skriv en huvudstad i närheten och välj i listan, till exempel Europe/Stockholm.
error-cannot-post = Jag kan inte skriva i { $channel }, så inget ändrades. Där behöver jag { permission-view_channel }, { permission-send_messages } och { permission-embed_links }.
error-too-many-channels = Listan rymmer högst { $limit } kanaler.
error-channel-not-listed = Kanalen finns inte i listan över tillåtna kanaler. Så länge listan är tom är alla tillåtna.

error-database = Jag kunde inte nå eller skriva till min databas, så det där är inte bekräftat. Spelet finns kvar som det senast lagrades: försök igen om en stund.
error-discord = Discord tog inte emot mitt svar. Spelet finns kvar: försök igen.
error-discord-saved = Discord tog inte emot mitt svar, men det jag hade hunnit ändra är sparat. Kontrollera innan du gör om det.
error-game-unreadable = Spelets lagrade data är skadade, så jag har lagt det åt sidan. Kanalen är ledig för ett nytt.
error-unknown = Det kommandot eller den knappen känner jag inte till. `/{ $command } help` visar vad jag kan.
error-unexpected = Något gick fel hos mig, och felet är noterat. Spelet finns kvar som det senast lagrades.

error-timed-out = Din tid tog slut två gånger i rad, så du är ute ur spelet.
error-opponent-is-you = Du kan inte bjuda in dig själv. Hoppa över `opponent` för att spela solo.
error-opponent-is-bot = En bot kan inte ta en plats. Använd `computer` för att spela mot mig.
