story-own-turn = ⚡ Runde { $round } war der Wendepunkt: { $name } holte { $score }, und die eigene Siegchance ging von **{ $before }** auf **{ $after }**.
story-rival-turn = ⚡ Runde { $round } war der Wendepunkt: { $name } holte { $score }, und die Siegchance von { $winner } ging von **{ $before }** auf **{ $after }**.
story-alt = Liniendiagramm der Siegchance jeder Person, Zug für Zug.
story-course-alt = { $name }: Tiefstwert { $low }, Höchstwert { $high }, am Ende { $last }.
milestone-comeback = Comeback von unter 10 %
