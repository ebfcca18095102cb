scores-chances = Szansa na wygraną
scores-assume = Jeśli odtąd wszyscy zagrają dobrze
