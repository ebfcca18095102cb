### Slash commands. Descriptions and the names of choices are at most 100 characters.

cmd = Play dice with friends
cmd-start = Open a game in this channel
cmd-start-rules = Which rules to play by
cmd-start-pace = How long each roll or score may take
cmd-start-computer = Seat a computer opponent
cmd-start-mode = Take turns, or all play at once
cmd-start-hints = Practise with a Hint button; the game stays off the leaderboards
cmd-board = Bring the board to the bottom of the channel
cmd-leave = Leave this channel’s game
cmd-kick = Remove a player from this channel’s game
cmd-kick-player = Whom to remove
cmd-end = End this channel’s game with no result, if everyone agrees
cmd-games = List your open games
cmd-daily = Play today’s game, on the same dice as everyone here
cmd-leaderboard = See who leads this server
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
cmd-record-game = { cmd-review-game }
cmd-rules = Read the rules, with examples
cmd-rules-rules = Which rule set
cmd-help = Learn how to play here
cmd-me = Turn your pings off, or export or delete your data

cmd-admin = Set up the dice game for this server
cmd-settings = See or change this server’s settings
cmd-settings-language = The language of public messages
cmd-settings-rules = The rules of a game that names none
cmd-settings-pace = The pace of a game that names none
cmd-settings-time_zone = When days, weeks and months end
cmd-settings-allow_channel = Add a channel to those where games may start
cmd-settings-disallow_channel = Take a channel off that list
cmd-settings-daily_channel = Where to post each day’s results
cmd-settings-reset = Clear a channel setting
cmd-void = Strike a game from the standings
cmd-void-game = The game’s id

pace-blitz = Blitz: 20 seconds
pace-live = Live: 2 minutes
pace-slow = Slow: 24 hours
mode-turns = Turns: up to 10 players
mode-party = Party: up to 50 at once, on the same dice
language-auto = Automatic
language-en = English
language-pl = Polski
language-hu = Magyar
rules-auto = By the table’s language
reset-channels = Allow every channel
reset-daily_channel = Stop posting daily results

## Admins

title-settings = Settings
settings =
    Language: { $language }
    Default rules: { $rules }
    Default pace: { $pace }
    Time zone: { $zone }
    Allowed channels: { $channels }
    Daily results: { $daily }
settings-all-channels = all
settings-no-post = not posted
void-done = Game { $game } is struck from the standings, ratings and stats.

## Me

me-pings-on = 🔔 You are pinged when it is your turn.
me-pings-off = 🔕 You are not pinged when it is your turn.
me-data = I keep your Discord id, your display name, and your games and results.
me-exported = This is everything that I keep about you.
me-confirm = Delete your data in every server? You leave your open games, and your results, ratings and stats are gone for good. Other players keep their results. Messages already posted stay.
me-erased = Your data is deleted.
button-pings-on = Turn pings on
button-pings-off = Turn pings off
button-export = Export my data
button-delete = Delete my data
button-erase = Yes, delete it all
button-keep = Keep my data

## Help. Each text is at most 1,024 characters.

title-help = How to play
help-intro = `/{ $command } start` opens a table. Friends tap Join, and the host taps Begin. On your turn, Roll, tap dice to hold them, and pick a box from the menu. Undo takes a box back once a turn, until the next roll.
help-play-title = At the table
help-play =
    `/{ $command } board` brings the board back
    `/{ $command } games` lists your games
    `/{ $command } rules` explains each rule set
    `/{ $command } leave`, `end` and `kick` stop early
    Latecomers may join during the first round.
help-more-title = More to do
help-more =
    `/{ $command } start computer:` seats a computer
    `/{ $command } start mode:party` is for up to 50 at once
    `/{ $command } daily` is one game a day for all
    `/{ $command } review` shows your luck and skill
    `/{ $command } leaderboard` and `stats` keep score
    `/{ $command } me` is for your pings and data
help-clock-title = The clock
help-clock = When time runs out, your dice go in the box that pays most. Two timeouts in a row and you are out. A solo game has no clock, but after 10 idle minutes it makes way for a new game and goes on in private.
help-leaving-title = Leaving
help-leaving = Leaving after round one is last place, and your points so far count toward your average. The last person in wins. `end` gives nobody a result, and takes everyone still playing or a moderator who is not losing. The host may kick in the lobby, or after a timeout; a moderator may kick anyone. No kick gives the kicker a win that they were not heading for.
help-counts-title = What counts
help-counts =
    Turns between people: everything
    Solo or against computers: best game and skill
    Party: wins
    Daily: its own board
    With hints: nothing
    A card with a timeout does not count toward skill. Shared dice can be scouted, which is why they count for little.
help-dice-title = Fair dice
help-dice = Every die follows from a secret seed, whose hash is on the board from the start. The seed is shown at the end, and `/{ $command } record` gives a file that anyone can check.
