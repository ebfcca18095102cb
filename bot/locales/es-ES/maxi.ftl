# As in English.
rules-maxi = Maxi Yatzy
rules-maxi-about = Yatzy con seis dados y veinte casillas. Las tiradas que no uses se ahorran para otros turnos.

box-three_pairs = Tres pares
box-full_straight = Escalera total
box-castle = Castillo
box-tower = Torre
# As in English.
box-six_of_a_kind = Maxi Yatzy
short-three_pairs = 3 pares
short-full_straight = Esc. total
box-five_of_a_kind--maxi = Cinco iguales
short-five_of_a_kind--maxi = 5 iguales

how-three_pairs = La suma de tres pares de números distintos
how-full_straight = Todos: 1 2 3 4 5 6
how-castle = La suma de los seis dados, con tres de un número y tres de otro
how-tower = La suma de los seis dados, con cuatro de un número y dos de otro
how-six_of_a_kind = Seis dados iguales
how-maxi-five_of_a_kind = La suma de cinco dados iguales
how-maxi-full_house = La suma de tres de un número y dos de otro
how-maxi-chance = La suma de los seis dados, salga lo que salga
how-maxi-three_of_a_kind = { how-yatzy-three_of_a_kind }
how-maxi-four_of_a_kind = { how-yatzy-four_of_a_kind }
how-maxi-small_straight = Incluye 1 2 3 4 5
how-maxi-large_straight = Incluye 2 3 4 5 6

rules-turn--maxi =
    {""}**El objetivo** es el total más alto tras { $rounds } rondas; si hay empate, se comparte el puesto.
    {""}**Un turno:** tira seis dados. Guarda los que quieras y tira el resto. Luego llena una casilla vacía, con 0 si los dados no sirven. Cada casilla se usa una vez.
    {""}**Tiradas ahorradas:** cada turno te da tres tiradas más. Las que no uses se ahorran para otros turnos, sin límite.
rules-bonus--maxi = **Bono:** { $points } más si estas casillas suman al menos { $threshold }, como con cuatro dados de cada número. La hoja muestra tu avance, por ejemplo 23/{ $threshold }.
rules-bonus-in-order--maxi = **Bono:** { $points } más si estas casillas suman al menos { $threshold }, como con tres dados de cada número.
