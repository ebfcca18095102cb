why-win = Győzelemre játszik: { $chance } esély
why-win-against = Győzelemre játszik: { $chance } esély, a legtöbb pontot érő lépéssel csak { $rival }
review-for-win = 🎯 A győzelemért feladva: { $points } pont
