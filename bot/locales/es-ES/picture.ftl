picture-player = Jugador { $number }
picture-computer = { $level } (máquina)
picture-chances = Opciones de ganar
picture-chance = Opciones de ganar: { $name }
picture-turn = Momento clave en la ronda { $round }: { $box }, { $points }
picture-turn-round = Momento clave en la ronda { $round }
picture-swing-alt = { $name }: sus opciones de ganar pasaron del { $before } al { $after }.
picture-cards-alt = Las hojas finales, una junto a otra.
