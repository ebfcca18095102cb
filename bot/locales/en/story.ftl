## The story in a review. `$score` is an `option-score`, and the chances are the winner's.

story-own-turn = Round { $round } was the turning point: { $name } scored { $score }, and their chance to win went from **{ $before }** to **{ $after }**.
story-rival-turn = Round { $round } was the turning point: { $name } scored { $score }, and { $winner }’s chance to win went from **{ $before }** to **{ $after }**.
story-dropped-out = A rival dropped out, and { $winner }’s chance to win went from **{ $before }** to **{ $after }**.
story-tie = It ended in a tie, which counts as half a win.
story-alt = A chart of { $name }’s chance to win, turn by turn: { $first } at the start, { $low } at its lowest and { $last } at the end.
milestone-comeback = A comeback from under 10%
button-in-full = Full review
