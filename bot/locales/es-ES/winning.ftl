why-win = Va a por la victoria: { $chance } de ganar
why-win-against = Va a por la victoria: { $chance } de ganar, frente a { $rival } con la jugada que da más puntos
review-for-win = 🎯 Arriesgó { $points } puntos para ganar
