### German. This translation is model-written.

cmd = Würfle mit deinen Leuten
cmd-start = Eröffne ein Spiel in diesem Kanal
cmd-start-rules = Welche Regeln gelten
cmd-start-pace = Die Zeit pro Wurf oder Eintrag
cmd-start-computer = Ein Computer spielt mit
cmd-start-mode = Reihum, alle gleichzeitig oder ein Spielblock für echte Würfel
cmd-start-hints = Trainiere mit Tipps; das Spiel zählt für keine Rangliste
cmd-board = Hol das Spielbrett im Kanal nach unten
cmd-leave = Verlass das Spiel im Kanal
cmd-kick = Entferne jemanden aus dem Spiel im Kanal
cmd-kick-player = Wer gehen soll
cmd-end = Brich das Spiel im Kanal ohne Ergebnis ab, wenn alle zustimmen
cmd-games = Sieh dir deine Spiele, Herausforderungen und letzten Ergebnisse an
cmd-daily = Spiel das Tagesspiel, mit denselben Würfeln wie alle hier
cmd-leaderboard = Sieh, wer hier führt
cmd-leaderboard-by = Wonach sortiert wird
cmd-leaderboard-period = Welcher Zeitraum zählt
cmd-leaderboard-rules = Für welche Regeln
cmd-stats = Sieh dir eine Statistik an
cmd-stats-player = Wessen Statistik; sonst deine
cmd-stats-versus = Der direkte Vergleich mit dieser Person
cmd-stats-rules = Für welche Regeln
cmd-review = Sieh, was in einem beendeten Spiel Glück war und was Können
cmd-review-game = Die Spiel-ID; sonst dein letztes Spiel
cmd-record = Hol dir das Protokoll eines Spiels und prüfe die Würfe
cmd-record-game = Die Spiel-ID; sonst dein letztes Spiel
cmd-rules = Lies die Regeln, mit Beispielen
cmd-rules-rules = Welche Regeln
cmd-help = Lerne, wie man hier spielt
cmd-me = Stelle Pings und reinen Text ein, exportiere oder lösche deine Daten

cmd-admin = Richte das Würfelspiel für den Server ein
cmd-settings = Zeig oder ändere die Servereinstellungen
cmd-settings-language = Sprache öffentlicher Beiträge
cmd-settings-rules = Die Standardregeln neuer Spiele
cmd-settings-pace = Das Standardtempo neuer Spiele
cmd-settings-time_zone = Wann Tage, Wochen und Monate enden: Stadt, Land oder Zeitzone
cmd-settings-allow_channel = Setze einen Kanal auf die Liste der erlaubten Kanäle
cmd-settings-disallow_channel = Sperre einen Kanal für neue Spiele
cmd-settings-daily_channel = Wo Tagesspiel und Ergebnisse gepostet werden
cmd-settings-reset = Setze etwas zurück
cmd-void = Annulliere ein Spiel
cmd-void-game = Die Spiel-ID, oder ein Name für die Suche

pace-blitz = Blitz: 20 Sekunden
pace-live = Live: 2 Minuten
pace-slow = Gemütlich: 24 Std.
mode-turns = Reihum: bis zu 10 Personen
mode-party = Party: bis zu 50 gleichzeitig, mit denselben Würfeln
language-auto = Automatisch
language-en = English
language-pl = Polski
language-hu = Magyar
language-de = Deutsch
language-fr = Français
language-es-ES = Español
language-pt-BR = Português do Brasil
language-sv-SE = Svenska
rules-auto = Je nach Sprache üblich
reset-channels = Alle Kanäle erlauben
reset-daily_channel = Tagesspiel nicht mehr posten

title-settings = Einstellungen
settings-no-house = keine
settings-all-channels = alle
settings-all-but = alle außer { $channels }
settings-no-channels = keine, bis du `allow_channel` oder `reset` nutzt
settings-first-player = nach der Sprache der Person, die zuerst spielt
settings-daily-kept = Das Tagesspiel behält die Regeln vom Vortag. Anfangs kamen sie von der Sprache der Person, die zuerst gespielt hat. Mit `rules` änderst du sie ab dem nächsten Tagesspiel.
settings-daily-changes = Das heutige Tagesspiel behält seine Regeln. Ab { $time }: { $rules }.
settings-day-held = Heute wurde schon gespielt, also gilt hier bis zum Ende des Tages der { $day }. Danach zählt das Datum der neuen Zeitzone.
settings-fixed-zone = Diese Zeitzone hat keine Sommerzeit. Wenn ihr die Uhren umstellt, gib lieber eine Stadt an.
zone-clock = jetzt { $time } ({ $offset })
void-done = Spiel { $game } ist annulliert und zählt nicht mehr für Ranglisten, Ratings und Statistiken.

