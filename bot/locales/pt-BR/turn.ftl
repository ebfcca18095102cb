### Brazilian Portuguese. This translation is model-written.

button-roll = Rolar
button-finish = Terminar
button-keep-dice = Guardar só { $dice } e rolar
button-take = Marcar { $points } em { $box }
button-no-keep = Guardar e rolar
button-no-take = Marcar
button-no-die = Vazio
title-round = Rodada { $round } de { $rounds }
# As in English.
total = Total: **{ $points }**
place = { $place }º de { $players }
stage-to-roll = Hora de rolar
stage-roll = Lance { $roll } de { $rolls }
stage-last = Último lance
stage-full = Sua cartela está completa
tip-roll = Toque em **Rolar**
tip-keep = Toque nos dados para guardar
tip-held = Guardando **{ $dice }**: role
tip-score = **{ $dice }** · Escolha um campo
clock = { $span }, até { $until }
clock-day = até { $until }
# As in English.
span-s = { $count } s
# As in English.
span-min = { $count } min
# As in English.
span-h = { $count } h
span-d = { $count } dias
locked-now = 🔒 Os dados travados ficam
locked-next = O que você guardar trava
end-votes = Votos por `/{ $command } end`: { $votes } de { $players }
decided = 🏆 Os outros saíram: { $name } vence!
decided-short = 🏁 Os outros saíram. Para vencer, preencha mais { $boxes ->
        [one] 1 campo.
       *[other] { $boxes } campos.
    }
decided-next = Continue, ou leve a vitória com `/{ $command } leave`.

card-bonus = Bônus
short-three_of_a_kind = { box-three_of_a_kind }
short-four_of_a_kind = { box-four_of_a_kind }
short-small_straight = Seq. menor
short-large_straight = Seq. maior
short-five_of_a_kind = { box-five_of_a_kind }

call-turn = { $mentions }, sua vez
call-round = Nova rodada: toque em Abrir para jogar. { $mentions }
call-reminder = ⏰ { $mentions }, falta pouco tempo
call-timed-out = { $mentions }: o tempo acabou duas vezes seguidas: fora da partida.
call-invited = { $mentions }, { $name } chamou você para jogar dados. Toque em Entrar.
call-rematch = { $mentions }, { $name } quer revanche. Toque em Entrar.

menu-score = Marcar em um campo…
menu-roll-first = Role primeiro
menu-extra = +{ $points } por mais um general
menu-bonus = Dá o bônus de { $points }
menu-how-upper = A soma dos dados com o número { $face }
menu-how-fixed = { $how }: { $points } pontos

moment-five-1 = 🎉 **GENERAL!** 🎉
moment-five-2 = 🎉 **OS CINCO! Que lance!** 🎉
moment-five-3 = 🎉 **GENERAL! Arrasou!** 🎉
moment-five-again = 🎉 **DE NOVO! São +{ $points }!** 🎉
joker-own = 🃏 Coringa: vai em { $box }
joker-lower = 🃏 Coringa: embaixo vale tudo
joker-upper = 🃏 Coringa: marque 0 em cima
moment-scored-five-1 = 🎉 General de { $name }!
moment-scored-five-2 = 🎉 { $name } tirou os cinco!
moment-scored-five-3 = 🎉 { $name } fez general!
moment-extra-1 = 💯 { $name } de novo: +{ $points }!
moment-extra-2 = 💯 Mais um! { $name } +{ $points }
moment-extra-3 = 💯 +{ $points } para { $name }!
moment-bonus-1 = 🎯 { $name } fez o bônus: +{ $points }
moment-bonus-2 = 🎯 Bônus! +{ $points } para { $name }
moment-bonus-3 = 🎯 Bônus de +{ $points }, { $name }!
moment-lead-1 = 👑 { $name } assume a ponta!
moment-lead-2 = 👑 { $name } passa à frente!
moment-lead-3 = 👑 Agora { $name } lidera!
moment-needs-to-win = 🏁 { $name }: **{ $points }** para vencer
moment-needs-to-lead = 🏁 { $name }: **{ $points }** para liderar
moment-needs-to-be-safe = 🏁 { $name }: **{ $points }** para garantir
moment-needs-to-tie = 🏁 { $name }: **{ $points }** para empatar

moment-timeout = ⏰ { $name } ficou sem tempo
last-chance = ⚠️ Mais um atraso elimina
