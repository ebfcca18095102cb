story-own-turn = ⚡ Le tournant, manche { $round } : { $name } marque { $score }, et ses chances de gagner passent de **{ $before }** à **{ $after }**.
story-rival-turn = ⚡ Le tournant, manche { $round } : { $name } marque { $score }, et { $winner } passe de **{ $before }** à **{ $after }** de chances de gagner.
story-alt = Courbes des chances de gagner de chaque personne, tour après tour.
story-course-alt = { $name } : au plus bas { $low }, au plus haut { $high }, à la fin { $last }.
milestone-comeback = Remontée de moins de 10 %
