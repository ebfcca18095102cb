scores-chances = Chance to win
scores-percent = { $percent }%
scores-assume = If all play well from here
