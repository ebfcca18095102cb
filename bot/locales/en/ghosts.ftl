### Ghost games: playing the dice of a finished card.

kind-ghost = Ghost game
button-ghost = Beat this
button-ghost-winner = Beat the winner
ghost-same = Same dice as { $name }: beat **{ $points }**
ghost-so-far = You have { $points }. At this point { $name } had { $theirs }.
ghost-safe = 🏁 Any box will beat { $points }
ghost-too-far = 🏁 { $points } is out of reach
ghost-won = 🏆 You beat { $name }!
ghost-tied = 🤝 A tie with { $name }
ghost-lost = 👻 You did not beat { $name }
ghost-score = {""}**{ $points }** to { $theirs }, on the same dice
ghost-rounds = After each round: you, then { $name }
ghost-for-fun = This was your one try. It counts for nothing else, since the dice were known.
ghost-tally = 👻 { $tries } tried · best: { $name } { $points }
ghost-beaten = 👻 { $mentions }, { $name } beat you on your own dice: **{ $points }** to { $theirs }.
ghost-told-once = You are told once for each game. `/{ $command } me` turns pings off.
ghost-leaving = This is your one try at these dice.
