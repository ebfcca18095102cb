### Swedish. This translation is model-written.

cmd = Spela tärning med vänner
cmd-start = Öppna ett spel i den här kanalen
cmd-start-rules = Vilka regler som gäller
cmd-start-pace = Tid per slag eller val av ruta
cmd-start-computer = Lägg till en datormotståndare
cmd-start-mode = I turordning, samtidigt eller med riktiga tärningar
cmd-start-hints = Träna med tips; spelet räknas inte på topplistorna
cmd-board = Flytta spelplanen längst ner i kanalen
cmd-leave = Lämna kanalens spel
cmd-kick = Ta bort en spelare från kanalens spel
cmd-kick-player = Vem det gäller
cmd-end = Avbryt kanalens spel utan resultat, om alla håller med
cmd-games = Visa dina spel, utmaningar och senaste resultat
cmd-daily = Spela dagens spel, med samma tärningar som alla här
cmd-leaderboard = Se vem som leder här
cmd-leaderboard-by = Vad listan ska gå efter
cmd-leaderboard-period = Vilken period som räknas
cmd-leaderboard-rules = För vilka regler
cmd-stats = Se en spelares statistik
cmd-stats-player = Vems statistik; annars din
cmd-stats-versus = Visa inbördes möten med den här spelaren
cmd-stats-rules = För vilka regler
cmd-review = Se vad som var flyt och skicklighet i ett avslutat spel
cmd-review-game = Spelets id; annars ditt senaste spel
cmd-record = Hämta ett spels logg och kontrollera slagen
cmd-record-game = Spelets id; annars ditt senaste spel
cmd-rules = Läs reglerna, med exempel
cmd-rules-rules = Vilka regler
cmd-help = Lär dig hur man spelar här
cmd-me = Välj pingar och ren text, eller exportera eller radera dina data

cmd-admin = Anpassa tärningsspelet för servern
cmd-settings = Se eller ändra serverns inställningar
cmd-settings-language = Språk i offentliga meddelanden
cmd-settings-rules = Standardregler för nya spel
cmd-settings-pace = Standardtempo för nya spel
cmd-settings-time_zone = När dagar, veckor och månader slutar: stad, land eller tidszon
cmd-settings-allow_channel = Lägg till en kanal bland dem där spel får startas
cmd-settings-disallow_channel = Spärra en kanal, så att inga spel startas där
cmd-settings-daily_channel = Var dagens spel och vinnarna ska visas
cmd-settings-reset = Rensa en inställning
cmd-void = Ogiltigförklara ett spel
cmd-void-game = Spelets id, eller ett namn att söka på

pace-blitz = Blixt: 20 sekunder
pace-live = Live: 2 minuter
pace-slow = Lugnt: 24 timmar
mode-turns = Turordning: högst 10 spelare
mode-party = Party: upp till 50 samtidigt, med samma tärningar
language-auto = Automatiskt
language-en = English
language-pl = Polski
language-hu = Magyar
language-de = Deutsch
language-fr = Français
language-es-ES = Español
language-pt-BR = Português do Brasil
language-sv-SE = Svenska
rules-auto = De vanliga för språket
reset-channels = Tillåt alla kanaler
reset-daily_channel = Sluta visa dagens spel

title-settings = Inställningar
settings-no-house = inga
settings-all-channels = alla
settings-all-but = alla utom { $channels }
settings-no-channels = inga, tills du använder `allow_channel` eller `reset`
settings-first-player = efter första spelarens språk
settings-daily-kept = Dagens spel behåller gårdagens regler, som från början följde första spelarens språk. Ange `rules` för att byta från och med nästa dags spel.
settings-daily-changes = Dagens spel behåller sina regler. Från { $time }: { $rules }.
settings-day-held = Det har redan spelats i dag, så här är det { $day } dagen ut. Sedan gäller den nya tidszonens datum.
settings-fixed-zone = Den här tidszonen har ingen sommartid. Om ni ställer om klockan, ange en stad i stället.
zone-clock = nu { $time } ({ $offset })
void-done = Spel { $game } är ogiltigförklarat och räknas inte i topplistor, rating eller statistik.

