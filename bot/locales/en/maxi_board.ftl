### The board of a game with six dice and saved rolls.

stage-left = { $rolls ->
        [one] **1** roll left
       *[other] **{ $rolls }** rolls left
    }
# `$left` is the message above, and `$saved` of those rolls are from earlier turns.
stage-saved = { $left } ({ $saved } saved)
menu-score-and-save = Score now and save { $rolls ->
        [one] 1 roll
       *[other] { $rolls } rolls
    }…
tip-saving = Unused rolls are saved for later
saved-rolls = Saved rolls: { $counts }

## A card in three columns. The longest name from the pairs, the kinds and chance, and the longest
## of the other lower boxes, have 12 characters between them.

card-upper = { $face }s
narrow-one_pair = Pair
narrow-two_pairs = 2 pair
narrow-three_pairs = 3 pair
narrow-three_of_a_kind = 3 same
narrow-four_of_a_kind = 4 same
narrow-five_of_a_kind = 5 same
narrow-full_house = House
narrow-castle = Castle
narrow-tower = Tower
narrow-chance = Chance
narrow-small_straight = 1–5
narrow-large_straight = 2–6
narrow-full_straight = 1–6
narrow-six_of_a_kind = Maxi
