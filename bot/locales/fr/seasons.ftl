### French. This translation is model-written.

cmd-season = Affiche le classement du mois et décerne le titre
cmd-season-channel = Où l’afficher
cmd-season-role = Un rôle pour qui gagne
cmd-season-off = Ne plus l’afficher
by-season = Saison
period-last_month = Mois dernier
# As in English.
leaderboard-season = { $value ->
        [one] { $value } point
       *[other] { $value } points
    }
leaderboard-empty-season = Personne n’a de points dans cette saison. `/{ $command } start` ouvre une partie.
leaderboard-about-season = Grille pleine entre humains ou au défi du jour : 1 à 10 points, selon les personnes battues avec une demi-grille. Tes 20 meilleurs comptent. Égalité : victoires, puis personnes battues.

season-ends = Fin : { $time }
season-empty = Personne n’a encore de points. Ouvre le bal !
season-past = Palmarès
season-invite = Joue : `/{ $command } start` · `/{ $command } daily`
button-own-place = Ma place
season-won = 👑 { $names } remporte le titre !
season-shared = 👑 { $names } se partagent le titre !
season-no-champion = Pas de titre : moins de deux personnes ont marqué.
season-corrected = Le résultat a changé.
season-congratulations = Bravo, { $names } !

season-on = Le classement de la saison est dans { $channel }. Je le tiens à jour, et j’y décerne le titre à la fin de chaque mois.
season-off = La saison n’est plus affichée. Les points et les titres comptent toujours.
season-role = Qui remporte le titre reçoit { $role } pour un mois.
season-no-role = Le titre ne donne aucun rôle.
season-role-stuck = Je ne peux ni donner ni retirer { $role }.
season-role-taken = Je l’ai retiré. Le champion le retrouvera dès qu’il n’aura plus ces pouvoirs.
season-unpinned-permission = Pour épingler le classement, il me faut la permission **Épingler des messages** dans ce salon.
season-unpinned-full = Je ne peux pas épingler le classement : ce salon a trop de messages épinglés.
error-season-off-alone = Utilise `off` sans `channel` ni `role`. Rien n’a changé.
error-season-channel = Le classement a besoin d’un salon textuel. Choisis-en un avec `channel:`.
error-season-role = Rien n’a changé. { $reason }
role-fixed = Personne ne peut attribuer ce rôle.
role-powerful = Ce rôle permet de modérer ou de gérer le serveur ou un salon. Une récompense ne doit pas le permettre.
role-not-yours = Il te faut **Gérer les rôles**, et un rôle placé au-dessus de celui-là.
role-orphaned = L’admin qui l’a choisi ne peut plus l’attribuer. Les admins peuvent le choisir à nouveau.
role-permission = Il me faut la permission **Gérer les rôles**.
role-too-high = Il doit être sous mon propre rôle dans la liste du serveur.
role-gone = Il a été supprimé.
season-unchecked = Je n’ai pas pu vérifier ce que ce rôle permet dans les salons qui me sont cachés. Vérifie-les toi-même : { $channels }

month-of-year = { $month } { $year }
month-1 = janvier
month-2 = février
month-3 = mars
month-4 = avril
month-5 = mai
month-6 = juin
month-7 = juillet
month-8 = août
month-9 = septembre
month-10 = octobre
month-11 = novembre
month-12 = décembre
