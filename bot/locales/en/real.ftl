### Real dice: the lobby, the board, the forms and corrections.

mode-real = Real dice: keep score at a table
kind-real = Real dice
cmd-start-guests = For real dice: players with no Discord, parted by commas
lobby-mode-real = **Real dice:** you roll, and I keep the cards.
lobby-gather-real = **Tap { button-guests }** to seat those with no Discord.
lobby-scribes = Keeping score: { $names }
button-guests = Guests
button-game-id = Game ID
real-game-id = Commands such as `/{ $command } record` know this game by that ID.
# The member gives up their seat, and only keeps score.
button-stand-down = Sit out
real-hints-menu = Hints…
real-no-pace = Real dice have no clock, so `pace` was left out.
button-enter = Enter dice or points
button-enter-again = Enter again
button-correct = Correct
button-mend = Correct this turn
button-sit-out = { $name } stops playing
ask-sit-out = Take { $name } out, with no result? The others play on.
button-confirm-sit-out = Yes, take out
ask-leave-real = Nobody else can keep score, so the game ends with no result.
menu-enter-first = Enter the dice or points first
real-stage-enter = 🎲 { $name } rolls
real-stage-score = ✍️ { $name }: which box?
button-cross-out = Cross out a box
menu-cross = Cross out { $box }
menu-cross-any = Cross out any box…
real-stage-cross = ✍️ { $name }: cross out which?
real-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
real-stage-advised = 🎲 { $name }, roll { $roll }
real-mended = ✏️ Corrected: { $name }, round { $round }
real-parked = These cards made way for another game. Anyone at the table can go on with them in private.
correct-pick = **Whose turn was wrong, and which?**
correct-nothing = This player has no turn to correct yet.
# A form’s title and labels have at most 45 characters, and its hints 100. They take no markup.
form-title = { $name }, round { $round }
form-dice = The five dice, or the points
form-dice-hint = Dice in any order (66352), or just the points (25). 0, x or - crosses out a box.
form-which-roll = Which roll is it?
form-roll-1 = The first
form-roll-2 = The second
form-roll-3 = The last
form-locked = Locked dice
form-locked-hint = After the second roll: those of the five that were kept from the first
form-box = The box
form-guests = Your guests
form-guests-hint = In the order of play, parted by commas: Mum, me, Dad
form-late = I was too slow to open the form. Tap again.
real-record = The record of game { $game }. Its dice were typed in, so `dicecup verify { $file }` checks only the sums.
error-dice-face = A die shows 1 to 6, not “{ $face }”. Nothing changed.
error-dice-count = I need { $dice } dice, and counted { $count }. Nothing changed.
error-locked-too-soon = No dice are locked after the first roll. Leave that line empty, or pick the second roll.
error-locked-not-among = The locked dice must be among the five, and at most four of them.
error-turn-moved-on = That turn has been scored meanwhile, so nothing changed. { button-correct } can change it.
error-entered-meanwhile = Something else was entered for this turn meanwhile, and it stays. If it is wrong, enter yours again.
error-no-such-turn = That turn has been undone, so there is nothing to correct.
error-later-box-filled = Nothing changed: { $box } was filled later, in round { $round }. Move that turn to an empty box first.
error-later-joker-forbids = Nothing changed: the five of a kind in round { $round } would then be a joker that may not go in { $box }.
error-typed-dice = This game is played with real dice: roll them, and enter what they show.
error-guest-empty = Guest { $number } has no name. Put one name between each two commas.
error-guest-twice = { $name } is there twice. Give each guest a name of their own.
error-guest-too-long = { $name } is longer than { $longest } characters. Shorten it, or part the names with commas.
error-guest-is-member = Guests are plain names, with no @. Someone who has Discord can tap { button-join }.
error-too-many-guests = A table has { $seats } seats, for members and guests together.
error-guests-need-real = Guests can play only with real dice: use `mode:real`.
error-real-no-computer = A computer cannot roll real dice. With `hints:True` the coach advises you.
error-real-no-review = Game { $game } had real dice, whose rolls I did not see, so it has no review. Name another with `game`.
error-nobody-seated = Nobody has a seat yet. Tap { button-guests } or { button-join }.
error-end-not-allowed = Only the host or a moderator can end a game with real dice.
form-swap = { $box }: swap with round { $round }
error-corrected-meanwhile = That card changed while your form was open, so I left it. Open the form again.
