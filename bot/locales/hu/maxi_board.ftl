stage-left = Még **{ $rolls }** dobás
stage-saved = { $left } ({ $saved } tartalék)
menu-score-and-save = Beírás, { $rolls } dobás megmarad…
tip-saving = A maradék dobásaid megmaradnak
saved-rolls = Tartalék dobások: { $counts }

card-upper = { $face }:
narrow-one_pair = Pár
narrow-two_pairs = 2 pár
narrow-three_pairs = 3 pár
narrow-three_of_a_kind = Terc
narrow-four_of_a_kind = Kvart.
narrow-five_of_a_kind = 5 egyf
narrow-full_house = Full
narrow-castle = Kast.
narrow-tower = Torony
narrow-chance = Sansz
narrow-small_straight = 1–5
narrow-large_straight = 2–6
narrow-full_straight = 1–6
# As in English.
narrow-six_of_a_kind = Maxi
