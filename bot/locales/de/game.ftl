### German. This translation is model-written.

decimal-mark = ,
colon = :

box-ones = Einser
box-twos = Zweier
box-threes = Dreier
box-fours = Vierer
box-fives = Fünfer
box-sixes = Sechser
box-one_pair = Ein Paar
box-two_pairs = Zwei Paare
box-three_of_a_kind = Dreierpasch
box-four_of_a_kind = Viererpasch
box-full_house = Full House
box-small_straight = Kleine Straße
box-large_straight = Große Straße
box-five_of_a_kind = Fünferpasch
# As in English.
box-chance = Chance
short-one_pair = Paar

row-upper-sum = Summe oben
row-bonus = Bonus ab { $threshold }
row-with-bonus = Mit Bonus
row-lower-sum = Summe unten
row-extra = Extra +{ $points }
row-grand-total = Endsumme

card-key = ( ) = das brächte dieser Wurf
open-for-points = Dieser Wurf brächte: { $boxes }.
open-for-nothing = 0 Punkte gäbe es bei: { $boxes }.
open-but-barred = Frei, aber diesmal nicht erlaubt: { $boxes }.

section-upper = Oberer Teil
section-lower = Unterer Teil

rules-classic = Klassisch
rules-classic-about = Das internationale Standardspiel, mit Joker und Extra 100.
rules-polish = Polnisch
rules-polish-about = Gra w kości: der klassische Zettel, ohne Joker.
rules-hungarian = Ungarisch
rules-hungarian-about = Kockapóker: der klassische Zettel, aber was liegt, das liegt.
rules-german = Deutsch
rules-german-about = Der klassische Zettel, ohne Joker und ohne Extra 100.
# As in English.
rules-yatzy = Yatzy
rules-yatzy-about = Das nordische Spiel: 15 Felder, mit Paaren. Es zählen nur die Würfel der Kombination.
# As in English.
rules-yacht = Yacht
rules-yacht-about = Das alte Spiel, nicht Yacht Dice: kein Bonus, und beide Straßen brauchen fünf Würfel.
# As in English.
rules-yacht_dice = Yacht Dice
rules-yacht_dice-about = Das Konsolenspiel. Anders als Yacht: 35 Punkte Bonus, und vier in Folge sind eine kleine Straße.

help-play =
    Fülle alle Felder. Die höchste Summe gewinnt.
    🎲 **Würfle** bis zu dreimal pro Zug.
    ✋ **Tippe Würfel an**, um sie zu halten.
    ✍️ **Trag ein**, wo du willst. Der Zettel zeigt in (Klammern), was jedes freie Feld brächte.

    `/{ $command } start` öffnet einen Tisch: **{ button-join }** zum Mitspielen, dann **{ button-begin }**. Dazu gibt es Computer und **Optionen**.
    `mode:real` für echte Würfel
    `/{ $command } daily` ist das Tagesspiel
    -# Spielbrett leer? Wähle reinen Text in `/{ $command } me`.

title-rules = Regeln
rules-turn =
    {""}**Ziel** ist die höchste Summe nach { $rounds } Runden; bei Gleichstand wird der Platz geteilt.
    {""}**Ein Zug:** Wirf fünf Würfel. Halte, was dir gefällt, und wirf den Rest neu, bis zu drei Würfe insgesamt. Dann füllst du ein freies Feld; passt der Wurf nicht, streichst du es mit 0. Jedes Feld gibt es nur einmal.
rules-free = Einen gehaltenen Würfel darfst du wieder freigeben und neu werfen.
rules-locked = **Liegt fest:** Ein Würfel, den du beim zweiten Wurf hältst, bleibt auch beim dritten liegen. Bis du würfelst, darfst du es dir anders überlegen.
rules-bonus = **Bonus:** { $points } Punkte dazu, wenn diese Felder zusammen mindestens { $threshold } ergeben, also je drei Gleiche. Der Zettel zeigt deinen Stand, z. B. 23/{ $threshold }.
rules-fixed = Immer **{ $points }** Punkte.
rules-further = Ein weiterer Fünferpasch
rules-extra = Bringt jedes Mal { $points } Punkte extra, egal in welchem Feld, wenn bei Fünferpasch schon 50 stehen.
rules-no-extra = Bringt nichts extra.
rules-joker = **Pflichtjoker.** Ist das Feld belegt, auch mit 0, muss der Wurf oben ins Feld seiner Zahl. Ist auch das belegt, in ein freies Feld unten, wo Full House und Straßen voll zählen; sonst als 0 in ein Feld oben.
rules-no-joker = Er zählt wie jeder andere Wurf und ist kein Full House.

how-upper = Es zählen nur die Würfel mit der Augenzahl des Feldes.
how-one_pair = Die Summe des höchsten Paars
how-two_pairs = Die Summe zweier verschiedener Paare
how-three_of_a_kind = Alle Augen, bei mindestens drei gleichen
how-four_of_a_kind = Alle Augen, bei mindestens vier gleichen
how-full_house = Drei gleiche und ein anderes Paar
how-small_straight = Vier Zahlen in Folge
how-large_straight = Fünf Zahlen in Folge
how-five_of_a_kind = Fünf gleiche Würfel
how-chance = Alle Augen, egal was liegt
how-yatzy-three_of_a_kind = Die Summe von drei gleichen Würfeln
how-yatzy-four_of_a_kind = Die Summe von vier gleichen Würfeln
how-yatzy-small_straight = Nur 1 2 3 4 5
how-yatzy-large_straight = Nur 2 3 4 5 6
how-yatzy-full_house = Alle Augen, für drei gleiche und ein anderes Paar
how-yacht-four_of_a_kind = { how-yatzy-four_of_a_kind }
how-yacht-small_straight = { how-yatzy-small_straight }
how-yacht-large_straight = { how-yatzy-large_straight }
how-yacht-full_house = { how-yatzy-full_house }
how-yacht_dice-full_house = { how-yatzy-full_house }

level-easy = Leicht
level-normal = Mittel
level-hard = Schwer
level-perfect = Perfekt
level-easy-about = Im Schnitt etwa 170 (Klassisch)
level-normal-about = Im Schnitt etwa 210 (Klassisch)
level-hard-about = Im Schnitt etwa 240 (Klassisch)
level-perfect-about = Macht nie Fehler: 254,6 (Klassisch)

## Yacht Dice

box-chance--yacht_dice = Auswahl
box-five_of_a_kind--yacht_dice = Yacht
short-five_of_a_kind--yacht_dice = { box-five_of_a_kind--yacht_dice }
rules-further--yacht_dice = Ein weiterer Yacht-Wurf
moment-five-1--yacht_dice = 🎉 **YACHT!** 🎉
moment-scored-five-1--yacht_dice = 🎉 Yacht für { $name }!
result-five--yacht_dice = 🎉 Yacht: { $names }
