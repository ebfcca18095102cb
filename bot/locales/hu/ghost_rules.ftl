error-ghost-gone = Ez ellen az eredmény ellen már nem lehet játszani.
error-ghost-elsewhere = Ez az eredmény másik szerverről vagy csevegésből való.
error-ghost-own = Ez a saját eredményed. Mások próbálhatják megdönteni.
error-ghost-too-early = Ezekkel a dobásokkal a napi játék lezárulta után játszhatsz.
error-ghost-had-dice = Ezeket a dobásokat abban a játékban már megkaptad. Válassz másik eredményt.
error-ghost-used = Ennél az eredménynél már felhasználtad az egyetlen próbálkozásodat. Válassz másikat.
error-ghost-no-review = Ez a játék ({ $game }) ismert dobásokkal ment, ezért nincs elemzése. Másikat így adhatsz meg: `game`.
ending-ghost-lapsed = Ez a próbálkozás 30 nap alatt nem ért véget, ezért lezárult.
