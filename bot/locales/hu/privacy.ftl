me-deletion-noted = Az azonosítód lenyomatát megőrzöm, hogy egy mentés se hozzon vissza.
me-export-goes-on = Ez az adataid egy része. Jön még egy fájl.
error-still-erasing = Az adataid törlése még tart. Néhány perc múlva újra játszhatsz.
error-void-while-erasing = Éppen egy játékos adatait törlöm. Próbáld újra néhány perc múlva.
ending-restored = Ez a játék lezárult, amikor biztonsági mentésből állítottak vissza.
button-privacy = Infó
