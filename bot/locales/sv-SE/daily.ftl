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
