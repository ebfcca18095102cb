### French. This translation is model-written.

button-roll = Lancer
button-finish = Terminer
button-keep-dice = Ne garder que { $dice }, lancer
button-take = Marquer { $points } en { $box }
button-no-keep = Garder et lancer
button-no-take = Marquer
button-no-die = Vide
title-round = Manche { $round } sur { $rounds }
# As in English.
total = Total : **{ $points }**
place = place { $place } sur { $players }
stage-to-roll = Dés à lancer
stage-roll = Lancer { $roll }/{ $rolls }
stage-last = Dernier lancer
stage-full = Ta grille est pleine
tip-roll = Touche **Lancer**
tip-keep = Touche les dés à garder
tip-held = Tu gardes **{ $dice }** : lance
tip-score = **{ $dice }** · Choisis une case
clock = { $span }, fin { $until }
clock-day = jusqu’à { $until }
# As in English.
span-s = { $count } s
# As in English.
span-min = { $count } min
# As in English.
span-h = { $count } h
span-d = { $count } jours
locked-now = 🔒 Les dés bloqués restent
locked-next = Les dés gardés seront bloqués
end-votes = { $votes } sur { $players } pour `/{ $command } end`
decided = 🏆 Les autres sont partis : { $name } gagne !
decided-short = 🏁 Les autres sont partis. Pour gagner, remplis encore { $boxes ->
        [one] { $boxes } case.
       *[other] { $boxes } cases.
    }
decided-next = Continue, ou valide ta victoire avec `/{ $command } leave`.

# As in English.
card-bonus = Bonus
short-three_of_a_kind = { box-three_of_a_kind }
short-four_of_a_kind = { box-four_of_a_kind }
short-small_straight = Pte suite
short-large_straight = Gde suite
short-five_of_a_kind = { box-five_of_a_kind }

call-turn = { $mentions }, à toi
call-round = Nouvelle manche : touche Ouvrir pour jouer. { $mentions }
call-reminder = ⏰ { $mentions }, le temps presse
call-timed-out = { $mentions } : temps écoulé deux fois de suite, donc hors jeu.
call-invited = { $mentions }, { $name } t’invite à jouer aux dés. Touche Entrer.
call-rematch = { $mentions }, { $name } propose une revanche. Touche Entrer.

menu-score = Marquer dans une case…
menu-roll-first = Lance d’abord
menu-extra = +{ $points } pour un yams de plus
menu-bonus = Donne le bonus de { $points }
menu-how-upper = La somme des dés qui montrent { $face }
# As in English.
menu-how-fixed = { $how } : { $points } points

moment-five-1 = 🎉 **YAMS !** 🎉
moment-five-2 = 🎉 **YAMS ! Quel lancer !** 🎉
moment-five-3 = 🎉 **LES CINQ ! Chapeau !** 🎉
moment-five-again = 🎉 **ENCORE YAMS ! +{ $points } !** 🎉
joker-own = 🃏 Joker : case { $box } imposée
joker-lower = 🃏 Joker : points pleins en bas
joker-upper = 🃏 Joker : mets un 0 en haut
moment-scored-five-1 = 🎉 Yams pour { $name } !
moment-scored-five-2 = 🎉 { $name } sort un yams !
moment-scored-five-3 = 🎉 { $name } aligne les cinq !
moment-extra-1 = 💯 { $name } remet ça : +{ $points } !
moment-extra-2 = 💯 Et rebelote ! { $name } +{ $points }
moment-extra-3 = 💯 { $name } rafle +{ $points } !
moment-bonus-1 = 🎯 { $name } a le bonus : +{ $points }
moment-bonus-2 = 🎯 Bonus ! +{ $points } pour { $name }
moment-bonus-3 = 🎯 { $name } empoche +{ $points }
moment-lead-1 = 👑 { $name } prend la tête !
moment-lead-2 = 👑 { $name } passe devant !
moment-lead-3 = 👑 { $name } mène la danse !
moment-needs-to-win = 🏁 { $name } : **{ $points }** pour gagner
moment-needs-to-lead = 🏁 { $name } : **{ $points }** pour mener
moment-needs-to-be-safe = 🏁 { $name } : **{ $points }** et c’est gagné
moment-needs-to-tie = 🏁 { $name } : **{ $points }** pour égaliser

moment-timeout = ⏰ { $name } : temps écoulé
last-chance = ⚠️ Encore un retard : hors jeu
