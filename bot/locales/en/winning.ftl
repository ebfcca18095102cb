## The last two rounds, where the move for the win may not be the best for points

# `$chance` is the chance to win the game.
why-win = Plays to win: a { $chance } chance
why-win-against = Plays to win: a { $chance } chance, against { $rival } with the best move for points
# A line of the review's sum. These points are neither luck nor a mistake.
review-for-win = 🎯 Playing to win took { $points } points
