### Maxi Yatzy beyond its board: house rules, real dice, cheers and stats.

house-in_order-about--maxi = Fyll rutorna uppifrån och ner. Bonusen ges vid 63.
error-house-five-dice = { $rule } går inte ihop med { $rules }. Den enda husregeln där är { house-in_order }.

form-dice--maxi = De sex tärningarna, eller poängen
form-dice-hint--maxi = Tärningarna i valfri ordning (663521), eller bara poängen (21). 0, x eller - stryker en ruta.
form-rolls-left = Slag kvar, med de sparade
error-rolls-left = Skriv antalet slag som är kvar som ett tal från 0 till { $most }.
real-stage-left = 🎲 { $name }, { $rolls } slag kvar

moment-five-1--maxi = 🎉 **MAXI YATZY!** 🎉
moment-five-2--maxi = 🎉 **ALLA SEX! Vilket slag!** 🎉
moment-five-3--maxi = 🎉 **SEX LIKA! Hatten av!** 🎉
moment-scored-five-1--maxi = 🎉 Maxi Yatzy för { $name }!
moment-scored-five-2--maxi = 🎉 { $name } slog alla sex!
moment-scored-five-3--maxi = 🎉 { $name } sätter sex lika!
result-five--maxi = 🎉 Maxi Yatzy: { $names }

stats-fives--maxi = 🎉 Antal Maxi Yatzy: **{ $fives }**
milestones-five-dice = Poäng och yatzy räknas bara med fem tärningar.

-six-rolls = Bara turens 6 första slag ger ny tid.
challenge-pace--maxi = { challenge-pace } { -six-rolls }
lobby-pace-turns-blitz--maxi = { lobby-pace-turns-blitz } { -six-rolls }
lobby-pace-turns-live--maxi = { lobby-pace-turns-live } { -six-rolls }
lobby-pace-turns-slow--maxi = { lobby-pace-turns-slow } { -six-rolls }
lobby-pace-turns-relaxed--maxi = { lobby-pace-turns-relaxed } { -six-rolls }
