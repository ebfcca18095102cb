why-win = Joue la victoire : { $chance } de chances
why-win-against = Joue la victoire : { $chance } de chances, contre { $rival } avec le meilleur coup pour les points
review-for-win = 🎯 Jouer la victoire a pris { $points } pts
