### Boards. `$name` and `$names` arrive in bold, `$dice` as a row of digits in code.

game = Game
# Stands before the hash of the seed.
dice = dice
seed = seed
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
button-roll = Roll { $dice ->
        [0] nothing
        [one] 1 die
       *[other] { $dice } dice
    }
button-no-rolls = No rolls left
button-undo = Undo
button-hint = Hint
button-cards = Cards
button-open = Open
button-refresh = Refresh
button-quit = Give up
button-next-round = Roll round { $round }
button-rematch = Rematch
button-review = Review
button-share = Share
button-previous = Previous
button-next = Next
button-resume = Open { $game }
button-go = Go to the game
button-thread = New table in a thread

## The lobby

title-lobby = New game
title-rematch = Rematch
lobby-mode-turns = Join in, or begin alone.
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
computer-menu = Computer opponents…
computer-add = Add a computer: { $level }
computer-remove = Remove { $name }
rematch-joined = The rematch was already open, so you have a seat at it.
thread-name = Dice with { $name }
thread-opened = Your table is ready in { $thread }.

## A turn

call-turn = { $mentions }, your turn
call-round = A new round: tap Open to play. { $mentions }
call-reminder = { $mentions }, a reminder: your time is running out
title-round = Round { $round } of { $rounds }
stage-to-roll = to roll
stage-roll = roll { $roll } of { $rolls }
stage-thinking = thinking…
menu-score = Score…
menu-roll-first = Roll first
menu-extra = +{ $points } for a further five of a kind
menu-bonus = Earns the { $points } bonus
joker-own = 🃏 Joker: this five of a kind must go in { $box }, as that box is empty.
joker-lower = 🃏 Joker: this five of a kind must go in a lower box, and pays in full there.
joker-upper = 🃏 Joker: the lower section is full, so this five of a kind must take a 0 in an upper box.
locked-now = 🔒 Dice that stayed through the second roll stay for the third.
locked-next = Dice that you hold now lock when you roll.
last-score = { $name } scored { $points } in { $box } with { $dice }.
last-timeout = ⏰ Time ran out for { $name }: { $points } in { $box } with { $dice }.
last-keeps = Kept { $keeps }.
# What a computer kept when it threw all five dice again.
nothing = nothing
decided = { $name } is the last one in and has won: finish the card, or collect the win with `/{ $command } leave`.
end-votes = { $votes } of { $players } want to stop. `/{ $command } end` agrees.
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
moderator-behind = You are behind in this game, so your word counts as a player’s vote and not as a moderator’s.

## The end

title-final = Game over
title-cards = Cards
title-abandoned = No result
headline-alone = { $name } scored { $points }
headline-win = 🏆 { $winners ->
        [one] { $names } wins
       *[other] { $names } share the win
    }
headline-many = 🏆 { $winners } players share the win
headline-among-people = 🏆 Best of the people: { $names }
headline-no-winner = No win counts in this game
record-server = ⭐ A new server record for { $name }!
record-personal = ✨ A new personal best for { $name }!
rating-change = rating { $rating } ({ $change })
luck-and-skill = Best play: { $best } (gave away { $given }). Most luck: { $luckiest } ({ $luck }).
luck-and-skill-alone = Points given away: { $given }. Luck: { $luck }.
voided = An admin has struck this game from the standings.
ending-empty = Everyone has left.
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
daily-opens = The seed, the record and the review open when the day closes,
daily-share = 🎲 { $name } scored **{ $points }** in the daily game of { $day }
daily-here = Each day’s results of `/{ $command } daily` will be posted here.
daily-invite = Play today’s dice with `/{ $command } daily`

## My games

title-games = Your games
games-none = You have no open games here. Start one with `/{ $command } start`.
games-yours = **your move** in round { $round }
games-waiting = round { $round }
games-lobby = not begun
games-more = And { $games } more
