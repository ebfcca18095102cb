error-entry-unreadable = Das kann ich nicht lesen. Gib die fünf Würfel ein, etwa 66352, oder die Punkte, etwa 25, oder x zum Streichen.
error-dice-or-points = Würfel oder Punkte? Von den Würfeln brauche ich alle fünf, etwa 66352. Punkte schreibst du als eine Zahl, etwa 25. Nichts wurde geändert.
error-points-impossible = Nach diesen Regeln bringt kein Feld { $points }. Lass einen Bonus weg, den rechne ich dazu. Waren es Würfel, gib alle fünf ein.
error-points-box-filled = { $points } passt in kein freies Feld. { $box } ginge, ist aber schon belegt. Nichts wurde geändert.
error-points-not-in-box = Kein Wurf bringt { $points } im Feld { $box }. Nichts wurde geändert.
error-points-need-dice = Das wären noch einmal fünf Gleiche. Für den Bonus oder einen Joker brauche ich die fünf Würfel, etwa 66666.
error-later-points-not-in-box = Nichts geändert: Die Punkte aus Runde { $round } kämen ins Feld { $box }, wo kein Wurf sie bringt. Korrigiere erst jenen Zug.
error-later-points-need-dice = Nichts geändert: { $box } in Runde { $round } wären dann noch einmal fünf Gleiche. Korrigiere erst jenen Zug, mit seinen fünf Würfeln.
