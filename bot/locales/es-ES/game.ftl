### Spanish, for Spain and Latin America. This translation is model-written.

decimal-mark = ,
colon = :

box-ones = Unos
box-twos = Doses
box-threes = Treses
box-fours = Cuatros
box-fives = Cincos
box-sixes = Seises
box-one_pair = Un par
box-two_pairs = Dos pares
box-three_of_a_kind = Trío
# Not "Póker": typed names are read in every language, and in Hungarian that is five of a kind.
box-four_of_a_kind = Póquer
box-full_house = Full
box-small_straight = Escalera corta
box-large_straight = Escalera larga
box-five_of_a_kind = Generala
box-chance = Azar
short-one_pair = { box-one_pair }

row-upper-sum = Suma superior
row-bonus = Bono con { $threshold }
row-with-bonus = Con bono
row-lower-sum = Suma inferior
row-extra = Extras de { $points }
row-grand-total = Total

card-key = ( ) = lo que daría esta tirada
open-for-points = Esta tirada daría: { $boxes }.
open-for-nothing = Daría 0 en: { $boxes }.
open-but-barred = Libres, pero no permitidas ahora: { $boxes }.

section-upper = Sección superior
section-lower = Sección inferior

rules-classic = Clásico
rules-classic-about = El juego de siempre, el que se vende en tiendas.
rules-polish = Polaco
rules-polish-about = Gra w kości: la hoja clásica, sin comodín.
rules-hungarian = Húngaro
rules-hungarian-about = Kockapóker: la hoja clásica, con dados fijos.
rules-german = Alemán
rules-german-about = La hoja clásica, sin comodín ni 100 extra.
# As in English.
rules-yatzy = Yatzy
rules-yatzy-about = El juego nórdico: quince casillas, con pares, y solo suman los dados de la combinación.
# As in English.
rules-yacht = Yacht
rules-yacht-about = El juego antiguo, no Yacht Dice: sin bono, y las dos escaleras piden cinco dados.
# As in English.
rules-yacht_dice = Yacht Dice
rules-yacht_dice-about = El juego de consola. A diferencia de Yacht, tiene bono de 35 y escalera corta de cuatro dados.

help-play =
    Llena las casillas de tu hoja. Gana el total más alto.
    🎲 **Tira** hasta tres veces por turno.
    ✋ **Toca un dado** para guardarlo.
    ✍️ **Anota** en una casilla libre. La hoja muestra entre (paréntesis) lo que daría cada una. Tú eliges.

    `/{ $command } start` abre una sala: **{ button-join }** para sentarte, **{ button-begin }** para jugar. Añade un ordenador o cambia las **Opciones**.
    `mode:real` dados de verdad
    `/{ $command } daily` es el reto de hoy
    -# ¿Tablero vacío? Elige texto simple en `/{ $command } me`.

title-rules = Reglas
rules-turn =
    {""}**El objetivo** es el total más alto tras { $rounds } rondas; si hay empate, se comparte el puesto.
    {""}**Un turno:** tira cinco dados. Guarda los que quieras y tira el resto, hasta tres tiradas en total. Luego llena una casilla vacía, con 0 si los dados no sirven. Cada casilla se usa una vez.
rules-free = Puedes soltar un dado guardado y volver a tirarlo.
rules-locked = **Dados fijos:** el dado que guardas en la segunda tirada se queda también en la tercera. Puedes soltarlo mientras no tires.
rules-bonus = **Bono:** { $points } más si estas casillas suman al menos { $threshold }, como con tres dados de cada número. La hoja muestra tu avance, por ejemplo 23/{ $threshold }.
rules-fixed = Siempre **{ $points }** puntos.
rules-further = Otra generala
rules-extra = Da { $points } más cada vez, vaya a la casilla que vaya, si tienes 50 en Generala.
rules-no-extra = No da puntos extra.
rules-joker = **Comodín forzoso.** Con esa casilla llena, aunque sea con 0, los dados van a la casilla superior de su número. Si está llena, van a cualquier casilla inferior vacía, donde el full y las escaleras dan todos sus puntos; si no queda ninguna, como 0 a una superior.
rules-no-joker = Se anota como cualquier otra tirada, y no vale como full.

how-upper = Suma solo los dados con el número de la casilla.
how-one_pair = La suma del par más alto
how-two_pairs = La suma de dos pares de números distintos
how-three_of_a_kind = La suma de los cinco dados, con tres o más iguales
how-four_of_a_kind = La suma de los cinco dados, con cuatro o más iguales
how-full_house = Tres de un número y dos de otro
how-small_straight = Cuatro números seguidos
how-large_straight = Cinco números seguidos
how-five_of_a_kind = Cinco dados iguales
how-chance = La suma de los cinco dados, salga lo que salga
how-yatzy-three_of_a_kind = La suma de tres dados iguales
how-yatzy-four_of_a_kind = La suma de cuatro dados iguales
how-yatzy-small_straight = Solo 1 2 3 4 5
how-yatzy-large_straight = Solo 2 3 4 5 6
how-yatzy-full_house = La suma de los cinco dados, con tres de un número y dos de otro
how-yacht-four_of_a_kind = { how-yatzy-four_of_a_kind }
how-yacht-small_straight = { how-yatzy-small_straight }
how-yacht-large_straight = { how-yatzy-large_straight }
how-yacht-full_house = { how-yatzy-full_house }
how-yacht_dice-full_house = { how-yatzy-full_house }

level-easy = Fácil
# As in English.
level-normal = Normal
level-hard = Difícil
level-perfect = Perfecto
level-easy-about = Promedia unos 170 en Clásico
level-normal-about = Promedia unos 210 en Clásico
level-hard-about = Promedia unos 240 en Clásico
level-perfect-about = Nunca se equivoca: 254,6 en Clásico

## Yacht Dice

box-chance--yacht_dice = Elección
box-five_of_a_kind--yacht_dice = Yacht
short-five_of_a_kind--yacht_dice = { box-five_of_a_kind--yacht_dice }
rules-further--yacht_dice = Otro Yacht
moment-five-1--yacht_dice = 🎉 **¡YACHT!** 🎉
moment-five-3--yacht_dice = 🎉 **¡YACHT! ¡Bravo!** 🎉
moment-scored-five-1--yacht_dice = 🎉 ¡Yacht de { $name }!
moment-scored-five-3--yacht_dice = 🎉 ¡{ $name } hace Yacht!
result-five--yacht_dice = 🎉 Yacht: { $names }
