### Brazilian Portuguese. This translation is model-written.

## Plurals select on [1], since the Portuguese [one] also takes 0.

game = Partida
practice = Prática
daily = Desafio
host = organiza
out = fora
ends = termina
deleted-player = Ex-participante
done = Pronto.

button-join = Entrar
button-leave = Sair
button-begin = Iniciar
button-begin-alone = Jogar solo
button-add-computer = Adicionar CPU
button-options = Opções
button-undo = Desfazer
button-undo-named = Desfazer jogada: { $name }
button-hint = Dica
button-cards = Cartelas
button-open = Abrir
button-refresh = Atualizar
button-quit = Desistir
button-rematch = Revanche
button-review = Análise
button-share = Compartilhar
button-previous = Anterior
button-next = Próxima
button-resume = Abrir { $game }
button-go = Ir para a partida
button-thread = Nova mesa em um tópico
button-aside = Deixar de lado

title-lobby = Nova partida
title-rematch = Revanche
lobby-who = Quem vai jogar?
lobby-you-host = Você já está dentro e é quem organiza. Espere os amigos tocarem em **{ $join }**, ou toque em **{ $begin }** para começar agora.
lobby-host-chooses = { $name } organiza e escolhe como se joga.
lobby-left = Você saiu da partida.
title-closed = Sem partida desta vez
lobby-gather = **Quer jogar também? Toque em { button-join }.**
lobby-begin = **Quem organiza toca em { button-begin }** quando todos entrarem.
lobby-mode-turns = Cada um joga na sua vez.
lobby-mode-party = **Festa:** todo mundo joga junto, com os mesmos dados.
lobby-pace-turns-blitz = Em grupo, são 20 segundos para cada jogada.
lobby-pace-turns-live = Em grupo, são 2 minutos para cada jogada.
lobby-pace-turns-slow = Em grupo, são 24 horas para cada jogada.
lobby-pace-party-blitz = É 1 minuto por rodada.
lobby-pace-party-live = São 6 minutos por rodada.
lobby-pace-party-slow = São 3 dias por rodada.
lobby-hints = Com dicas, a partida não conta para o ranking.
lobby-seated = Na mesa: { $seated } de { $seats }
lobby-closes = Sem atividade, a sala fecha
computer-menu = Rivais CPU e dicas…
computer-add = Adicionar CPU: { $level }
computer-remove = Remover { $name }
computer-hints-on = { button-practice }
computer-hints-off = Desligar as dicas
rematch-joined = A revanche já estava aberta, e você tem lugar nela.
thread-name = Dados com { $name }
thread-opened = Sua mesa está pronta em { $thread }.
put-aside = Sua partida ficou de lado. Retome com `/{ $command } games`.

last-score = { $name } marcou { $points } em { $box } com { $dice }.
last-timeout = ⏰ { $name } ficou sem tempo: { $points } em { $box } com { $dice }.
last-keeps = Guardou: { $keeps }.
last-undone = { $name } desfez a marcação.
board-below = Continua abaixo.
nothing = nada
title-parked = Em pausa
parked = Esta partida solo deu lugar a outra. { $name } pode continuar no privado.
party-thinking = Ainda pensando: { $thinking } de { $players }
waiting = Esperando { $players ->
        [1] 1 pessoa
       *[other] { $players } pessoas
    }

announce-left = { $name } saiu da partida.
announce-kicked = { $name } removeu { $target } da partida.
announce-ended = { $name } encerrou a partida.
announce-vote = { $name } quer encerrar a partida sem resultado. Todo mundo que ainda joga precisa concordar com `/{ $command } end`.
moderator-behind = Você está perdendo ou já há uma cartela completa, então sua palavra vale como um voto comum, e não como decisão da moderação.
ask-leave = **Sair desta partida?** Não dá para voltar.
ask-leave-cost = Sair agora dá o último lugar.
button-confirm-leave = Sim, sair
button-stay = Continuar jogando

title-final = Fim de jogo
title-cards = Cartelas
cards-out = 🚪 { $name } está fora da partida
title-abandoned = Sem resultado
headline-alone = { $name } fez { $points } pontos
headline-win = 🏆 { $winners ->
        [1] { $names } venceu
       *[other] { $names } dividem a vitória
    }
headline-many = 🏆 { $winners } pessoas dividem a vitória
headline-among-people = 🏆 Melhor entre as pessoas: { $names }
headline-no-winner = Nesta partida não conta vitória
why-no-win = Quem segue sem outra pessoa abre mão da vitória: { $names }.
why-clock = Uma cartela preenchida na maior parte pelo relógio fica em último lugar: { $names }.
why-all-left = Todos saíram antes do fim.
why-others-left = Os outros deixaram a partida.
record-server = ⭐ { $name } bateu o recorde do servidor!
record-personal = ✨ { $name } bateu o próprio recorde!
# As in English.
rating-change = rating { $rating } ({ $change })
result-five = 🎉 General: { $names }
result-bonus = 🎯 Bônus conquistado: { $names }
result-flawless = 🧠 { $name } decidiu quase sem erros
voided = A administração anulou esta partida: ela não conta para o ranking.
ending-empty = Não há mais ninguém jogando.
ending-unearned = Para vencer é preciso meia cartela, preenchida por quem joga e não pelo relógio. Então ninguém tem resultado.
ending-ended = A partida foi encerrada antes do fim.
ending-expired = Ninguém começou a partida, então a sala fechou.
ending-unreachable = A partida foi fechada porque o bot não conseguiu acessar este canal.

daily-rank = 🏅 { $rank }º lugar de { $players }
daily-streak = 🔥 Série: { $days ->
        [1] 1 dia
       *[other] { $days } dias
    }
daily-perfect = 🤖 O jogo perfeito fez { $points } com estes dados
daily-players = { $players ->
        [1] 1 pessoa terminou
       *[other] { $players } pessoas terminaram
    }
daily-opens = Sua análise é liberada
daily-share = 🎲 { $name } fez **{ $points }** no desafio do dia { $day }
daily-here = O desafio de `/{ $command } daily` e seus vencedores vão aparecer aqui todo dia.
daily-invite = Jogue os dados de hoje com `/{ $command } daily`

title-games = Suas partidas
games-none = Você não tem partidas abertas aqui. Comece uma com `/{ $command } start`.
games-waiting = rodada { $round }
games-lobby = não começou

lobby-menu-rules = Regras: { $chosen }
lobby-menu-pace = Ritmo: { $chosen }
lobby-speed-blitz = Rápido
lobby-speed-live = Ao vivo
lobby-speed-slow = Lento
cmd-start-opponent = Convide alguém para jogar

headline-margin = 🏆 { $name } venceu por { $points ->
        [one] 1 ponto
       *[other] { $points } pontos
    }
more-players = E mais { $players }: toque em Cartelas
button-fair = Jogo limpo
fair-about = Cada dado vem de uma semente secreta, definida antes do primeiro lance. O hash dela está abaixo. No fim da partida, a semente também aparece aqui, e `/{ $command } record` gera um arquivo com que qualquer pessoa pode conferir cada lance.
fair-hash = Hash da semente (SHA-256)
fair-seed = A semente
