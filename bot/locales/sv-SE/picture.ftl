picture-player = Spelare { $number }
picture-computer = { $level } (dator)
picture-chances = Vinstchanser
picture-chance = Vinstchans: { $name }
picture-turn = Vändpunkt i runda { $round }: { $box }, { $points }
picture-turn-round = Vändpunkt i runda { $round }
picture-swing-alt = { $name }: vinstchansen gick från { $before } till { $after }.
picture-cards-alt = De färdiga protokollen sida vid sida.
