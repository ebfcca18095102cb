scores-chances = Chance to win
scores-assume = If all play well from here
