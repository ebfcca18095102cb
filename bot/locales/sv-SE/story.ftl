story-own-turn = ⚡ Runda { $round } var vändpunkten: { $name } fick { $score } och gick från **{ $before }** till **{ $after }** vinstchans.
story-rival-turn = ⚡ Runda { $round } var vändpunkten: { $name } fick { $score }, och { $winner } gick från **{ $before }** till **{ $after }** vinstchans.
story-alt = Linjediagram över varje spelares vinstchans, tur för tur.
story-course-alt = { $name }: lägst { $low }, högst { $high }, till sist { $last }.
milestone-comeback = Vändning från under 10 %
