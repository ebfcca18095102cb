### Maxi Yatzy beyond its board: house rules, real dice, cheers and stats.

house-in_order-about--maxi = Pola wypełnia się po kolei, od góry. Premia jest od 63.
error-house-five-dice = { $rule } i { $rules } nie pasują do siebie. Tu można dodać tylko zasadę { house-in_order }.

form-dice--maxi = Sześć kości albo punkty
form-dice-hint--maxi = Kości w dowolnej kolejności (663521) albo same punkty (21). 0, x lub - skreśla pole.
form-rolls-left = Pozostałe rzuty, razem z odłożonymi
error-rolls-left = Wpisz pozostałe rzuty jako liczbę od 0 do { $most }.
real-stage-left = 🎲 { $name }, pozostałe rzuty: { $rolls }

moment-five-1--maxi = 🎉 **MAXI YATZY!** 🎉
moment-five-2--maxi = 🎉 **CAŁA SZÓSTKA! Brawo!** 🎉
moment-five-3--maxi = 🎉 **SZEŚĆ JEDNAKOWYCH!** 🎉
moment-scored-five-1--maxi = 🎉 { $name }: Maxi Yatzy!
moment-scored-five-2--maxi = 🎉 { $name } ma całą szóstkę!
moment-scored-five-3--maxi = 🎉 { $name }: sześć jednakowych!
result-five--maxi = 🎉 Maxi Yatzy: { $names }

stats-fives--maxi = 🎉 Sześć jednakowych: **{ $fives }**
milestones-five-dice = Punkty i pięć jednakowych liczą się tylko przy pięciu kościach.

-six-rolls = Czas odnawia się tylko do 6. rzutu w turze.
challenge-pace--maxi = { challenge-pace } { -six-rolls }
lobby-pace-turns-blitz--maxi = { lobby-pace-turns-blitz } { -six-rolls }
lobby-pace-turns-live--maxi = { lobby-pace-turns-live } { -six-rolls }
lobby-pace-turns-slow--maxi = { lobby-pace-turns-slow } { -six-rolls }
lobby-pace-turns-relaxed--maxi = { lobby-pace-turns-relaxed } { -six-rolls }
