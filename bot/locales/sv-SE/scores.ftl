scores-chances = Vinstchans
scores-assume = Om alla spelar bra härifrån
