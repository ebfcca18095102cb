stage-left = Mais { $rolls ->
        [one] **{ $rolls }** lance
       *[other] **{ $rolls }** lances
    }
stage-saved = { $left } ({ $saved } da reserva)
menu-score-and-save = Marcar e poupar { $rolls ->
        [one] { $rolls } lance
       *[other] { $rolls } lances
    }…
tip-saving = Lances sem uso ficam na reserva
saved-rolls = Lances na reserva: { $counts }

card-upper = { $face }:
narrow-one_pair = Par
narrow-two_pairs = 2 pares
narrow-three_pairs = 3 pares
narrow-three_of_a_kind = Trinca
narrow-four_of_a_kind = Quadra
narrow-five_of_a_kind = Quina
narrow-full_house = Full
narrow-castle = Cast.
narrow-tower = Torre
# As in English.
narrow-chance = Chance
narrow-small_straight = 1–5
narrow-large_straight = 2–6
narrow-full_straight = 1–6
# As in English.
narrow-six_of_a_kind = Maxi
