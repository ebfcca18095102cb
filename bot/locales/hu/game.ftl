### Hungarian. This translation is model-written.

decimal-mark = ,
colon = :

box-ones = 1-es
box-twos = 2-es
box-threes = 3-as
box-fours = 4-es
box-fives = 5-ös
box-sixes = 6-os
box-one_pair = Egy pár
box-two_pairs = Két pár
box-three_of_a_kind = Terc
box-four_of_a_kind = Kvartett
box-full_house = Full House
box-small_straight = Kis sor
box-large_straight = Nagy sor
box-five_of_a_kind = Póker
box-chance = Sansz
short-one_pair = { box-one_pair }

row-upper-sum = Felső összesen
row-bonus = Bónusz ({ $threshold }+)
row-with-bonus = Bónusszal
row-lower-sum = Alsó összesen
row-extra = Extra +{ $points }
row-grand-total = Mindösszesen

card-key = ( ) = ennyit érne ez a dobás
open-for-points = Ez a dobás ennyit érne: { $boxes }.
open-for-nothing = 0 pontot érne: { $boxes }.
open-but-barred = Üres, de most nem választható: { $boxes }.

section-upper = Felső rész
section-lower = Alsó rész

rules-classic = Klasszikus
rules-classic-about = A dobozos játék szabályai.
rules-polish = Lengyel
rules-polish-about = Gra w kości: a klasszikus lap, dzsóker nélkül.
rules-hungarian = Kockapóker
rules-hungarian-about = A magyar változat: a klasszikus lap, de a megtartott kocka nem dobható újra.
rules-german = Német
rules-german-about = A klasszikus lap, dzsóker és plusz 100 pont nélkül.
# As in English.
rules-yatzy = Yatzy
rules-yatzy-about = A skandináv változat: tizenöt rovat, párokkal, és csak a kombinációt alkotó kockák számítanak.
# As in English.
rules-yacht = Yacht
rules-yacht-about = A régi változat, nem a Yacht Dice: nincs bónusz, és mindkét sorhoz öt kocka kell.
# As in English.
rules-yacht_dice = Yacht Dice
rules-yacht_dice-about = A konzolos változat. A Yachttól eltérően van 35 pontos bónusz, és a kis sorhoz elég négy kocka.

help-play =
    Töltsd ki a lapod minden rovatát. A legtöbb pont nyer.
    🎲 **Dobj** körönként legfeljebb háromszor.
    ✋ **Koppints** a megtartandó kockákra.
    ✍️ **Írd be** egy üres rovatba. A lap (zárójelben) mutatja, melyik mennyit érne. Te döntesz.

    `/{ $command } start` asztalt nyit: **{ button-join }**, majd **{ button-begin }**. Hívhatsz gépi ellenfelet is; a többi: **Beállítások**.
    `mode:real` igazi kockákhoz
    `/{ $command } daily` a napi játék
    -# Üres a tábla? Kérj egyszerű szöveget: `/{ $command } me`.

title-rules = Szabályok
rules-turn =
    {""}**A cél:** a legtöbb pont { $rounds } kör után; egyenlőségnél holtverseny van.
    {""}**Egy kör:** dobj öt kockával. Tartsd meg, ami tetszik, a többivel dobj újra; összesen három dobásod van. Utána tölts ki egy üres rovatot; ha a dobás nem illik bele, nullát írsz. Minden rovat egyszer használható.
rules-free = A megtartott kockát később elengedheted, és újra dobhatsz vele.
rules-locked = **Zárolt kockák:** amelyik kockát a második dobásnál megtartod, az a harmadiknál is marad. Amíg nem dobsz, meggondolhatod magad.
rules-bonus = **Bónusz:** további { $points } pont jár, ha ezekben a rovatokban legalább { $threshold } pontod van, vagyis minden számból három. A lap mutatja, hol tartasz, például 23/{ $threshold }.
rules-fixed = Mindig **{ $points }** pont.
rules-further = Újabb póker
rules-extra = Minden alkalommal további { $points } pontot ér, bármelyik rovatba írod, ha a Póker rovatban 50 áll.
rules-no-extra = Nem jár érte külön pont.
rules-joker = **Kötelező dzsóker.** Ha a Póker rovat már ki van töltve, akár nullával, a dobást a számának megfelelő felső rovatba kell írni. Ha az foglalt, bármelyik üres alsó rovatba mehet, ahol a Full House és a sorok teljes pontot érnek; ha ilyen sincs, nullaként egy felső rovatba.
rules-no-joker = Úgy számít, mint bármely más dobás, és nem Full House.

how-upper = Csak a rovat számát mutató kockákat add össze.
how-one_pair = A legnagyobb pár összege
how-two_pairs = Két különböző pár összege
how-three_of_a_kind = Mind az öt kocka összege, ha legalább három egyforma
how-four_of_a_kind = Mind az öt kocka összege, ha legalább négy egyforma
how-full_house = Három egyforma és egy másik pár
how-small_straight = Négy egymást követő szám
how-large_straight = Öt egymást követő szám
how-five_of_a_kind = Öt egyforma
how-chance = Mind az öt kocka összege, bármit mutatnak
how-yatzy-three_of_a_kind = A három egyforma összege
how-yatzy-four_of_a_kind = A négy egyforma összege
how-yatzy-small_straight = Csak 1 2 3 4 5
how-yatzy-large_straight = Csak 2 3 4 5 6
how-yatzy-full_house = Mind az öt kocka összege, ha van három egyforma és egy másik pár
how-yacht-four_of_a_kind = { how-yatzy-four_of_a_kind }
how-yacht-small_straight = { how-yatzy-small_straight }
how-yacht-large_straight = { how-yatzy-large_straight }
how-yacht-full_house = { how-yatzy-full_house }
how-yacht_dice-full_house = { how-yatzy-full_house }

level-easy = Kezdő
level-normal = Haladó
level-hard = Profi
level-perfect = Tökéletes
level-easy-about = Átlaga kb. 170 a klasszikus játékban
level-normal-about = Átlaga kb. 210 a klasszikus játékban
level-hard-about = Átlaga kb. 240 a klasszikus játékban
level-perfect-about = Sosem hibázik: 254,6 a klasszikus játékban

## Yacht Dice

box-chance--yacht_dice = Choice
box-five_of_a_kind--yacht_dice = Yacht
short-five_of_a_kind--yacht_dice = { box-five_of_a_kind--yacht_dice }
rules-further--yacht_dice = Újabb Yacht
moment-five-1--yacht_dice = 🎉 **YACHT!** 🎉
moment-scored-five-1--yacht_dice = 🎉 { $name } Yachtot dobott!
result-five--yacht_dice = 🎉 Yacht: { $names }
