error-ghost-gone = Det går inte längre att spela mot det här resultatet.
error-ghost-elsewhere = Det resultatet är från en annan server eller chatt.
error-ghost-own = Det är ditt eget resultat. Andra kan försöka slå det.
error-ghost-too-early = Du kan spela de här tärningarna när dagens spel har stängt.
error-ghost-had-dice = Du har redan haft de här tärningarna i det spelet. Välj ett annat resultat.
error-ghost-used = Du har gjort ditt enda försök mot det här resultatet. Välj ett annat.
error-ghost-no-review = Spel { $game } hade redan kända tärningar och har därför ingen analys. Välj ett annat med `game`.
ending-ghost-lapsed = Försöket spelades inte klart på 30 dagar och har stängts.
