### Challenges, and games over days.

call-ended = { $mentions }, it is over
pace-relaxed = Relaxed: 3 days
lobby-speed-relaxed = Relaxed
lobby-pace-turns-relaxed = With company, each roll or score gets 3 days.
lobby-pace-party-relaxed = Each round gets 9 days.
cmd-challenge = Challenge someone: one tap accepts and begins
cmd-challenge-player = Whom to challenge. Leave it out, and anyone may accept
cmd-challenge-rules = { cmd-start-rules }
cmd-challenge-house = { cmd-start-house }
cmd-challenge-pace = { cmd-start-pace }
# In a member’s Apps menu. At most 32 characters.
apps-challenge = Challenge to dice
title-challenge = Challenge
challenge-line = ⚔️ { $name } challenges { $rival }
call-challenge = { $mentions }, { $name } wants to play you
# Stands before a time such as "in 15 minutes".
challenge-lapses = Without an answer it lapses
button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
ending-declined = The challenge was declined.
ending-lapsed = The challenge got no answer, and has lapsed.
ending-withdrawn = The challenge is off.
challenge-sent = Your challenge is up.
challenge-begun = You have accepted, and the game is on.
challenge-tap = You have accepted, but I cannot write in that chat by myself. Tap **{ $button }** on the challenge there to begin.
challenge-open-already = That rematch is open already.
challenge-twice = You have challenged them already.
rematch-elsewhere = I cannot open that rematch from here. Go to where the game was played, or use `/{ $command } challenge` in a server.
rematch-counts-here = This rematch counts only here, and not where the last game was played. For a game that counts there, use `/{ $command } start` there.
thread-for = { $first } vs { $others }
moved-to-thread = 🎲 The game is on in { $thread }.
error-challenge-you = You cannot challenge yourself. `/{ $command } start` opens a game alone.
error-challenge-bot = A bot cannot accept. To play against me, use `/{ $command } start` with `computer`.
error-challenge-stranger = That person is not in this server, so they could not accept.
error-challenge-not-yours = Only the person who was challenged can answer.
error-challenge-over = That challenge is no longer open.
error-rematch-not-yours = That was a challenge, so its rematch is for its two players. `/{ $command } start` opens a game of your own.
challenge-unseen = I cannot show its board there just now, perhaps as the thread is locked. Nobody times out until I can.
