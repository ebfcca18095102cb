level-perfect--maxi = Experto
level-easy-about--maxi = Promedia unos 290 en Maxi Yatzy
level-normal-about--maxi = Promedia unos 390 en Maxi Yatzy
level-hard-about--maxi = Promedia unos 470 en Maxi Yatzy
level-perfect-about--maxi = Promedia unos 495 en Maxi Yatzy
review-mean--maxi = Promedio experto: { $points } puntos
chart-perfect--maxi = Promedio experto
daily-perfect--maxi = 🤖 El juego experto sumó { $points } con estos dados
result-flawless--maxi = 🧠 { $name } decidió con maestría
option-reroll--maxi = tirar los seis
estimates = Estas cifras son estimaciones.
hint-best-estimate = 💡 Mejor (estimado): **{ $best }**
costly-estimate = ⚠️ { $name } regaló unos **{ $cost }** pts
why-rolls = Ahorra { $rolls ->
    [one] { $rolls } tirada
   *[other] { $rolls } tiradas
}: { $points } puntos más adelante
