story-own-turn = La ronda { $round } fue la clave: { $name } anotó { $score } y su opción de ganar pasó del **{ $before }** al **{ $after }**.
story-rival-turn = La ronda { $round } fue la clave: { $name } anotó { $score } y la opción de ganar de { $winner } pasó del **{ $before }** al **{ $after }**.
story-dropped-out = Un rival quedó fuera y la opción de ganar de { $winner } pasó del **{ $before }** al **{ $after }**.
story-tie = Hubo empate: vale media victoria.
story-alt = Gráfico de la opción de ganar de { $name }, turno a turno: { $first } al inicio, { $low } en su peor momento y { $last } al final.
milestone-comeback = Remontar con menos del 10%
button-in-full = Ver todo
