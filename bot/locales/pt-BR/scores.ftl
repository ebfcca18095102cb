scores-chances = Chance de vencer
scores-assume = Se todos jogarem bem até o fim
