## The picture of a result. Its font has no emoji.

# For a name that the font cannot write.
picture-player = Player { $number }
picture-computer = { $level } (bot)
picture-chances = Chances to win
picture-chance = { $name }’s chance to win
picture-turn = Turning point in round { $round }: { $box }, { $points }
picture-turn-round = Turning point in round { $round }
picture-swing-alt = { $name }’s chance to win went from { $before } to { $after }.
picture-cards-alt = The final cards, side by side.
