### French. This translation is model-written.

missing-bot = Ce serveur a ajouté mes commandes, mais pas moi. Les boutons marchent, mais le chrono attend tant que je ne peux pas afficher le plateau, et je ne peux ni ouvrir de fil ni publier de moi-même. Avec la permission Gérer le serveur, on peut [m’ajouter ici]({ $link }).
missing-from-thread = Je ne suis pas dans ce fil privé. Les boutons marchent, mais le chrono attend tant que je ne peux pas afficher le plateau. Pour me faire entrer, mentionne { $bot } dans un message ici.
missing-history = Il me manque **Voir les anciens messages** dans { $channels }. Si la réponse de Discord à l’un de mes messages se perd, je ne peux pas vérifier qu’il est arrivé, et une inscription ou une annonce peut manquer. Tu peux l’autoriser dans les paramètres du salon.
role-two-factor = Ce serveur exige l’authentification à deux facteurs pour la modération. La personne qui possède ce bot doit donc l’activer sur son compte Discord.
permission-connect = Se connecter
board-bare = Il me faut la permission **{ permission-embed_links }** pour afficher le plateau ici, alors le chrono attend. Le prochain coup, ou n’importe laquelle de mes commandes, le fera revenir.
answer-private = Discord n’a montré ma réponse qu’à toi, alors qu’elle était pour tout le salon. Les admins peuvent vérifier mes permissions, et les tiennes pour les applications, dans les paramètres du salon.
answer-bare = Discord a retiré l’essentiel de ma réponse. Il me faut la permission **{ permission-embed_links }** ici.

error-thread-permissions = Je ne pourrais pas afficher de plateau dans un fil ici. Il me manque : **{ $permissions }**. Les admins peuvent arranger ça dans les paramètres du salon.
error-thread-no-access = Je n’ai pas accès à ce salon, je ne peux donc pas y ouvrir de fil. Les admins peuvent m’y donner **{ permission-view_channel }**.
error-threads-full = Ce serveur a atteint le maximum de fils ouverts permis par Discord. Fermes-en un et réessaie, ou joue dans un autre salon.
error-thread-name = Le filtre de mots du serveur a bloqué le nom du fil, qui contient le tien. Joue dans un autre salon, ou ouvre un fil toi-même pour y jouer.
error-threads-too-fast = Discord freine l’ouverture des fils ici. Réessaie dans quelques minutes.
error-thread-refused = Discord a refusé d’ouvrir le fil. Son motif : { $reason }
