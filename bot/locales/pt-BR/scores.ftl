scores-chances = Chance de vencer
scores-percent = { $percent }%
scores-assume = Se todos jogarem bem até o fim
