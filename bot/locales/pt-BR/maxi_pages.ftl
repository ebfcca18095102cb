### Maxi Yatzy beyond its board: house rules, real dice, cheers and stats.

house-in_order-about--maxi = Preencha os campos de cima para baixo. O bônus vem com 63.
error-house-five-dice = Não dá para usar { $rule } com { $rules }. Sua única regra da casa é { house-in_order }.

form-dice--maxi = Os seis dados, ou os pontos
form-dice-hint--maxi = Os dados em qualquer ordem (663521), ou só os pontos (21). 0, x ou - risca um campo.
form-rolls-left = Lances restantes, com os poupados
error-rolls-left = Digite os lances restantes como um número de 0 a { $most }.
real-stage-left = 🎲 { $name }, lances restantes: { $rolls }

moment-five-1--maxi = 🎉 **MAXI YATZY!** 🎉
moment-five-2--maxi = 🎉 **OS SEIS! Que lance!** 🎉
moment-five-3--maxi = 🎉 **SEIS IGUAIS! Arrasou!** 🎉
moment-scored-five-1--maxi = 🎉 Maxi Yatzy de { $name }!
moment-scored-five-2--maxi = 🎉 { $name } tirou os seis!
moment-scored-five-3--maxi = 🎉 { $name } fez seis iguais!
result-five--maxi = 🎉 Maxi Yatzy: { $names }

stats-fives--maxi = 🎉 Seis iguais: **{ $fives }**
milestones-five-dice = Pontos e generais só contam com cinco dados.

-six-rolls = Só os 6 primeiros lances do turno reiniciam o relógio.
challenge-pace--maxi = { challenge-pace } { -six-rolls }
lobby-pace-turns-blitz--maxi = { lobby-pace-turns-blitz } { -six-rolls }
lobby-pace-turns-live--maxi = { lobby-pace-turns-live } { -six-rolls }
lobby-pace-turns-slow--maxi = { lobby-pace-turns-slow } { -six-rolls }
lobby-pace-turns-relaxed--maxi = { lobby-pace-turns-relaxed } { -six-rolls }
