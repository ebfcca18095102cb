### Guests’ names: reading a list of them, and renaming one.

# What people type between two names, parted by commas. Every language’s words are read for everyone.
typed-and = and
# What people type for their own seat. The first is used to fill a form in. Leave out words that are also names.
typed-me = me, I, myself
error-member-twice = You are in the list twice. For a guest who has your name, put it in quotes.
error-guest-no-name = Type a name. Nothing changed.
button-rename = Rename a guest
form-which-guest = Which guest?
form-new-name = New name
form-rename-where = If it is your own guest, rename them
form-rename-all = In all their games
form-rename-here = Only in this game
ask-merge = You already have a guest called { $new }. Is { $old } the same person? All their games would count together, and that cannot be undone.
button-confirm-merge = Yes, the same person
button-keep-apart = No, keep them apart
guests-kept-apart = They stay two guests. Nothing changed.
renamed-here = ✏️ In this game, { $old } is now { $new }.
renamed-everywhere = ✏️ { $old } is now { $new }, in all their games.
error-guests-sat-together = Those two sat in the same game ({ $game }), so they cannot be one person. Choose another name.
error-not-your-guest = Only the member who entered a guest can rename them here.
error-no-such-guest = I have no guest of that name now. Open the form again.
error-rename-ended = That game has ended meanwhile, so nothing changed. The member who entered the guest can still rename them.
