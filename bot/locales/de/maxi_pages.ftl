### Maxi Yatzy beyond its board: house rules, real dice, cheers and stats.

house-in_order-about--maxi = Felder von oben nach unten füllen. Den Bonus gibt es ab 63.
error-house-five-dice = „{ $rule }“ passt nicht zu { $rules }. Die einzige Hausregel dafür ist „{ house-in_order }“.

form-dice--maxi = Die sechs Würfel oder die Punkte
form-dice-hint--maxi = Würfel in beliebiger Folge (663521) oder nur die Punkte (21). 0, x oder - streicht ein Feld.
form-rolls-left = Übrige Würfe, mit den gesparten
error-rolls-left = Gib die übrigen Würfe als Zahl von 0 bis { $most } ein.
real-stage-left = 🎲 { $name }, übrige Würfe: { $rolls }

moment-five-1--maxi = 🎉 **MAXI YATZY!** 🎉
moment-five-2--maxi = 🎉 **ALLE SECHS! Wahnsinn!** 🎉
moment-five-3--maxi = 🎉 **SECHS GLEICHE! Hut ab!** 🎉
moment-scored-five-1--maxi = 🎉 Maxi Yatzy für { $name }!
moment-scored-five-2--maxi = 🎉 { $name } hat alle sechs!
moment-scored-five-3--maxi = 🎉 Sechs Gleiche für { $name }!
result-five--maxi = 🎉 Maxi Yatzy: { $names }

stats-fives--maxi = 🎉 Sechserpasche: **{ $fives }**
milestones-five-dice = Punkte und Fünferpasche zählen nur mit fünf Würfeln.

-six-rolls = Neue Zeit gibt es nur bis zum 6. Wurf im Zug.
challenge-pace--maxi = { challenge-pace } { -six-rolls }
lobby-pace-turns-blitz--maxi = { lobby-pace-turns-blitz } { -six-rolls }
lobby-pace-turns-live--maxi = { lobby-pace-turns-live } { -six-rolls }
lobby-pace-turns-slow--maxi = { lobby-pace-turns-slow } { -six-rolls }
lobby-pace-turns-relaxed--maxi = { lobby-pace-turns-relaxed } { -six-rolls }
