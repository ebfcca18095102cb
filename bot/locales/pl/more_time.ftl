### More time: a week for a turn, from the one who waits.

button-more-time = Daj czas
more-time-given = ⏳ { $name } daje więcej czasu
error-more-time-own-turn = Teraz twoja kolej. Dodatkowy tydzień może ci dać tylko osoba, która czeka.
error-more-time-enough = W zapasie można mieć najwyżej { $weeks } dodatkowe tygodnie. Kolejny możesz dać później.
error-more-time-stale = Termin właśnie się zmienił. Sprawdź nowy i naciśnij jeszcze raz, aby dodać tydzień.
error-more-time-not-here = Czas można dać tylko w wolnej grze dwóch osób, poza pucharem.
