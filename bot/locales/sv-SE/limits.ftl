### Swedish. This translation is model-written.

error-already-shared = Du har redan delat det här resultatet.
error-too-often = Det går bara { $times } gånger på { $minutes } minuter. Försök igen om { $wait } min.
error-channel-barred = Serverns admins tillåter inte spel i den här kanalen.
error-allow-and-disallow = En kanal kan inte vara både tillåten och spärrad, så inget ändrades.
error-which-zone = Det kan betyda flera tidszoner, så inget ändrades. Ange en stad, eller någon av de här: { $zones }
pings-spent = Jag pingade inte { $mentions }: du kan bara kalla på samma person { $times } gånger i timmen, och inte på ett dygn efter ett nej. Det går att vara med ändå.
error-opponent-banned = Administratörerna har stängt av den medlemmen från spel här, så du kan inte bjuda in hen.
error-too-long = Det är längre än { $longest } tecken, så jag läste det inte. Korta ner det och försök igen.
error-uploads-limited = Discord har begränsat uppladdningar på den här servern, så jag kan inte skicka filen här. Du kan fortfarande exportera dina egna data med `/{ $command } me` i ett direktmeddelande till mig.
