panel-home =
    { panel-daily }: { $daily }
    { panel-season }: { $season }
    Regras: **{ $rules }**
    Ritmo: **{ $pace }**
    Fuso: { $zone }
    Idioma: **{ $language }**
    Canais permitidos: { $channels }
panel-off = sem postagem
panel-recommended = **Dica:** desafio diário e top 10.
button-recommended = Ativar os dois aqui
panel-daily = Desafio diário
panel-season = Top do mês
panel-rules = Regras e ritmo
panel-zone = Fuso horário
menu-set-language = Mudar o idioma…
panel-rules-about =
    As novas partidas começam assim, e quem abre uma pode mudar. O ritmo é o tempo para cada jogada.

    Regras: { $rules }
    Regras da casa: { $house }
    Ritmo: { $pace }
menu-set-rules = Mudar as regras…
menu-set-house = Escolher regras da casa…
menu-set-pace = Mudar o ritmo…
panel-zone-about =
    Os dias, os meses e as noites de dados seguem este relógio.

    Fuso horário: { $zone }
menu-set-zone = Escolher um fuso horário…
button-type-zone = Ou digitar uma cidade
form-zone = Sua cidade ou seu país
form-zone-hint = Por exemplo Recife, Japão ou UTC-3
panel-daily-about = Todo dia eu posto uma partida com os mesmos dados para todos, e as melhores pontuações.
panel-daily-rules = Regras do desafio: { $rules }
panel-season-about = As partidas valem pontos o mês todo. Eu posto os dez primeiros e, no fim do mês, anuncio quem venceu.
panel-post-on = **Ativado**, em { $channel }.
panel-post-off = **Desativado.** Escolha um canal para ativar.
menu-set-channel = Escolher o canal onde postar…
button-post-off = Parar de postar
menu-set-role = Escolher cargo para quem vencer…
button-no-role = Não dar nenhum cargo
