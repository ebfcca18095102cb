# As in English.
rules-maxi = Maxi Yatzy
rules-maxi-about = Le Yatzy à six dés et vingt cases. Les lancers inutilisés restent en réserve pour la suite.

box-three_pairs = Trois paires
box-full_straight = Suite complète
box-castle = Château
box-tower = Tour
# As in English.
box-six_of_a_kind = Maxi Yatzy
short-three_pairs = 3 paires
short-full_straight = Suite 1–6
box-five_of_a_kind--maxi = Cinq identiques
short-five_of_a_kind--maxi = 5 pareils

how-three_pairs = La somme de trois paires différentes
how-full_straight = Tous : 1 2 3 4 5 6
how-castle = Deux brelans différents : la somme des dés
how-tower = Carré + paire d’une autre face : la somme des dés
how-six_of_a_kind = Six dés identiques
how-maxi-five_of_a_kind = La somme de cinq dés identiques
how-maxi-full_house = La somme d’un brelan et d’une paire d’une autre face
how-maxi-chance = La somme des six dés
how-maxi-three_of_a_kind = { how-yatzy-three_of_a_kind }
how-maxi-four_of_a_kind = { how-yatzy-four_of_a_kind }
how-maxi-small_straight = Contient 1 2 3 4 5
how-maxi-large_straight = Contient 2 3 4 5 6

rules-turn--maxi =
    {""}**Le but :** le plus haut total en { $rounds } manches. À égalité, on partage la place.
    {""}**Un tour :** lance six dés. Garde ceux que tu veux et relance les autres. Puis remplis une case vide, avec 0 si rien ne convient. Chaque case sert une fois.
    {""}**Lancers en réserve :** chaque tour te donne trois lancers de plus. Ceux que tu n’utilises pas restent en réserve, sans limite.
rules-bonus--maxi = **Bonus :** { $points } de plus si ces cases totalisent au moins { $threshold }, soit quatre dés de chaque face. La grille montre où tu en es, par exemple 23/{ $threshold }.
rules-bonus-in-order--maxi = **Bonus :** { $points } de plus si ces cases totalisent au moins { $threshold }, soit trois dés de chaque face.
