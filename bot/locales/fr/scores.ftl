scores-chances = Chances de gagner
scores-assume = Si tout le monde joue bien
