### Brazilian Portuguese. This translation is model-written.

cmd = Jogue dados com os amigos
cmd-start = Abra uma partida neste canal
cmd-start-rules = Com quais regras jogar
cmd-start-pace = Quanto tempo há para cada jogada
cmd-start-computer = Adicione um adversário CPU
cmd-start-mode = Por turnos, todos juntos ou com dados de verdade
cmd-start-hints = Pratique com o botão Dica; não conta para o ranking
cmd-board = Traga o tabuleiro para o fim do canal
cmd-leave = Saia da partida deste canal
cmd-kick = Remova alguém da partida deste canal
cmd-kick-player = Quem remover
cmd-end = Encerre a partida deste canal sem resultado, se todos concordarem
cmd-games = Veja suas partidas, desafios e últimos resultados
cmd-daily = Jogue o desafio de hoje, com os mesmos dados de todos aqui
cmd-leaderboard = Veja quem lidera aqui
cmd-leaderboard-by = O critério do ranking
cmd-leaderboard-period = Quais partidas contar
cmd-leaderboard-rules = As partidas com estas regras
cmd-stats = Veja as estatísticas de alguém
cmd-stats-player = De quem; por padrão, as suas
cmd-stats-versus = Mostre o confronto direto com esta pessoa
cmd-stats-rules = As partidas com estas regras
cmd-review = Veja a sorte e a habilidade em uma partida terminada
cmd-review-game = O id da partida; por padrão, a sua última
cmd-record = Baixe uma partida para conferir os dados
cmd-record-game = O id da partida; por padrão, a sua última
cmd-rules = Leia as regras, com exemplos
cmd-rules-rules = Quais regras
cmd-help = Aprenda a jogar aqui
cmd-me = Ajuste menções e texto simples, ou exporte ou apague seus dados pessoais

cmd-admin = Configure o jogo de dados neste servidor
cmd-settings = Veja ou mude as configurações deste servidor
cmd-settings-language = O idioma das mensagens públicas
cmd-settings-rules = As regras padrão
cmd-settings-pace = O ritmo padrão
cmd-settings-time_zone = Quando acabam dias, semanas e meses: uma cidade, um país ou um fuso
cmd-settings-allow_channel = Adicione um canal aos que permitem partidas
cmd-settings-disallow_channel = Proíba novas partidas em um canal
cmd-settings-daily_channel = Onde postar o desafio do dia e seus vencedores
cmd-settings-reset = Redefina uma configuração
cmd-void = Anule o resultado de uma partida
cmd-void-game = O id da partida, ou um nome para encontrá-la

pace-blitz = Rápido: 20 segundos
pace-live = Ao vivo: 2 minutos
pace-slow = Lento: 24 horas
mode-turns = Por turnos: até 10 pessoas
mode-party = Festa: até 50 de uma vez, com os mesmos dados
language-auto = Automático
language-en = English
language-pl = Polski
language-hu = Magyar
language-de = Deutsch
language-fr = Français
language-es-ES = Español
language-pt-BR = Português do Brasil
language-sv-SE = Svenska
rules-auto = Conforme o idioma do jogo
reset-channels = Permitir todos os canais
reset-daily_channel = Parar de postar o desafio do dia

title-settings = Configurações
settings-no-house = nenhuma
settings-all-channels = todos
settings-all-but = todos, menos { $channels }
settings-no-channels = nenhum, até você usar `allow_channel` ou `reset`
settings-first-player = conforme o idioma de quem jogar primeiro
settings-daily-kept = O desafio do dia mantém as regras do dia anterior, que vieram do idioma de quem jogou primeiro. Use `rules` para mudá-las a partir do próximo desafio.
settings-daily-changes = O desafio de hoje mantém as regras atuais. A partir de { $time }: { $rules }.
settings-day-held = Hoje já houve partidas, então aqui continua sendo { $day } até o dia acabar. Depois valem as datas do novo fuso.
settings-fixed-zone = Este fuso não tem horário de verão. Se o relógio muda onde você mora, informe uma cidade.
zone-clock = agora { $time } ({ $offset })
void-done = A partida { $game } foi anulada no ranking, nos ratings e nas estatísticas.

