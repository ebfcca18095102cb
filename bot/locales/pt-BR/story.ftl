story-own-turn = A rodada { $round } foi decisiva: { $name } marcou { $score }, e sua chance de vencer foi de **{ $before }** para **{ $after }**.
story-rival-turn = A rodada { $round } foi decisiva: { $name } marcou { $score }, e a chance de { $winner } vencer foi de **{ $before }** para **{ $after }**.
story-dropped-out = Um rival saiu do jogo, e a chance de { $winner } vencer foi de **{ $before }** para **{ $after }**.
story-tie = Deu empate, que vale meia vitória.
story-alt = Gráfico da chance de { $name } vencer, turno a turno: { $first } no início, { $low } no pior momento e { $last } no fim.
milestone-comeback = Virada com menos de 10%
button-in-full = Ver tudo
