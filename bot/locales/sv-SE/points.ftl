error-entry-unreadable = Det förstår jag inte. Skriv de fem tärningarna, som 66352, eller poängen, som 25, eller x för att stryka en ruta.
error-dice-or-points = Tärningar eller poäng? Av tärningarna behöver jag alla fem, som 66352. Skriv poäng som ett enda tal, som 25. Inget ändrades.
error-points-impossible = Ingen ruta ger { $points } med de här reglerna. Räkna inte med bonus, den lägger jag till. Var det tärningar, skriv alla fem.
error-points-box-filled = { $points } passar inte i någon tom ruta. { $box } hade gått, men är redan ifylld. Inget ändrades.
error-points-not-in-box = Inget kast ger { $points } i { $box }. Inget ändrades.
error-points-need-dice = Det vore fem lika en gång till. För bonusen eller en joker behöver jag de fem tärningarna, som 66666.
error-later-points-not-in-box = Inget ändrades: poängen från runda { $round } skulle hamna i { $box }, där inget kast ger dem. Rätta först den turen.
error-later-points-need-dice = Inget ändrades: { $box } i runda { $round } vore då fem lika en gång till. Rätta först den turen, med dess fem tärningar.
