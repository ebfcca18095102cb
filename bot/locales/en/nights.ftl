### Game nights. `$when` is a time that Discord writes in each reader's own language and zone.

cmd-night = Schedule a game night, or list them
cmd-night-day = Which day; the nearest if left out
cmd-night-time = In the server’s time zone: 20:00 or 8pm
cmd-night-channel = Where; here if left out
cmd-night-games = How many games; 3 if left out
cmd-night-weekly = Repeat every week
cmd-night-ping = A role to ping when the sign-up opens
day-monday = Monday
day-tuesday = Tuesday
day-wednesday = Wednesday
day-thursday = Thursday
day-friday = Friday
day-saturday = Saturday
day-sunday = Sunday

## In the channel

title-night = Game night
title-night-so-far = Game night so far
title-night-final = Final table
button-attend = Sign up / drop out
button-night-in = Count me in
button-night-out = Not this time
night-about = Everyone plays at once. The highest sum of scores wins.
night-nobody-yet = Nobody has signed up yet. Be the first!
night-coming = **Signed up ({ $players }):**
and-more = And { $players } more
night-under-way = Under way
night-latecomers = Late? You can join in the first round of any game.
night-was-played = This night is over.
night-was-off = This night is off.
# `$when` is like "20:00".
night-reminder = ⏰ Game night starts here at { $when }.
night-waiting = ⏳ Game night goes on as soon as the game in this channel ends.
night-begun = 🎲 **Game night is on!** Game { $game } of { $games }.
night-next-game = **Game { $game } of { $games }** starts in a minute.
night-seats-kept = Whoever finished the last game keeps their seat.
night-winner = 👑 { $name } wins game night!
night-winners = 👑 { $names } share the crown!
night-outlasted = When all the others quit, whoever is left wins.
night-ended-too-few = Game night is called off: it takes two players.
night-ended-stopped = Game night is over, with no winner.
night-ended-missed = Game night is skipped: I was offline at the hour. Sorry!
night-ended-no-room = Game night is skipped: another game kept the channel.
night-ended-cancelled = An admin has cancelled game night.
night-returns = Next one: { $when }
night-pauses = That is three in a row, so it pauses. An admin can resume it with `/{ $command }-admin night`.
ending-night = The lobby has closed to make way for game night.

## To someone who taps

night-you-in = ✅ You are in. It starts at { $when }, and I will call you here.
night-you-next = ✅ You are in the next game. I will call you when it starts.
night-you-out = You are off the list.
night-you-playing = ✅ You are in the game that is on now.
night-how-to-go = To drop out, use `/{ $command } leave` in { $channel }.
error-night-over = That is over, or was cancelled.
error-night-full = This game night is full: it takes { $seats }.
error-night-last-game = The night’s last game is past its first round, so it is too late to join.

## To admins

title-night-set = Game night is set
title-nights = Game nights
button-night-cancel = Cancel
button-night-resume = Resume
nights-none = No game nights are scheduled.
night-cancelled = The night is cancelled.
night-skipped = That week is cancelled. The later ones stay.
night-gone = That was already over or cancelled, so nothing has changed.
ask-cancel = **Cancel this night?**
ask-cancel-weekly = **Cancel this week, or all weeks?**
button-confirm-cancel = Yes, cancel it
button-cancel-week = Only this week
button-cancel-all = All weeks
button-keep-night = Keep it
night-weekly = every week
night-once = once
night-your-time = Your time: { $when }
# `$when` is like "in 2 days".
night-sign-up-opens = The sign-up is posted { $when }.
night-sign-up-open = The sign-up is open.
night-is-paused = ⏸️ Paused: called off three times in a row.
night-barred = Discord refused my last post there. I need **{ permission-view_channel }**, **{ permission-send_messages }** and **{ permission-embed_links }**.
night-morning = That is in the morning. For { $evening }, cancel and type that.
night-utc = This server’s time zone is UTC. If that is wrong, cancel and set it first: `/{ $command }-admin settings time_zone:`
night-cannot-ping = My ping will be silent until I get **Mention @everyone, @here and All Roles**, or anyone may mention the role.
night-no-threads = I cannot use threads there, so the night will wait if another game is on. Threads need **Create Public Threads** and **{ permission-send_messages_in_threads }**.
error-night-needs-time = Add the hour, like `time:20:00`.
error-night-ping = You cannot mention that role in that channel, so I will not do it for you. Choose another, or leave `ping` out.
error-night-exists = That channel already has a night at that time. To cancel or resume it: `/{ $command }-admin night`
error-too-many-nights = The limit of game nights for a server is { $limit }. To cancel one: `/{ $command }-admin night`
night-sign-up-unsure = I cannot tell whether the sign-up was posted, so I am trying again.
button-schedule = New night
button-schedule-again = Try again
schedule-title = Game night in this channel
schedule-when = When?
schedule-when-hint = Like “friday 8pm”. Time zone: { $zone }
schedule-games = How many games?
schedule-often = Once, or every week?
schedule-often-hint = If left empty: once, unless you wrote something like “fridays 8pm”.
button-cancel-this = Cancel this night
