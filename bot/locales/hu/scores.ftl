scores-chances = Nyerési esély
scores-assume = Ha innentől mindenki jól játszik
