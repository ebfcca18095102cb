## The coach in Maxi Yatzy. Where it estimates it calls nothing perfect; in order, it is exact.

level-perfect--estimated = Expert
level-easy-about--estimated = Averages about 290 in Maxi Yatzy
level-normal-about--estimated = Averages about 390 in Maxi Yatzy
level-hard-about--estimated = Averages about 470 in Maxi Yatzy
level-perfect-about--estimated = Averages about 495 in Maxi Yatzy
review-mean--estimated = Expert play averages { $points } points
chart-perfect--estimated = Expert play’s average
daily-perfect--estimated = 🤖 Expert play scored { $points } with these dice
result-flawless--estimated = 🧠 { $name } chose like an expert
option-reroll--maxi = roll all six
estimates = These figures are estimates.
hint-best--estimated = 💡 Best (estimate): **{ $best }**
costly--estimated = ⚠️ { $name } lost about **{ $cost }** points
why-rolls = Saves { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}, worth { $points } points later
