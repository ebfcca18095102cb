stage-left = **{ $rolls }** slag kvar
stage-saved = { $left } ({ $saved ->
        [one] 1 sparat
       *[other] { $saved } sparade
    })
menu-score-and-save = Välj ruta och spara { $rolls } slag…
tip-saving = Oanvända slag sparas till senare
saved-rolls = Sparade slag: { $counts }

card-upper = { $face }:
narrow-one_pair = Par
narrow-two_pairs = Två par
narrow-three_pairs = Tre par
narrow-three_of_a_kind = Tretal
narrow-four_of_a_kind = Fyrtal
narrow-five_of_a_kind = Femtal
narrow-full_house = Kåk
narrow-castle = Villa
narrow-tower = Torn
narrow-chance = Chans
narrow-small_straight = 1–5
narrow-large_straight = 2–6
narrow-full_straight = 1–6
# As in English.
narrow-six_of_a_kind = Maxi
