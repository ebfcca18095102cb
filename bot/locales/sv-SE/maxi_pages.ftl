### Maxi Yatzy beyond its board: house rules, real dice, cheers and stats.

house-in_order-about--maxi = Fyll rutorna uppifrån och ner. Bonusen ges vid 63.
error-house-five-dice = { $rule } går inte ihop med { $rules }. Den enda husregeln där är { house-in_order }.

form-dice--maxi = De sex tärningarna, eller poängen
form-dice-hint--maxi = Tärningarna i valfri ordning (663521), eller bara poängen (21). 0, x eller - stryker en ruta.
form-rolls-left = Slag kvar, med de sparade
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
