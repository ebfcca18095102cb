### French. This translation is model-written.

by-wins = Victoires
by-best = Record
by-average = Moyenne
by-rating = Cote
by-skill = Niveau
by-daily = Défi du jour
period-all = Général
period-month = Ce mois-ci
period-week = Cette semaine
period-today = Aujourd’hui
page = Page { $page } sur { $pages }
provisional = provisoire

games = { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }

leaderboard-wins = { $value ->
        [one] { $value } victoire
       *[other] { $value } victoires
    } en { games }
leaderboard-best = { $value }
leaderboard-average = { $value } sur { games }
leaderboard-rating = { $value } après { games }
leaderboard-skill = niveau { $value }
leaderboard-daily = { $games ->
        [one] { $value }
       *[other] { $value } en { $games } jours
    }
leaderboard-own = Ta place, { $rank } sur { $players } :
leaderboard-unranked = Tu n’es pas encore dans ce classement.
leaderboard-too-few = Pour y figurer, joue { $games } parties à tour de rôle entre humains sur cette période.
leaderboard-empty-wins = Aucune partie entre humains ne compte encore ici. `/{ $command } start` en ouvre une.
leaderboard-empty-best = Personne n’a encore rempli de grille qui compte ici. `/{ $command } start` ouvre une partie.
leaderboard-empty-average = Pour une moyenne, il faut { $games } parties à tour de rôle entre humains, et personne n’en a encore autant ici.
leaderboard-empty-rating = Pour une cote, il faut une partie à tour de rôle entre humains, et il n’y en a pas encore eu ici.
leaderboard-empty-skill = Pour un niveau, il faut une grille pleine sans conseils, temps écoulé ni dés communs, et il n’y en a pas encore eu ici.
leaderboard-empty-daily = Personne n’a encore terminé de défi sur cette période. `/{ $command } daily` ouvre celui du jour.
leaderboard-about-wins = Parties entre humains, simultané compris.
leaderboard-about-best = Parties à tour de rôle, en solo et contre l’ordi.
leaderboard-about-average = Parties à tour de rôle entre humains. Il en faut au moins { $games } pour figurer ici.
leaderboard-about-rating = D’après les parties à tour de rôle entre humains. Un « ? » signale moins de { $games } parties, et classe après les autres.
leaderboard-about-skill = La moyenne que donneraient les choix des dernières parties, à chance égale. Un « ? » signale moins de { $games } parties, et classe après les autres.
leaderboard-about-daily = La somme des défis du jour sur cette période.

title-stats = Statistiques
stats-none = { $name } n’a pas encore terminé de partie ici. `/{ $command } start` en ouvre une.
stats-none-under = { $name } n’a pas encore terminé de partie ici avec ces règles ({ $rules }).
stats-played = 🎲 Parties jouées : **{ $games }**
stats-best = ⭐ Record : **{ $points }**
stats-average = 📈 Moyenne : **{ $points }**
stats-scores-from = { games } en entier, sans conseil
stats-real-from = Parties complètes, vrais dés
stats-wins = 🥇 Victoires : **{ $wins }**
stats-wins-from = En { games } entre humains
stats-win-streak = 🏆 Victoires de suite : **{ $now }**
stats-daily-streak = 🔥 Série de défis : **{ $now }**
stats-longest = Plus longue série : { $longest }
stats-rating-from = Monte en gagnant · { games }
stats-skill-from = Score hors chance · { games }
stats-seasons = 👑 Saisons gagnées : **{ $titles }**
stats-seasons-latest = Dernière : { $month }
stats-weakness-from = D’après les dernières analyses : { games }
stats-no-weakness = Aucun point faible dans les dernières parties.
button-stats-games = Plus de stats
button-stats-scores = Graphique
button-stats-skill = Graphique hors chance
button-stats-weakness = À améliorer
button-stats-boxes = Moyenne par case
button-stats-faces = Faces obtenues
stats-bonus = 🎯 Bonus dans **{ $percent } %** des parties
stats-fives = 🖐️ Yams : **{ $fives }**
stats-luck = 🍀 Chance cumulée **{ $total }** points ({ $each } par partie)
stats-withheld = Les cases, les dés et la chance du défi d’aujourd’hui seront ajoutés à la fin de la journée.
stats-games = Parties
stats-kind-turns = Entre humains : { $games }, { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }
stats-kind-party = Simultané : { $games }, { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }
stats-kind-computer = Contre l’ordi : { $games }, { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }
stats-kind-solo = En solo : { $games }
stats-kind-daily = Défi du jour : { $games }
stats-kind-practice = Entraînement : { $games }
stats-boxes = Points par partie dans chaque case
stats-faces = Faces sorties ({ $dice } en tout ; part normale : 16,7 %)
stats-other-rules = Autres règles jouées : { $rules }
chart-scores = Évolution des scores
chart-game = Partie
chart-average = Moyenne de ces parties
chart-scores-alt = Graphique des scores sur { games } : minimum { $low }, maximum { $high }, dernier { $last }.

title-versus = Face-à-face
versus-none = { $own } et { $rival } n’ont pas encore terminé ensemble de partie qui compte.
versus-games = { games } ensemble · égalités : { $ties }
versus-averages = Points par partie commune { $averages }
versus-recent = Derniers résultats pour { $own }, dans l’ordre : { $results }

option-keep = garder { $dice }
option-reroll = tout relancer
option-score = { $points } en { $box }
title-review = Analyse
chart-expected = Score final attendu
chart-turn = Tour
chart-perfect = Moyenne du jeu parfait
chart-expected-alt = Courbes du score final attendu de chaque personne, tour après tour.
chart-course-alt = { $name } : entre { $low } et { $high }, pour finir à { $last }.
record =
    Le relevé de la partie { $game }. `dicecup verify { $file }` rejoue chaque dé et chaque score.
    L’empreinte de sa graine, affichée avant la partie : `{ $hash }`
passed-over-daily = Ta dernière partie ({ $later }) est un défi du jour, visible à la fin de sa journée. En voici une plus ancienne : { $game }.
passed-over-running = Ta dernière partie ({ $later }) est encore en cours. En voici une plus ancienne : { $game }.

kind-turns = À tour de rôle
kind-party = Simultané
kind-computer = Contre l’ordi
kind-solo = En solo
kind-daily = Défi du jour
kind-practice = Entraînement
kind-void = RAYÉE
kind-running = en cours
kind-unfinished = sans résultat
cmd-leaderboard-dice = Les parties avec les dés du bot, ou avec de vrais dés
cmd-stats-dice = Les parties avec les dés du bot, ou avec de vrais dés
dice-bot = Dés du bot
dice-real = { kind-real }
leaderboard-real-empty = Aucune partie avec de vrais dés ne compte encore ici. `/{ $command } start mode:real` en ouvre une.
leaderboard-real-guests = Entre parenthèses : qui l’a invité.
stats-real-guests = Invités
error-not-for-real-dice = Avec de vrais dés, seuls comptent les victoires, le record et la moyenne. Choisis l’un des trois pour `by`.
