### Brazilian Portuguese. This translation is model-written.

error-stale = A partida avançou desde aquele toque, então nada mudou.
error-hold-too-late = Você guardou esse dado depois do lance, então não valeu.
error-not-your-turn = Não é a sua vez.
error-not-playing = Você não está nesta partida.
error-not-begun = Essa partida ainda não começou.
error-game-over = Esta partida já acabou.
error-roll-first = Role os dados primeiro.
error-no-rolls-left = Seus lances acabaram: escolha um campo.
error-all-held = Todos os dados estão guardados: solte um ou escolha um campo.
error-die-locked = Esse dado ficou guardado no segundo lance, então está travado.
error-no-such-die = Esse dado não existe.
error-no-such-box = Esse campo não existe nestas regras.
error-box-filled = Esse campo já está preenchido.
error-joker-forbids = A regra do coringa manda este general para outro campo.
error-cannot-undo = Não dá mais para desfazer. Desfazer funciona uma vez por turno, até o próximo lance.
error-undo-not-yours = Só quem preencheu esse campo pode desfazer.
error-undo-too-late = O tempo desse turno acabou, então não dá para desfazer.
error-round-still-open = Ainda tem gente jogando esta rodada. Na próxima, seu tabuleiro avança ou eu chamo você.

error-already-seated = Você já está na mesa.
error-cannot-return = Você não pode voltar para esta partida.
error-too-late-to-join = A primeira rodada já acabou: é tarde para entrar.
error-table-full = Os { $seats } lugares estão ocupados.
error-already-begun = A partida já começou.
error-host-only = Isso é com quem organiza. Se a sala ficar parada por 2 minutos, qualquer pessoa da mesa pode começar.
error-target-not-playing = Essa pessoa não está nesta partida.
error-kick-not-allowed = Só quem organiza ou modera pode remover alguém.
error-kick-needs-timeout = Com a partida em andamento, quem organiza só pode remover quem ficou sem tempo no último turno.
error-kick-not-ahead = Você está nesta partida, então só pode remover quem está atrás de você. O relógio cuida do resto.
error-kick-card-full = Essa cartela está completa, então vale como está.
error-card-full = Sua cartela está completa, e sair só faria você perdê-la. O resultado sai quando os outros terminarem.
error-end-after-forfeit = Você perdeu esta partida ao sair, então não pode encerrá-la.

error-no-game-here = Não há partida neste canal. `/{ $command } start` abre uma, e `/{ $command } games` mostra as suas.
error-channel-busy = Este canal já tem uma partida ({ $game }).
error-channel-not-allowed = Os admins só permitem partidas nestes canais: { $channels }
error-no-thread = Preciso da permissão Criar tópicos públicos para abrir um tópico aqui.
error-too-many-games = Você está em { $limit } partidas abertas, que é o limite. Termine uma ou saia dela antes: `/{ $command } games` mostra todas.
error-too-many-server-games = Este servidor tem { $limit } partidas abertas, que é o limite. Tente de novo quando alguma acabar.
error-server-only = Isso só funciona em um servidor.
missing-permissions = Estou sem estas permissões aqui: **{ $permissions }**. Os botões funcionam, mas o relógio para quando não consigo mostrar o tabuleiro. Um admin pode resolver nas configurações do canal.
permission-view_channel = Ver canal
permission-send_messages = Enviar mensagens
permission-send_messages_in_threads = Enviar mensagens em tópicos
permission-embed_links = Inserir links

error-no-such-game = Não há partida com esse id aqui. O id fica no rodapé do resultado e das Cartelas.
error-no-games-yet = Você ainda não terminou nenhuma partida aqui.
error-still-running = Essa partida ainda está em andamento. Peça de novo quando ela acabar.
error-day-still-open = A semente, o registro e a análise de um desafio são liberados quando o dia dele acaba.
error-day-closed = Esse dia já acabou. `/{ $command } daily` abre o desafio de hoje.
error-daily-used = Você já usou a tentativa de hoje. A próxima vem quando o dia acabar.
error-versus-self = Um confronto direto precisa de duas pessoas diferentes.

error-admin-only = Isso exige a permissão Gerenciar servidor.
error-nothing-to-void = Essa partida não tem resultado para anular: está em andamento, foi encerrada antes do fim ou já foi anulada.
error-no-such-zone = Não conheço esse fuso horário. Digite uma capital próxima e escolha na lista, como America/Sao_Paulo.
error-cannot-post = Não consigo postar em { $channel }, então nada mudou. Lá eu preciso de Ver canal, Enviar mensagens e Inserir links.
error-too-many-channels = A lista aceita no máximo { $limit } canais.
error-channel-not-listed = Esse canal não está na lista de permitidos. Enquanto a lista estiver vazia, todos são permitidos.

error-database = Não consegui ler ou gravar no meu banco de dados, então isso não foi confirmado. Sua partida está segura, como foi salva por último: tente de novo daqui a pouco.
error-discord = O Discord não aceitou minha resposta. Sua partida está segura: tente de novo.
error-discord-saved = O Discord não aceitou minha resposta, mas o que eu já tinha alterado está salvo. Confira antes de repetir.
error-game-unreadable = O que estava salvo dessa partida foi corrompido, então eu a deixei de lado. O canal está livre para outra.
error-unknown = Não conheço esse comando ou botão. `/{ $command } help` mostra o que eu sei fazer.
error-unexpected = Algo deu errado do meu lado, e ficou registrado. Sua partida está segura, como foi salva por último.

error-timed-out = Seu tempo acabou duas vezes seguidas, então você está fora desta partida.
error-opponent-is-you = Você não pode se convidar. Omita `opponent` para jogar solo.
error-opponent-is-bot = Um bot não pode sentar à mesa. Use `computer` para jogar contra mim.
