### More time: a week for a turn, from the one who waits.

button-more-time = Mer tid
more-time-given = ⏳ { $name } gav mer tid
error-more-time-own-turn = Det är din tur. Bara den som väntar kan ge dig en vecka till.
error-more-time-enough = Ingen kan ha mer än { $weeks } extra veckor till godo. Du kan ge en till senare.
error-more-time-stale = Tidsgränsen har just ändrats. Titta på den nya och tryck igen för att lägga till en vecka.
error-more-time-not-here = Mer tid finns bara i långsamma spel mellan två personer, utanför en cup.
