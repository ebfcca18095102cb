### German. This translation is model-written.

cmd-season = Zeig die Monatstabelle und küre den Champion
cmd-season-channel = Wo sie stehen soll
cmd-season-role = Rolle für den Champion
cmd-season-off = Nicht mehr zeigen
by-season = Saison
period-last_month = Letzter Monat
leaderboard-season = { $value ->
        [one] 1 Punkt
       *[other] { $value } Punkte
    }
leaderboard-empty-season = Niemand hat Punkte in dieser Saison. `/{ $command } start` eröffnet ein Spiel.
leaderboard-about-season = Pro vollem Zettel im Tagesspiel oder mit Menschen: 1–10 Punkte, je nach Besiegten mit halbem Zettel. Deine 20 besten zählen. Bei Gleichstand: erste Plätze, dann Besiegte.

season-ends = Ende: { $time }
season-empty = Noch hat niemand Punkte. Mach den Anfang!
season-past = Frühere Champions
season-invite = Mitspielen: `/{ $command } start` · `/{ $command } daily`
button-own-place = Mein Platz
season-won = 👑 { $names } ist Champion!
season-shared = 👑 { $names } teilen sich den Titel!
season-no-champion = Kein Champion: Weniger als zwei haben gepunktet.
season-corrected = Das Ergebnis hat sich geändert.
season-congratulations = Glückwunsch, { $names }!

season-on = Die Saisontabelle steht in { $channel }. Ich halte sie aktuell und verkünde dort am Monatsende den Champion.
season-off = Die Saison wird nicht mehr gezeigt. Punkte und Titel zählen weiter.
season-role = Der Champion bekommt einen Monat lang { $role }.
season-no-role = Der Champion bekommt keine Rolle.
season-role-stuck = Ich kann { $role } weder vergeben noch entziehen.
season-role-taken = Ich habe sie entzogen. Der Champion bekommt sie wieder, sobald sie diese Rechte nicht mehr hat.
season-unpinned-permission = Um die Tabelle anzuheften, brauche ich dort die Berechtigung **Nachrichten anheften**.
season-unpinned-full = Ich kann die Tabelle nicht anheften: In dem Kanal ist schon zu viel angeheftet.
error-season-off-alone = Nutze `off` ohne `channel` und `role`. Es wurde nichts geändert.
error-season-channel = Die Tabelle braucht einen Textkanal. Wähle einen mit `channel:`.
error-season-role = Es wurde nichts geändert. { $reason }
role-fixed = Diese Rolle kann niemand vergeben.
role-powerful = Diese Rolle darf moderieren oder verwalten, auf dem Server oder in einem Kanal. Als Preis geht das nicht.
role-not-yours = Du brauchst **Rollen verwalten** und eine eigene Rolle, die über dieser steht.
role-orphaned = Wer sie ausgewählt hat, darf sie nicht mehr vergeben. Ein Admin kann sie neu auswählen.
role-permission = Ich brauche die Berechtigung **Rollen verwalten**.
role-too-high = Sie muss in der Liste des Servers unter meiner eigenen Rolle stehen.
role-gone = Sie wurde gelöscht.
season-unchecked = Ich konnte nicht prüfen, was die Rolle in Kanälen darf, die ich nicht sehe. Bitte prüfe sie selbst: { $channels }

month-of-year = { $month } { $year }
month-1 = Januar
month-2 = Februar
month-3 = März
# As in English.
month-4 = April
month-5 = Mai
month-6 = Juni
month-7 = Juli
# As in English.
month-8 = August
# As in English.
month-9 = September
month-10 = Oktober
# As in English.
month-11 = November
month-12 = Dezember
