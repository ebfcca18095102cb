# As in English.
rules-maxi = Maxi Yatzy
rules-maxi-about = Yatzy com seis dados e vinte campos. Os lances que você não usa ficam para os próximos turnos.

box-three_pairs = Três pares
box-full_straight = Sequência total
box-castle = Castelo
box-tower = Torre
# As in English.
box-six_of_a_kind = Maxi Yatzy
short-three_pairs = 3 pares
short-full_straight = Seq. total
box-five_of_a_kind--maxi = Quina
short-five_of_a_kind--maxi = { box-five_of_a_kind--maxi }

how-three_pairs = A soma de três pares de números diferentes
how-full_straight = Todos: 1 2 3 4 5 6
how-castle = A soma dos seis dados, com três de um número e três de outro
how-tower = A soma dos seis dados, com quatro de um número e dois de outro
how-six_of_a_kind = Seis dados iguais
how-maxi-five_of_a_kind = A soma de cinco dados iguais
how-maxi-full_house = A soma de três de um número e dois de outro
how-maxi-chance = A soma dos seis dados, saia o que sair
how-maxi-three_of_a_kind = { how-yatzy-three_of_a_kind }
how-maxi-four_of_a_kind = { how-yatzy-four_of_a_kind }
how-maxi-small_straight = Contém 1 2 3 4 5
how-maxi-large_straight = Contém 2 3 4 5 6

rules-turn--maxi =
    {""}**O objetivo** é o maior total após { $rounds } rodadas; quem empata divide a posição.
    {""}**Um turno:** role seis dados. Guarde os que quiser e role o resto. Depois preencha um campo vazio, com 0 se os dados não servirem. Cada campo é usado uma vez.
    {""}**Lances poupados:** cada turno dá mais três lances. Os que você não usa ficam para os próximos turnos, sem limite.
rules-bonus--maxi = **Bônus:** mais { $points } se estes campos somarem pelo menos { $threshold }, como com quatro dados de cada número. A cartela mostra seu progresso, por exemplo 23/{ $threshold }.
rules-bonus-in-order--maxi = **Bônus:** mais { $points } se estes campos somarem pelo menos { $threshold }, como com três dados de cada número.
