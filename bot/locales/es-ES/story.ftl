story-own-turn = ⚡ La ronda { $round } fue la clave: { $name } anotó { $score } y su opción de ganar pasó del **{ $before }** al **{ $after }**.
story-rival-turn = ⚡ La ronda { $round } fue la clave: { $name } anotó { $score } y la opción de ganar de { $winner } pasó del **{ $before }** al **{ $after }**.
story-alt = Gráfico de líneas de la probabilidad de ganar de cada participante, turno a turno.
story-course-alt = { $name }: mínimo { $low }, máximo { $high }, al final { $last }.
milestone-comeback = Remontar con menos del 10%
