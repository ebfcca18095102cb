scores-chances = Probabilidad de ganar
scores-assume = Si todos juegan bien desde ahora
