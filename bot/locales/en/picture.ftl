## The picture of a result. Its font has no emoji.

# For a name that the font cannot write.
picture-player = Player { $number }
picture-computer = { $level } (bot)
picture-more = And { $players } more
picture-chance = Chance to win: { $name }
picture-turn = Turning point in round { $round }: { $points } in { $box }
picture-turn-round = Turning point in round { $round }
picture-swing-alt = { $name }: the chance to win went from { $before } to { $after }.
picture-cards-alt = The final cards, side by side.
