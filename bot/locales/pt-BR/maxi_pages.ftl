### Maxi Yatzy beyond its board: house rules, real dice, cheers and stats.

house-in_order-about--maxi = Preencha os campos de cima para baixo. O bônus vem com 63.
error-house-five-dice = Não dá para usar { $rule } com { $rules }. Sua única regra da casa é { house-in_order }.

form-dice--maxi = Os seis dados, ou os pontos
form-dice-hint--maxi = Os dados em qualquer ordem (663521), ou só os pontos (21). 0, x ou - risca um campo.
form-rolls-left = Lances restantes, com os poupados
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
