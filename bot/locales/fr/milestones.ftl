button-milestones = Exploits
milestones-reached = Réalisés
milestones-ahead = À réaliser
milestones-new = 🏅 { $number ->
        [one] Exploit
       *[other] Exploits
    } pour { $names } : { $milestones }
milestones-more = 🏅 Nouveaux exploits : +{ $number }
milestone-five = Un Yams
milestone-two-fives = Deux Yams en une partie
milestone-no-zero = Une grille sans zéro
milestone-points-300 = 300 points marqués
milestone-points-400 = 400 points marqués
milestone-beat-perfect = Victoire contre le meilleur ordi
milestone-flawless = Moins de 5 points gaspillés
milestone-streak-7 = Série de 7 jours
milestone-streak-30 = Série de 30 jours
milestone-season = Une saison gagnée
milestone-night = Une soirée gagnée
rivals-lead = { $name } mène { $score }
rivals-even = Égalité { $score }
rivals-first = ⚔️ Premier duel. { $standing }
rivals-ties = { $ties ->
        [one] { $ties } nul
       *[other] { $ties } nuls
    }
rivals-run = { $wins } d’affilée
rivals-run-by = { $wins } d’affilée pour { $name }
button-step-up = Défier { $level }
stats-computers = 🤖 Gagnées–perdues : { $records }
stats-computers-tied = 🤖 Gagnées–perdues–nulles : { $records }
milestone-cup = Une coupe gagnée
progress-best = Record : { $value }
progress-streak = Série en cours : { $value }
milestones-counted = Les parties avec conseils ou vrais dés ne comptent pas.
milestones-withheld = Le défi du jour sera ajouté à la fin de la journée.
