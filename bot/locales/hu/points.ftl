error-entry-unreadable = Ezt nem értem. Írd be az öt kockát (például 66352), a pontszámot (például 25), vagy egy x-et a kihúzáshoz.
error-dice-or-points = Kockák vagy pontok? Kockából mind az öt kell, például 66352. A pontszámot írd egybe, például 25. Semmi sem változott.
error-points-impossible = Ezekkel a szabályokkal egyik rovat sem ér { $points } pontot. A bónuszt hagyd ki, azt én adom hozzá. Ha kockák voltak, írd be mind az ötöt.
error-points-box-filled = Egyik üres rovatba sem írható { $points } pont. Ebbe lehetne, de már ki van töltve: { $box }. Semmi sem változott.
error-points-not-in-box = Ebben a rovatban ({ $box }) egy dobás sem ér { $points } pontot. Semmi sem változott.
error-points-need-dice = Ez újabb öt egyforma lenne. A bónuszhoz vagy a jokerhez kell az öt kocka, például 66666.
error-later-points-not-in-box = Nincs változás: egy másik kör ({ $round }.) pontjai olyan rovatba kerülnének ({ $box }), ahol egy dobás sem ér ennyit. Előbb azt javítsd.
error-later-points-need-dice = Nincs változás: ez a rovat ({ $box }, { $round }. kör) így újabb öt egyforma lenne. Előbb azt javítsd, az öt kockájával.
