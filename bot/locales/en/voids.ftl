### Voiding a game, and exporting a server's results.

cmd-void-off = Count a void game again
void-off = Game { $game } counts again.
void-which = Nothing was changed. These are the latest games that fit: pick one from the suggestions as you type, or give its id.
void-points = Season points
void-more = …and { $players } more
void-others = Other players whose rating or season points moved: { $players }
void-nobody = no champion
error-not-void = That game is not void, so there is nothing to take back.
cmd-export = Get this server’s results as a CSV file
cmd-export-period = Which games to include
export-done = Results in this file: { $results }. There is a row for each player in each game.
error-export-too-big = Even zipped, that is more than Discord lets me upload here. Choose a shorter `period`.
export-column-date = Date
export-column-game = Game
export-column-player = Player
export-column-rules = Rules
export-column-kind = Kind
export-column-place = Place
export-column-score = Score
export-column-void = Void
export-yes = yes
export-no = no
void-cup-stands = This was a cup’s match. The bracket stands, and so does any crown. To take one back: `/{ $command }-admin cup`
