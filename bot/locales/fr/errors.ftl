### French. This translation is model-written.

error-stale = La partie a avancé entre-temps : rien n’a changé.
error-hold-too-late = Ce dé a été gardé après le lancer : trop tard pour compter.
error-not-your-turn = Ce n’est pas ton tour.
error-not-playing = Tu ne joues pas dans cette partie.
error-not-begun = Cette partie n’a pas démarré.
error-game-over = Cette partie est terminée.
error-roll-first = Lance d’abord les dés.
error-no-rolls-left = Tu n’as plus de lancer : choisis une case.
error-all-held = Tu gardes tous les dés : libères-en un, ou choisis une case.
error-die-locked = Ce dé a été gardé au deuxième lancer : il est bloqué.
error-no-such-die = Ce dé n’existe pas.
error-no-such-box = Cette case n’existe pas avec ces règles.
error-box-filled = Cette case est déjà remplie.
error-joker-forbids = La règle du joker envoie ce yams dans une autre case.
error-cannot-undo = Ce coup ne peut plus être annulé. On annule une fois par tour, jusqu’au lancer suivant.
error-undo-not-yours = Seule la personne qui a rempli cette case peut annuler.
error-undo-too-late = Le temps de ce tour est écoulé : impossible d’annuler.
error-round-still-open = Les autres jouent encore cette manche. À la suivante, ton plateau avance ou je t’appelle.

error-already-seated = Tu as déjà ta place.
error-cannot-return = Tu ne peux pas revenir dans cette partie.
error-too-late-to-join = La première manche est finie : trop tard pour rejoindre la partie.
error-table-full = Les { $seats } places sont prises.
error-already-begun = La partie a déjà démarré.
error-host-only = C’est l’hôte qui décide. Après 2 minutes sans activité, toute personne à table peut démarrer.
error-target-not-playing = Cette personne ne joue pas dans cette partie.
error-kick-not-allowed = Il faut être hôte ou modo pour exclure quelqu’un.
error-kick-needs-timeout = Une fois la partie démarrée, l’hôte ne peut exclure qu’une personne dont le temps s’est écoulé à son dernier tour.
error-kick-not-ahead = Tu joues dans cette partie : tu ne peux exclure que quelqu’un derrière toi. Le chrono s’occupe du reste.
error-kick-card-full = Cette grille est pleine : elle compte telle quelle.
error-card-full = Ta grille est pleine : en quittant, tu ne ferais que la perdre. Le résultat arrive quand les autres ont fini.
error-end-after-forfeit = Tu as perdu cette partie en la quittant : tu ne peux pas l’arrêter.

error-no-game-here = Aucune partie dans ce salon. `/{ $command } start` en ouvre une, et `/{ $command } games` affiche les tiennes.
error-channel-busy = Il y a déjà une partie dans ce salon ({ $game }).
error-channel-not-allowed = Les admins réservent les parties à ces salons : { $channels }
error-no-thread = Il me faut la permission Créer des fils publics pour ouvrir un fil ici.
error-too-many-games = Tu as { $limit } parties en cours, c’est le maximum. Termines-en ou quittes-en une : `/{ $command } games` les affiche.
error-too-many-server-games = Ce serveur a { $limit } parties en cours, c’est le maximum. Réessaie quand l’une d’elles sera terminée.
error-server-only = Ça ne marche que sur un serveur.
missing-permissions = Il me manque ces permissions ici : **{ $permissions }**. Les boutons marchent, mais le chrono attend tant que je ne peux pas afficher le plateau. Les admins peuvent arranger ça dans les paramètres du salon.
permission-view_channel = Voir le salon
permission-send_messages = Envoyer des messages
permission-send_messages_in_threads = Envoyer des messages dans les fils
permission-embed_links = Intégrer des liens

error-no-such-game = Aucune partie n’a ce code ici. Le code d’une partie figure en bas de son résultat et de ses Grilles.
error-no-games-yet = Tu n’as pas encore terminé de partie ici.
error-still-running = Cette partie est encore en cours. Redemande quand elle sera terminée.
error-day-still-open = La graine, le relevé et l’analyse d’un défi du jour arrivent à la fin de sa journée.
error-day-closed = Cette journée est terminée. `/{ $command } daily` ouvre le défi d’aujourd’hui.
error-daily-used = Tu as déjà joué le défi d’aujourd’hui. Le prochain arrive à la fin de la journée.
error-versus-self = Pour un face-à-face, il faut deux personnes différentes.

error-admin-only = Il faut la permission Gérer le serveur.
error-nothing-to-void = Cette partie n’a aucun résultat à rayer : elle est en cours, a été arrêtée ou est déjà rayée.
error-no-such-zone = Je ne connais pas ce fuseau horaire. Tape une capitale proche et choisis dans la liste, par exemple Europe/Paris.
error-cannot-post = Je ne peux pas publier dans { $channel } : rien n’a changé. Il m’y faut les permissions { permission-view_channel }, { permission-send_messages } et { permission-embed_links }.
error-too-many-channels = La liste est limitée à { $limit } salons.
error-channel-not-listed = Ce salon n’est pas dans la liste des salons autorisés. Tant qu’elle est vide, ils le sont tous.

error-database = Je n’ai pas pu lire ou écrire dans ma base de données : ce n’est donc pas confirmé. Ta partie reste à sa dernière sauvegarde. Réessaie dans un instant.
error-discord = Discord n’a pas accepté ma réponse. Ta partie ne risque rien : réessaie.
error-discord-saved = Discord n’a pas accepté ma réponse, mais ce que j’avais déjà changé est enregistré. Vérifie avant de recommencer.
error-game-unreadable = La sauvegarde de cette partie est abîmée, je l’ai donc mise de côté. Le salon est libre pour une nouvelle partie.
error-unknown = Je ne connais pas cette commande ou ce bouton. `/{ $command } help` montre ce que je sais faire.
error-unexpected = Il y a eu un problème de mon côté, et je l’ai noté. Ta partie reste à sa dernière sauvegarde.

error-timed-out = Ton temps s’est écoulé deux fois de suite : tu es hors jeu.
error-opponent-is-you = Tu ne peux pas t’inviter toi-même. Retire `opponent` pour jouer en solo.
error-opponent-is-bot = Un bot ne peut pas prendre place. Utilise `computer` pour jouer contre moi.
