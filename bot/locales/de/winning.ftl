why-win = Spielt auf Sieg: { $chance } Chance
why-win-against = Spielt auf Sieg: { $chance } Chance statt { $rival } mit dem besten Zug für Punkte
review-for-win = 🎯 Auf Sieg gesetzt: { $points } Punkte
