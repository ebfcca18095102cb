### Swedish. This translation is model-written.

decimal-mark = ,
colon = :

box-ones = Ettor
box-twos = Tvåor
box-threes = Treor
box-fours = Fyror
box-fives = Femmor
box-sixes = Sexor
box-one_pair = Par
box-two_pairs = Två par
box-three_of_a_kind = Tretal
box-four_of_a_kind = Fyrtal
box-full_house = Kåk
box-small_straight = Liten stege
box-large_straight = Stor stege
box-five_of_a_kind = Yatzy
box-chance = Chans
short-one_pair = { box-one_pair }

row-upper-sum = Summa övre
row-bonus = Bonus vid { $threshold }
row-with-bonus = Med bonus
row-lower-sum = Summa nedre
row-extra = Extra +{ $points }
row-grand-total = Totalt

card-key = ( ) = vad slaget skulle ge
open-for-points = Slaget skulle ge: { $boxes }.
open-for-nothing = Det skulle ge 0 i: { $boxes }.
open-but-barred = Lediga, men inte tillåtna nu: { $boxes }.

section-upper = Övre delen
section-lower = Nedre delen

rules-classic = Klassisk
rules-classic-about = Det internationella standardspelet: tretton rutor, med joker.
rules-polish = Polsk
rules-polish-about = Gra w kości: det klassiska protokollet, utan joker.
rules-hungarian = Ungersk
rules-hungarian-about = Kockapóker: det klassiska protokollet, med låsta tärningar.
rules-german = Tysk
rules-german-about = Det klassiska protokollet, utan joker och utan extra 100.
# As in English.
rules-yatzy = Yatzy
rules-yatzy-about = Det nordiska spelet: femton rutor, med par. Bara tärningarna i kombinationen räknas.
# As in English.
rules-yacht = Yacht
rules-yacht-about = Det gamla spelet, inte Yacht Dice: ingen bonus, och båda stegarna kräver fem tärningar.
# As in English.
rules-yacht_dice = Yacht Dice
rules-yacht_dice-about = Konsolspelet. Till skillnad från Yacht: 35 i bonus, och fyra i följd är en liten stege.

help-play =
    Fyll alla rutor i protokollet. Högst summa vinner.
    🎲 **Slå** upp till tre gånger per tur.
    ✋ **Tryck på en tärning** för att spara den.
    ✍️ **Skriv in** i en ledig ruta. Protokollet visar inom (parentes) vad varje ruta skulle ge. Du väljer.

    `/{ $command } start` öppnar ett bord: **{ button-join }** och sedan **{ button-begin }**. Lägg till en dator eller ändra **Alternativ**.
    `mode:real` riktiga tärningar
    `/{ $command } daily` är dagens spel
    -# Tomt bräde? Välj ren text i `/{ $command } me`.

title-rules = Regler
rules-turn =
    {""}**Målet** är flest poäng efter { $rounds } rundor; vid lika delas platsen.
    {""}**Din tur:** slå fem tärningar. Spara vilka du vill och slå om resten, högst tre slag totalt. Fyll sedan en ledig ruta, eller stryk den med 0 om tärningarna inte passar. Varje ruta används en gång.
rules-free = En sparad tärning får släppas och slås om.
rules-locked = **Låsta tärningar:** en tärning som du sparar till andra slaget ligger kvar även i det tredje. Du kan ändra dig tills du slår.
rules-bonus = **Bonus:** { $points } poäng till om de här rutorna ger minst { $threshold }, alltså tre av varje. Protokollet visar hur du ligger till, t.ex. 23/{ $threshold }.
rules-fixed = Alltid **{ $points }** poäng.
rules-further = En yatzy till
rules-extra = Ger { $points } extra varje gång, oavsett ruta, om det står 50 i rutan Yatzy.
rules-no-extra = Ger inget extra.
rules-joker = **Tvingande joker.** När den rutan är fylld, även med 0, måste slaget skrivas på sin siffra i övre delen. Är den fylld tar du en ledig ruta i nedre delen, där kåk och stegar ger full poäng; annars stryks en ruta i övre delen.
rules-no-joker = Den räknas som vilket slag som helst, och är ingen kåk.

how-upper = Räkna bara tärningarna som visar rutans siffra.
how-one_pair = Summan av det högsta paret
how-two_pairs = Summan av två olika par
how-three_of_a_kind = Summan av alla fem, om minst tre är lika
how-four_of_a_kind = Summan av alla fem, om minst fyra är lika
how-full_house = Tre lika och ett annat par
how-small_straight = Fyra siffror i följd
how-large_straight = Fem siffror i följd
how-five_of_a_kind = Alla fem lika
how-chance = Summan av alla fem, vad de än visar
how-yatzy-three_of_a_kind = Summan av tre lika
how-yatzy-four_of_a_kind = Summan av fyra lika
how-yatzy-small_straight = Bara 1 2 3 4 5
how-yatzy-large_straight = Bara 2 3 4 5 6
how-yatzy-full_house = Summan av alla fem, för tre lika och ett annat par
how-yacht-four_of_a_kind = { how-yatzy-four_of_a_kind }
how-yacht-small_straight = { how-yatzy-small_straight }
how-yacht-large_straight = { how-yatzy-large_straight }
how-yacht-full_house = { how-yatzy-full_house }
how-yacht_dice-full_house = { how-yatzy-full_house }

level-easy = Lätt
level-normal = Medel
level-hard = Svår
level-perfect = Perfekt
level-easy-about = Snittar ca 170 (Klassisk)
level-normal-about = Snittar ca 210 (Klassisk)
level-hard-about = Snittar ca 240 (Klassisk)
level-perfect-about = Gör aldrig fel: 254,6 (Klassisk)

## Yacht Dice

box-chance--yacht_dice = Choice
box-five_of_a_kind--yacht_dice = Yacht
short-five_of_a_kind--yacht_dice = { box-five_of_a_kind--yacht_dice }
rules-further--yacht_dice = En Yacht till
moment-five-1--yacht_dice = 🎉 **YACHT!** 🎉
moment-five-2--yacht_dice = 🎉 **YACHT! Vilket slag!** 🎉
moment-scored-five-1--yacht_dice = 🎉 Yacht för { $name }!
moment-scored-five-2--yacht_dice = 🎉 { $name } slog Yacht!
result-five--yacht_dice = 🎉 Yacht: { $names }
