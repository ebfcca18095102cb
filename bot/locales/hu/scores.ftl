scores-chances = Nyerési esély
scores-percent = { $percent }%
scores-assume = Ha innentől mindenki jól játszik
