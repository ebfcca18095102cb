### More time: a week for a turn, from the one who waits.

button-more-time = Más tiempo
more-time-given = ⏳ { $name } dio más tiempo
error-more-time-own-turn = Es tu turno. Solo quien espera puede darte una semana más.
error-more-time-enough = Nadie puede acumular más de { $weeks } semanas extra. Podrás dar otra más adelante.
error-more-time-stale = El plazo acaba de cambiar. Mira el nuevo y vuelve a pulsar para añadir una semana.
error-more-time-not-here = Solo se puede dar más tiempo en partidas lentas entre dos personas, fuera de una copa.
