### Maxi Yatzy beyond its board: house rules, real dice, cheers and stats.

house-in_order-about--maxi = Fentről lefelé kell haladni. A bónusz 63 ponttól jár.
error-house-five-dice = Ez a kettő nem megy együtt: { $rule } és { $rules }. Itt csak ez a házi szabály választható: { house-in_order }.

form-dice--maxi = A hat kocka vagy a pontszám
form-dice-hint--maxi = Kockák bármilyen sorrendben (663521), vagy csak a pontszám (21). Kihúzás: 0, x vagy -.
form-rolls-left = Hátralévő dobások, a félretettekkel együtt
error-rolls-left = A hátralévő dobásokat számmal írd be: legalább 0, legfeljebb { $most }.
real-stage-left = 🎲 { $name }, még { $rolls } dobás

moment-five-1--maxi = 🎉 **MAXI YATZY!** 🎉
moment-five-2--maxi = 🎉 **MIND A HAT! Ez igen!** 🎉
moment-five-3--maxi = 🎉 **HAT EGYFORMA! Bravó!** 🎉
moment-scored-five-1--maxi = 🎉 { $name }: Maxi Yatzy!
moment-scored-five-2--maxi = 🎉 { $name }: mind a hat!
moment-scored-five-3--maxi = 🎉 { $name }: hat egyforma!
result-five--maxi = 🎉 Maxi Yatzy: { $names }

stats-fives--maxi = 🎉 Hat egyforma: **{ $fives }**
milestones-five-dice = A pontok és az öt egyforma csak öt kockával számítanak.

-six-rolls = Az óra csak a kör 6. dobásáig indul újra.
challenge-pace--maxi = { challenge-pace } { -six-rolls }
lobby-pace-turns-blitz--maxi = { lobby-pace-turns-blitz } { -six-rolls }
lobby-pace-turns-live--maxi = { lobby-pace-turns-live } { -six-rolls }
lobby-pace-turns-slow--maxi = { lobby-pace-turns-slow } { -six-rolls }
lobby-pace-turns-relaxed--maxi = { lobby-pace-turns-relaxed } { -six-rolls }
