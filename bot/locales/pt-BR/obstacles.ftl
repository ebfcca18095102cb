### Brazilian Portuguese. This translation is model-written.

missing-bot = Este servidor adicionou meus comandos, mas não a mim. Os botões funcionam, mas o relógio para quando não consigo mostrar o tabuleiro, e não posso abrir tópicos nem postar por conta própria. Alguém com Gerenciar servidor pode [me adicionar aqui]({ $link }).
missing-from-thread = Não estou neste tópico privado. Os botões funcionam, mas o relógio para quando não consigo mostrar o tabuleiro. Para eu entrar, mencione { $bot } em uma mensagem aqui.
missing-history = Não tenho **Ver histórico de mensagens** em { $channels }. Se a resposta do Discord a uma publicação minha se perder, não consigo conferir se ela chegou, e uma inscrição ou um anúncio pode faltar. Você pode permitir isso nas configurações do canal.
role-two-factor = Este servidor exige autenticação de dois fatores para moderação, então quem é dono deste bot precisa ativá-la na própria conta do Discord.
permission-connect = Conectar
board-bare = Preciso da permissão **{ permission-embed_links }** para mostrar o tabuleiro aqui, então o relógio fica parado. A próxima jogada, ou qualquer comando meu, traz o tabuleiro de volta.
answer-private = O Discord deixou só você ver minha resposta, que era para o canal todo. Um admin pode conferir minhas permissões, e as suas para aplicativos, nas configurações do canal.
answer-bare = O Discord cortou quase toda a minha resposta. Preciso da permissão **{ permission-embed_links }** aqui.

error-thread-permissions = Eu não conseguiria mostrar um tabuleiro em um tópico aqui. Estou sem: **{ $permissions }**. Um admin pode resolver nas configurações do canal.
error-thread-no-access = Não tenho acesso a este canal, então não posso abrir um tópico. Um admin pode me dar **{ permission-view_channel }** aqui.
error-threads-full = Este servidor já tem o máximo de tópicos abertos que o Discord permite. Feche um e toque de novo, ou jogue em outro canal.
error-thread-name = O filtro de palavras do servidor bloqueou o nome do tópico, que inclui o seu. Jogue em outro canal, ou abra você um tópico e comece lá.
error-threads-too-fast = O Discord está limitando a criação de tópicos aqui. Tente de novo em alguns minutos.
error-thread-refused = O Discord não quis abrir o tópico. O motivo: { $reason }
