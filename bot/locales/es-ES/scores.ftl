scores-chances = Probabilidad de ganar
scores-percent = { $percent } %
scores-assume = Si todos juegan bien desde ahora
