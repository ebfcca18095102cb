error-ghost-gone = On ne peut plus jouer contre ce résultat.
error-ghost-elsewhere = Ce résultat vient d’un autre serveur ou d’une autre discussion.
error-ghost-own = Ce score est le tien. Aux autres d’essayer de le battre.
error-ghost-too-early = Tu pourras jouer ces dés à la fin de ce défi du jour.
error-ghost-had-dice = Tu as déjà eu ces dés dans cette partie. Choisis un autre résultat.
error-ghost-used = Tu as déjà utilisé ton seul essai contre ce résultat. Choisis-en un autre.
error-ghost-no-review = La partie { $game } rejouait des dés connus, donc sans analyse. Choisis-en une autre avec `game`.
ending-ghost-lapsed = Cet essai n’a pas été terminé en 30 jours, il est donc clos.
