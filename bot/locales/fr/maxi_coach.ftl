level-perfect--estimated = Expert
level-easy-about--estimated = Environ 290 de moyenne en Maxi Yatzy
level-normal-about--estimated = Environ 390 de moyenne en Maxi Yatzy
level-hard-about--estimated = Environ 470 de moyenne en Maxi Yatzy
level-perfect-about--estimated = Environ 495 de moyenne en Maxi Yatzy
review-mean--estimated = Jeu expert : { $points } pts en moyenne
chart-perfect--estimated = Moyenne du jeu expert
daily-perfect--estimated = 🤖 Le jeu expert fait { $points } avec ces dés
result-flawless--estimated = 🧠 { $name } a joué de main de maître
estimates = Ces chiffres sont des estimations.
hint-best--estimated = 💡 Idéal (estimé) : **{ $best }**
costly--estimated = ⚠️ { $name } perd environ **{ $cost }** pts
why-rolls = Économise { $rolls ->
    [one] { $rolls } lancer
   *[other] { $rolls } lancers
}, soit { $points } pts plus tard