me-pings-on = 🔔 Du wirst gepingt, wenn du dran bist.
me-pings-off = 🔕 Du wirst nicht gepingt, wenn du dran bist.
me-kept = Ich speichere deine Discord-ID, deinen Anzeigenamen, die Namen deiner Gäste sowie Spiele, Züge, Ergebnisse, Übungen, Anmeldungen und Optionen.
me-data = { me-kept } Eine Sperre bleibt nach dem Löschen, nur als ID. { me-backups }
me-backups = Gelöschte Daten bleiben höchstens 8 Tage in meinen Sicherungen oder, falls ich dann offline bin, bis zu meinem nächsten Start. Eigene Kopien des Betreibers können länger bleiben.
me-deleting = Das Löschen gilt für alle Server und für immer. Du verlässt deine offenen Spiele und verlierst deine Ergebnisse, Ratings und Statistiken. Die anderen behalten ihre Ergebnisse, und schon gepostete Nachrichten bleiben.
me-exported = Das ist alles, was ich über dich speichere.
me-confirm =
    {""}**Deine Daten löschen?**
    { me-deleting }
me-erased = Deine Daten sind gelöscht. { me-backups }
button-pings-on = Pings einschalten
button-pings-off = Pings ausschalten
button-export = Daten exportieren
button-delete = Daten löschen
button-erase = Ja, alles löschen
button-keep = Daten behalten

title-help = So geht’s
help-commands-title = Befehle
help-commands =
    `/{ $command } start` öffnet eine Lobby, in der der Host Regeln und Tempo wählt. `opponent:` lädt jemanden ein, `computer:` holt einen Computer dazu, `mode:party` ist für bis zu 50, `mode:real` schreibt bei echten Würfeln auf. `house:` bringt Hausregeln, `hints:` Tipps.

    `/{ $command } challenge` ein Duell
    `/{ $command } daily` das Tagesspiel
    `/{ $command } board` holt das Spielbrett
    `/{ $command } games` deine offenen Spiele
    `/{ $command } rules` alle Regeln
    `/{ $command } review` Glück und Können
    `/{ $command } drill` aus Fehlern lernen
    `/{ $command } leaderboard` wer führt
    `/{ $command } stats` deine Statistik
    `/{ $command } me` Pings und deine Daten
help-turns-title = Ablauf
help-turns =
    Wer mitspielt, tippt auf „Dabei!“, der Host auf „Start“. Wer zu spät kommt, kann in der ersten Runde noch einsteigen.

    Rückgängig leert das Feld, das du gerade gefüllt hast: einmal pro Zug, bis zum nächsten Wurf.
help-timeouts = Läuft die Zeit ab, kommen deine Würfel in das Feld, das am meisten bringt. Zweimal in Folge, und du bist raus.
help-house = Der Host kann in der Lobby Hausregeln wählen. `/{ $command } rules` erklärt jede.
help-clock-title = Warten
help-clock =
    `/{ $command } challenge` ohne Namen gilt für alle. **{ button-remind-on }** pingt dich, bevor das Tagesspiel endet.

    Haben bei einer Party drei Viertel (mindestens zwei) eingetragen, bleiben dem Rest höchstens 45 Sekunden, außer in Spielen über Tage.

    Solospiele haben keine Uhr. Eine Lobby oder ein Spiel mit nur einer Person macht nach 10 Minuten ohne Zug Platz für ein neues; das Spiel geht privat weiter.
help-leaving-title = Aussteigen
help-leaving =
    `/{ $command } leave` nach Runde 1 heißt letzter Platz. Ein voller Zettel zählt immer. Wer nie ein Feld gewählt hat, hat kein Ergebnis.

    `/{ $command } end` bricht ohne Ergebnis ab. Das können alle, die noch spielen, gemeinsam, oder Mods, die nicht hinten liegen.

    `/{ $command } kick` ist für Mods, und für den Host in der Lobby oder nach einem Zeitablauf. Wer noch spielt, kann nur Leute mit weniger Punkten entfernen.
help-counts-title = Was zählt
help-counts =
    {""}**Reihum mit Menschen:** alles
    {""}**Pokale,** die K.-o.-Turniere der Admins: alles
    {""}**Solo oder gegen Computer:** bestes Spiel und Spielstärke
    {""}**Party:** Siege
    {""}**Tagesspiel:** eigene Rangliste
    {""}**Mit Tipps:** nichts
    {""}**{ button-ghost },** mit den Würfeln des Siegers: nichts

    Ein Zettel mit Zeitablauf zählt nicht für die Spielstärke. Gemeinsame Würfel lassen sich ausspähen, darum zählen sie wenig.
help-dice-title = Faire Würfel
help-dice =
    Jeder Wurf folgt aus einem geheimen Startwert, dem Seed, der vor dem Spiel feststeht. Seinen Hash zeigt { button-fair }: in der Lobby unter { button-options }, danach unter { button-cards }. Am Ende steht dort auch der Seed.

    `/{ $command } record` liefert ein Protokoll, mit dem alle jeden Wurf prüfen können.
button-scoring = Punkte
button-practice = Üben, mit Tipps
button-fine-print = Mehr
button-back = Zurück
button-help = Hilfe
