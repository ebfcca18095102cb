story-own-turn = ⚡ A rodada { $round } foi decisiva: { $name } marcou { $score }, e sua chance de vencer foi de **{ $before }** para **{ $after }**.
story-rival-turn = ⚡ A rodada { $round } foi decisiva: { $name } marcou { $score }, e a chance de { $winner } vencer foi de **{ $before }** para **{ $after }**.
story-alt = Gráfico de linhas da chance de vencer de cada participante, turno a turno.
story-course-alt = { $name }: mínima { $low }, máxima { $high }, no fim { $last }.
milestone-comeback = Virada com menos de 10%
