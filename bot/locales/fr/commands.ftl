### French. This translation is model-written.

cmd = Joue aux dés entre amis
cmd-start = Ouvre une partie dans ce salon
cmd-start-rules = Avec quelles règles jouer
cmd-start-pace = Le temps pour lancer ou marquer
cmd-start-computer = Ajoute un ordi à la table
cmd-start-mode = À tour de rôle, en simultané, ou avec de vrais dés
cmd-start-hints = Entraîne-toi avec le bouton Conseil, hors classement
cmd-board = Ramène le plateau en bas du salon
cmd-leave = Quitte la partie de ce salon
cmd-kick = Exclus quelqu’un de la partie du salon
cmd-kick-player = Qui exclure
cmd-end = Arrête la partie sans résultat, si tout le monde accepte
cmd-games = Tes parties, tes défis et tes derniers résultats
cmd-daily = Joue le défi du jour : mêmes dés pour tout le monde
cmd-leaderboard = Qui mène ici ?
cmd-leaderboard-by = Le critère du classement
cmd-leaderboard-period = Sur quelle période
cmd-leaderboard-rules = Avec quelles règles
cmd-stats = Les stats de quelqu’un
cmd-stats-player = De qui ; par défaut, les tiennes
cmd-stats-versus = Le face-à-face avec cette personne
cmd-stats-rules = Avec quelles règles
cmd-review = Analyse la chance et les choix d’une partie terminée
cmd-review-game = Code de la partie ; sinon, ta dernière
cmd-record = Le relevé d’une partie, pour vérifier ses dés
cmd-record-game = Code de la partie ; sinon, ta dernière
cmd-rules = Les règles, avec des exemples
cmd-rules-rules = Quelles règles
cmd-help = Apprends à jouer ici
cmd-me = Règle les mentions et le texte simple, exporte ou supprime tes données

cmd-admin = Configure le jeu de dés sur ce serveur
cmd-settings = Affiche ou modifie les réglages
cmd-settings-language = La langue des messages publics
cmd-settings-rules = Les règles par défaut
cmd-settings-pace = Le rythme par défaut
cmd-settings-time_zone = Quand finissent jours, semaines et mois : ville, pays ou fuseau
cmd-settings-allow_channel = Ajoute un salon à ceux où l’on peut jouer
cmd-settings-disallow_channel = Interdis les nouvelles parties dans un salon
cmd-settings-daily_channel = Où publier le défi du jour et son podium
cmd-settings-reset = Efface un réglage
cmd-void = Raye une partie des classements
cmd-void-game = Son code, ou un nom pour la retrouver

pace-blitz = Blitz : 20 s
pace-live = Direct : 2 min
pace-slow = Lent : 24 h
mode-turns = À tour de rôle : jusqu’à 10 personnes
mode-party = Simultané : jusqu’à 50 personnes, mêmes dés
language-auto = Automatique
language-en = English
language-pl = Polski
language-hu = Magyar
language-de = Deutsch
language-fr = Français
language-es-ES = Español
language-pt-BR = Português do Brasil
language-sv-SE = Svenska
rules-auto = Selon la langue de jeu
reset-channels = Autoriser tous les salons
reset-daily_channel = Ne plus publier le défi du jour

title-settings = Réglages
settings-no-house = aucune
settings-all-channels = tous
settings-all-but = tous sauf { $channels }
settings-no-channels = aucun, tant que tu n’utilises pas `allow_channel` ou `reset`
settings-first-player = selon la langue de la première personne qui joue
settings-daily-kept = Le défi du jour garde les règles de la veille, fixées au départ par la langue de la première personne à y jouer. Choisis `rules` pour les changer dès le prochain défi.
settings-daily-changes = Le défi d’aujourd’hui garde ses règles. Ensuite ({ $time }) : { $rules }.
settings-day-held = Des parties ont eu lieu aujourd’hui : on reste donc le { $day } jusqu’à la fin de la journée. Les dates du nouveau fuseau s’appliquent ensuite.
settings-fixed-zone = Ce fuseau n’a pas d’heure d’été. Si l’heure change chez toi, indique plutôt une ville.
zone-clock = il est { $time } ({ $offset })
void-done = La partie { $game } est rayée des classements, des cotes et des stats.

