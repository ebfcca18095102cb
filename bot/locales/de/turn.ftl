### German. This translation is model-written.

button-roll = Würfeln
button-finish = Zum Ende
button-keep-dice = Nur { $dice } halten, würfeln
button-take = { $box }: { $points } eintragen
button-no-keep = Halten und würfeln
button-no-take = Eintragen
button-no-die = Leer
title-round = Runde { $round } von { $rounds }
total = Summe: **{ $points }**
place = Platz { $place } von { $players }
stage-to-roll = Noch kein Wurf
stage-roll = Wurf { $roll } von { $rolls }
stage-last = Letzter Wurf
stage-full = Dein Zettel ist voll
tip-roll = Tippe auf **Würfeln**
tip-keep = Zum Halten Würfel antippen
tip-held = **{ $dice }** gehalten: würfle
tip-score = **{ $dice }** · Wähle ein Feld
clock = { $span }, bis { $until }
clock-day = bis { $until }
span-s = { $count } Sek.
span-min = { $count } Min.
span-h = { $count } Std.
span-d = { $count } Tage
locked-now = 🔒 Feste Würfel bleiben liegen
locked-next = Was du hältst, liegt dann fest
end-votes = { $votes } von { $players } für `/{ $command } end`
decided = 🏆 Die anderen sind weg: { $name } gewinnt!
decided-short = 🏁 Die anderen sind weg. Zum Sieg { $boxes ->
        [one] fehlt noch 1 Feld.
       *[other] fehlen noch { $boxes } Felder.
    }
decided-next = Spiel weiter oder hol dir den Sieg mit `/{ $command } leave`.

# As in English.
card-bonus = Bonus
short-three_of_a_kind = { box-three_of_a_kind }
short-four_of_a_kind = { box-four_of_a_kind }
short-small_straight = Kl. Straße
short-large_straight = Gr. Straße
short-five_of_a_kind = { box-five_of_a_kind }

call-turn = { $mentions }, du bist dran
call-round = Neue Runde: Zum Spielen auf Öffnen tippen. { $mentions }
call-reminder = ⏰ { $mentions }, die Zeit wird knapp
call-timed-out = { $mentions }: Zeit zweimal in Folge abgelaufen, damit raus.
call-invited = { $mentions }, { $name } lädt dich zum Würfeln ein. Tippe auf „Dabei!“
call-rematch = { $mentions }, { $name } will Revanche. Zum Mitspielen auf „Dabei!“ tippen.

menu-score = In ein Feld eintragen…
menu-roll-first = Erst würfeln
menu-extra = +{ $points } für einen weiteren Fünferpasch
menu-bonus = Bringt { $points } Bonuspunkte
menu-how-upper = Nur die { $face }er zählen
menu-how-fixed = { $how }: { $points } Punkte

moment-five-1 = 🎉 **FÜNFERPASCH!** 🎉
moment-five-2 = 🎉 **ALLE FÜNF! Wahnsinn!** 🎉
moment-five-3 = 🎉 **FÜNF GLEICHE! Hut ab!** 🎉
moment-five-again = 🎉 **SCHON WIEDER! +{ $points }!** 🎉
joker-own = 🃏 Joker: nur für { $box }
joker-lower = 🃏 Joker: Unten zählt alles voll
joker-upper = 🃏 Joker: Streich oben ein Feld
moment-scored-five-1 = 🎉 Fünferpasch für { $name }!
moment-scored-five-2 = 🎉 { $name } hat alle fünf!
moment-scored-five-3 = 🎉 Volltreffer für { $name }!
moment-extra-1 = 💯 { $name } legt nach: +{ $points }!
moment-extra-2 = 💯 Noch einer! { $name } +{ $points }
moment-extra-3 = 💯 +{ $points } extra für { $name }!
moment-bonus-1 = 🎯 { $name } hat den Bonus: +{ $points }
moment-bonus-2 = 🎯 Bonus! +{ $points } für { $name }
moment-bonus-3 = 🎯 { $name } holt +{ $points } Bonus
moment-lead-1 = 👑 { $name } geht in Führung!
moment-lead-2 = 👑 { $name } zieht vorbei!
moment-lead-3 = 👑 Jetzt vorn: { $name }!
moment-needs-to-win = 🏁 { $name }: noch **{ $points }** zum Sieg
moment-needs-to-lead = 🏁 { $name }: **{ $points }** bis zur Spitze
moment-needs-to-be-safe = 🏁 { $name }: mit **{ $points }** sicher
moment-needs-to-tie = 🏁 { $name }: **{ $points }** zum Ausgleich

moment-timeout = ⏰ Zeit um für { $name }
last-chance = ⚠️ Noch einmal zu spät: raus
