panel-home =
    { panel-daily }: { $daily }
    { panel-season }: { $season }
    Regeln: **{ $rules }**
    Tempo: **{ $pace }**
    Zeitzone: { $zone }
    Sprache: **{ $language }**
    Erlaubte Kanäle: { $channels }
panel-off = aus
panel-recommended = **Empfohlen:** täglich ein Spiel und die besten zehn des Monats.
button-recommended = Beide Posts hier einschalten
panel-daily = Tagespost
panel-season = Monats-Top-10
panel-rules = Regeln, Tempo
panel-zone = Zeitzone
menu-set-language = Sprache ändern…
panel-rules-about =
    Damit beginnen neue Spiele; wer eines eröffnet, kann es ändern. Das Tempo ist die Zeit für jeden Zug.

    Regeln: { $rules }
    Hausregeln: { $house }
    Tempo: { $pace }
menu-set-rules = Regeln ändern…
menu-set-house = Hausregeln wählen…
menu-set-pace = Tempo ändern…
panel-zone-about =
    Tage, Monate und Spieleabende richten sich nach dieser Uhr.

    Zeitzone: { $zone }
menu-set-zone = Zeitzone wählen…
button-type-zone = Stattdessen Stadt eingeben
form-zone = Deine Stadt oder dein Land
form-zone-hint = Zum Beispiel Wien, Japan oder UTC+2
panel-daily-about = Jeden Tag poste ich ein Spiel mit denselben Würfeln für alle, dazu die besten Ergebnisse.
panel-daily-rules = Regeln im Tagesspiel: { $rules }
panel-season-about = Spiele bringen den ganzen Monat Punkte. Ich poste die besten zehn und verkünde am Monatsende den Champion.
panel-post-on = **An**, in { $channel }.
panel-post-off = **Aus.** Wähle zum Einschalten einen Kanal.
menu-set-channel = Kanal für den Post wählen…
button-post-off = Diesen Post ausschalten
menu-set-role = Rolle für den Champion wählen…
button-no-role = Dem Champion keine Rolle geben
