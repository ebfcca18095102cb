### Private notes about why a share, an export or a setting was turned down.

error-already-shared = You have shared this result already.
error-too-often = That is limited to { $times } times in { $minutes } minutes. Try again in { $wait } min.
error-channel-barred = The admins do not allow games in this channel.
error-allow-and-disallow = One channel cannot be both allowed and disallowed, so nothing was changed.
error-which-zone = That could mean several time zones, so nothing was changed. Name a city, or one of these: { $zones }
pings-spent = I did not ping { $mentions }: you can call the same person only { $times } times an hour, and not for a day after they decline. They can join all the same.
error-opponent-banned = The admins have banned that member from playing here, so you cannot invite them.
error-too-long = That is longer than { $longest } characters, so I did not read it. Shorten it and try again.
error-uploads-limited = Discord has limited uploads in this server, so I cannot send that file here. You can still export your own data with `/{ $command } me` in a DM with me.
