### Spanish, for Spain and Latin America. This translation is model-written.

cmd-season = Muestra la clasificación del mes y corona a quien gane
cmd-season-channel = Dónde mostrarla
cmd-season-role = Un rol para quien gane
cmd-season-off = Dejar de mostrarla
by-season = Temporada
period-last_month = El mes pasado
leaderboard-season = { $value ->
        [one] 1 punto
       *[other] { $value } puntos
    }
leaderboard-empty-season = Nadie tiene puntos en esta temporada. `/{ $command } start` abre una partida.
leaderboard-about-season = Hoja llena en grupo o en el reto: 1–10 puntos, según superados con media hoja. Cuentan tus 20 mejores. Desempate: victorias, luego superados.

season-ends = Fin: { $time }
season-empty = Nadie tiene puntos aún. ¡Anímate!
season-past = Títulos anteriores
season-invite = Juega: `/{ $command } start` · `/{ $command } daily`
button-own-place = Mi puesto
season-won = 👑 ¡{ $names } se lleva el título!
season-shared = 👑 ¡{ $names } comparten el título!
season-no-champion = Título desierto: puntuaron menos de dos personas.
season-corrected = El resultado ha cambiado.
season-congratulations = ¡Felicidades, { $names }!

season-on = La clasificación de la temporada está en { $channel }. La mantengo al día, y al final de cada mes anuncio allí quién gana.
season-off = La temporada ya no se muestra. Los puntos y los títulos siguen contando.
season-role = Quien gane recibe { $role } por un mes.
season-no-role = Quien gana no recibe ningún rol.
season-role-stuck = No puedo dar ni quitar { $role }.
season-role-taken = Lo he retirado. El campeón lo recuperará cuando el rol ya no tenga esos permisos.
season-unpinned-permission = Para fijar la clasificación, allí necesito el permiso **Fijar mensajes**.
season-unpinned-full = No puedo fijar la clasificación: ese canal tiene demasiados mensajes fijados.
error-season-off-alone = Usa `off` sin `channel` ni `role`. No cambió nada.
error-season-channel = La clasificación necesita un canal de texto. Elige uno con `channel:`.
error-season-role = No cambió nada. { $reason }
role-fixed = Nadie puede asignar ese rol.
role-powerful = Ese rol puede moderar o gestionar, en el servidor o en un canal. Un premio no debe poder hacerlo.
role-not-yours = Necesitas **Gestionar roles** y tener un rol por encima de ese.
role-orphaned = Quien lo eligió ya no puede asignarlo. Un admin puede volver a elegirlo.
role-permission = Necesito el permiso **Gestionar roles**.
role-too-high = Debe estar por debajo de mi rol en la lista del servidor.
role-gone = Ese rol se eliminó.
season-unchecked = No pude comprobar qué permite ese rol en los canales que no veo. Revísalos tú: { $channels }

month-of-year = { $month } de { $year }
month-1 = enero
month-2 = febrero
month-3 = marzo
month-4 = abril
month-5 = mayo
month-6 = junio
month-7 = julio
month-8 = agosto
month-9 = septiembre
month-10 = octubre
month-11 = noviembre
month-12 = diciembre
