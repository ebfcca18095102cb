picture-player = { $number }. játékos
picture-computer = { $level } (gép)
picture-chances = Nyerési esélyek
picture-chance = { $name } nyerési esélye
picture-turn = Fordulópont: { $round }. kör, { $box }, { $points } pont
picture-turn-round = Fordulópont: { $round }. kör
picture-swing-alt = { $name } nyerési esélye előtte { $before }, utána { $after }.
picture-cards-alt = A végső pontlapok egymás mellett.
