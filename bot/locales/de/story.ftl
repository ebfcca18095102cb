story-own-turn = Runde { $round } war der Wendepunkt: { $name } holte { $score }, und die eigene Siegchance ging von **{ $before }** auf **{ $after }**.
story-rival-turn = Runde { $round } war der Wendepunkt: { $name } holte { $score }, und die Siegchance von { $winner } ging von **{ $before }** auf **{ $after }**.
story-dropped-out = Jemand schied aus, und die Siegchance von { $winner } ging von **{ $before }** auf **{ $after }**.
story-tie = Ein Gleichstand zählt als halber Sieg.
story-alt = Diagramm der Siegchance von { $name }, Zug für Zug: zu Beginn { $first }, am Tiefpunkt { $low }, am Ende { $last }.
milestone-comeback = Comeback von unter 10 %
button-in-full = Ganze Analyse
