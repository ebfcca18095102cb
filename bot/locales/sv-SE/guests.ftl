typed-and = och
typed-me = jag, jag själv
error-member-twice = Du står två gånger i listan. Om en gäst heter som du, sätt namnet inom citattecken.
error-guest-no-name = Skriv ett namn. Inget ändrades.
