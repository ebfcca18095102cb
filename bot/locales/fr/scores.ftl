scores-chances = Chances de gagner
scores-percent = { $percent } %
scores-assume = Si tout le monde joue bien
