error-entry-unreadable = No lo entiendo. Escribe los cinco dados, como 66352, o los puntos, como 25, o una x para tachar una casilla.
error-dice-or-points = ¿Dados o puntos? Si son dados, hacen falta los cinco, como 66352. Los puntos van en un solo número, como 25. No ha cambiado nada.
error-points-impossible = Con estas reglas ninguna casilla da { $points }. No incluyas bonificaciones, que las sumo yo. Si eran dados, escribe los cinco.
error-points-box-filled = Ninguna casilla libre admite { $points }. La casilla { $box } sí, pero ya está llena. No ha cambiado nada.
error-points-not-in-box = Ninguna tirada da { $points } en { $box }. No ha cambiado nada.
error-points-need-dice = Serían otros cinco iguales. Para su bonificación o un comodín hacen falta los cinco dados, como 66666.
error-later-points-not-in-box = Sin cambios: los puntos de la ronda { $round } pasarían a { $box }, donde ninguna tirada los da. Corrige antes ese turno.
error-later-points-need-dice = Sin cambios: { $box }, en la ronda { $round }, serían entonces otros cinco iguales. Corrige antes ese turno, con sus cinco dados.
