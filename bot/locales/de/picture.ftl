picture-player = Person { $number }
picture-computer = { $level } (Bot)
picture-chances = Siegchancen
picture-chance = Siegchance: { $name }
picture-turn = Wendepunkt in Runde { $round }: { $box }, { $points }
picture-turn-round = Wendepunkt in Runde { $round }
picture-swing-alt = { $name }: Die Siegchance ging von { $before } auf { $after }.
picture-cards-alt = Die fertigen Zettel nebeneinander.
