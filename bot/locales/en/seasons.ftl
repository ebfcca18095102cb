### Seasons, and the champion's role.

cmd-season = Show this month’s table, and crown its champion
cmd-season-channel = Where to show it
cmd-season-role = A role for the champion
cmd-season-off = Stop showing it
by-season = Season
period-last_month = Last month
leaderboard-season = { $value ->
        [one] 1 point
       *[other] { $value } points
    }
leaderboard-empty-season = Nobody has season points for this period. `/{ $command } start` opens a game.
leaderboard-about-season = Fill your card with people, or in the daily game: 1 to 10 points, by how many you beat who filled half of theirs. Your best 20 results count. Ties go by first places, then people beaten.

season-ends = Ends { $time }
season-empty = Nobody has points yet. Be the first!
season-past = Past champions
season-invite = Play: `/{ $command } start` · `/{ $command } daily`
button-own-place = My place
season-won = 👑 { $names } is the champion!
season-shared = 👑 { $names } share the title!
season-no-champion = No champion: fewer than two people scored.
season-corrected = The result has changed.
season-congratulations = Congratulations, { $names }!

season-on = The season’s table is in { $channel }. I keep it current, and announce the champion there when each month ends.
season-off = The season is no longer shown. Points and titles still count.
season-role = The champion gets { $role } for a month.
season-no-role = The champion gets no role.
season-role-stuck = I cannot give or take { $role }.
season-role-taken = I have taken it back. The champion gets it again once it has no such powers.
season-unpinned-permission = To pin the table, I need the **Pin Messages** permission there.
season-unpinned-full = I cannot pin the table: that channel has too many pins.
error-season-off-alone = Use `off` without `channel` or `role`. Nothing was changed.
error-season-channel = The table needs a text channel. Choose one with `channel:`.
error-season-role = Nothing was changed. { $reason }
role-fixed = Nobody can give that role out.
role-powerful = That role can moderate or manage, in the server or in a channel. A prize must not.
role-not-yours = You need **Manage Roles**, and a role of your own above that one.
role-orphaned = The admin who chose it can no longer give it. An admin can choose it again.
role-permission = I need the **Manage Roles** permission.
role-too-high = It must be below my own role in the server’s list.
role-gone = It has been deleted.
season-unchecked = I could not check what that role may do in channels that are hidden from me. Please check them yourself: { $channels }

month-of-year = { $month } { $year }
month-1 = January
month-2 = February
month-3 = March
month-4 = April
month-5 = May
month-6 = June
month-7 = July
month-8 = August
month-9 = September
month-10 = October
month-11 = November
month-12 = December
