### Maxi Yatzy beyond its board: house rules, real dice, cheers and stats.

house-in_order-about--maxi = Fill the boxes from the top down. The bonus comes at 63.
error-house-five-dice = { $rule } cannot be used with { $rules }. Its only house rule is { house-in_order }.

form-dice--maxi = The six dice, or the points
form-dice-hint--maxi = Dice in any order (663521), or just the points (21). 0, x or - crosses out a box.
form-rolls-left = Rolls left, with any saved ones
error-rolls-left = Type the rolls left as a number from 0 to { $most }.
real-stage-left = 🎲 { $name }, rolls left: { $rolls }

moment-five-1--maxi = 🎉 **MAXI YATZY!** 🎉
moment-five-2--maxi = 🎉 **ALL SIX! What a roll!** 🎉
moment-five-3--maxi = 🎉 **SIX ALIKE! Take a bow!** 🎉
moment-scored-five-1--maxi = 🎉 Maxi Yatzy for { $name }!
moment-scored-five-2--maxi = 🎉 { $name } rolled all six!
moment-scored-five-3--maxi = 🎉 { $name } lands six alike!
result-five--maxi = 🎉 Maxi Yatzy: { $names }

stats-fives--maxi = 🎉 Six alike: **{ $fives }**
milestones-five-dice = Points and fives of a kind need five dice.

## The clock, which saved rolls cannot restart for ever. A lobby’s pace has 100 characters.

-six-rolls = Only a turn’s first 6 rolls restart the clock.
challenge-pace--maxi = { challenge-pace } { -six-rolls }
lobby-pace-turns-blitz--maxi = { lobby-pace-turns-blitz } { -six-rolls }
lobby-pace-turns-live--maxi = { lobby-pace-turns-live } { -six-rolls }
lobby-pace-turns-slow--maxi = { lobby-pace-turns-slow } { -six-rolls }
lobby-pace-turns-relaxed--maxi = { lobby-pace-turns-relaxed } { -six-rolls }