me-pings-on = 🔔 Je te mentionne quand c’est ton tour.
me-pings-off = 🔕 Je ne te mentionne pas quand c’est ton tour.
me-kept = Je conserve ton identifiant Discord, ton nom d’affichage, les noms de tes invités, tes parties, coups, résultats, exercices, inscriptions et réglages.
me-data = { me-kept } Un bannissement survit à la suppression, sous ton seul identifiant. { me-backups }
me-backups = Les données supprimées restent 8 jours au plus dans mes sauvegardes ou, si je suis alors hors ligne, jusqu’à mon retour. Les copies de l’hébergeur peuvent durer plus longtemps.
me-deleting = La suppression est définitive et vaut pour tous les serveurs. Tu quittes tes parties en cours et tu perds tes résultats, tes cotes et tes stats. Les autres gardent leurs résultats, et les messages déjà publiés restent.
me-exported = Voici tout ce que je conserve sur toi.
me-confirm =
    {""}**Supprimer tes données ?**
    { me-deleting }
me-erased = Tes données sont supprimées. { me-backups }
button-pings-on = Activer les mentions
button-pings-off = Couper les mentions
button-export = Exporter mes données
button-delete = Supprimer mes données
button-erase = Oui, tout supprimer
button-keep = Garder mes données

title-help = Comment jouer
help-commands-title = Commandes
help-commands =
    `/{ $command } start` ouvre une table, où l’hôte choisit règles et rythme. Ajoute `opponent:` pour inviter, `computer:` pour un ordi, ou `mode:party` pour 50 personnes max. `mode:real` : score de vrais dés. `house:` : règles maison. `hints:` : conseils.

    `/{ $command } challenge` un duel
    `/{ $command } daily` le défi du jour
    `/{ $command } board` ramène le plateau
    `/{ $command } games` tes parties
    `/{ $command } rules` les règles
    `/{ $command } review` chance et choix
    `/{ $command } drill` des exercices
    `/{ $command } leaderboard` qui mène
    `/{ $command } stats` tes stats
    `/{ $command } me` mentions, données
help-turns-title = Tours
help-turns =
    Tes amis touchent Entrer, puis l’hôte touche Début. On peut encore arriver pendant la première manche.

    Annuler libère la case que tu viens de remplir : une fois par tour, jusqu’au lancer suivant.
help-timeouts = Quand le temps est écoulé, tes dés vont dans la case qui rapporte le plus. Deux fois de suite, et tu es hors jeu.
help-house = L’hôte peut ajouter des règles maison avant la partie. `/{ $command } rules` les explique.
help-clock-title = Attente
help-clock =
    `/{ $command } challenge` sans nom défie qui veut. **{ button-remind-on }** te prévient avant la fin du défi du jour.

    En simultané, dès que les trois quarts des personnes (au moins deux) ont marqué, il reste au plus 45 secondes aux autres, sauf si on joue sur des jours.

    En solo, pas de chrono. Après 10 minutes sans activité, une table avec une seule personne cède sa place à une nouvelle ; la partie continue en privé.
help-leaving-title = Quitter
help-leaving =
    `/{ $command } leave` après la première manche vaut la dernière place. Une grille pleine compte toujours ; sans case choisie, pas de résultat.

    `/{ $command } end` arrête tout, sans résultat. Il faut l’unanimité, ou un modo qui ne perd pas.

    `/{ $command } kick` sert aux modos, et à l’hôte avant le début ou après un temps écoulé. Si tu joues, tu ne peux exclure que quelqu’un derrière toi.
help-counts-title = Ce qui compte
help-counts =
    {""}**À tour de rôle entre humains :** tout
    {""}**Coupes,** les tournois des admins : tout
    {""}**En solo ou contre l’ordi :** record et niveau
    {""}**Simultané :** victoires
    {""}**Défi du jour :** son propre classement
    {""}**Avec conseils :** rien
    {""}**{ button-ghost },** avec les dés du vainqueur : rien

    Une grille avec un temps écoulé ne compte pas pour le niveau. On peut épier les dés communs : ils comptent donc peu.
help-dice-title = Dés honnêtes
help-dice =
    Chaque dé découle d’une graine secrète, fixée à l’avance. { button-fair } montre son empreinte, puis la graine à la fin. Ce bouton est sous { button-options } avant la partie, puis sous { button-cards }.

    `/{ $command } record` donne un relevé qui permet à tout le monde de vérifier chaque dé.
button-scoring = Points
button-practice = S’entraîner avec conseils
button-fine-print = Plus
button-back = Retour
button-help = Aide
