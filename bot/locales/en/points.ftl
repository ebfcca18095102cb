### Real dice: turns that are typed as points.

error-entry-unreadable = I can’t read that. Type the { $dice } dice, such as { $example }, or the points, such as 25, or x to cross out a box.
error-dice-or-points = Dice or points? For dice I need all { $dice }, such as { $example }. Type points as one number, such as 25. Nothing changed.
error-points-impossible = No box pays { $points } under these rules. Leave out any bonus, as I add it. If those were dice, type them all.
error-points-box-filled = No open box can hold { $points }. { $box } could, but is already filled. Nothing changed.
error-points-not-in-box = No dice pay { $points } in { $box }. Nothing changed.
error-points-need-dice = That would be a further five of a kind. For its bonus or a joker I need the five dice, such as 66666.
error-later-points-not-in-box = Nothing changed: the points of round { $round } would move to { $box }, where no dice pay them. Correct that turn first.
error-later-points-need-dice = Nothing changed: { $box } in round { $round } would then be a further five of a kind. Correct that turn first, with its five dice.
last-points = { $name } scored { $points } in { $box }.
last-cross = { $name } crossed out { $box }.
