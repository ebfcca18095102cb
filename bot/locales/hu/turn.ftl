### Hungarian. This translation is model-written.

button-roll = Dobás
button-finish = Befejezés
button-keep-dice = Csak { $dice } marad, dobás
button-take = Beírás: { $box }, { $points } pont
button-no-keep = Megtartás és dobás
button-no-take = Beírás
button-no-die = Üres
title-round = { $round }. kör { $rounds ->
        [12] a 12-ből
        [13] a 13-ból
        [15] a 15-ből
       *[other] (összesen { $rounds })
    }
total = Összesen: **{ $points }**
place = { $players } közül { $place }. hely
stage-to-roll = Jöhet a dobás
# Unescaped, a number and a dot at the start of a line make a list.
stage-roll = { $roll }\. dobás{ $rolls ->
        [3] {""}
       *[other] {" "}(összesen { $rolls })
    }
stage-last = Utolsó dobás
stage-full = Betelt a lapod
tip-roll = Nyomd meg: **Dobás**
tip-keep = Koppints arra, ami marad
tip-held = Marad **{ $dice }**: dobj
tip-score = **{ $dice }** · Válassz rovatot
clock = { $span }, vége: { $until }
clock-day = vége: { $until }
span-s = { $count } mp
span-min = { $count } perc
span-h = { $count } óra
span-d = { $count } nap
locked-now = 🔒 A zárolt kockák már maradnak
locked-next = Amit megtartasz, az végig marad
end-votes = { $players } közül { $votes } leállna: `/{ $command } end`
decided = 🏆 A többiek kiszálltak: { $name } nyert!
decided-short = 🏁 A többiek kiszálltak. A győzelemhez még { $boxes } rovat kell.
decided-next = Játssz tovább, vagy zsebeld be a győzelmet: `/{ $command } leave`.

card-bonus = Bónusz
short-three_of_a_kind = { box-three_of_a_kind }
short-four_of_a_kind = { box-four_of_a_kind }
short-small_straight = { box-small_straight }
short-large_straight = { box-large_straight }
short-five_of_a_kind = { box-five_of_a_kind }

call-turn = { $mentions }, te jössz
call-round = Új kör: a Megnyitás gombbal játszhatsz. { $mentions }
call-reminder = ⏰ { $mentions }, mindjárt lejár az idő
call-timed-out = { $mentions }: egymás után kétszer járt le az idő, ez kiesést jelent.
call-invited = { $mentions }, { $name } kockázni hív. Nyomd meg a Beülök gombot.
call-rematch = { $mentions }, { $name } visszavágót kér. Nyomd meg a Beülök gombot.

menu-score = Beírás bármelyik rovatba…
menu-roll-first = Előbb dobj
menu-extra = +{ $points } az újabb pókerért
menu-bonus = Ezzel megvan a bónusz: +{ $points }
menu-how-upper = { $face ->
        [1] Az egyesek
        [2] A kettesek
        [3] A hármasok
        [4] A négyesek
        [5] Az ötösök
       *[6] A hatosok
    } összege
menu-how-fixed = { $how }: { $points } pont

moment-five-1 = 🎉 **PÓKER!** 🎉
moment-five-2 = 🎉 **MIND AZ ÖT! Ez igen!** 🎉
moment-five-3 = 🎉 **ÖT EGYFORMA! Bravó!** 🎉
moment-five-again = 🎉 **MEGINT PÓKER! +{ $points }!** 🎉
joker-own = 🃏 Dzsóker: csak ide írható: { $box }
joker-lower = 🃏 Dzsóker: alul teljes pontot ér
joker-upper = 🃏 Dzsóker: írj nullát a felső részbe
moment-scored-five-1 = 🎉 { $name } pókert dobott!
moment-scored-five-2 = 🎉 { $name }: mind az öt!
moment-scored-five-3 = 🎉 { $name }: öt egyforma!
moment-extra-1 = 💯 { $name } ráduplázott: +{ $points }!
moment-extra-2 = 💯 Újabb póker! { $name } +{ $points }
moment-extra-3 = 💯 { $name }: +{ $points } a ráadás!
moment-bonus-1 = 🎯 { $name } bónuszt kap: +{ $points }
moment-bonus-2 = 🎯 Bónusz! { $name } +{ $points }
moment-bonus-3 = 🎯 { $name }: +{ $points }, itt a bónusz!
moment-lead-1 = 👑 { $name } átvette a vezetést!
moment-lead-2 = 👑 { $name } az élre tört!
moment-lead-3 = 👑 Új éllovas: { $name }!
moment-needs-to-win = 🏁 { $name }: **{ $points }** pont, és nyer
moment-needs-to-lead = 🏁 { $name }: **{ $points }** pont, és vezet
moment-needs-to-be-safe = 🏁 { $name }: **{ $points }**, és tuti nyer
moment-needs-to-tie = 🏁 { $name }: **{ $points }** a döntetlenhez

moment-timeout = ⏰ { $name } kifutott az időből
last-chance = ⚠️ Még egy késés, és kiesés
