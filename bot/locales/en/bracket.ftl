bracket-final = Final
bracket-semi-final = Semi-final
bracket-quarter-final = Quarter-final
bracket-round = Round { $round }
# In the picture, in place of an opponent. There is room for about eight letters.
bracket-bye = bye
bracket-byes = Bye: { $names }
bracket-meets = { $name } vs { $other }
# A link to a match that is being played.
bracket-watch = watch
bracket-beat = { $name } beat { $other }
# $matches are pairs of seeds, such as “#4 vs #5”.
bracket-waits = { $name } waits for { $matches }
bracket-left = Withdrawn: { $names }
bracket-both-out = { $name } and { $other } are both out
bracket-champion = Champion: { $name }
bracket-nobody = Nobody was left to win.
bracket-alt = The cup’s bracket. The text gives the same matches.
bracket-walkover = { $name } went through, { $other } left
bracket-removed = { $name } went through, { $other } was removed
bracket-timed-out = { $name } went through, { $other } timed out
bracket-cancelled = The cup was cancelled, and has no champion.
