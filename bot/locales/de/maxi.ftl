# As in English.
rules-maxi = Maxi Yatzy
rules-maxi-about = Yatzy mit sechs Würfeln und 20 Feldern. Übrige Würfe sparst du für spätere Züge.

box-three_pairs = Drei Paare
box-full_straight = Volle Straße
box-castle = Villa
box-tower = Turm
# As in English.
box-six_of_a_kind = Maxi Yatzy
short-three_pairs = 3 Paare
short-full_straight = Volle Str.

how-three_pairs = Die Summe dreier verschiedener Paare
how-full_straight = Alle Zahlen: 1 2 3 4 5 6
how-castle = Alle Augen, für drei gleiche und drei andere gleiche
how-tower = Alle Augen, für vier gleiche und ein anderes Paar
how-six_of_a_kind = Sechs gleiche Würfel
how-maxi-five_of_a_kind = Die Summe von fünf gleichen Würfeln
how-maxi-full_house = Die Summe von drei gleichen und einem anderen Paar
how-maxi-chance = Alle Augen der sechs Würfel, egal was liegt
how-maxi-three_of_a_kind = { how-yatzy-three_of_a_kind }
how-maxi-four_of_a_kind = { how-yatzy-four_of_a_kind }
how-maxi-small_straight = Enthält 1 2 3 4 5
how-maxi-large_straight = Enthält 2 3 4 5 6

rules-turn--maxi =
    {""}**Ziel** ist die höchste Summe nach { $rounds } Runden; bei Gleichstand wird der Platz geteilt.
    {""}**Ein Zug:** Wirf sechs Würfel. Halte, was dir gefällt, und wirf den Rest neu. Dann füllst du ein freies Feld; passt der Wurf nicht, streichst du es mit 0. Jedes Feld gibt es nur einmal.
    {""}**Gesparte Würfe:** Jeder Zug bringt dir drei weitere Würfe. Was du nicht brauchst, sparst du für spätere Züge, ohne Obergrenze.
rules-bonus--maxi = **Bonus:** { $points } Punkte dazu, wenn diese Felder zusammen mindestens { $threshold } ergeben, also je vier Gleiche. Der Zettel zeigt deinen Stand, z. B. 23/{ $threshold }.
rules-bonus-in-order--maxi = **Bonus:** { $points } Punkte dazu, wenn diese Felder zusammen mindestens { $threshold } ergeben, also je drei Gleiche.
