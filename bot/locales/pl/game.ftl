### Polish. This translation is model-written.

decimal-mark = ,

box-ones = Jedynki
box-twos = Dwójki
box-threes = Trójki
box-fours = Czwórki
box-fives = Piątki
box-sixes = Szóstki
box-one_pair = Para
box-two_pairs = Dwie pary
box-three_of_a_kind = Trójka
box-four_of_a_kind = Czwórka
box-full_house = Full
box-small_straight = Mały strit
box-large_straight = Duży strit
box-five_of_a_kind = Pięć jednakowych
box-chance = Szansa

row-pace = Tempo do premii
row-upper-sum = Górna sekcja
row-with-bonus = Z premią
row-lower-sum = Dolna sekcja
row-extra = Premie +{ $points }
row-total = Razem
row-grand-total = Wynik końcowy

section-upper = Górna sekcja
section-lower = Dolna sekcja

rules-classic = Klasyczne
rules-classic-about = Zasady z pudełkowej wersji gry.
rules-polish = Polskie
rules-polish-about = Gra w kości: klasyczna karta, bez jokera.
rules-hungarian = Węgierskie
rules-hungarian-about = Kockapóker: klasyczna karta, ale zatrzymane kości się blokują.
rules-yatzy = Yatzy
rules-yatzy-about = Wersja skandynawska: piętnaście pól, w tym pary, a liczą się tylko kości tworzące układ.
rules-yacht = Yacht
rules-yacht-about = Dawna wersja: dwanaście pól, bez premii.

title-rules = Zasady
rules-turn = Gra ma { $rounds ->
        [one] 1 rundę
        [few] { $rounds } rundy
       *[many] { $rounds } rund
    }. W każdej rzucasz pięcioma kośćmi najwyżej trzy razy i wypełniasz jedno wolne pole; jeśli kości nie pasują, wpisujesz 0. Wygrywa najwyższa suma, a równe sumy dzielą miejsce.
rules-free = Między rzutami możesz zatrzymywać i zwalniać dowolne kości.
rules-locked = **Blokada kości.** Kość, która w drugim rzucie została na stole, zostaje też na trzeci. Zdanie możesz zmienić, dopóki nie naciśniesz Rzuć.
rules-bonus = **Premia:** { $points } pkt za sumę co najmniej { $threshold }, czyli po trzy kości w każdym polu. „Tempo do premii” na karcie pokazuje twój zapas lub stratę, a wykrzyknik oznacza, że premia już jest twoja.
rules-further = Kolejne pięć jednakowych
rules-extra = Za każdym razem daje dodatkowe { $points } pkt, bez względu na wybrane pole, o ile w polu Pięć jednakowych masz 50.
rules-no-extra = Nie daje dodatkowych punktów.
rules-joker = **Przymusowy joker.** Gdy to pole jest zajęte, choćby zerem, kości muszą trafić do swojego pola w górnej sekcji. Jeśli i ono jest zajęte, trafiają do dowolnego wolnego pola w dolnej, gdzie full i strity dają pełne punkty, a w ostateczności jako 0 do górnej.
rules-no-joker = Liczy się jak każdy inny rzut i nie jest fullem.

how-upper = Suma kości z daną liczbą oczek.
how-one_pair = Suma najwyższej pary
how-two_pairs = Suma dwóch różnych par
how-three_of_a_kind = Suma wszystkich, jeśli są trzy jednakowe
how-four_of_a_kind = Suma wszystkich, jeśli są cztery jednakowe
how-full_house = Trzy jednakowe i inna para
how-small_straight = Cztery kolejne liczby
how-large_straight = Pięć kolejnych liczb
how-five_of_a_kind = Wszystkie kości takie same
how-chance = Suma wszystkich, bez warunków
how-yatzy-three_of_a_kind = Suma trzech jednakowych
how-yatzy-four_of_a_kind = Suma czterech jednakowych
how-yatzy-small_straight = Tylko 1 2 3 4 5
how-yatzy-large_straight = Tylko 2 3 4 5 6
how-yatzy-full_house = Suma wszystkich za trzy jednakowe i inną parę
how-yacht-four_of_a_kind = { how-yatzy-four_of_a_kind }
how-yacht-small_straight = { how-yatzy-small_straight }
how-yacht-large_straight = { how-yatzy-large_straight }
how-yacht-full_house = { how-yatzy-full_house }

level-easy = Łatwy
level-normal = Średni
level-hard = Trudny
level-perfect = Idealny
level-easy-about = Średnio ok. 170 w zasadach klasycznych
level-normal-about = Średnio ok. 210 w zasadach klasycznych
level-hard-about = Średnio ok. 240 w zasadach klasycznych
level-perfect-about = Nigdy się nie myli: 254,6 w klasycznych
