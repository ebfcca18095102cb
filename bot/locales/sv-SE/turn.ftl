### Swedish. This translation is model-written.

button-roll = Slå
button-finish = Spela klart
button-keep-dice = Spara bara { $dice } och slå
button-take = Skriv { $points } på { $box }
button-no-keep = Spara och slå
button-no-take = Skriv in
button-no-die = Tom
title-round = Runda { $round } av { $rounds }
total = Totalt: **{ $points }**
place = plats { $place } av { $players }
stage-to-roll = Inget slag än
stage-roll = Slag { $roll } av { $rolls }
stage-last = Sista slaget
stage-full = Ditt protokoll är fullt
tip-roll = Tryck på **Slå**
tip-keep = Tryck på tärningar att spara
tip-held = Du sparar **{ $dice }**: slå igen
tip-score = **{ $dice }** · Välj en ruta
clock = { $span }, till { $until }
clock-day = till { $until }
# As in English.
span-s = { $count } s
# As in English.
span-min = { $count } min
span-h = { $count } tim
span-d = { $count } dagar
locked-now = 🔒 Låsta tärningar ligger kvar
locked-next = Tärningar du sparar låses
end-votes = { $votes } av { $players } vill `/{ $command } end`
decided = 🏆 De andra har gått: { $name } vinner!
decided-short = 🏁 De andra har gått. För att vinna, fyll { $boxes ->
        [one] 1 ruta till.
       *[other] { $boxes } rutor till.
    }
decided-next = Spela vidare, eller ta hem vinsten med `/{ $command } leave`.

# As in English.
card-bonus = Bonus
short-three_of_a_kind = { box-three_of_a_kind }
short-four_of_a_kind = { box-four_of_a_kind }
short-small_straight = { box-small_straight }
short-large_straight = { box-large_straight }
short-five_of_a_kind = { box-five_of_a_kind }

call-turn = { $mentions }, din tur
call-round = Ny runda: tryck på Öppna för att spela. { $mentions }
call-reminder = ⏰ { $mentions }, tiden är snart slut
call-timed-out = { $mentions }: ute ur spelet, eftersom tiden tog slut två gånger i rad.
call-invited = { $mentions }, { $name } vill spela tärning med dig. Tryck på Gå med.
call-rematch = { $mentions }, { $name } vill ha revansch. Tryck på Gå med.

menu-score = Välj ruta…
menu-roll-first = Slå först
menu-extra = +{ $points } för en yatzy till
menu-bonus = Ger { $points } i bonus
menu-how-upper = Summan av tärningarna som visar { $face }
menu-how-fixed = { $how }: { $points } poäng

moment-five-1 = 🎉 **YATZY!** 🎉
moment-five-2 = 🎉 **YATZY! Vilket slag!** 🎉
moment-five-3 = 🎉 **FEM LIKA! Hatten av!** 🎉
moment-five-again = 🎉 **YATZY IGEN! +{ $points }!** 🎉
joker-own = 🃏 Joker: måste tas på { $box }
joker-lower = 🃏 Joker: full poäng i nedre delen
joker-upper = 🃏 Joker: stryk en övre ruta
moment-scored-five-1 = 🎉 Yatzy för { $name }!
moment-scored-five-2 = 🎉 { $name } slog yatzy!
moment-scored-five-3 = 🎉 { $name } sätter fem lika!
moment-extra-1 = 💯 { $name } gör det igen: +{ $points }!
moment-extra-2 = 💯 En till! { $name } +{ $points }
moment-extra-3 = 💯 +{ $points } extra till { $name }!
moment-bonus-1 = 🎯 { $name } får bonusen: +{ $points }
moment-bonus-2 = 🎯 Bonus! +{ $points } till { $name }
moment-bonus-3 = 🎯 { $name } fixar bonusen: +{ $points }
moment-lead-1 = 👑 { $name } tar ledningen!
moment-lead-2 = 👑 { $name } går om!
moment-lead-3 = 👑 Ny i ledningen: { $name }!
moment-needs-to-win = 🏁 { $name }: **{ $points }** kvar till vinst
moment-needs-to-lead = 🏁 { $name }: **{ $points }** till ledning
moment-needs-to-be-safe = 🏁 { $name }: **{ $points }** säkrar vinsten
moment-needs-to-tie = 🏁 { $name }: **{ $points }** till oavgjort

moment-timeout = ⏰ Tiden tog slut för { $name }
last-chance = ⚠️ En gång till betyder ute
