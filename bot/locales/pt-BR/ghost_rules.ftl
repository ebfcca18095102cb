error-ghost-gone = Não dá mais para jogar contra este resultado.
error-ghost-elsewhere = Esse resultado é de outro servidor ou conversa.
error-ghost-own = Essa pontuação é sua. Os outros podem tentar superá-la.
error-ghost-too-early = Você poderá jogar estes dados quando o dia desse desafio acabar.
error-ghost-had-dice = Você já teve estes dados naquela partida. Escolha outro resultado.
error-ghost-used = Você já usou sua única tentativa contra este resultado. Escolha outro.
error-ghost-no-review = A partida { $game } repetiu dados conhecidos, então não tem análise. Escolha outra com `game`.
ending-ghost-lapsed = Esta tentativa não foi concluída em 30 dias e foi encerrada.
