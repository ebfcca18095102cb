error-entry-unreadable = Não entendi. Digite os cinco dados, como 66352, ou os pontos, como 25, ou x para riscar um campo.
error-dice-or-points = Dados ou pontos? Se forem dados, preciso dos cinco, como 66352. Os pontos vão em um só número, como 25. Nada mudou.
error-points-impossible = Nestas regras, nenhum campo vale { $points }. Deixe os bônus de fora, que eu somo. Se eram dados, digite os cinco.
error-points-box-filled = Nenhum campo livre aceita { $points }. O campo { $box } aceitaria, mas já está preenchido. Nada mudou.
error-points-not-in-box = Nenhuma jogada vale { $points } em { $box }. Nada mudou.
error-points-need-dice = Seriam cinco iguais de novo. Para o bônus ou um curinga, preciso dos cinco dados, como 66666.
error-later-points-not-in-box = Nada mudou: os pontos da rodada { $round } iriam para { $box }, onde nenhuma jogada vale isso. Antes, corrija essa jogada.
error-later-points-need-dice = Nada mudou: { $box }, na rodada { $round }, passaria a ser cinco iguais de novo. Antes, corrija essa jogada, com os cinco dados.