me-pings-on = 🔔 Du pingas när det är din tur.
me-pings-off = 🔕 Du pingas inte när det är din tur.
me-kept = Jag lagrar ditt Discord-id, ditt visningsnamn, dina gästers namn samt spel, drag, resultat, övningar, anmälningar och val.
me-data = { me-kept } En avstängning finns kvar efter radering, bara som ditt id. { me-backups }
me-backups = Raderade data finns kvar i mina säkerhetskopior i högst 8 dagar, eller tills jag är tillbaka om jag är offline då. Botägarens egna kopior kan finnas längre.
me-deleting = Raderingen gäller alla servrar, för alltid. Du lämnar dina öppna spel och förlorar dina resultat, din rating och din statistik. Andra spelare behåller sina resultat, och skickade meddelanden ligger kvar.
me-exported = Det här är allt jag lagrar om dig.
me-confirm =
    {""}**Radera dina data?**
    { me-deleting }
me-erased = Dina data är raderade. { me-backups }
button-pings-on = Slå på pingar
button-pings-off = Stäng av pingar
button-export = Exportera mina data
button-delete = Radera mina data
button-erase = Ja, radera allt
button-keep = Behåll mina data

title-help = Så spelar du
help-commands-title = Kommandon
help-commands =
    `/{ $command } start` öppnar en lobby, där värden kan ändra regler och tempo. `opponent:` bjuder in någon, `computer:` lägger till en dator och `mode:party` rymmer 50 samtidigt. `mode:real` för protokoll åt riktiga tärningar. `house:` ger husregler och `hints:` tips.

    `/{ $command } challenge` en duell
    `/{ $command } daily` dagens spel
    `/{ $command } board` hämtar spelplanen
    `/{ $command } games` dina öppna spel
    `/{ $command } rules` alla regler
    `/{ $command } review` flyt och skicklighet
    `/{ $command } drill` lär av misstagen
    `/{ $command } leaderboard` vem som leder
    `/{ $command } stats` din statistik
    `/{ $command } me` pingar och dina data
help-turns-title = Spelets gång
help-turns =
    Vännerna trycker på Gå med, och värden på Start. Den som är sen kan gå med under första rundan.

    Ångra tömmer rutan du just fyllde: en gång per tur, fram till nästa slag.
help-timeouts = Tar tiden slut hamnar dina tärningar i rutan som ger mest. Två gånger i rad, så är du ute.
help-house = Värden kan lägga till husregler i lobbyn. `/{ $command } rules` förklarar dem.
help-clock-title = Väntan
help-clock =
    `/{ $command } challenge` utan namn är öppen för alla. **{ button-remind-on }** pingar dig innan dagens spel stänger.

    När tre fjärdedelar (minst två) har valt ruta i ett party har resten högst 45 sekunder till, utom i spel över dagar.

    Solospel har ingen klocka. En lobby eller ett spel med en enda person lämnar plats åt ett nytt efter 10 minuter utan drag; spelet fortsätter privat.
help-leaving-title = Lämna
help-leaving =
    `/{ $command } leave` efter första rundan ger sista plats. Ett fullt protokoll gäller alltid, och den som aldrig valt en ruta får inget resultat.

    `/{ $command } end` avbryter utan resultat. Det kräver ja från alla som är kvar, eller en moderator som inte ligger under.

    `/{ $command } kick` är för moderatorer, och för värden i lobbyn eller när någons tid tagit slut. Den som spelar kan bara ta bort någon med färre poäng.
help-counts-title = Vad som räknas
help-counts =
    {""}**Turordning med människor:** allt
    {""}**Cuper,** admins utslagsturneringar: allt
    {""}**Solo eller mot datorer:** bästa spel och spelstyrka
    {""}**Party:** vinster
    {""}**Dagens spel:** egen topplista
    {""}**Med tips:** inget
    {""}**{ button-ghost },** med vinnarens kast: inget

    Ett protokoll där tiden tagit slut räknas inte till spelstyrkan. Gemensamma tärningar går att tjuvkika på, så de väger lätt.
help-dice-title = Rent spel
help-dice =
    Varje slag kommer ur ett hemligt slumpfrö, som bestäms före spelet. { button-fair } visar fröets hash, och efteråt själva fröet. Knappen finns under { button-options } i lobbyn, och sedan under { button-cards }.

    `/{ $command } record` ger en logg där vem som helst kan kontrollera varje slag.
button-scoring = Poäng
button-practice = Öva, med tips
button-fine-print = Mer
button-back = Tillbaka
button-help = Hjälp
