### French. This translation is model-written.

game = Partie
practice = Entraînement
daily = Défi du jour
host = hôte
out = hors jeu
ends = fin
deleted-player = Anonyme
done = C’est fait.

button-join = Entrer
button-leave = Quitter
button-begin = Début
button-begin-alone = Jouer en solo
button-add-computer = Ajouter un ordi
button-options = Réglages
button-undo = Annuler
button-undo-named = Annuler le coup : { $name }
button-hint = Conseil
button-cards = Grilles
button-open = Ouvrir
button-refresh = Actualiser
button-quit = Abandonner
button-rematch = Revanche
button-review = Analyse
button-share = Partager
button-previous = Précédent
button-next = Suivant
button-resume = Ouvrir { $game }
button-go = Voir la partie
button-thread = Nouvelle table dans un fil
button-aside = La mettre de côté

title-lobby = Nouvelle partie
title-rematch = Revanche
lobby-who = Qui joue ?
lobby-you-host = Tu es déjà là, en tant qu’hôte. Attends que tes amis touchent **{ $join }**, ou touche **{ $begin }** pour commencer tout de suite.
lobby-host-chooses = C’est l’hôte, { $name }, qui choisit comment on joue.
lobby-left = Tu as quitté la partie.
title-closed = Pas de partie cette fois
lobby-gather = **Envie de jouer ? Touche { button-join }.**
lobby-begin = **L’hôte touche { button-begin }** quand tout le monde est là.
lobby-mode-turns = On joue à tour de rôle.
lobby-mode-party = **Simultané :** tout le monde joue en même temps, avec les mêmes dés.
lobby-pace-turns-blitz = À plusieurs, tu as 20 secondes pour lancer ou marquer.
lobby-pace-turns-live = À plusieurs, tu as 2 minutes pour lancer ou marquer.
lobby-pace-turns-slow = À plusieurs, tu as 24 heures pour lancer ou marquer.
lobby-pace-party-blitz = Tu as 1 minute par manche.
lobby-pace-party-live = Tu as 6 minutes par manche.
lobby-pace-party-slow = Tu as 3 jours par manche.
lobby-hints = Conseils activés : cette partie reste hors classement.
lobby-seated = À table : { $seated } sur { $seats }
lobby-closes = Sans activité, cette table ferme
computer-menu = Ordinateurs et conseils…
computer-add = Ajouter un ordi : { $level }
computer-remove = Retirer { $name }
computer-hints-on = { button-practice }
computer-hints-off = Couper les conseils
rematch-joined = La revanche était déjà ouverte : tu y as ta place.
thread-name = Dés avec { $name }
thread-opened = Ta table t’attend dans { $thread }.
put-aside = Ta partie est mise de côté. `/{ $command } games` la ramène.

last-score = { $name } marque { $points } en { $box } avec { $dice }.
last-timeout = ⏰ Temps écoulé pour { $name } : { $points } en { $box } avec { $dice }.
last-keeps = Gardé : { $keeps }.
last-undone = { $name } a annulé son choix.
board-below = La suite plus bas.
nothing = rien
title-parked = En pause
parked = Cette partie solo a cédé sa place. { $name } peut la continuer en privé.
party-thinking = En réflexion : { $thinking } sur { $players }
waiting = On attend { $players ->
        [one] { $players } personne
       *[other] { $players } personnes
    }

announce-left = { $name } a quitté la partie.
announce-kicked = { $name } a exclu { $target } de la partie.
announce-ended = { $name } a arrêté la partie.
announce-vote = { $name } veut arrêter la partie sans résultat. Il faut l’accord de toutes les personnes encore en jeu, avec `/{ $command } end`.
moderator-behind = Tu n’es pas en tête de cette partie, ou une grille est déjà pleine : ta voix compte donc comme un simple vote, pas comme une décision de modo.
ask-leave = **Quitter cette partie ?** Tu ne pourras pas y revenir.
ask-leave-cost = Partir maintenant, c’est la dernière place.
button-confirm-leave = Oui, quitter
button-stay = Continuer à jouer

title-final = Partie terminée
title-cards = Grilles
cards-out = 🚪 { $name } est hors jeu
title-abandoned = Sans résultat
headline-alone = { $name } a marqué { $points } points
headline-win = 🏆 { $winners ->
        [one] { $names } gagne
       *[other] { $names } gagnent ex æquo
    }
headline-many = 🏆 { $winners } personnes gagnent ex æquo
headline-among-people = 🏆 Meilleur score humain : { $names }
headline-no-winner = Aucune victoire ne compte ici
why-no-win = Continuer sans quelqu’un, c’est renoncer à la victoire : { $names }.
why-clock = Une grille remplie surtout par le chrono finit dernière : { $names }.
why-all-left = Tout le monde est parti avant la fin.
why-others-left = Les autres ont quitté la partie.
record-server = ⭐ { $name } bat le record du serveur !
record-personal = ✨ { $name } bat son record !
rating-change = cote { $rating } ({ $change })
result-five = 🎉 Yams : { $names }
result-bonus = 🎯 Bonus obtenu : { $names }
result-flawless = 🧠 { $name } a fait un quasi sans-faute
voided = Les admins ont rayé cette partie des classements.
ending-empty = Plus personne ne joue.
ending-unearned = Pour gagner, il faut une demi-grille remplie soi-même, et non par le chrono. Il n’y a donc aucun résultat.
ending-ended = La partie a été arrêtée avant la fin.
ending-expired = Personne n’a démarré la partie : la table a fermé.
ending-unreachable = La partie a été fermée, car le bot n’avait plus accès à ce salon.

daily-rank = 🏅 Place { $rank } sur { $players }
daily-streak = 🔥 Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
daily-perfect = 🤖 Le jeu parfait fait { $points } avec ces dés
daily-players = { $players ->
        [one] { $players } personne a terminé
       *[other] { $players } personnes ont terminé
    }
daily-opens = Ton analyse arrive
daily-share = 🎲 { $name } a marqué **{ $points }** au défi du { $day }
daily-here = Chaque jour, le défi `/{ $command } daily` et son podium seront publiés ici.
daily-invite = Joue les dés du jour avec `/{ $command } daily`

title-games = Tes parties
games-none = Tu n’as aucune partie en cours ici. Ouvres-en une avec `/{ $command } start`.
games-waiting = manche { $round }
games-lobby = pas démarrée

lobby-menu-rules = Règles : { $chosen }
lobby-menu-pace = Rythme : { $chosen }
# As in English.
lobby-speed-blitz = Blitz
lobby-speed-live = Direct
lobby-speed-slow = Lent
cmd-start-opponent = Invite quelqu’un

headline-margin = 🏆 { $name } gagne de { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
more-players = Et { $players } de plus : voir Grilles
button-fair = Dés honnêtes
fair-about = Chaque dé découle d’une graine secrète, fixée avant le premier lancer. Son empreinte est ci-dessous. À la fin de la partie, la graine s’affiche ici aussi, et `/{ $command } record` donne un relevé qui permet à tout le monde de vérifier chaque lancer.
fair-hash = Empreinte de la graine (SHA-256)
fair-seed = La graine
