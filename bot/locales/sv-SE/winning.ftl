why-win = Spelar för vinst: { $chance } chans
why-win-against = Spelar för vinst: { $chance } chans, mot { $rival } med draget som ger flest poäng
review-for-win = 🎯 Spel för vinst tog { $points } poäng
