## Places where commands work, but Discord holds back something else

missing-bot = This server has added my commands, but not me. Buttons work, but the clock waits whenever I cannot show the board, and I cannot open threads or post by myself. Someone with Manage Server can [add me here]({ $link }).
missing-from-thread = I am not in this private thread. Buttons work, but the clock waits whenever I cannot show the board. To let me in, mention { $bot } in a message here.
missing-history = I lack **Read Message History** in { $channels }. If Discord’s reply to one of my posts is lost, I cannot check that it arrived, so a sign-up or an announcement may be missing. You can allow it in the channel’s settings.
role-two-factor = This server requires two-factor authentication for moderation, so the person who owns this bot must turn it on for their Discord account.
permission-connect = Connect
board-bare = I need the **{ permission-embed_links }** permission to show the board here, so the clock waits. The next move, or any command of mine, brings it back.
answer-private = Discord would let only you see my answer, which was meant for the whole channel. An admin can check my permissions, and yours for apps, in the channel’s settings.
answer-bare = Discord left most of my answer out. I need the **{ permission-embed_links }** permission here.

## Why a new table got no thread

error-thread-permissions = I could not show a board in a thread here. I am missing: **{ $permissions }**. An admin can mend this in the channel’s settings.
error-thread-no-access = I have no access to this channel, so I cannot open a thread. An admin can give me **{ permission-view_channel }** here.
error-threads-full = This server has as many open threads as Discord allows. Close one and tap again, or play in another channel.
error-thread-name = This server’s word filter blocked the thread’s name, which has your name in it. Play in another channel, or open a thread yourself and start there.
error-threads-too-fast = Discord is limiting how fast threads can be opened here. Try again in a few minutes.
error-thread-refused = Discord would not open the thread. Its reason: { $reason }
