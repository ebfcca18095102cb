scores-chances = Siegchance
scores-percent = { $percent } %
scores-assume = Wenn ab jetzt alle gut spielen
