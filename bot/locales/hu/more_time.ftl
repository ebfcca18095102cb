### More time: a week for a turn, from the one who waits.

button-more-time = Több idő
more-time-given = ⏳ { $name } még adott időt
error-more-time-own-turn = Te jössz. Csak az adhat neked még egy hetet, aki vár.
error-more-time-enough = Senkinek sem lehet { $weeks } hétnél több tartaléka. Később adhatsz újabbat.
error-more-time-stale = A határidő épp megváltozott. Nézd meg az újat, és koppints újra, ha adnál még egy hetet.
error-more-time-not-here = Több időt csak kétszemélyes lassú játékban lehet adni, kupán kívül.
