picture-player = Joueur { $number }
picture-computer = { $level } (ordi)
picture-chances = Chances de gagner
picture-chance = Chances de gagner : { $name }
picture-turn = Le tournant, manche { $round } : { $box }, { $points }
picture-turn-round = Le tournant, manche { $round }
picture-swing-alt = { $name } : ses chances de gagner sont passées de { $before } à { $after }.
picture-cards-alt = Les grilles finales, côte à côte.
