### Slash commands. Descriptions and the names of choices are at most 100 characters.

cmd = Play dice with friends
cmd-start = Open a game in this channel
cmd-start-rules = Which rules to play by
cmd-start-pace = How long each roll or score may take
cmd-start-computer = Seat a computer opponent
cmd-start-mode = Take turns, all play at once, or keep score for real dice
cmd-start-hints = Practise with a Hint button; the game stays off the leaderboards
cmd-board = Bring the board to the bottom of the channel
cmd-leave = Leave this channel’s game
cmd-kick = Remove a player from this channel’s game
cmd-kick-player = Whom to remove
cmd-end = End this channel’s game with no result, if everyone agrees
cmd-games = See your games, challenges and last results
cmd-daily = Play today’s game, on the same dice as everyone here
cmd-leaderboard = See who leads here
cmd-leaderboard-by = What to rank by
cmd-leaderboard-period = Which games to count
cmd-leaderboard-rules = Which rule set’s games
cmd-stats = See a player’s numbers
cmd-stats-player = Whose numbers; yours if left out
cmd-stats-versus = Show the head-to-head with this player
cmd-stats-rules = Which rule set’s games
cmd-review = See the luck and skill in a game that is over
cmd-review-game = The game’s id; your last game if left out
cmd-record = Get a game as a file, to check its dice
cmd-record-game = The game’s id; your last game if left out
cmd-rules = Read the rules, with examples
cmd-rules-rules = Which rule set
cmd-help = Learn how to play here
cmd-me = Choose pings and plain text, or export or delete your data

cmd-admin = Set up the dice game for this server
cmd-settings = See or change this server’s settings
cmd-settings-language = The language of public messages
cmd-settings-rules = The rules of a game that names none
cmd-settings-pace = The pace of a game that names none
cmd-settings-time_zone = When days, weeks and months end: a city, a country or a zone
cmd-settings-allow_channel = Add a channel to those where games may start
cmd-settings-disallow_channel = Bar a channel, so that no game starts there
cmd-settings-daily_channel = Where to post each day’s game and its winners
cmd-settings-reset = Clear a setting
cmd-void = Strike a game from the standings
cmd-void-game = The game’s id, or a player’s name to find it by

pace-blitz = Blitz: 20 seconds
pace-live = Live: 2 minutes
pace-slow = Slow: 24 hours
mode-turns = Turns: up to 10 players
mode-party = Party: up to 50 at once, on the same dice
language-auto = Automatic
language-en = English
language-pl = Polski
language-hu = Magyar
language-de = Deutsch
language-fr = Français
language-es-ES = Español
language-pt-BR = Português do Brasil
language-sv-SE = Svenska
rules-auto = Usual for each language
reset-channels = Allow every channel
reset-daily_channel = Stop posting the daily game

## Admins

title-settings = Settings
settings-no-house = none
settings-all-channels = all
settings-all-but = all but { $channels }
settings-no-channels = none, until you use `allow_channel` or `reset`
settings-first-player = by the first player’s language
settings-daily-kept = The daily game keeps the rules of the day before, which began with its first player’s language. Set `rules` to change them from the next daily game on.
settings-daily-changes = Today’s daily game keeps its rules. From { $time }: { $rules }.
settings-day-held = Today has games, so it stays { $day } here to its end. The new time zone’s dates apply after that.
settings-fixed-zone = This time zone has no summer time. If your clocks change, name a city instead.
zone-clock = now { $time } ({ $offset })
void-done = Game { $game } is struck from the standings, ratings and stats.

## Me

me-pings-on = 🔔 You are pinged when it is your turn.
me-pings-off = 🔕 You are not pinged when it is your turn.
me-kept = I keep your Discord id, your display name, your guests’ names, games, moves, results, drills, sign-ups and choices.
me-data = { me-kept } A ban outlasts deletion, as your id alone. { me-backups }
me-backups = Deleted data stays in my backups for at most 8 days, or until I next run if I am offline then. The host’s own copies may last longer.
me-deleting = Deleting is for every server, and for good. You leave your open games and lose your results, ratings and stats. Other players keep their results, and messages already posted stay.
me-exported = This is everything that I keep about you.
me-confirm =
    {""}**Delete your data?**
    { me-deleting }
me-erased = Your data is deleted. { me-backups }
button-pings-on = Turn pings on
button-pings-off = Turn pings off
button-export = Export my data
button-delete = Delete my data
button-erase = Yes, delete it all
button-keep = Keep my data

## Help. Each page fits one phone screen. A command in code, with no options, becomes tappable.

title-help = How to play
help-commands-title = Commands
help-commands =
    `/{ $command } start` opens a lobby, where the host can change the rules and pace. Add `opponent:` to invite someone, `computer:` to seat one, or `mode:party` for up to 50 at once. `mode:real` keeps score for real dice. `house:` adds house rules, and `hints:` a coach.

    `/{ $command } challenge` one on one
    `/{ $command } daily` one game a day for all
    `/{ $command } board` brings the board back
    `/{ $command } games` your open games
    `/{ $command } rules` each rule set
    `/{ $command } review` your luck and skill
    `/{ $command } drill` learn from mistakes
    `/{ $command } leaderboard` who leads
    `/{ $command } stats` your numbers
    `/{ $command } me` pings and your data
help-turns-title = Turns
help-turns =
    Friends tap Join, and the host taps Begin. Latecomers may join in the first round.

    Undo reopens the box that you just filled: once a turn, until the next roll.
help-timeouts = When time runs out, your dice go in the box that pays most. Two timeouts in a row and you are out.
help-house = The host can add house rules in the lobby, such as locked holds. `/{ $command } rules` explains each.
help-clock-title = Waiting
help-clock =
    `/{ $command } challenge` with no name is open to anyone. **{ button-remind-on }** pings you before the daily game closes.

    In a party, once three quarters of the people (at least two) have scored, the rest have at most 45 seconds more, except in games over days.

    A solo game has no clock. A lobby or game with one person in it makes way for a new one after 10 minutes without a move; the game goes on in private.
help-leaving-title = Leaving
help-leaving =
    `/{ $command } leave` after round one is last place. A full card always stands, and whoever never chose a box has no result.

    `/{ $command } end` gives nobody a result. It takes everyone still playing, or a moderator who is not losing.

    `/{ $command } kick` is for the host, in the lobby or after a timeout, and for moderators. Nobody still playing can kick someone who is ahead of them or tied.
help-counts-title = What counts
help-counts =
    {""}**Turns between people:** everything
    {""}**Cups,** the knockouts that admins schedule: everything
    {""}**Solo or against computers:** best game and skill
    {""}**Party:** wins
    {""}**Daily:** its own board
    {""}**With hints:** nothing
    {""}**{ button-ghost },** on a winner’s dice: nothing

    A card with a timeout does not count toward skill. Shared dice can be scouted, which is why they count for little.
help-dice-title = Fair dice
help-dice =
    Every die follows from a secret seed, fixed before play. { button-fair } shows its hash, and at the end the seed itself. It is under { button-options } in the lobby, and then under { button-cards }.

    `/{ $command } record` gives a file with which anyone can check every die.
button-scoring = Scoring
button-practice = Practise with hints
button-fine-print = More
button-back = Back
button-help = Help
