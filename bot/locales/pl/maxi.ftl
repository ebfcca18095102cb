# As in English.
rules-maxi = Maxi Yatzy
rules-maxi-about = Yatzy na sześć kości i dwadzieścia pól. Niewykorzystane rzuty przechodzą na kolejne tury.

box-three_pairs = Trzy pary
box-full_straight = Pełny strit
box-castle = Zamek
box-tower = Wieża
# As in English.
box-six_of_a_kind = Maxi Yatzy
short-three_pairs = { box-three_pairs }
short-full_straight = { box-full_straight }

how-three_pairs = Suma trzech różnych par
how-full_straight = Wszystkie: 1 2 3 4 5 6
how-castle = Suma wszystkich sześciu kości za dwie różne trójki
how-tower = Suma wszystkich sześciu kości za cztery jednakowe i inną parę
how-six_of_a_kind = Sześć jednakowych kości
how-maxi-five_of_a_kind = Suma pięciu jednakowych kości
how-maxi-full_house = Suma trzech jednakowych kości i innej pary
how-maxi-chance = Suma wszystkich sześciu kości, bez warunków
how-maxi-three_of_a_kind = { how-yatzy-three_of_a_kind }
how-maxi-four_of_a_kind = { how-yatzy-four_of_a_kind }
how-maxi-small_straight = Zawiera 1 2 3 4 5
how-maxi-large_straight = Zawiera 2 3 4 5 6

rules-turn--maxi =
    {""}**Cel:** najwyższa suma po { $rounds } rundach; remis oznacza wspólne miejsce.
    {""}**Tura:** rzuć sześcioma kośćmi. Zatrzymaj te, które ci pasują, i przerzuć resztę. Potem wypełnij jedno wolne pole, a jeśli kości nie pasują, wpisz 0. Każdego pola używa się raz.
    {""}**Zapas rzutów:** każda tura daje trzy kolejne rzuty. Niewykorzystane przechodzą na następne tury, bez limitu.
rules-bonus--maxi = **Premia:** dodatkowe { $points } pkt, jeśli suma tych pól wynosi co najmniej { $threshold }, czyli po cztery kości w każdym. Karta pokazuje postęp, np. 23/{ $threshold }.
rules-bonus-in-order--maxi = **Premia:** dodatkowe { $points } pkt, jeśli suma tych pól wynosi co najmniej { $threshold }, czyli po trzy kości w każdym.
