stage-left = { $rolls ->
        [one] **1** tirada
       *[other] **{ $rolls }** tiradas
    } más
stage-saved = { $left } ({ $saved } de ahorro)
menu-score-and-save = Anotar y ahorrar { $rolls ->
        [one] 1 tirada
       *[other] { $rolls } tiradas
    }…
tip-saving = Las tiradas sin usar se ahorran
saved-rolls = Tiradas ahorradas: { $counts }

card-upper = { $face }:
narrow-one_pair = Par
narrow-two_pairs = 2 pares
narrow-three_pairs = 3 pares
narrow-three_of_a_kind = Trío
narrow-four_of_a_kind = Póquer
narrow-five_of_a_kind = 5 igual
narrow-full_house = Full
narrow-castle = Cast.
narrow-tower = Torre
narrow-chance = Azar
narrow-small_straight = 1–5
narrow-large_straight = 2–6
narrow-full_straight = 1–6
# As in English.
narrow-six_of_a_kind = Maxi
