story-own-turn = Le tournant, manche { $round } : { $name } marque { $score }, et ses chances de gagner passent de **{ $before }** à **{ $after }**.
story-rival-turn = Le tournant, manche { $round } : { $name } marque { $score }, et { $winner } passe de **{ $before }** à **{ $after }** de chances de gagner.
story-dropped-out = Un adversaire quitte la partie, et { $winner } passe de **{ $before }** à **{ $after }** de chances de gagner.
story-tie = L’égalité vaut une demi-victoire.
story-alt = Courbe des chances de gagner pour { $name }, tour après tour : { $first } au départ, { $low } au plus bas et { $last } à la fin.
milestone-comeback = Remontée de moins de 10 %
button-in-full = Tout voir
