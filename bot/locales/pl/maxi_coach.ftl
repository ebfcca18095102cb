level-perfect--estimated = Mistrz
level-easy-about--estimated = Średnio ok. 290 w Maxi Yatzy
level-normal-about--estimated = Średnio ok. 390 w Maxi Yatzy
level-hard-about--estimated = Średnio ok. 470 w Maxi Yatzy
level-perfect-about--estimated = Średnio ok. 495 w Maxi Yatzy
review-mean--estimated = Średnia gry mistrza: { $points } pkt
chart-perfect--estimated = Średnia gry mistrza
daily-perfect--estimated = 🤖 Mistrzowska gra tymi kośćmi daje { $points } pkt
result-flawless--estimated = 🧠 { $name }: mistrzowskie decyzje
estimates = Te liczby są szacunkowe.
hint-best--estimated = 💡 Najlepiej (szacunkowo): **{ $best }**
costly--estimated = ⚠️ { $name } traci ok. **{ $cost }** pkt
why-rolls = Oszczędza { $rolls ->
    [one] { $rolls } rzut
    [few] { $rolls } rzuty
    [many] { $rolls } rzutów
   *[other] { $rolls } rzutu
}, czyli { $points } pkt później
