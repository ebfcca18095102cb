### French. This translation is model-written.

error-already-shared = Tu as déjà partagé ce résultat.
error-too-often = C’est limité à { $times } fois en { $minutes } minutes. Réessaie dans { $wait } min.
error-channel-barred = Les admins n’autorisent pas les parties dans ce salon.
error-allow-and-disallow = Un salon ne peut pas être à la fois autorisé et interdit : rien n’a changé.
error-which-zone = Plusieurs fuseaux horaires correspondent : rien n’a changé. Indique une ville, ou l’un de ceux-ci : { $zones }
pings-spent = Je n’ai pas notifié { $mentions } : tu ne peux appeler la même personne que { $times } fois par heure, et plus pendant un jour après son refus. Elle peut quand même jouer.
error-opponent-banned = Les admins ont exclu ce membre du jeu ici : tu ne peux pas l’inviter.
error-too-long = Ce texte dépasse { $longest } caractères, donc je ne l’ai pas lu. Raccourcis-le et réessaie.
error-uploads-limited = Discord a limité l’envoi de fichiers sur ce serveur, donc je ne peux pas envoyer celui-ci ici. Tu peux toujours exporter tes propres données avec `/{ $command } me` en message privé avec moi.
