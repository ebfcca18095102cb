error-ghost-gone = This result can’t be played against any more.
error-ghost-elsewhere = That result is from another server or chat.
error-ghost-own = That score is your own. Others can try to beat it.
error-ghost-too-early = You can play these dice once that day’s game has closed.
error-ghost-had-dice = You have had these dice already, in that game. Pick another result.
error-ghost-used = You have had your one try at this result. Pick another.
error-ghost-no-review = Game { $game } replayed known dice, so it has no review. Name another with `game`.
ending-ghost-lapsed = This try was not finished within 30 days, so it has closed.
