stage-left = Encore { $rolls ->
        [one] **{ $rolls }** lancer
       *[other] **{ $rolls }** lancers
    }
stage-saved = { $left } (réserve : { $saved })
menu-score-and-save = Marquer, garder { $rolls ->
        [one] { $rolls } lancer
       *[other] { $rolls } lancers
    }…
tip-saving = Un lancer inutilisé reste en réserve
saved-rolls = Lancers en réserve : { $counts }

card-upper = { $face }:
narrow-one_pair = Paire
narrow-two_pairs = 2paires
narrow-three_pairs = 3paires
narrow-three_of_a_kind = Brelan
narrow-four_of_a_kind = Carré
narrow-five_of_a_kind = 5 ident
narrow-full_house = Full
narrow-castle = Chât.
narrow-tower = Tour
# As in English.
narrow-chance = Chance
narrow-small_straight = 1–5
narrow-large_straight = 2–6
narrow-full_straight = 1–6
# As in English.
narrow-six_of_a_kind = Maxi
button-keep-dice--maxi = Garder { $dice }, lancer
