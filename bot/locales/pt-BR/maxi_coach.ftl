level-perfect--estimated = Mestre
level-easy-about--estimated = Média de uns 290 no Maxi Yatzy
level-normal-about--estimated = Média de uns 390 no Maxi Yatzy
level-hard-about--estimated = Média de uns 470 no Maxi Yatzy
level-perfect-about--estimated = Média de uns 495 no Maxi Yatzy
review-mean--estimated = Média do jogo de mestre: { $points } pts
chart-perfect--estimated = Média do jogo de mestre
daily-perfect--estimated = 🤖 O jogo de mestre fez { $points } com estes dados
result-flawless--estimated = 🧠 { $name } decidiu com maestria
option-reroll--maxi = rolar os seis
estimates = Estes números são estimativas.
hint-best--estimated = 💡 Melhor (estimativa): **{ $best }**
costly--estimated = ⚠️ { $name } cedeu uns **{ $cost }** pts
why-rolls = Poupa { $rolls ->
    [one] { $rolls } lance
   *[other] { $rolls } lances
}: { $points } pontos mais adiante
