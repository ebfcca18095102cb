scores-chances = Szansa na wygraną
scores-percent = { $percent }%
scores-assume = Jeśli odtąd wszyscy zagrają dobrze
