### A napi játék üzenete, és köszönés egy új szerveren.

button-play = Játszom
button-day-results = Eredmények
button-setup = Beállítás
daily-yesterday = A tegnapi győztesek
daily-last-winners = Győztesek ({ $day })
daily-so-far = Mai játékosok: { $players }
daily-nobody-yet = Ma még senki sem végzett. Légy te az első!
daily-server-streak = 🔥 A szerver sorozata: { $days } nap
daily-closes = Mindenkinek ugyanazok a kockák. Vége: { $time }.
daily-fair = A nap ({ $day }) minden dobása ebből a kulcsból következett:
daily-season-points = 🏆 A szezonpontok éjfélkor érkeznek
daily-squares = Körök: 🟩 legjobb · 🟨 majdnem · ⬜ hiba

hello =
    🎲 **Sziasztok! Ki kockázik?**
    {""}**Játszom:** játék barátokkal vagy egyedül.
    {""}**Napi játék:** naponta egy, mindenkinek ugyanazokkal a kockákkal.
    Most játszol először? `/{ $command } help`
