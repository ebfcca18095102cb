### Reminders of the daily game.

button-remind-on = Remind me
button-remind-off = Stop reminders
me-remind-on = ⏰ Daily not played? I ping you 3 hours before it closes.
me-remind-off = ⏰ I can remind you of the daily game before it closes.
reminder = ⏰ **Still time for today’s daily game!** It closes at { $time }. 🔥 Play to keep a streak going.
reminder-last = Last reminder, unless you play today: { $names }
reminder-stopped = 🔕 You get no more reminders in this server. `/{ $command } me` turns them on again.
error-no-place-to-remind = I cannot post a reminder in this channel. Ask again in one where I may write and games are allowed.
