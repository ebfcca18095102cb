### German. This translation is model-written.

button-play = Spielen
button-day-results = Ergebnisse
button-setup = Einrichten
daily-yesterday = Die Besten von gestern
daily-last-winners = Die Besten vom { $day }
daily-so-far = Heute gespielt: { $players }
daily-nobody-yet = Heute ist noch niemand fertig. Mach den Anfang!
daily-server-streak = 🔥 Serverserie: { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    }
daily-closes = Dieselben Würfel für alle, bis { $time }.
daily-fair = Alle Würfe vom { $day } folgten aus diesem Seed:
daily-season-points = 🏆 Saisonpunkte gibt es um Mitternacht
daily-squares = Pro Runde: 🟩 perfekt · 🟨 fast · ⬜ teuer

hello =
    🎲 **Hallo! Wer hat Lust zu würfeln?**
    {""}**Spielen** öffnet ein Spiel für euch oder nur für dich.
    {""}**Tagesspiel** gibt es einmal am Tag, mit denselben Würfeln für alle.
    Neu dabei? `/{ $command } help`
