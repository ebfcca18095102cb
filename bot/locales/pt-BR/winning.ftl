why-win = Joga para vencer: { $chance } de chance
why-win-against = Joga para vencer: { $chance } de chance, contra { $rival } com a melhor jogada em pontos
review-for-win = 🎯 Jogar para vencer tirou { $points } pts
