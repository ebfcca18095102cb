level-perfect--maxi = Mestre
level-easy-about--maxi = Média de uns 290 no Maxi Yatzy
level-normal-about--maxi = Média de uns 390 no Maxi Yatzy
level-hard-about--maxi = Média de uns 470 no Maxi Yatzy
level-perfect-about--maxi = Média de uns 495 no Maxi Yatzy
review-mean--maxi = Média do jogo de mestre: { $points } pts
chart-perfect--maxi = Média do jogo de mestre
daily-perfect--maxi = 🤖 O jogo de mestre fez { $points } com estes dados
result-flawless--maxi = 🧠 { $name } decidiu com maestria
option-reroll--maxi = rolar os seis
estimates = Estes números são estimativas.
hint-best-estimate = 💡 Melhor (estimativa): **{ $best }**
costly-estimate = ⚠️ { $name } cedeu uns **{ $cost }** pts
why-rolls = Poupa { $rolls ->
    [one] { $rolls } lance
   *[other] { $rolls } lances
}: { $points } pontos mais adiante
