error-entry-unreadable = Je ne comprends pas. Saisis les cinq dés, comme 66352, ou les points, comme 25, ou x pour barrer une case.
error-dice-or-points = Des dés ou des points ? Pour les dés, il faut les cinq, comme 66352. Les points s’écrivent en un seul nombre, comme 25. Rien n’a changé.
error-points-impossible = Avec ces règles, aucune case ne rapporte { $points }. Ne compte pas les bonus, je les ajoute. Si c’étaient des dés, saisis les cinq.
error-points-box-filled = Aucune case libre ne peut recevoir { $points }. La case { $box } le pourrait, mais elle est déjà remplie. Rien n’a changé.
error-points-not-in-box = Aucun lancer ne rapporte { $points } dans la case { $box }. Rien n’a changé.
error-points-need-dice = Ce serait de nouveau cinq dés identiques. Pour le bonus ou un joker, il me faut les cinq dés, comme 66666.
error-later-points-not-in-box = Rien n’a changé : les points de la manche { $round } iraient dans la case { $box }, où aucun lancer ne les rapporte. Corrige d’abord ce tour.
error-later-points-need-dice = Rien n’a changé : la case { $box }, à la manche { $round }, serait alors de nouveau cinq dés identiques. Corrige d’abord ce tour, avec ses cinq dés.
