picture-player = Jogador { $number }
picture-computer = { $level } (robô)
picture-chances = Chances de vencer
picture-chance = Chance de vencer: { $name }
picture-turn = Momento decisivo na rodada { $round }: { $box }, { $points }
picture-turn-round = Momento decisivo na rodada { $round }
picture-swing-alt = { $name }: a chance de vencer foi de { $before } para { $after }.
picture-cards-alt = As cartelas finais, lado a lado.
