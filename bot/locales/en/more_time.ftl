### More time: a week for a turn, from the one who waits.

button-more-time = More time
more-time-given = ⏳ { $name } gave more time
error-more-time-own-turn = It is your turn. Only the player who is waiting can give you a week more.
error-more-time-enough = Nobody can have more than { $weeks } extra weeks in hand. You can give another later.
error-more-time-stale = The deadline has just changed. Look at the new one, and tap again to add a week.
error-more-time-not-here = More time is only for slow games between two people, outside a cup.
