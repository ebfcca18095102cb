### Leaderboards, stats and the coach.

by-wins = Wins
by-best = Best game
by-average = Average
by-rating = Rating
by-skill = Skill
by-daily = Daily game
period-all = All time
period-month = This month
period-week = This week
period-today = Today
page = Page { $page } of { $pages }
provisional = provisional

# A number of games, for use inside other messages.
games = { $games ->
        [one] 1 game
       *[other] { $games } games
    }

leaderboard-wins = { $value ->
        [one] 1 win
       *[other] { $value } wins
    } in { games }
leaderboard-best = { $value }
leaderboard-average = { $value } over { games }
leaderboard-rating = { $value } after { games }
leaderboard-skill = plays like a { $value }
leaderboard-daily = { $games ->
        [one] { $value }
       *[other] { $value } in { $games } days
    }
leaderboard-own = You are { $rank } of { $players }:
leaderboard-unranked = You are not on this board yet.
leaderboard-too-few = You are listed once you have played { $games } games in turns with other people in this period.
leaderboard-empty-wins = No game between people counts here yet. `/{ $command } start` opens one.
leaderboard-empty-best = Nobody has filled a card that counts here yet. `/{ $command } start` opens a game.
leaderboard-empty-average = An average takes { $games } games in turns between people, and nobody has that many here yet.
leaderboard-empty-rating = A rating takes a game in turns between people, and there has been none here yet.
leaderboard-empty-skill = Skill takes a full card with no hints, timeouts or shared dice, and there has been none here yet.
leaderboard-empty-daily = Nobody has finished a daily game in this period yet. `/{ $command } daily` opens today’s.
leaderboard-about-wins = Games between people, parties included.
leaderboard-about-best = Games in turns, solo and against computers.
leaderboard-about-average = Games in turns between people. It takes at least { $games } games to be listed.
leaderboard-about-rating = From games in turns between people. A ? marks fewer than { $games } games, and ranks below the rest.
leaderboard-about-skill = What the choices in the latest games would average with even luck. A ? marks fewer than { $games } games, and ranks below the rest.
leaderboard-about-daily = The sum of the daily games in this period.

## Stats

title-stats = Stats
stats-none = { $name } has not finished a game here yet. `/{ $command } start` opens one.
stats-none-under = { $name } has not finished a game here under these rules ({ $rules }) yet.
stats-played = 🎲 Games played: **{ $games }**
stats-best = ⭐ Best game: **{ $points }**
stats-average = 📈 Average: **{ $points }**
stats-scores-from = { games } finished without hints
stats-real-from = From full cards with real dice
stats-wins = 🥇 Wins: **{ $wins }**
stats-wins-from = In { games } against people
stats-win-streak = 🏆 Wins in a row: **{ $now }**
stats-daily-streak = 🔥 Daily streak: **{ $now }**
stats-longest = Longest so far: { $longest }
stats-rating-from = Rises with wins · { games }
stats-skill-from = Score at normal luck · { games }
stats-seasons = 👑 Seasons won: **{ $titles }**
stats-seasons-latest = Latest: { $month }
stats-weakness-from = From the latest reviews: { games }
stats-no-weakness = The coach finds no weak spot in the latest games.
button-stats-games = More stats
button-stats-scores = Score chart
button-stats-skill = Chart without luck
button-stats-weakness = What to improve
button-stats-boxes = Average in each box
button-stats-faces = Faces rolled
stats-bonus = 🎯 Upper bonus in **{ $percent }%** of games
stats-fives = 🖐️ Fives of a kind: **{ $fives }**
stats-luck = 🍀 Luck so far **{ $total }** points ({ $each } a game)
stats-withheld = The boxes, dice and luck of today’s daily game are added when its day closes.
stats-games = Games
stats-kind-turns = With people: { $games }, won { $wins }
stats-kind-party = Party: { $games }, won { $wins }
stats-kind-computer = Against computers: { $games }, won { $wins }
stats-kind-solo = Solo: { $games }
stats-kind-daily = Daily: { $games }
stats-kind-practice = Practice: { $games }
stats-boxes = Points a game in each box
stats-faces = Faces rolled ({ $dice } in all; a fair share is 16.7%)
stats-other-rules = Also played: { $rules }
chart-scores = Scores over time
chart-game = Game
chart-average = Mean of these games
chart-scores-alt = A chart of the scores in { games }: lowest { $low }, highest { $high }, latest { $last }.

title-versus = Head to head
versus-none = { $own } and { $rival } have not finished a counted game together yet.
versus-games = { games } together · ties: { $ties }
versus-averages = Points a game together { $averages }
versus-recent = Latest for { $own }, oldest first: { $results }

## The coach

option-keep = keep { $dice }
option-reroll = roll all five
option-score = { $points } in { $box }
title-review = Review
chart-expected = Expected final score
chart-turn = Turn
chart-perfect = Perfect play’s average
chart-expected-alt = A line chart of each player’s expected final score, turn by turn.
chart-course-alt = { $name }: between { $low } and { $high }, ending on { $last }.
record =
    The record of game { $game }. `dicecup verify { $file }` replays every die and score.
    The hash of its seed, as shown before play: `{ $hash }`
passed-over-daily = Your last game ({ $later }) is a daily game, which opens when its day closes. This is an earlier one: { $game }.
passed-over-running = Your last game ({ $later }) is still running. This is an earlier one: { $game }.

## Past games, in the suggestions of a `game` option

kind-turns = In turns
kind-party = Party
kind-computer = Against computers
kind-solo = Solo
kind-daily = Daily
kind-practice = Practice
kind-void = VOID
kind-running = still running
kind-unfinished = no result
cmd-leaderboard-dice = Games with the bot’s dice, or with real ones
cmd-stats-dice = Games with the bot’s dice, or with real ones
dice-bot = The bot’s dice
dice-real = { kind-real }
leaderboard-real-empty = No game with real dice counts here yet. `/{ $command } start mode:real` opens one.
leaderboard-real-guests = In brackets: whose guest it is.
stats-real-guests = Guests
error-not-for-real-dice = Real dice are ranked only by wins, best game and average. Choose one of those for `by`.
