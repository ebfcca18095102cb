error-entry-unreadable = Nie rozumiem. Wpisz pięć kości, np. 66352, albo punkty, np. 25, albo x, aby skreślić pole.
error-dice-or-points = Kości czy punkty? Kości potrzeba wszystkich pięciu, np. 66352. Punkty wpisz jako jedną liczbę, np. 25. Nic się nie zmieniło.
error-points-impossible = W tych zasadach żadne pole nie daje { $points } pkt. Pomiń premie, sam je doliczam. Jeśli to kości, wpisz wszystkie pięć.
error-points-box-filled = W żadne wolne pole nie da się wpisać { $points } pkt. Pasuje pole { $box }, ale jest już zajęte. Nic się nie zmieniło.
error-points-not-in-box = Żaden rzut nie daje { $points } pkt w polu { $box }. Nic się nie zmieniło.
error-points-need-dice = To byłoby kolejne pięć jednakowych. Do premii lub jokera potrzebuję pięciu kości, np. 66666.
error-later-points-not-in-box = Bez zmian: punkty z rundy { $round } trafiłyby w pole { $box }, gdzie żaden rzut tyle nie daje. Najpierw popraw tamtą turę.
error-later-points-need-dice = Bez zmian: pole { $box } w rundzie { $round } oznaczałoby wtedy kolejne pięć jednakowych. Najpierw popraw tamtą turę, podając pięć kości.
