error-ghost-gone = Gegen dieses Ergebnis kann man nicht mehr spielen.
error-ghost-elsewhere = Dieses Ergebnis stammt aus einem anderen Server oder Chat.
error-ghost-own = Das ist dein eigenes Ergebnis. Andere können versuchen, es zu schlagen.
error-ghost-too-early = Diese Würfel kannst du spielen, sobald das Tagesspiel beendet ist.
error-ghost-had-dice = Diese Würfel hattest du in dem Spiel schon. Wähle ein anderes Ergebnis.
error-ghost-used = Deinen einen Versuch gegen dieses Ergebnis hattest du schon. Wähle ein anderes.
error-ghost-no-review = Spiel { $game } hatte schon bekannte Würfel, daher gibt es keine Analyse. Nenne mit `game` ein anderes.
ending-ghost-lapsed = Dieser Versuch wurde nicht binnen 30 Tagen beendet und ist verfallen.
