### Swedish. This translation is model-written.

missing-bot = Servern har lagt till mina kommandon, men inte mig. Knapparna fungerar, men klockan väntar när jag inte kan visa spelplanen, och jag kan inte öppna trådar eller skriva på egen hand. Någon med Hantera server kan [lägga till mig här]({ $link }).
missing-from-thread = Jag är inte med i den här privata tråden. Knapparna fungerar, men klockan väntar när jag inte kan visa spelplanen. Släpp in mig genom att nämna { $bot } i ett meddelande här.
missing-history = Jag saknar **Läs meddelandehistorik** i { $channels }. Om Discords svar på ett av mina inlägg försvinner kan jag inte se om det kom fram, så en anmälan eller ett tillkännagivande kan utebli. Du kan tillåta det i kanalens inställningar.
role-two-factor = Den här servern kräver tvåfaktorsautentisering för moderering, så den som äger boten måste slå på det för sitt Discord-konto.
permission-connect = Anslut
board-bare = Jag behöver behörigheten **{ permission-embed_links }** för att visa spelplanen här, så klockan väntar. Nästa drag, eller något av mina kommandon, visar den igen.
answer-private = Mitt svar var till hela kanalen, men Discord lät bara dig se det. En admin kan kolla mina behörigheter, och dina för appar, i kanalens inställningar.
answer-bare = Discord utelämnade det mesta av mitt svar. Jag behöver behörigheten **{ permission-embed_links }** här.

error-thread-permissions = Jag skulle inte kunna visa spelplanen i en tråd här. Jag saknar: **{ $permissions }**. En admin kan ordna det i kanalens inställningar.
error-thread-no-access = Jag kommer inte åt kanalen, så jag kan inte öppna en tråd. En admin kan ge mig **{ permission-view_channel }** här.
error-threads-full = Servern har så många öppna trådar som Discord tillåter. Stäng en och tryck igen, eller spela i en annan kanal.
error-thread-name = Serverns ordfilter stoppade trådens namn, där ditt namn ingår. Spela i en annan kanal, eller öppna en tråd själv och starta där.
error-threads-too-fast = Discord begränsar hur snabbt trådar kan öppnas här. Försök igen om några minuter.
error-thread-refused = Discord ville inte öppna tråden. Skälet: { $reason }
