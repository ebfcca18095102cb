panel-home =
    { panel-daily } : { $daily }
    { panel-season } : { $season }
    Règles : **{ $rules }**
    Rythme : **{ $pace }**
    Fuseau : { $zone }
    Langue : **{ $language }**
    Salons autorisés : { $channels }
panel-off = pas de salon
panel-recommended = **Conseillé :** un défi par jour, et les dix premiers du mois.
button-recommended = Activer les deux ici
panel-daily = Défi du jour
panel-season = Top du mois
panel-rules = Règles, rythme
panel-zone = Fuseau
menu-set-language = Changer de langue…
panel-rules-about =
    Les nouvelles parties commencent ainsi, et l’hôte peut tout changer. Le rythme est le temps accordé à chaque coup.

    Règles : { $rules }
    Règles maison : { $house }
    Rythme : { $pace }
menu-set-rules = Changer les règles…
menu-set-house = Choisir des règles maison…
menu-set-pace = Changer le rythme…
panel-zone-about =
    Les jours, les mois et les soirées suivent cette horloge.

    Fuseau horaire : { $zone }
menu-set-zone = Choisir un fuseau horaire…
button-type-zone = Saisir plutôt une ville
form-zone = Ta ville ou ton pays
form-zone-hint = Par exemple Paris, Japon ou UTC+2
panel-daily-about = Chaque jour, je publie une partie avec les mêmes dés pour tout le monde, et ses meilleurs scores.
panel-daily-rules = Règles du défi : { $rules }
panel-season-about = Les parties rapportent des points tout le mois. Je publie les dix premiers, et je décerne le titre à la fin du mois.
panel-post-on = **Activé**, dans { $channel }.
panel-post-off = **Désactivé.** Choisis un salon pour l’activer.
menu-set-channel = Choisir le salon où publier…
button-post-off = Ne plus publier
menu-set-role = Choisir un rôle pour le titre…
button-no-role = Ne donner aucun rôle
