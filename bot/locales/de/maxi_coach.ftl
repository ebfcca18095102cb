level-perfect--maxi = Meister
level-easy-about--maxi = Im Schnitt etwa 290 (Maxi Yatzy)
level-normal-about--maxi = Im Schnitt etwa 390 (Maxi Yatzy)
level-hard-about--maxi = Im Schnitt etwa 470 (Maxi Yatzy)
level-perfect-about--maxi = Im Schnitt etwa 495 (Maxi Yatzy)
review-mean--maxi = Meisterspiel: Ø { $points } Punkte
chart-perfect--maxi = Schnitt bei Meisterspiel
daily-perfect--maxi = 🤖 Der Meister holt mit diesen Würfeln { $points }
result-flawless--maxi = 🧠 { $name } hat meisterhaft entschieden
estimates = Diese Zahlen sind geschätzt.
hint-best-estimate = 💡 Tipp (geschätzt): **{ $best }**
costly-estimate = ⚠️ { $name } verliert ca. **{ $cost }** Pkt.
why-rolls = Spart { $rolls ->
    [one] { $rolls } Wurf
   *[other] { $rolls } Würfe
}, später { $points } Punkte wert
