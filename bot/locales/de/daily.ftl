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
setup-steps =
    Alles läuft auch so. Wenn du mehr willst:

    { $settings }
    Eure Zeitzone und Sprache. Mit `daily_channel:` lade ich jeden Tag alle zum Tagesspiel ein.

    { $season }
    Eine Tabelle für den Monat, und am Ende ein Champion.

    { $night }
    Ein Spieleabend, einmalig oder wöchentlich, der von selbst läuft.