me-pings-on = 🔔 Eu menciono você na sua vez.
me-pings-off = 🔕 Eu não menciono você na sua vez.
me-kept = Eu guardo seu id do Discord, seu nome de exibição, os nomes dos seus convidados, partidas, jogadas, resultados, treinos, inscrições e ajustes.
me-data = { me-kept } Um banimento continua após apagar, só com seu id. { me-backups }
me-backups = Dados apagados ficam nos meus backups por no máximo 8 dias ou, se eu estiver offline nessa data, até eu voltar. As cópias de quem hospeda o bot podem durar mais.
me-deleting = Apagar vale para todos os servidores e é para sempre. Você sai das partidas abertas e perde seus resultados, ratings e estatísticas. Os resultados dos outros não mudam, e as mensagens já postadas ficam.
me-exported = Isto é tudo o que eu guardo sobre você.
me-confirm =
    {""}**Apagar seus dados pessoais?**
    { me-deleting }
me-erased = Seus dados pessoais foram apagados. { me-backups }
button-pings-on = Ativar menções
button-pings-off = Desativar menções
button-export = Exportar meus dados
button-delete = Apagar meus dados
button-erase = Sim, apagar tudo
button-keep = Manter meus dados

title-help = Como jogar
help-commands-title = Comandos
help-commands =
    `/{ $command } start` abre uma sala, onde você escolhe regras e ritmo. Use `opponent:` para convidar, `computer:` para uma CPU ou `mode:party` para até 50 de uma vez. `mode:real` anota dados de verdade. `house:` dá regras da casa, e `hints:`, dicas.

    `/{ $command } challenge` um duelo
    `/{ $command } daily` o desafio do dia
    `/{ $command } board` traz o tabuleiro
    `/{ $command } games` suas partidas
    `/{ $command } rules` as regras
    `/{ $command } review` sorte e habilidade
    `/{ $command } drill` aprenda com os erros
    `/{ $command } leaderboard` quem lidera
    `/{ $command } stats` suas estatísticas
    `/{ $command } me` menções e privacidade
help-turns-title = Turnos
help-turns =
    Os amigos tocam em Entrar, e quem organiza, em Iniciar. Ainda dá para entrar na primeira rodada.

    Desfazer reabre o campo que você acabou de preencher: uma vez por turno, até o próximo lance.
help-timeouts = Se o tempo acabar, seus dados vão para o campo que rende mais. Duas vezes seguidas e você está fora.
help-house = Quem organiza pode incluir regras da casa na sala. `/{ $command } rules` explica cada uma.
help-clock-title = Espera
help-clock =
    `/{ $command } challenge` sem nome desafia qualquer um. **{ button-remind-on }** avisa antes do fim do desafio do dia.

    Na festa, quando três quartos das pessoas (pelo menos duas) já marcaram, o resto tem no máximo mais 45 segundos, exceto em jogos de dias.

    Partida solo não tem relógio. Uma sala ou partida de uma só pessoa dá lugar a outra após 10 minutos sem jogadas; a partida continua no privado.
help-leaving-title = Sair
help-leaving =
    `/{ $command } leave` após a rodada 1 dá o último lugar. Cartela completa sempre vale, e quem nunca escolheu um campo fica sem resultado.

    `/{ $command } end` deixa todos sem resultado. Exige o voto de todos em jogo, ou um mod que não esteja perdendo.

    `/{ $command } kick` é para mods, e para quem organiza, na sala ou após um tempo esgotado. Quem joga só pode remover quem está atrás no placar.
help-counts-title = O que conta
help-counts =
    {""}**Por turnos entre pessoas:** tudo
    {""}**Copas,** os mata-matas dos admins: tudo
    {""}**Solo ou contra a CPU:** melhor partida e habilidade
    {""}**Festa:** vitórias
    {""}**Desafio do dia:** ranking próprio
    {""}**Com dicas:** nada
    {""}**{ button-ghost },** com os dados de quem venceu: nada

    Cartela com tempo esgotado não conta para a habilidade. Dados compartilhados podem ser espiados, por isso contam pouco.
help-dice-title = Jogo limpo
help-dice =
    Cada dado vem de uma semente secreta, definida antes do jogo. { button-fair } mostra o hash dela e, no fim, a própria semente. Fica em { button-options } na sala, e depois em { button-cards }.

    `/{ $command } record` gera um arquivo com que qualquer pessoa pode conferir cada dado.
button-scoring = Pontos
button-practice = Treinar com dicas
button-fine-print = Mais
button-back = Voltar
button-help = Ajuda
