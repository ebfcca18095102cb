### A turn's board. Each line must fit a phone, which is about 33 characters with a name of 9.

button-roll = Roll
# Lets the computers play their last turns at once.
button-finish = Finish
button-keep-dice = Keep only { $dice } and roll
button-take = Score { $points } in { $box }
# Disabled buttons, in the places where shortcuts and dice will be.
button-no-keep = Keep and roll
button-no-take = Score
button-no-die = Blank
title-round = Round { $round } of { $rounds }
total = Total: **{ $points }**
place = place { $place } of { $players }
stage-to-roll = No roll yet
stage-roll = Roll { $roll } of { $rolls }
stage-last = Last roll
stage-full = Your card is full
tip-roll = Tap **Roll** to start
tip-keep = Tap dice to keep them, then Roll
tip-held = Keeping **{ $dice }**: now Roll
tip-score = **{ $dice }** · Pick a box
# `$span` is the time allowed, and `$until` the reader's clock time when it ends.
clock = { $span }, until { $until }
clock-day = until { $until }
span-s = { $count } s
span-min = { $count } min
span-h = { $count } h
span-d = { $count } days
locked-now = 🔒 Locked dice stay for the last roll
locked-next = Dice that you keep will lock
end-votes = { $votes } of { $players } want to `/{ $command } end`
decided = 🏆 The others left: { $name } wins!
decided-short = 🏁 The others left. To win, fill { $boxes ->
        [one] 1 more box.
       *[other] { $boxes } more boxes.
    }
decided-next = Play on, or collect the win with `/{ $command } leave`.

## Half a card has room for these where it has none for `box-KEY`.

card-bonus = Bonus
short-three_of_a_kind = 3 of a kind
short-four_of_a_kind = 4 of a kind
short-small_straight = Sm straight
short-large_straight = Lg straight
short-five_of_a_kind = 5 of a kind

## Above the board

call-turn = { $mentions }, your turn
call-round = A new round: tap Open to play. { $mentions }
call-reminder = ⏰ { $mentions }, time is nearly up
call-timed-out = { $mentions }: time ran out twice in a row, so you are out.
call-invited = { $mentions }, { $name } invites you to play dice. Tap Join.
call-rematch = { $mentions }, { $name } wants a rematch. Tap Join.

## The menu of boxes

menu-score = Score in any box…
menu-roll-first = Roll first
menu-extra = +{ $points } for a further five of a kind
menu-bonus = Earns the { $points } bonus
menu-how-upper = The sum of the dice that show { $face }
menu-how-fixed = { $how }: { $points } points

## Big moments. Numbered messages are other words for the same thing.

moment-five-1 = 🎉 **FIVE OF A KIND!** 🎉
moment-five-2 = 🎉 **ALL FIVE! What a roll!** 🎉
moment-five-3 = 🎉 **FIVE ALIKE! Take a bow!** 🎉
moment-five-again = 🎉 **FIVE AGAIN! +{ $points }!** 🎉
joker-own = 🃏 Joker: it must go in { $box }
joker-lower = 🃏 Joker: lower boxes pay in full
joker-upper = 🃏 Joker: take a 0 in an upper box
moment-scored-five-1 = 🎉 Five of a kind for { $name }!
moment-scored-five-2 = 🎉 { $name } rolled all five!
moment-scored-five-3 = 🎉 { $name } lands five alike!
moment-extra-1 = 💯 { $name } does it again: +{ $points }!
moment-extra-2 = 💯 Another five! { $name } +{ $points }
moment-extra-3 = 💯 +{ $points } on top for { $name }!
moment-bonus-1 = 🎯 { $name } gets the bonus: +{ $points }
moment-bonus-2 = 🎯 Bonus! +{ $points } for { $name }
moment-bonus-3 = 🎯 { $name } bags the +{ $points } bonus
moment-lead-1 = 👑 { $name } takes the lead!
moment-lead-2 = 👑 { $name } moves in front!
moment-lead-3 = 👑 New leader: { $name }!
moment-needs-to-win = 🏁 { $name } needs **{ $points }** to win
moment-needs-to-lead = 🏁 { $name } needs **{ $points }** to lead
moment-needs-to-be-safe = 🏁 { $name } is safe with **{ $points }**
moment-needs-to-tie = 🏁 { $name } needs **{ $points }** to tie

moment-timeout = ⏰ Time ran out for { $name }
last-chance = ⚠️ One more timeout means out
