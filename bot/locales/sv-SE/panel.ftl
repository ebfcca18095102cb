panel-home =
    { panel-daily }: { $daily }
    { panel-season }: { $season }
    Regler: **{ $rules }**
    Tempo: **{ $pace }**
    Tidszon: { $zone }
    Språk: **{ $language }**
    Tillåtna kanaler: { $channels }
panel-off = av
panel-recommended = **Rekommenderas:** ett spel om dagen och månadens tio bästa.
button-recommended = Slå på båda här
panel-daily = Dagens spel
panel-season = Månadstopp
panel-rules = Regler och tempo
panel-zone = Tidszon
menu-set-language = Byt språk…
panel-rules-about =
    Nya spel börjar så här, och värden kan ändra det. Tempot är tiden för varje drag.

    Regler: { $rules }
    Husregler: { $house }
    Tempo: { $pace }
menu-set-rules = Byt regler…
menu-set-house = Välj husregler…
menu-set-pace = Byt tempo…
panel-zone-about =
    Dagar, månader och spelkvällar följer den här klockan.

    Tidszon: { $zone }
menu-set-zone = Välj en tidszon…
button-type-zone = Skriv en stad i stället
form-zone = Din stad eller ditt land
form-zone-hint = Till exempel Stockholm, Japan eller UTC+2
panel-daily-about = Varje dag lägger jag upp ett spel med samma tärningar för alla, och de bästa resultaten.
panel-daily-rules = Regler i dagens spel: { $rules }
panel-season-about = Spel ger poäng hela månaden. Jag visar de tio bästa och korar mästaren när månaden är slut.
panel-post-on = **På**, i { $channel }.
panel-post-off = **Av.** Välj en kanal för att slå på.
menu-set-channel = Välj kanal för inlägget…
button-post-off = Stäng av inlägget
menu-set-role = Välj en roll åt mästaren…
button-no-role = Ge mästaren ingen roll
