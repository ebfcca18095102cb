scores-chances = Siegchance
scores-assume = Wenn ab jetzt alle gut spielen
