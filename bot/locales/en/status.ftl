### What `status` tells an admin.

cmd-status = See how the game is doing in this server
title-server-status = This server
past-week = Last 7 days
past-month = Last 30 days
server-players = Players: **{ $players }**, returning: **{ $returning }**
server-games = Games finished: **{ $games }**
server-returning = Returning: played on two or more of those days. Guests and computers are not counted.
server-scheduled = Scheduled
server-daily = Daily post: { $where }
server-season = Season’s post: { $where }
server-off = off
server-channel-gone = ⚠️ its channel was deleted
server-paused = paused
server-no-events = No game nights or cups
server-permissions = My permissions
server-permitted = ✅ None is missing where I need it.
server-lacks = ⚠️ In { $channel } I need: **{ $permissions }**
server-more-channels = Other channels that lack some: { $channels }
server-role = ⚠️ I cannot give the champion’s role. { $reason }
permission-attach_files = Attach Files
permission-read_message_history = Read Message History
permission-pin_messages = Pin Messages
