# As in English.
rules-maxi = Maxi Yatzy
rules-maxi-about = Yatzy med sex tärningar och tjugo rutor. Slag som du inte använder sparas till senare.

box-three_pairs = Tre par
box-full_straight = Full stege
box-castle = Villa
box-tower = Torn
# As in English.
box-six_of_a_kind = Maxi Yatzy
short-three_pairs = { box-three_pairs }
short-full_straight = { box-full_straight }
box-five_of_a_kind--maxi = Femtal
short-five_of_a_kind--maxi = { box-five_of_a_kind--maxi }

how-three_pairs = Summan av tre olika par
how-full_straight = Alla: 1 2 3 4 5 6
how-castle = Summan av alla sex, för två olika tretal
how-tower = Summan av alla sex, för fyra lika och ett annat par
how-six_of_a_kind = Alla sex lika
how-maxi-five_of_a_kind = Summan av fem lika
how-maxi-full_house = Summan av tre lika och ett annat par
how-maxi-chance = Summan av alla sex, vad de än visar
how-maxi-three_of_a_kind = { how-yatzy-three_of_a_kind }
how-maxi-four_of_a_kind = { how-yatzy-four_of_a_kind }
how-maxi-small_straight = Innehåller 1 2 3 4 5
how-maxi-large_straight = Innehåller 2 3 4 5 6

rules-turn--maxi =
    {""}**Målet** är flest poäng efter { $rounds } rundor; vid lika delas platsen.
    {""}**Din tur:** slå sex tärningar. Spara vilka du vill och slå om resten. Fyll sedan en ledig ruta, eller stryk den med 0 om tärningarna inte passar. Varje ruta används en gång.
    {""}**Sparade slag:** varje tur ger dig tre slag till. De du inte använder sparas till senare, hur många som helst.
rules-bonus--maxi = **Bonus:** { $points } poäng till om de här rutorna ger minst { $threshold }, alltså fyra av varje. Protokollet visar hur du ligger till, t.ex. 23/{ $threshold }.
rules-bonus-in-order--maxi = **Bonus:** { $points } poäng till om de här rutorna ger minst { $threshold }, alltså tre av varje.
