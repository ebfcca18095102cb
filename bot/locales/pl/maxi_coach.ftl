level-perfect--maxi = Mistrz
level-easy-about--maxi = Średnio ok. 290 w Maxi Yatzy
level-normal-about--maxi = Średnio ok. 390 w Maxi Yatzy
level-hard-about--maxi = Średnio ok. 470 w Maxi Yatzy
level-perfect-about--maxi = Średnio ok. 495 w Maxi Yatzy
review-mean--maxi = Średnia gry mistrza: { $points } pkt
chart-perfect--maxi = Średnia gry mistrza
daily-perfect--maxi = 🤖 Mistrzowska gra tymi kośćmi daje { $points } pkt
result-flawless--maxi = 🧠 { $name }: mistrzowskie decyzje
estimates = Te liczby są szacunkowe.
hint-best-estimate = 💡 Najlepiej (szacunkowo): **{ $best }**
costly-estimate = ⚠️ { $name } traci ok. **{ $cost }** pkt
why-rolls = Oszczędza { $rolls ->
    [one] { $rolls } rzut
    [few] { $rolls } rzuty
    [many] { $rolls } rzutów
   *[other] { $rolls } rzutu
}, czyli { $points } pkt później
