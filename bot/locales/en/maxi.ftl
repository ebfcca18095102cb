### Maxi Yatzy: its name, its boxes and its rules.

rules-maxi = Maxi Yatzy
rules-maxi-about = Yatzy with six dice and twenty boxes. Rolls that you don’t use are saved for later turns.

box-three_pairs = Three pairs
box-full_straight = Full straight
box-castle = Castle
box-tower = Tower
box-six_of_a_kind = Maxi Yatzy
short-three_pairs = 3 pairs
short-full_straight = Full str.

how-three_pairs = The sum of three pairs of different faces
how-full_straight = All of 1 2 3 4 5 6
how-castle = The sum of all six dice, for three of one face and three of another
how-tower = The sum of all six dice, for four of one face and two of another
how-six_of_a_kind = All six dice match
how-maxi-five_of_a_kind = The sum of five dice that match
how-maxi-full_house = The sum of three of one face and two of another
how-maxi-chance = The sum of all six dice, whatever they show
how-maxi-three_of_a_kind = { how-yatzy-three_of_a_kind }
how-maxi-four_of_a_kind = { how-yatzy-four_of_a_kind }
how-maxi-small_straight = Has 1 2 3 4 5
how-maxi-large_straight = Has 2 3 4 5 6

rules-turn--maxi =
    {""}**The goal** is the highest total after { $rounds } rounds; a tie shares the place.
    {""}**A turn:** roll six dice. Hold the ones you like and roll the rest. Then fill one empty box, with 0 if the dice do not fit. Each box is used once.
    {""}**Saved rolls:** each turn gives you three more rolls. Those that you don’t use are saved for later turns, without limit.
rules-bonus--maxi = **Bonus:** { $points } more if these boxes add up to at least { $threshold }, as four of each face do. The card shows your progress, such as 23/{ $threshold }.
rules-bonus-in-order--maxi = **Bonus:** { $points } more if these boxes add up to at least { $threshold }, as three of each face do.
