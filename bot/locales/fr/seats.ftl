button-order = Ordre
button-order-again = Recommencer
order-title = Ordre du jeu
order-first = Qui commence ?
order-next = Qui joue en position { $number } ?
order-saved = C’est noté.
form-latecomers = Qui vient d’arriver ?
form-latecomers-hint = Seulement les nouveaux invités. Ils jouent en dernier, et { button-correct } permet de changer l’ordre.
