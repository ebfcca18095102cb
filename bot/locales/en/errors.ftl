### Private notes about why nothing happened.

## Moves

error-stale = The game has moved on since that tap, so nothing changed.
error-hold-too-late = That hold arrived after the roll, so it could not count.
error-not-your-turn = It is not your turn.
error-not-playing = You are not playing in this game.
error-not-begun = That game has not begun.
error-game-over = This game is over.
error-roll-first = Roll the dice first.
error-no-rolls-left = You have no rolls left: pick a box.
error-all-held = All the dice are held: release one, or pick a box.
error-die-locked = That die stayed through the second roll, so it is locked.
error-no-such-die = There is no such die.
error-no-such-box = These rules have no such box.
error-box-filled = That box is filled already.
error-joker-forbids = The joker rule sends this five of a kind to another box.
error-cannot-undo = That can no longer be undone. Undo works once a turn, until the next roll.
error-undo-not-yours = Only the player who filled that box can undo it.
error-undo-too-late = The time for that turn has run out, so it cannot be undone.
error-round-still-open = Others are still playing this round. When the next one opens, your board moves on or I call you.

## Seats

error-already-seated = You have a seat already.
error-cannot-return = You cannot come back to this game.
error-too-late-to-join = The first round is over, so it is too late to join.
error-table-full = All { $seats } seats are taken.
error-already-begun = The game has already begun.
error-host-only = That is up to the host. If the lobby sits idle for 2 minutes, anyone seated may begin.
error-target-not-playing = That person is not playing in this game.
error-kick-not-allowed = Only the host or a moderator can kick.
error-kick-needs-timeout = Once the game has begun, the host can only kick a player whose last turn timed out.
error-kick-not-ahead = You are in this game, so you can only kick someone who is behind you. The clock deals with the rest.
error-kick-card-full = That card is full, so it is scored as it stands.
error-card-full = Your card is full, and leaving would only forfeit it. The result comes when the others finish.
error-end-after-forfeit = You have lost this game by leaving, so you cannot end it.

## Starting

error-no-game-here = There is no game in this channel. `/{ $command } start` opens one, and `/{ $command } games` lists yours.
error-channel-busy = This channel already has a game ({ $game }).
error-channel-not-allowed = The admins keep games to these channels: { $channels }
error-no-thread = I need the Create Public Threads permission to open a thread here.
error-too-many-games = You are in { $limit } open games, which is the limit. Finish or leave one first: `/{ $command } games` lists them.
error-too-many-server-games = This server has { $limit } open games, which is the limit. Try again when one has ended.
error-server-only = That works only in a server.
missing-permissions = I am missing these permissions here: **{ $permissions }**. Buttons still work, but the clock waits whenever I cannot show the board. An admin can mend this in the channel’s settings.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-embed_links = Embed Links

## Past games

error-no-such-game = There is no game with that id here. A game’s id is at the foot of its result, and of its Scores.
error-no-games-yet = You have not finished a game here yet.
error-still-running = That game is still running. Ask again when it is over.
error-day-still-open = A daily game’s seed, record and review open when its day closes.
error-day-closed = That day has closed. `/{ $command } daily` opens today’s game.
error-daily-used = You have had today’s attempt. The next one comes when the day ends.
error-versus-self = A head-to-head needs two different players.

## Admins

error-admin-only = That needs the Manage Server permission.
error-nothing-to-void = That game has no result to strike: it is still running, ended early, or is void already.
error-no-such-zone = I do not know that time zone. Type a nearby capital and pick from the list, such as Europe/Warsaw.
error-cannot-post = I cannot post in { $channel }, so nothing was changed. I need View Channel, Send Messages and Embed Links there.
error-too-many-channels = At most { $limit } channels can be listed.
error-channel-not-listed = That channel is not on the list of allowed channels. While the list is empty, all are allowed.

## Faults

error-database = I could not reach or write my database, so that was not confirmed. Your game is safe as last saved: try again in a moment.
error-discord = Discord did not take my answer. Your game is safe: try again.
error-discord-saved = Discord did not take my answer, but what I had changed by then is saved. Check before you repeat it.
error-game-unreadable = That game’s saved state is damaged, so I have set it aside. The channel is free for a new one.
error-unknown = That command or button is not one that I know. `/{ $command } help` lists what I can do.
error-unexpected = Something went wrong on my side, and it has been logged. Your game is safe as last saved.

error-timed-out = Your time ran out twice in a row, so you are out of this game.
error-opponent-is-you = You cannot invite yourself. Leave out `opponent` to play alone.
error-opponent-is-bot = A bot cannot take a seat. Use `computer` to play against me.
