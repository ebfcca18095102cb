# As in English.
rules-maxi = Maxi Yatzy
rules-maxi-about = Yatzy hat kockával és húsz rovattal. A fel nem használt dobások megmaradnak későbbre.

box-three_pairs = Három pár
box-full_straight = Teljes sor
box-castle = Kastély
box-tower = Torony
# As in English.
box-six_of_a_kind = Maxi Yatzy
short-three_pairs = { box-three_pairs }
short-full_straight = { box-full_straight }
box-five_of_a_kind--maxi = Öt egyforma
short-five_of_a_kind--maxi = { box-five_of_a_kind--maxi }

how-three_pairs = Három különböző pár összege
how-full_straight = Mind: 1 2 3 4 5 6
how-castle = Mind a hat kocka összege, ha van két különböző terc
how-tower = Mind a hat kocka összege, ha van négy egyforma és egy másik pár
how-six_of_a_kind = Hat egyforma
how-maxi-five_of_a_kind = Az öt egyforma összege
how-maxi-full_house = Három egyforma és egy másik pár összege
how-maxi-chance = Mind a hat kocka összege, bármit mutatnak
how-maxi-three_of_a_kind = { how-yatzy-three_of_a_kind }
how-maxi-four_of_a_kind = { how-yatzy-four_of_a_kind }
how-maxi-small_straight = Van benne 1 2 3 4 5
how-maxi-large_straight = Van benne 2 3 4 5 6

rules-turn--maxi =
    {""}**A cél:** a legtöbb pont { $rounds } kör után; egyenlőségnél holtverseny van.
    {""}**Egy kör:** dobj hat kockával. Tartsd meg, ami tetszik, a többivel dobj újra. Utána tölts ki egy üres rovatot; ha a dobás nem illik bele, nullát írsz. Minden rovat egyszer használható.
    {""}**Megspórolt dobások:** minden körben három új dobást kapsz. Amit nem használsz el, korlátlanul megmarad a későbbi körökre.
rules-bonus--maxi = **Bónusz:** további { $points } pont jár, ha ezekben a rovatokban legalább { $threshold } pontod van, vagyis minden számból négy. A lap mutatja, hol tartasz, például 23/{ $threshold }.
rules-bonus-in-order--maxi = **Bónusz:** további { $points } pont jár, ha ezekben a rovatokban legalább { $threshold } pontod van, vagyis minden számból három.
