error-ghost-gone = Ya no se puede jugar contra este resultado.
error-ghost-elsewhere = Ese resultado es de otro servidor o chat.
error-ghost-own = Esa puntuación es tuya. Los demás pueden intentar superarla.
error-ghost-too-early = Podrás jugar estos dados cuando cierre ese reto diario.
error-ghost-had-dice = Ya tuviste estos dados en esa partida. Elige otro resultado.
error-ghost-used = Ya usaste tu único intento contra este resultado. Elige otro.
error-ghost-no-review = La partida { $game } repitió dados conocidos, así que no tiene análisis. Elige otra con `game`.
ending-ghost-lapsed = Este intento no se terminó en 30 días, así que se ha cerrado.
