### Brazilian Portuguese. This translation is model-written.

## Plurals select on [1], since the Portuguese [one] also takes 0.

cmd-season = Mostre o ranking do mês e coroe quem vencer
cmd-season-channel = Onde mostrar
cmd-season-role = Cargo para quem vencer
cmd-season-off = Parar de mostrar
by-season = Temporada
period-last_month = Mês passado
leaderboard-season = { $value ->
        [1] 1 ponto
       *[other] { $value } pontos
    }
leaderboard-empty-season = Ninguém tem pontos nessa temporada. `/{ $command } start` abre uma partida.
leaderboard-about-season = Cartela cheia em grupo ou no desafio: 1–10 pontos, conforme os superados com meia cartela. Contam seus 20 melhores. Desempate: vitórias, depois superados.

season-ends = Fim: { $time }
season-empty = Ninguém tem pontos ainda. Saia na frente!
season-past = Títulos anteriores
season-invite = Jogue: `/{ $command } start` · `/{ $command } daily`
button-own-place = Minha posição
season-won = 👑 { $names } levou o título!
season-shared = 👑 { $names } dividem o título!
season-no-champion = Sem título: menos de duas pessoas pontuaram.
season-corrected = O resultado mudou.
season-congratulations = Parabéns, { $names }!

season-on = O ranking da temporada está em { $channel }. Eu o mantenho em dia e anuncio lá quem venceu no fim de cada mês.
season-off = A temporada não é mais mostrada. Pontos e títulos continuam valendo.
season-role = Quem vencer recebe { $role } por um mês.
season-no-role = Quem vence não recebe cargo.
season-role-stuck = Não consigo dar nem tirar { $role }.
season-role-taken = Eu o retirei. O campeão o recebe de volta quando o cargo não tiver mais esses poderes.
season-unpinned-permission = Para fixar o ranking, preciso da permissão **Fixar mensagens** lá.
season-unpinned-full = Não consigo fixar o ranking: esse canal tem mensagens fixadas demais.
error-season-off-alone = Use `off` sem `channel` nem `role`. Nada mudou.
error-season-channel = O ranking precisa de um canal de texto. Escolha um com `channel:`.
error-season-role = Nada mudou. { $reason }
role-fixed = Ninguém pode atribuir esse cargo.
role-powerful = Esse cargo pode moderar ou gerenciar, no servidor ou em um canal. Um prêmio não deve ter esse poder.
role-not-yours = Você precisa de **Gerenciar cargos** e de um cargo acima desse.
role-orphaned = Quem o escolheu não pode mais atribuí-lo. Um admin pode escolhê-lo de novo.
role-permission = Preciso da permissão **Gerenciar cargos**.
role-too-high = Ele precisa ficar abaixo do meu cargo na lista do servidor.
role-gone = Ele foi excluído.
season-unchecked = Não consegui verificar o que esse cargo permite nos canais que não vejo. Confira você: { $channels }

month-of-year = { $month } de { $year }
month-1 = janeiro
month-2 = fevereiro
month-3 = março
month-4 = abril
month-5 = maio
month-6 = junho
month-7 = julho
month-8 = agosto
month-9 = setembro
month-10 = outubro
month-11 = novembro
month-12 = dezembro
