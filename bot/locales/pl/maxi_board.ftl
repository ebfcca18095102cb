stage-left = Masz { $rolls ->
        [one] **1** rzut
        [few] **{ $rolls }** rzuty
        [many] **{ $rolls }** rzutów
       *[other] **{ $rolls }** rzutu
    }
stage-saved = { $left } ({ $saved } z zapasu)
menu-score-and-save = Zapisz i zachowaj { $rolls ->
        [one] 1 rzut
        [few] { $rolls } rzuty
        [many] { $rolls } rzutów
       *[other] { $rolls } rzutu
    }…
tip-saving = Niezużyte rzuty zostają na później
saved-rolls = Rzuty w zapasie: { $counts }

card-upper = { $face }:
narrow-one_pair = Para
narrow-two_pairs = 2 pary
narrow-three_pairs = 3 pary
narrow-three_of_a_kind = Trójka
narrow-four_of_a_kind = Czwórka
narrow-five_of_a_kind = 5 jedn.
narrow-full_house = Full
narrow-castle = Zamek
narrow-tower = Wieża
narrow-chance = Szansa
narrow-small_straight = 1–5
narrow-large_straight = 2–6
narrow-full_straight = 1–6
# As in English.
narrow-six_of_a_kind = Maxi
