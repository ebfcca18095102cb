### Boards. `$name` and `$names` arrive in bold, `$dice` as a row of digits in code.

game = Game
practice = Practice
daily = Daily
host = host
# A player who has left or has been timed out.
out = out
# Stands before a time such as "in 2 minutes".
ends = ends
deleted-player = Former player
done = Done.

button-join = Join
button-leave = Leave
button-begin = Begin
button-begin-alone = Play alone
button-add-computer = Add a computer
button-options = Options
button-undo = Undo
button-undo-named = Undo { $name }’s score
button-hint = Hint
button-cards = Scores
button-open = Open
button-refresh = Refresh
button-quit = Give up
button-rematch = Rematch
button-review = Review
button-share = Share
button-previous = Previous
button-next = Next
button-resume = Open { $game }
button-go = Go to the game
button-thread = New table in a thread
button-aside = Put it aside

## The lobby

title-lobby = New game
title-rematch = Rematch
lobby-who = Who is playing?
lobby-you-host = You are in, as the host. Wait for friends to tap **{ $join }**, or tap **{ $begin }** to start now.
lobby-host-chooses = The host, { $name }, chooses how the game is played.
lobby-left = You have left the game.
title-closed = No game this time
lobby-gather = **Want to play too? Tap { button-join }.**
lobby-begin = **Host: tap { button-begin }** once everyone is in.
lobby-mode-turns = Players take turns.
lobby-mode-party = **Party:** everyone plays at once, on the same dice.
lobby-pace-turns-blitz = With company, each roll or score gets 20 seconds.
lobby-pace-turns-live = With company, each roll or score gets 2 minutes.
lobby-pace-turns-slow = With company, each roll or score gets 24 hours.
lobby-pace-party-blitz = Each round gets 1 minute.
lobby-pace-party-live = Each round gets 6 minutes.
lobby-pace-party-slow = Each round gets 3 days.
lobby-hints = Hints are on, so this game stays off the leaderboards.
lobby-seated = Seated: { $seated } of { $seats }
# Stands before a time such as "in 15 minutes".
lobby-closes = If nothing happens, this lobby closes
computer-menu = Computers and hints…
computer-add = Add a computer: { $level }
computer-remove = Remove { $name }
computer-hints-on = { button-practice }
computer-hints-off = Turn hints off
rematch-joined = The rematch was already open, so you have a seat at it.
thread-name = Dice with { $name }
thread-opened = Your table is ready in { $thread }.
put-aside = Your game is put aside. `/{ $command } games` brings it back.

## A turn

last-score = { $name } scored { $points } in { $box } with { $dice }.
last-timeout = ⏰ Time ran out for { $name }: { $points } in { $box } with { $dice }.
last-keeps = Kept { $keeps }.
last-undone = { $name } took a box back.
board-below = Continued below.
# What a computer kept when it threw all five dice again.
nothing = nothing
title-parked = Paused
parked = This solo game made way for another. { $name } can go on with it in private.
party-thinking = Still thinking: { $thinking } of { $players }
waiting = Waiting for { $players ->
        [one] 1 player
       *[other] { $players } players
    }

announce-left = { $name } left the game.
announce-kicked = { $name } removed { $target } from the game.
announce-ended = { $name } ended the game.
announce-vote = { $name } wants to end the game with no result. Everyone still playing must agree with `/{ $command } end`.
moderator-behind = You are behind in this game, or a card is already full, so your word counts as a player’s vote and not as a moderator’s.
ask-leave = **Leave this game?** You cannot come back to it.
ask-leave-cost = Leaving now is last place.
button-confirm-leave = Yes, leave
button-stay = Keep playing

## The end

title-final = Game over
title-cards = Scores
cards-out = 🚪 { $name } is out of the game
title-abandoned = No result
headline-alone = { $name } scored { $points } points
headline-win = 🏆 { $winners ->
        [one] { $names } wins
       *[other] { $names } share the win
    }
headline-many = 🏆 { $winners } players share the win
headline-among-people = 🏆 Best of the people: { $names }
headline-no-winner = No win counts in this game
why-no-win = Whoever goes on without another player gives up the win: { $names }.
why-clock = A card that the clock filled most of takes last place: { $names }.
why-all-left = Everyone left before the end.
why-others-left = The other players left the game.
record-server = ⭐ A new server record for { $name }!
record-personal = ✨ A new personal best for { $name }!
rating-change = rating { $rating } ({ $change })
result-five = 🎉 Five of a kind: { $names }
result-bonus = 🎯 Earned the bonus: { $names }
result-flawless = 🧠 { $name } chose almost perfectly
voided = An admin has struck this game from the standings.
ending-empty = Nobody is playing any more.
ending-unearned = A win takes half a card, filled by the player and not by the clock. So nobody has a result.
ending-ended = The game was ended early.
ending-expired = Nobody began the game, so the lobby has closed.
ending-unreachable = The game was closed because the bot could not reach this channel.

## The daily game

daily-rank = 🏅 Rank { $rank } of { $players }
daily-streak = 🔥 Streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }
daily-perfect = 🤖 Perfect play scored { $points } with these dice
daily-players = { $players ->
        [one] 1 player
       *[other] { $players } players
    } finished
# Stands before a time such as "in 5 hours".
daily-opens = Your review opens
daily-share = 🎲 { $name } scored **{ $points }** in the daily game of { $day }
daily-here = Each day’s `/{ $command } daily` game and its winners will be posted here.
daily-invite = Play today’s dice with `/{ $command } daily`

## My games

title-games = Your games
games-none = You have no open games here. Start one with `/{ $command } start`.
games-waiting = round { $round }
games-lobby = not begun

## The lobby's menus

lobby-menu-rules = Rules: { $chosen }
lobby-menu-pace = Pace: { $chosen }
lobby-speed-blitz = Blitz
lobby-speed-live = Live
lobby-speed-slow = Slow
cmd-start-opponent = Invite someone to play

## Places, and fair dice

headline-margin = 🏆 { $name } wins by { $points ->
        [one] 1 point
       *[other] { $points } points
    }
more-players = And { $players } more: tap Scores
button-fair = Fair dice
fair-about = Every die follows from a secret seed, which was fixed before the first roll. Its hash is below. When the game is over the seed is shown here too, and `/{ $command } record` gives a file with which anyone can check each roll.
fair-hash = The seed’s hash (SHA-256)
fair-seed = The seed
