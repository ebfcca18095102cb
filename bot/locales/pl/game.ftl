### Polish. This translation is model-written.

decimal-mark = ,
colon = :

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
short-one_pair = { box-one_pair }

row-upper-sum = Górna sekcja
row-bonus = Premia za { $threshold }
row-with-bonus = Z premią
row-lower-sum = Dolna sekcja
row-extra = Premie +{ $points }
row-grand-total = Wynik końcowy

card-key = ( ) = tyle dałby ten rzut
open-for-points = Ten rzut dałby: { $boxes }.
open-for-nothing = 0 punktów dałyby pola: { $boxes }.
open-but-barred = Wolne, ale teraz niedozwolone: { $boxes }.

section-upper = Górna sekcja
section-lower = Dolna sekcja

rules-classic = Wersja klasyczna
rules-classic-about = Zasady z pudełkowej wersji gry.
rules-polish = Wersja polska
rules-polish-about = Gra w kości: klasyczna karta, bez jokera.
rules-hungarian = Wersja węgierska
rules-hungarian-about = Kockapóker: klasyczna karta, ale zatrzymane kości się blokują.
rules-german = Wersja niemiecka
rules-german-about = Klasyczna karta, bez jokera i dodatkowych 100 pkt.
# As in English.
rules-yatzy = Yatzy
rules-yatzy-about = Wersja skandynawska: piętnaście pól, w tym pary, a liczą się tylko kości tworzące układ.
# As in English.
rules-yacht = Yacht
rules-yacht-about = Dawna wersja, inna niż Yacht Dice: bez premii, a oba strity wymagają pięciu kości.
# As in English.
rules-yacht_dice = Yacht Dice
rules-yacht_dice-about = Wersja z konsol. Inaczej niż Yacht ma premię 35 pkt, a mały strit to cztery kolejne liczby.

help-play =
    Wypełnij wszystkie pola karty. Wygrywa najwyższa suma.
    🎲 **Rzucaj** do trzech razy w turze.
    ✋ **Naciśnij kość**, by ją zatrzymać.
    ✍️ **Zapisz** wynik w wolnym polu. Karta pokazuje w (nawiasach), ile dałoby każde. Wybór należy do ciebie.

    `/{ $command } start` otwiera stół: **{ button-join }**, potem **{ button-begin }**. Możesz dodać komputer lub zmienić **Opcje**.
    `mode:real` notes do kości
    `/{ $command } daily` to gra dnia
    -# Pusta plansza? Włącz zwykły tekst w `/{ $command } me`.

title-rules = Zasady
rules-turn =
    {""}**Cel:** najwyższa suma po { $rounds } rundach; remis oznacza wspólne miejsce.
    {""}**Tura:** rzuć pięcioma kośćmi. Zatrzymaj te, które ci pasują, i przerzuć resztę; masz łącznie trzy rzuty. Potem wypełnij jedno wolne pole, a jeśli kości nie pasują, wpisz 0. Każdego pola używa się raz.
rules-free = Zatrzymaną kość można zwolnić i rzucić nią ponownie.
rules-locked = **Blokada kości:** kość zatrzymana na drugi rzut zostaje też na trzeci. Zdanie możesz zmienić, dopóki nie rzucisz.
rules-bonus = **Premia:** dodatkowe { $points } pkt, jeśli suma tych pól wynosi co najmniej { $threshold }, czyli po trzy kości w każdym. Karta pokazuje postęp, np. 23/{ $threshold }.
rules-fixed = Zawsze **{ $points }** pkt.
rules-further = Kolejne pięć jednakowych
rules-extra = Za każdym razem daje dodatkowe { $points } pkt, bez względu na wybrane pole, o ile w polu Pięć jednakowych masz 50.
rules-no-extra = Nie daje dodatkowych punktów.
rules-joker = **Przymusowy joker.** Gdy to pole jest zajęte, choćby zerem, kości muszą trafić do swojego pola w górnej sekcji. Jeśli i ono jest zajęte, trafiają do dowolnego wolnego pola w dolnej, gdzie full i strity dają pełne punkty, a w ostateczności jako 0 do górnej.
rules-no-joker = Liczy się jak każdy inny rzut i nie jest fullem.

how-upper = Dodaj tylko kości z liczbą oczek danego pola.
how-one_pair = Suma najwyższej pary
how-two_pairs = Suma dwóch różnych par
how-three_of_a_kind = Suma wszystkich pięciu kości, jeśli trzy lub więcej są jednakowe
how-four_of_a_kind = Suma wszystkich pięciu kości, jeśli cztery lub więcej są jednakowe
how-full_house = Trzy jednakowe i inna para
how-small_straight = Cztery kolejne liczby
how-large_straight = Pięć kolejnych liczb
how-five_of_a_kind = Wszystkie kości takie same
how-chance = Suma wszystkich pięciu kości, bez warunków
how-yatzy-three_of_a_kind = Suma trzech jednakowych kości, jeśli jest ich trzy lub więcej
how-yatzy-four_of_a_kind = Suma czterech jednakowych kości, jeśli jest ich cztery lub więcej
how-yatzy-small_straight = Tylko 1 2 3 4 5
how-yatzy-large_straight = Tylko 2 3 4 5 6
how-yatzy-full_house = Suma wszystkich pięciu kości za trzy jednakowe i inną parę
how-yacht-four_of_a_kind = { how-yatzy-four_of_a_kind }
how-yacht-small_straight = { how-yatzy-small_straight }
how-yacht-large_straight = { how-yatzy-large_straight }
how-yacht-full_house = { how-yatzy-full_house }
how-yacht_dice-full_house = { how-yatzy-full_house }

level-easy = Łatwy
level-normal = Średni
level-hard = Trudny
level-perfect = Idealny
level-easy-about = Średnio ok. 170 w wersji klasycznej
level-normal-about = Średnio ok. 210 w wersji klasycznej
level-hard-about = Średnio ok. 240 w wersji klasycznej
level-perfect-about = Nigdy się nie myli: 254,6 w klasycznej

## Yacht Dice

box-chance--yacht_dice = Choice
box-five_of_a_kind--yacht_dice = Yacht
short-five_of_a_kind--yacht_dice = { box-five_of_a_kind--yacht_dice }
rules-further--yacht_dice = Kolejny Yacht
moment-five-1--yacht_dice = 🎉 **YACHT!** 🎉
result-five--yacht_dice = 🎉 Yacht: { $names }
