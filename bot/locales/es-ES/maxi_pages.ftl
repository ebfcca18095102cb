### Maxi Yatzy beyond its board: house rules, real dice, cheers and stats.

house-in_order-about--maxi = Llena las casillas de arriba abajo. El bono llega con 63.
error-house-five-dice = { $rule } no se puede usar con { $rules }. Su única regla de la casa es { house-in_order }.

form-dice--maxi = Los seis dados, o los puntos
form-dice-hint--maxi = Los dados en cualquier orden (663521), o solo los puntos (21). 0, x o - tacha una casilla.
form-rolls-left = Tiradas que quedan, con las ahorradas
error-rolls-left = Escribe las tiradas que quedan como un número de 0 a { $most }.
real-stage-left = 🎲 { $name }, tiradas restantes: { $rolls }

moment-five-1--maxi = 🎉 **¡MAXI YATZY!** 🎉
moment-five-2--maxi = 🎉 **¡LOS SEIS! ¡Qué tiro!** 🎉
moment-five-3--maxi = 🎉 **¡SEIS IGUALES! ¡Bravo!** 🎉
moment-scored-five-1--maxi = 🎉 ¡Maxi Yatzy de { $name }!
moment-scored-five-2--maxi = 🎉 ¡{ $name } sacó los seis!
moment-scored-five-3--maxi = 🎉 ¡{ $name } saca seis iguales!
result-five--maxi = 🎉 Maxi Yatzy: { $names }

stats-fives--maxi = 🎉 Seis iguales: **{ $fives }**
milestones-five-dice = Los puntos y las generalas solo cuentan con cinco dados.

-six-rolls = El reloj solo se reinicia hasta la 6.ª tirada del turno.
challenge-pace--maxi = { challenge-pace } { -six-rolls }
lobby-pace-turns-blitz--maxi = { lobby-pace-turns-blitz } { -six-rolls }
lobby-pace-turns-live--maxi = { lobby-pace-turns-live } { -six-rolls }
lobby-pace-turns-slow--maxi = { lobby-pace-turns-slow } { -six-rolls }
lobby-pace-turns-relaxed--maxi = { lobby-pace-turns-relaxed } { -six-rolls }
