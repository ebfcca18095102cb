### More time: a week for a turn, from the one who waits.

button-more-time = Prolonger
more-time-given = ⏳ { $name } offre du temps
error-more-time-own-turn = C’est ton tour. Seule la personne qui attend peut t’offrir une semaine de plus.
error-more-time-enough = Personne ne peut avoir plus de { $weeks } semaines en réserve. Tu pourras en offrir une autre plus tard.
error-more-time-stale = Le délai vient de changer. Regarde le nouveau, puis appuie encore pour ajouter une semaine.
error-more-time-not-here = On ne peut prolonger que les parties lentes à deux, hors coupe.
