### French. This translation is model-written.

decimal-mark = ,
colon = {"\u00A0"}:

box-ones = As
box-twos = Deux
box-threes = Trois
box-fours = Quatre
box-fives = Cinq
box-sixes = Six
box-one_pair = Paire
box-two_pairs = Deux paires
box-three_of_a_kind = Brelan
box-four_of_a_kind = Carré
box-full_house = Full
box-small_straight = Petite suite
box-large_straight = Grande suite
box-five_of_a_kind = Yams
# As in English.
box-chance = Chance
short-one_pair = { box-one_pair }

row-upper-sum = Total haut
row-bonus = Bonus dès { $threshold }
row-with-bonus = Avec bonus
row-lower-sum = Total bas
row-extra = Primes +{ $points }
row-grand-total = Total général

card-key = ( ) = ce que vaudrait ce lancer
open-for-points = Ce lancer vaudrait : { $boxes }.
open-for-nothing = Il vaudrait 0 dans : { $boxes }.
open-but-barred = Libres, mais interdites cette fois : { $boxes }.

section-upper = Cases du haut
section-lower = Cases du bas

rules-classic = Classique
rules-classic-about = Le jeu standard, celui du commerce.
rules-polish = Polonaise
rules-polish-about = Gra w kości : la grille classique, sans joker.
rules-hungarian = Hongroise
rules-hungarian-about = Kockapóker : la grille classique, avec dés bloqués.
rules-german = Allemande
rules-german-about = La grille classique, sans joker ni prime de 100.
# As in English.
rules-yatzy = Yatzy
rules-yatzy-about = Le jeu nordique : quinze cases, avec les paires. Seuls les dés de la combinaison comptent.
# As in English.
rules-yacht = Yacht
rules-yacht-about = L’ancêtre, et non Yacht Dice : sans bonus, et les deux suites demandent cinq dés.
# As in English.
rules-yacht_dice = Yacht Dice
rules-yacht_dice-about = Le jeu sur console. À la différence du Yacht : bonus de 35, et petite suite de quatre dés.

help-play =
    Remplis toute ta grille. Le plus haut total gagne.
    🎲 **Lance** jusqu’à trois fois par tour.
    ✋ **Touche un dé** pour le garder.
    ✍️ **Marque** dans une case libre. La grille montre entre (parenthèses) ce que chacune vaudrait. À toi de choisir.

    `/{ $command } start` ouvre une table : **{ button-join }** pour t’asseoir, **{ button-begin }** pour jouer. Ajoute un ordinateur ou change les **Réglages**.
    `mode:real` pour de vrais dés
    `/{ $command } daily` lance le défi du jour
    -# Plateau vide ? Active le texte simple dans `/{ $command } me`.

title-rules = Règles
rules-turn =
    {""}**Le but :** le plus haut total en { $rounds } manches. À égalité, on partage la place.
    {""}**Un tour :** lance cinq dés. Garde ceux que tu veux et relance les autres, en trois lancers au plus. Puis remplis une case vide, avec 0 si rien ne convient. Chaque case sert une fois.
rules-free = Un dé gardé peut être relancé ensuite.
rules-locked = **Dés bloqués :** un dé gardé au deuxième lancer reste aussi au troisième. Tu peux changer d’avis jusqu’au lancer.
rules-bonus = **Bonus :** { $points } de plus si ces cases totalisent au moins { $threshold }, soit trois dés de chaque face. La grille montre où tu en es, par exemple 23/{ $threshold }.
rules-fixed = Toujours **{ $points }** points.
rules-further = Un yams de plus
rules-extra = Rapporte une prime de { $points } à chaque fois, quelle que soit sa case, si tu as 50 en Yams.
rules-no-extra = Ne rapporte aucune prime.
rules-joker = **Joker imposé.** Une fois la case Yams remplie, même avec 0, les dés vont dans la case du haut de leur face. Si elle est prise, ils vont dans une case vide du bas, où le full et les suites valent tous leurs points ; à défaut, c’est 0 dans une case du haut.
rules-no-joker = Il compte comme tout autre lancer, et ne vaut pas un full.

how-upper = Additionne seulement les dés qui montrent la face de la case.
how-one_pair = La somme de la plus haute paire
how-two_pairs = La somme de deux paires différentes
how-three_of_a_kind = La somme des cinq dés, dont au moins trois identiques
how-four_of_a_kind = La somme des cinq dés, dont au moins quatre identiques
how-full_house = Trois dés d’une face, deux d’une autre
how-small_straight = Quatre dés qui se suivent
how-large_straight = Cinq dés qui se suivent
how-five_of_a_kind = Cinq dés identiques
how-chance = La somme des cinq dés
how-yatzy-three_of_a_kind = La somme de trois dés identiques
how-yatzy-four_of_a_kind = La somme de quatre dés identiques
how-yatzy-small_straight = Seulement 1 2 3 4 5
how-yatzy-large_straight = Seulement 2 3 4 5 6
how-yatzy-full_house = Brelan + paire d’une autre face : la somme des dés
how-yacht-four_of_a_kind = { how-yatzy-four_of_a_kind }
how-yacht-small_straight = { how-yatzy-small_straight }
how-yacht-large_straight = { how-yatzy-large_straight }
how-yacht-full_house = { how-yatzy-full_house }
how-yacht_dice-full_house = { how-yatzy-full_house }

level-easy = Facile
# As in English.
level-normal = Normal
level-hard = Fort
level-perfect = Parfait
level-easy-about = Environ 170 de moyenne en Classique
level-normal-about = Environ 210 de moyenne en Classique
level-hard-about = Environ 240 de moyenne en Classique
level-perfect-about = Ne se trompe jamais : 254,6 en Classique

## Yacht Dice

box-chance--yacht_dice = Choix
box-five_of_a_kind--yacht_dice = Yacht
short-five_of_a_kind--yacht_dice = { box-five_of_a_kind--yacht_dice }
rules-further--yacht_dice = Un Yacht de plus
moment-five-1--yacht_dice = 🎉 **YACHT !** 🎉
moment-five-2--yacht_dice = 🎉 **YACHT ! Quel lancer !** 🎉
moment-scored-five-1--yacht_dice = 🎉 Yacht pour { $name } !
moment-scored-five-2--yacht_dice = 🎉 { $name } sort un Yacht !
result-five--yacht_dice = 🎉 Yacht : { $names }
