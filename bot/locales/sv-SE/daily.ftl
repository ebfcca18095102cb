### Swedish. This translation is model-written.

button-play = Spela
button-day-results = Resultat
button-setup = Anpassa
daily-yesterday = Gårdagens vinnare
daily-last-winners = Vinnare { $day }
daily-so-far = Har spelat i dag: { $players }
daily-nobody-yet = Ingen har spelat klart i dag. Bli först!
daily-server-streak = 🔥 Serverns svit: { $days ->
        [one] 1 dag
       *[other] { $days } dagar
    }
daily-closes = Samma tärningar för alla, fram till { $time }.
daily-fair = Alla slag den { $day } kom ur det här slumpfröet:
daily-season-points = 🏆 Säsongspoängen kommer vid midnatt
daily-squares = Per runda: 🟩 bäst · 🟨 nära · ⬜ dyrt

hello =
    🎲 **Hej! Vem vill spela tärning?**
    {""}**Spela** öppnar ett spel för vänner, eller bara för dig.
    {""}**Dagens spel** är ett spel om dagen, med samma tärningar för alla.
    Ny här? `/{ $command } help`
setup-steps =
    Allt fungerar som det är. Vill du få ut mer:

    { $settings }
    Er tidszon och ert språk. Med `daily_channel:` bjuder jag in alla till dagens spel.

    { $season }
    En tabell för månaden, och en mästare när den är slut.

    { $night }
    En spelkväll, en gång eller varje vecka, som sköter sig själv.
