### Wiadomość gry dnia i powitanie na nowym serwerze.

button-play = Zagraj
button-day-results = Wyniki
button-setup = Ustawienia
daily-yesterday = Wczorajsi zwycięzcy
daily-last-winners = Zwycięzcy z dnia { $day }
daily-so-far = Dzisiejsi gracze: { $players }
daily-nobody-yet = Dziś nikt jeszcze nie skończył. Zacznij!
daily-server-streak = 🔥 Seria serwera: { $days ->
        [one] 1 dzień
        [few] { $days } dni
       *[many] { $days } dni
    }
daily-closes = Te same kości dla wszystkich, do { $time }.
daily-fair = Wszystkie rzuty z dnia { $day } wynikały z tego klucza losowania:
daily-season-points = 🏆 Punkty sezonu dojdą o północy
daily-squares = Rundy: 🟩 najlepiej · 🟨 blisko · ⬜ strata

hello =
    🎲 **Cześć! Kto zagra w kości?**
    {""}**Zagraj** otwiera grę ze znajomymi albo w pojedynkę.
    {""}**Gra dnia** to jedna gra dziennie, tymi samymi kośćmi dla wszystkich.
    Pierwszy raz? `/{ $command } help`
