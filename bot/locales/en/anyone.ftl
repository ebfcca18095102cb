### Open challenges, which anyone may accept.

title-anyone = Open challenge
anyone-line = ⚔️ { $name } challenges anyone
anyone-how = The first to tap **{ $button }** plays.
challenge-pace = { $pace } for each roll or score.
anyone-yours = You challenge anyone
button-anyone = Find opponent
button-anyone-again = Ask again
anyone-offer = Nobody around? An open challenge waits 3 days for an opponent.
anyone-lapsed = Nobody came by this time. Another day may bring more luck.
challenge-paired = Someone was waiting for just this game, and it is on.
anyone-twice = Your open challenge is still waiting. To make another, withdraw it first.
error-anyone-own = This is your own challenge. I will call you when someone has accepted and it is your turn.
error-anyone-taken = Someone else has accepted that challenge. `/{ $command } challenge` makes one of your own.
error-anyone-not-now = You cannot accept that challenge just now. `/{ $command } challenge` makes one of your own.
error-anyone-in-dm = There is nobody else here to accept. Use `/{ $command } challenge` in a server, or `/{ $command } start` to play alone or against me.
error-anyone-in-chat = An open challenge needs a server that has added me. Here, name a player, or use `/{ $command } start` for a game that anyone can join.
call-ask-again = { $mentions }, shall I ask again?
