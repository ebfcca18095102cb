### Brazilian Portuguese. This translation is model-written.

error-already-shared = Você já compartilhou este resultado.
error-too-often = O limite é de { $times } vezes em { $minutes } minutos. Tente de novo em { $wait } min.
error-channel-barred = Os admins não permitem partidas neste canal.
error-allow-and-disallow = Um canal não pode ser permitido e proibido ao mesmo tempo, então nada mudou.
error-which-zone = Isso pode indicar vários fusos horários, então nada mudou. Informe uma cidade ou um destes: { $zones }
pings-spent = Não notifiquei { $mentions }: você só pode chamar a mesma pessoa { $times } vezes por hora, e não por um dia após uma recusa. Ela pode entrar mesmo assim.
error-opponent-banned = Os administradores baniram esse membro do jogo aqui, então você não pode convidá-lo.
error-too-long = Isso tem mais de { $longest } caracteres, então não li. Encurte e tente de novo.
error-uploads-limited = O Discord limitou o envio de arquivos neste servidor, então não posso mandar este aqui. Você ainda pode exportar seus próprios dados com `/{ $command } me` em uma mensagem direta comigo.
