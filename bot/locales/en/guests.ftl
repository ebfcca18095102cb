### Guests’ names: reading a list of them, and renaming one.

# What people type between two names, parted by commas. Every language’s words are read for everyone.
typed-and = and
# What people type for their own seat. The first is used to fill a form in. Leave out words that are also names.
typed-me = me, I, myself
error-member-twice = You are in the list twice. For a guest who has your name, put it in quotes.
error-guest-no-name = Type a name. Nothing changed.
