### Polish. This translation is model-written.

button-roll = Rzuć
button-finish = Dokończ
button-keep-dice = Zostaw tylko { $dice } i rzuć
button-take = Zapisz { $points }: { $box }
button-no-keep = Zostaw i rzuć
button-no-take = Zapisz
button-no-die = Pusto
title-round = Runda { $round } z { $rounds }
total = Razem: **{ $points }**
place = miejsce { $place } z { $players }
stage-to-roll = Pora na rzut
stage-roll = Rzut { $roll } z { $rolls }
stage-last = Ostatni rzut
stage-full = Twoja karta jest pełna
tip-roll = Naciśnij **Rzuć**
tip-keep = Dotknij kości, by je zostawić
tip-held = Zostawiasz **{ $dice }**: rzuć
tip-score = **{ $dice }** · Wybierz pole
clock = { $span }, do { $until }
clock-day = do { $until }
span-s = { $count } sek.
# As in English.
span-min = { $count } min
span-h = { $count } godz.
span-d = { $count } dni
locked-now = 🔒 Zablokowane kości już zostają
locked-next = Zostawione kości się zablokują
end-votes = Głosy za `/{ $command } end`: { $votes } z { $players }
decided = 🏆 Reszta odeszła: { $name } wygrywa!
decided-short = 🏁 Reszta odeszła. Do wygranej wypełnij jeszcze { $boxes ->
        [one] 1 pole.
        [few] { $boxes } pola.
       *[many] { $boxes } pól.
    }
decided-next = Graj dalej albo odbierz wygraną: `/{ $command } leave`.

card-bonus = Premia
short-three_of_a_kind = { box-three_of_a_kind }
short-four_of_a_kind = { box-four_of_a_kind }
short-small_straight = { box-small_straight }
short-large_straight = { box-large_straight }
short-five_of_a_kind = Pięć jedn.

call-turn = { $mentions }, twoja kolej
call-round = Nowa runda: naciśnij Otwórz, żeby zagrać. { $mentions }
call-reminder = ⏰ { $mentions }, kończy się czas
call-timed-out = { $mentions }: czas minął dwa razy z rzędu, więc to koniec udziału w tej grze.
call-invited = { $mentions }, { $name } zaprasza do gry w kości. Naciśnij Dołącz.
call-rematch = { $mentions }, { $name } chce rewanżu. Naciśnij Dołącz.

menu-score = Zapisz w dowolnym polu…
menu-roll-first = Najpierw rzuć
menu-extra = +{ $points } za kolejne pięć jednakowych
menu-bonus = Daje premię { $points } pkt
menu-how-upper = Suma kości, na których wypadło { $face }
menu-how-fixed = { $how }: { $points } pkt

moment-five-1 = 🎉 **PIĘĆ JEDNAKOWYCH!** 🎉
moment-five-2 = 🎉 **CAŁA PIĄTKA! Brawo!** 🎉
moment-five-3 = 🎉 **KOMPLET! Brawo!** 🎉
moment-five-again = 🎉 **ZNOWU PIĘĆ! To +{ $points }!** 🎉
joker-own = 🃏 Joker: tylko w pole { $box }
joker-lower = 🃏 Joker: na dole pełne punkty
joker-upper = 🃏 Joker: wpisz 0 w górnej sekcji
moment-scored-five-1 = 🎉 { $name }: pięć jednakowych!
moment-scored-five-2 = 🎉 { $name } ma całą piątkę!
moment-scored-five-3 = 🎉 { $name } wyrzuca komplet!
moment-extra-1 = 💯 { $name } znów ma pięć: +{ $points }!
moment-extra-2 = 💯 Powtórka! { $name } +{ $points }
moment-extra-3 = 💯 { $name } zgarnia +{ $points }!
moment-bonus-1 = 🎯 { $name } ma premię: +{ $points }
moment-bonus-2 = 🎯 Premia! { $name } +{ $points }
moment-bonus-3 = 🎯 { $name } zgarnia premię +{ $points }
moment-lead-1 = 👑 { $name } prowadzi!
moment-lead-2 = 👑 { $name } wychodzi na czoło!
moment-lead-3 = 👑 Zmiana lidera: { $name }!
moment-needs-to-win = 🏁 { $name }: **{ $points }** do wygranej
moment-needs-to-lead = 🏁 { $name }: **{ $points }**, by prowadzić
moment-needs-to-be-safe = 🏁 { $name }: **{ $points }** i pewna wygrana
moment-needs-to-tie = 🏁 { $name }: **{ $points }** pkt do remisu

moment-timeout = ⏰ { $name }: czas minął
last-chance = ⚠️ Kolejne spóźnienie wyklucza
