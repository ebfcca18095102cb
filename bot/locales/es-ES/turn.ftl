### Spanish, for Spain and Latin America. This translation is model-written.

button-roll = Tirar
button-finish = Terminar
button-keep-dice = Guardar solo { $dice } y tirar
button-take = Anotar { $points } en { $box }
button-no-keep = Guardar y tirar
button-no-take = Anotar
button-no-die = Vacío
title-round = Ronda { $round } de { $rounds }
# As in English.
total = Total: **{ $points }**
place = puesto { $place } de { $players }
stage-to-roll = Sin tirar aún
stage-roll = Tirada { $roll } de { $rolls }
stage-last = Última tirada
stage-full = Tu hoja está completa
tip-roll = Toca **Tirar** para empezar
tip-keep = Toca los dados que guardas
tip-held = Guardas **{ $dice }**: ahora tira
tip-score = **{ $dice }** · Elige una casilla
clock = { $span }, fin: { $until }
clock-day = fin: { $until }
# As in English.
span-s = { $count } s
# As in English.
span-min = { $count } min
# As in English.
span-h = { $count } h
span-d = { $count } días
locked-now = 🔒 Los dados fijos se quedan
locked-next = Lo que guardes queda fijo
end-votes = Votos por `/{ $command } end`: { $votes } de { $players }
decided = 🏆 Los demás se fueron: ¡gana { $name }!
decided-short = 🏁 Los demás se fueron. Para ganar, llena { $boxes ->
        [one] 1 casilla más.
       *[other] { $boxes } casillas más.
    }
decided-next = Sigue, o reclama la victoria con `/{ $command } leave`.

card-bonus = Bono
short-three_of_a_kind = { box-three_of_a_kind }
short-four_of_a_kind = { box-four_of_a_kind }
short-small_straight = Esc. corta
short-large_straight = Esc. larga
short-five_of_a_kind = { box-five_of_a_kind }

call-turn = { $mentions }, te toca
call-round = Nueva ronda: toca Abrir para jugar. { $mentions }
call-reminder = ⏰ { $mentions }, queda poco tiempo
call-timed-out = { $mentions }: el tiempo se agotó dos veces seguidas: fuera de la partida.
call-invited = { $mentions }, { $name } te invita a jugar a los dados. Toca Entrar.
call-rematch = { $mentions }, { $name } quiere la revancha. Toca Entrar.

menu-score = Anotar en una casilla…
menu-roll-first = Primero tira
menu-extra = +{ $points } por otra generala
menu-bonus = Da el bono de { $points }
menu-how-upper = La suma de los dados con un { $face }
menu-how-fixed = { $how }: { $points } puntos

moment-five-1 = 🎉 **¡GENERALA!** 🎉
moment-five-2 = 🎉 **¡LOS CINCO! ¡Qué tiro!** 🎉
moment-five-3 = 🎉 **¡GENERALA! ¡Bravo!** 🎉
moment-five-again = 🎉 **¡OTRA MÁS! ¡+{ $points }!** 🎉
joker-own = 🃏 Comodín: va en { $box }
joker-lower = 🃏 Comodín: abajo vale todo
joker-upper = 🃏 Comodín: anota un 0 arriba
moment-scored-five-1 = 🎉 ¡Generala de { $name }!
moment-scored-five-2 = 🎉 ¡{ $name } sacó los cinco!
moment-scored-five-3 = 🎉 ¡{ $name } hace generala!
moment-extra-1 = 💯 ¡{ $name } repite: +{ $points }!
moment-extra-2 = 💯 ¡Otra más! { $name } +{ $points }
moment-extra-3 = 💯 ¡+{ $points } para { $name }!
moment-bonus-1 = 🎯 { $name } logra el bono: +{ $points }
moment-bonus-2 = 🎯 ¡Bono! +{ $points } para { $name }
moment-bonus-3 = 🎯 ¡Bono de +{ $points }, { $name }!
moment-lead-1 = 👑 ¡{ $name } va en cabeza!
moment-lead-2 = 👑 ¡{ $name } se adelanta!
moment-lead-3 = 👑 ¡Ahora lidera { $name }!
moment-needs-to-win = 🏁 { $name }: **{ $points }** para ganar
moment-needs-to-lead = 🏁 { $name }: **{ $points }** para liderar
moment-needs-to-be-safe = 🏁 { $name }: **{ $points }** y gana seguro
moment-needs-to-tie = 🏁 { $name }: **{ $points }** para empatar

moment-timeout = ⏰ { $name } agotó su tiempo
last-chance = ⚠️ Otra vez sin tiempo: fuera
