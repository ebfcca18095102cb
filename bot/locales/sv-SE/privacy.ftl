me-deletion-noted = Jag sparar en hash av ditt id, så att ingen säkerhetskopia tar tillbaka dig.
me-export-goes-on = Det här är en del av dina data. En fil till kommer.
error-still-erasing = Dina data håller fortfarande på att raderas. Du kan spela igen om några minuter.
error-void-while-erasing = En spelares data raderas just nu. Försök igen om några minuter.
ending-restored = Det här spelet stängdes när jag återställdes från en säkerhetskopia.
button-privacy = Info
