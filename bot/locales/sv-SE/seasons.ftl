### Swedish. This translation is model-written.

cmd-season = Visa månadens tabell och kora dess mästare
cmd-season-channel = Var den ska visas
cmd-season-role = En roll till mästaren
cmd-season-off = Sluta visa den
by-season = Säsong
period-last_month = Förra månaden
leaderboard-season = { $value } poäng
leaderboard-empty-season = Ingen har poäng för säsongen. `/{ $command } start` öppnar ett spel.
leaderboard-about-season = Fullt protokoll med människor eller i dagens spel: 1–10 poäng, efter antal slagna med halvt protokoll. Dina 20 bästa räknas. Vid lika: förstaplatser, sedan antal slagna.

season-ends = Slutar { $time }
season-empty = Ingen har poäng än. Bli först!
season-past = Tidigare mästare
season-invite = Spela: `/{ $command } start` · `/{ $command } daily`
button-own-place = Min plats
season-won = 👑 { $names } är mästare!
season-shared = 👑 { $names } delar på titeln!
season-no-champion = Ingen mästare: färre än två tog poäng.
season-corrected = Resultatet har ändrats.
season-congratulations = Grattis, { $names }!

season-on = Säsongens tabell finns i { $channel }. Jag håller den aktuell och korar mästaren där när varje månad är slut.
season-off = Säsongen visas inte längre. Poäng och titlar räknas fortfarande.
season-role = Mästaren får { $role } i en månad.
season-no-role = Mästaren får ingen roll.
season-role-stuck = Jag kan varken ge eller ta bort { $role }.
season-role-taken = Jag har tagit tillbaka den. Mästaren får den igen när den inte längre har sådana rättigheter.
season-unpinned-permission = För att fästa tabellen behöver jag behörigheten **Fäst meddelanden** där.
season-unpinned-full = Jag kan inte fästa tabellen: kanalen har för många fästa meddelanden.
error-season-off-alone = Använd `off` utan `channel` och `role`. Inget ändrades.
error-season-channel = Tabellen behöver en textkanal. Välj en med `channel:`.
error-season-role = Inget ändrades. { $reason }
role-fixed = Ingen kan dela ut den rollen.
role-powerful = Den rollen kan moderera eller hantera, på servern eller i en kanal. Det får inte ett pris kunna.
role-not-yours = Du behöver **Hantera roller** och en egen roll ovanför den.
role-orphaned = Den admin som valde den kan inte längre dela ut den. En admin kan välja den på nytt.
role-permission = Jag behöver behörigheten **Hantera roller**.
role-too-high = Den måste ligga under min egen roll i serverns lista.
role-gone = Den har raderats.
season-unchecked = Jag kunde inte kontrollera vad rollen får göra i kanaler som är dolda för mig. Kontrollera dem själv: { $channels }

month-of-year = { $month } { $year }
month-1 = januari
month-2 = februari
month-3 = mars
month-4 = april
month-5 = maj
month-6 = juni
month-7 = juli
month-8 = augusti
month-9 = september
month-10 = oktober
month-11 = november
month-12 = december
