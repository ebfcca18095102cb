## The story in a review. `$score` is an `option-score`, and the chances are the winner's.

story-own-turn = ⚡ Round { $round } was the turning point: { $name } scored { $score }, and their chance to win went from **{ $before }** to **{ $after }**.
story-rival-turn = ⚡ Round { $round } was the turning point: { $name } scored { $score }, and { $winner }’s chance to win went from **{ $before }** to **{ $after }**.
story-alt = A line chart of each player’s chance to win, turn by turn.
story-course-alt = { $name }: lowest { $low }, highest { $high }, { $last } at the end.
milestone-comeback = A comeback from under 10%
