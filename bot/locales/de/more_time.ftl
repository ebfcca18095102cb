### More time: a week for a turn, from the one who waits.

button-more-time = Mehr Zeit
more-time-given = ⏳ { $name } schenkt Zeit
error-more-time-own-turn = Du bist am Zug. Nur wer wartet, kann dir eine Woche mehr geben.
error-more-time-enough = Mehr als { $weeks } Extrawochen auf Vorrat gehen nicht. Später kannst du wieder eine geben.
error-more-time-stale = Die Frist hat sich gerade geändert. Sieh dir die neue an und tippe noch einmal für eine weitere Woche.
error-more-time-not-here = Mehr Zeit gibt es nur in langsamen Spielen zu zweit, außerhalb eines Pokals.
