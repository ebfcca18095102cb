### The game's own words. Box and row names are at most 16 characters, so that a card fits a phone.
### A line cannot begin with a star, so {""} stands before bold text there.

decimal-mark = .
colon = :

box-ones = Ones
box-twos = Twos
box-threes = Threes
box-fours = Fours
box-fives = Fives
box-sixes = Sixes
box-one_pair = One pair
box-two_pairs = Two pairs
box-three_of_a_kind = Three of a kind
box-four_of_a_kind = Four of a kind
box-full_house = Full house
box-small_straight = Small straight
box-large_straight = Large straight
box-five_of_a_kind = Five of a kind
box-chance = Chance
short-one_pair = Pair

row-upper-sum = Upper sum
row-bonus = Bonus at { $threshold }
row-with-bonus = With bonus
row-lower-sum = Lower sum
row-extra = Extra +{ $points }s
row-grand-total = Grand total

# What the dice would pay: the key under a card, and the same in plain text.
card-key = ( ) = what this roll would score
open-for-points = This roll would score: { $boxes }.
open-for-nothing = Would score 0: { $boxes }.
open-but-barred = Open, but not allowed this time: { $boxes }.

section-upper = Upper section
section-lower = Lower section

## Rule sets

rules-classic = Classic
rules-classic-about = The standard game, as sold in shops.
rules-polish = Polish
rules-polish-about = Gra w kości: the classic card, with no joker.
rules-hungarian = Hungarian
rules-hungarian-about = Kockapóker: the classic card, with locked holds.
rules-german = German
rules-german-about = The classic card, with no joker and no extra 100.
rules-yatzy = Yatzy
rules-yatzy-about = The Nordic game: fifteen boxes, with pairs, and only the dice that make a combination count.
rules-yacht = Yacht
rules-yacht-about = The old game, not Yacht Dice: no bonus, and both straights take five dice.
rules-yacht_dice = Yacht Dice
rules-yacht_dice-about = The console game. Unlike Yacht, it has a bonus of 35, and four in a row is a small straight.

help-play =
    Fill every box on your card. The highest total wins.
    🎲 **Roll** up to three times a turn.
    ✋ **Tap a die** to hold it.
    ✍️ **Score** in one open box. The card shows in (brackets) what each would pay. The choice is yours.

    `/{ $command } start` opens a lobby: **{ button-join }** to sit down, **{ button-begin }** to play. Add a computer, or change the **Options**.
    `mode:real` scores real dice
    `/{ $command } daily` is today’s challenge
    -# Boards look empty? Choose plain text in `/{ $command } me`.

title-rules = Rules
rules-turn =
    {""}**The goal** is the highest total after { $rounds } rounds; a tie shares the place.
    {""}**A turn:** roll five dice. Hold the ones you like and roll the rest, up to three rolls in all. Then fill one empty box, with 0 if the dice do not fit. Each box is used once.
rules-free = A die that you held may be released and rolled again.
rules-locked = **Locked holds:** a die that you hold for the second roll stays for the third too. You can take a hold back until you roll.
rules-bonus = **Bonus:** { $points } more if these boxes add up to at least { $threshold }, as three of each face do. The card shows your progress, such as 23/{ $threshold }.
rules-fixed = Always **{ $points }** points.
rules-further = A further five of a kind
rules-extra = Earns { $points } more each time, whatever box takes it, if the five-of-a-kind box holds 50.
rules-no-extra = Earns nothing extra.
rules-joker = **Forced joker.** Once that box is filled, even with 0, the dice must go in the upper box of their face. If that is filled they go in any empty lower box, where full house and the straights pay in full; failing that, as a 0 in an upper box.
rules-no-joker = It scores like any other roll, and is not a full house.

## How boxes score. `how-RULES-BOX` takes the place of `how-BOX` for one rule set.

how-upper = Add up only the dice that show the box’s face.
how-one_pair = The sum of the highest pair
how-two_pairs = The sum of two pairs of different faces
how-three_of_a_kind = The sum of all five dice, if three or more match
how-four_of_a_kind = The sum of all five dice, if four or more match
how-full_house = Three of one face and two of another
how-small_straight = Four numbers in a row
how-large_straight = Five numbers in a row
how-five_of_a_kind = All five dice match
how-chance = The sum of all five dice, whatever they show
how-yatzy-three_of_a_kind = The sum of three dice that match
how-yatzy-four_of_a_kind = The sum of four dice that match
how-yatzy-small_straight = Only 1 2 3 4 5
how-yatzy-large_straight = Only 2 3 4 5 6
how-yatzy-full_house = The sum of all five dice, for three of one face and two of another
how-yacht-four_of_a_kind = { how-yatzy-four_of_a_kind }
how-yacht-small_straight = { how-yatzy-small_straight }
how-yacht-large_straight = { how-yatzy-large_straight }
how-yacht-full_house = { how-yatzy-full_house }
how-yacht_dice-full_house = { how-yatzy-full_house }

## Computers

level-easy = Easy
level-normal = Normal
level-hard = Hard
level-perfect = Perfect
level-easy-about = Averages about 170 in Classic
level-normal-about = Averages about 210 in Classic
level-hard-about = Averages about 240 in Classic
level-perfect-about = Never makes a mistake: 254.6 in Classic

## `ID--RULES` takes the place of `ID` in one rule set. Each language has those that it needs.

box-chance--yacht_dice = Choice
box-five_of_a_kind--yacht_dice = Yacht
short-five_of_a_kind--yacht_dice = { box-five_of_a_kind--yacht_dice }
rules-further--yacht_dice = A further Yacht
moment-five-1--yacht_dice = 🎉 **YACHT!** 🎉
moment-scored-five-1--yacht_dice = 🎉 Yacht for { $name }!
result-five--yacht_dice = 🎉 Yacht: { $names }
