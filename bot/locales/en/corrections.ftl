### Real dice: changing a result in the week after its game.

button-strike = Strike this game
button-unstrike = Count it again
button-confirm-strike = Yes, strike it
button-keep-result = No, keep it
ask-strike = Strike game { $game }? It will count in no standings or stats, for anyone at the table. You can take that back until a week after the game.
struck = Struck by its players: this game does not count.
# `$time` is a time such as "in 6 days".
correct-until = Game { $game } becomes final { $time }.
kind-struck = Struck
kind-corrected = Corrected
error-result-final = A result can be changed for a week after the game. This one is final.
error-void-by-admin = An admin has struck this game, so only an admin can count it again.
