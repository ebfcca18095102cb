### The daily game's post, and the greeting in a new server.

button-play = Play
button-day-results = Results
button-setup = Set up
daily-yesterday = Yesterday’s winners
daily-last-winners = Winners of { $day }
daily-so-far = Played today: { $players }
daily-nobody-yet = Nobody has finished today. Be the first!
daily-server-streak = 🔥 Server streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }
daily-closes = The same dice for all, until { $time }.
daily-fair = The dice of { $day } all followed from this seed:
daily-season-points = 🏆 Season points come at midnight
daily-squares = Each round: 🟩 best · 🟨 close · ⬜ costly

hello =
    🎲 **Hello! Who is up for dice?**
    {""}**Play** opens a game for friends, or just for you.
    {""}**Daily** is one game a day, on the same dice for all.
    New to it? `/{ $command } help`
