### French. This translation is model-written.

button-play = Jouer
button-day-results = Résultats
button-setup = Configurer
daily-yesterday = Le podium d’hier
daily-last-winners = Le podium du { $day }
daily-so-far = Participations du jour : { $players }
daily-nobody-yet = Personne n’a terminé aujourd’hui. Ouvre le bal !
daily-server-streak = 🔥 Série du serveur : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
daily-closes = Les mêmes dés pour tout le monde, jusqu’à { $time }.
daily-fair = Tous les dés du { $day } découlaient de cette graine :
daily-season-points = 🏆 Les points de saison arrivent à minuit
daily-squares = Par manche : 🟩 idéal · 🟨 presque · ⬜ coûteux

hello =
    🎲 **Salut ! Une partie de dés ?**
    {""}**Jouer** ouvre une partie, entre amis ou en solo.
    {""}**Défi du jour** : une partie par jour, les mêmes dés pour tout le monde.
    Tu débutes ? `/{ $command } help`
