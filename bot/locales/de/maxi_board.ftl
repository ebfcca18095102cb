stage-left = Noch { $rolls ->
        [one] **1** Wurf
       *[other] **{ $rolls }** Würfe
    }
stage-saved = { $left } ({ $saved } gespart)
menu-score-and-save = Eintragen, { $rolls ->
        [one] 1 Wurf
       *[other] { $rolls } Würfe
    } sparen…
tip-saving = Übrige Würfe bleiben dir erhalten
saved-rolls = Gesparte Würfe: { $counts }

card-upper = { $face }:
narrow-one_pair = Paar
narrow-two_pairs = 2 Paare
narrow-three_pairs = 3 Paare
narrow-three_of_a_kind = 3-Pasch
narrow-four_of_a_kind = 4-Pasch
narrow-five_of_a_kind = 5-Pasch
narrow-full_house = Full
narrow-castle = Villa
narrow-tower = Turm
# As in English.
narrow-chance = Chance
narrow-small_straight = 1–5
narrow-large_straight = 2–6
narrow-full_straight = 1–6
# As in English.
narrow-six_of_a_kind = Maxi
