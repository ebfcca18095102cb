### More time: a week for a turn, from the one who waits.

button-more-time = Mais tempo
more-time-given = ⏳ { $name } deu mais tempo
error-more-time-own-turn = É a sua vez. Só quem está esperando pode dar mais uma semana a você.
error-more-time-enough = Ninguém pode acumular mais de { $weeks } semanas extras. Você poderá dar outra depois.
error-more-time-stale = O prazo acabou de mudar. Veja o novo e toque outra vez para somar uma semana.
error-more-time-not-here = Só dá para dar mais tempo em jogos lentos entre duas pessoas, fora de uma copa.
