## The coach in Maxi Yatzy, where it estimates, and so claims nothing to be perfect.

level-perfect--maxi = Expert
level-easy-about--maxi = Averages about 290 in Maxi Yatzy
level-normal-about--maxi = Averages about 390 in Maxi Yatzy
level-hard-about--maxi = Averages about 470 in Maxi Yatzy
level-perfect-about--maxi = Averages about 495 in Maxi Yatzy
review-mean--maxi = Expert play averages { $points } points
chart-perfect--maxi = Expert play’s average
daily-perfect--maxi = 🤖 Expert play scored { $points } with these dice
result-flawless--maxi = 🧠 { $name } chose like an expert
option-reroll--maxi = roll all six
estimates = These figures are estimates.
hint-best-estimate = 💡 Best (estimate): **{ $best }**
costly-estimate = ⚠️ { $name } lost about **{ $cost }** points
why-rolls = Saves { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}, worth { $points } points later
