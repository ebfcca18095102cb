### Maxi Yatzy beyond its board: house rules, real dice, cheers and stats.

house-in_order-about--maxi = Remplis les cases de haut en bas. Bonus dès 63.
error-house-five-dice = La règle « { $rule } » ne va pas avec { $rules }, qui n’admet que « { house-in_order } ».

form-dice--maxi = Les six dés, ou les points
form-dice-hint--maxi = Les dés dans n’importe quel ordre (663521), ou juste les points (21). 0, x ou - barre une case.
form-rolls-left = Lancers restants, réserve comprise
error-rolls-left = Tape les lancers restants en chiffres, de 0 à { $most }.
real-stage-left = 🎲 { $name }, lancers restants : { $rolls }

moment-five-1--maxi = 🎉 **MAXI YATZY !** 🎉
moment-five-2--maxi = 🎉 **LES SIX ! Quel lancer !** 🎉
moment-five-3--maxi = 🎉 **LES SIX ! Chapeau !** 🎉
moment-scored-five-1--maxi = 🎉 Maxi Yatzy pour { $name } !
moment-scored-five-2--maxi = 🎉 { $name } sort six dés pareils !
moment-scored-five-3--maxi = 🎉 { $name } aligne les six !
result-five--maxi = 🎉 Maxi Yatzy : { $names }

stats-fives--maxi = 🎉 Six dés pareils : **{ $fives }**
milestones-five-dice = Les points et les yams ne comptent qu’à cinq dés.

-six-rolls = Le chrono repart jusqu’au 6e lancer du tour.
challenge-pace--maxi = { challenge-pace } { -six-rolls }
lobby-pace-turns-blitz--maxi = { lobby-pace-turns-blitz } { -six-rolls }
lobby-pace-turns-live--maxi = { lobby-pace-turns-live } { -six-rolls }
lobby-pace-turns-slow--maxi = { lobby-pace-turns-slow } { -six-rolls }
lobby-pace-turns-relaxed--maxi = { lobby-pace-turns-relaxed } { -six-rolls }
