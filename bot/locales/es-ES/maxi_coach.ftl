level-perfect--estimated = Experto
level-easy-about--estimated = Promedia unos 290 en Maxi Yatzy
level-normal-about--estimated = Promedia unos 390 en Maxi Yatzy
level-hard-about--estimated = Promedia unos 470 en Maxi Yatzy
level-perfect-about--estimated = Promedia unos 495 en Maxi Yatzy
review-mean--estimated = Promedio experto: { $points } puntos
chart-perfect--estimated = Promedio experto
daily-perfect--estimated = 🤖 El juego experto sumó { $points } con estos dados
result-flawless--estimated = 🧠 { $name } decidió con maestría
option-reroll--maxi = tirar los seis
estimates = Estas cifras son estimaciones.
hint-best--estimated = 💡 Mejor (estimado): **{ $best }**
costly--estimated = ⚠️ { $name } regaló unos **{ $cost }** pts
why-rolls = Ahorra { $rolls ->
    [one] { $rolls } tirada
   *[other] { $rolls } tiradas
}: { $points } puntos más adelante
