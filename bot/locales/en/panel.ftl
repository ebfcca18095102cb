### The admins' panel. A page's title is also its button, and two of those share a row.

panel-home =
    { panel-daily }: { $daily }
    { panel-season }: { $season }
    Rules: **{ $rules }**
    Pace: **{ $pace }**
    Time zone: { $zone }
    Language: **{ $language }**
    Allowed channels: { $channels }
panel-off = off
panel-recommended = **Recommended:** a game each day, and the month’s top ten.
button-recommended = Turn on both posts here
panel-daily = Daily post
panel-season = Monthly top 10
panel-rules = Rules and pace
panel-zone = Time zone
menu-set-language = Change the language…
panel-rules-about =
    New games begin with these, and a host can change them. The pace is the time for each move.

    Rules: { $rules }
    House rules: { $house }
    Pace: { $pace }
menu-set-rules = Change the rules…
menu-set-house = Choose house rules…
menu-set-pace = Change the pace…
panel-zone-about =
    Days, months and game nights follow this clock.

    Time zone: { $zone }
menu-set-zone = Pick a time zone…
button-type-zone = Type a city instead
form-zone = Your city or country
form-zone-hint = Such as Warsaw, Japan or UTC+2
panel-daily-about = Each day I post a game with the same dice for everyone, and its best scores.
panel-daily-rules = Daily rules: { $rules }
panel-season-about = Games earn points all month. I post the top ten, and announce the champion when the month ends.
panel-post-on = **On**, in { $channel }.
panel-post-off = **Off.** Pick a channel to turn it on.
menu-set-channel = Pick a channel to post in…
button-post-off = Turn this post off
menu-set-role = Pick a role for the champion…
button-no-role = Give the champion no role
