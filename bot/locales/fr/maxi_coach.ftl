level-perfect--maxi = Expert
level-easy-about--maxi = Environ 290 de moyenne en Maxi Yatzy
level-normal-about--maxi = Environ 390 de moyenne en Maxi Yatzy
level-hard-about--maxi = Environ 470 de moyenne en Maxi Yatzy
level-perfect-about--maxi = Environ 495 de moyenne en Maxi Yatzy
review-mean--maxi = Jeu expert : { $points } pts en moyenne
chart-perfect--maxi = Moyenne du jeu expert
daily-perfect--maxi = 🤖 Le jeu expert fait { $points } avec ces dés
result-flawless--maxi = 🧠 { $name } a joué de main de maître
estimates = Ces chiffres sont des estimations.
hint-best-estimate = 💡 Idéal (estimé) : **{ $best }**
costly-estimate = ⚠️ { $name } perd environ **{ $cost }** pts
why-rolls = Économise { $rolls ->
    [one] { $rolls } lancer
   *[other] { $rolls } lancers
}, soit { $points } pts plus tard
