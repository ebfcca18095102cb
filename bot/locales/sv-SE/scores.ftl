scores-chances = Vinstchans
scores-percent = { $percent } %
scores-assume = Om alla spelar bra härifrån
