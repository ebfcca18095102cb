story-own-turn = Runda { $round } var vändpunkten: { $name } fick { $score } och gick från **{ $before }** till **{ $after }** vinstchans.
story-rival-turn = Runda { $round } var vändpunkten: { $name } fick { $score }, och { $winner } gick från **{ $before }** till **{ $after }** vinstchans.
story-dropped-out = En motståndare föll ifrån, och { $winner } gick från **{ $before }** till **{ $after }** vinstchans.
story-tie = Oavgjort räknas som en halv vinst.
story-alt = Diagram över vinstchansen för { $name }, tur för tur: { $first } i början, { $low } som lägst och { $last } till sist.
milestone-comeback = Vändning från under 10 %
button-in-full = Visa allt
