level-perfect--estimated = Meister
level-easy-about--estimated = Im Schnitt etwa 290 (Maxi Yatzy)
level-normal-about--estimated = Im Schnitt etwa 390 (Maxi Yatzy)
level-hard-about--estimated = Im Schnitt etwa 470 (Maxi Yatzy)
level-perfect-about--estimated = Im Schnitt etwa 495 (Maxi Yatzy)
review-mean--estimated = Meisterspiel: Ø { $points } Punkte
chart-perfect--estimated = Schnitt bei Meisterspiel
daily-perfect--estimated = 🤖 Der Meister holt mit diesen Würfeln { $points }
result-flawless--estimated = 🧠 { $name } hat meisterhaft entschieden
estimates = Diese Zahlen sind geschätzt.
hint-best--estimated = 💡 Tipp (geschätzt): **{ $best }**
costly--estimated = ⚠️ { $name } verliert ca. **{ $cost }** Pkt.
why-rolls = Spart { $rolls ->
    [one] { $rolls } Wurf
   *[other] { $rolls } Würfe
}, später { $points } Punkte wert
