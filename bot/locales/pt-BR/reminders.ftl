### Brazilian Portuguese. This translation is model-written.

button-remind-on = Me lembre
button-remind-off = Parar lembretes
me-remind-on = ⏰ Se faltar o desafio, aviso 3 horas antes do fim.
me-remind-off = ⏰ Posso lembrar você do desafio do dia antes do fim.
reminder = ⏰ **Ainda dá tempo de jogar o desafio de hoje!** Vai até { $time }. 🔥 Jogue para manter a série.
reminder-last = Último lembrete, se não houver partida hoje: { $names }
reminder-stopped = 🔕 Você não recebe mais lembretes neste servidor. Use `/{ $command } me` para ativar de novo.
error-no-place-to-remind = Não consigo postar um lembrete neste canal. Peça em um onde eu possa escrever e as partidas sejam permitidas.
