### German. This translation is model-written.

error-already-shared = Dieses Ergebnis hast du schon geteilt.
error-too-often = Das geht nur { $times }-mal in { $minutes } Minuten. Versuch es in { $wait } Min. wieder.
error-channel-barred = Die Admins erlauben in diesem Kanal keine Spiele.
error-allow-and-disallow = Ein Kanal kann nicht zugleich erlaubt und gesperrt sein, also wurde nichts geändert.
error-which-zone = Das passt zu mehreren Zeitzonen, also wurde nichts geändert. Nenne eine Stadt oder eine von diesen: { $zones }
pings-spent = Ich habe { $mentions } nicht angepingt: Dieselbe Person kannst du nur { $times }-mal pro Stunde rufen, und nach einer Absage einen Tag lang nicht. Mitspielen geht trotzdem.
error-opponent-banned = Die Admins haben dieses Mitglied hier vom Spiel ausgeschlossen, daher kannst du es nicht einladen.
error-too-long = Das ist länger als { $longest } Zeichen, deshalb habe ich es nicht gelesen. Kürze es und versuch es noch einmal.
error-uploads-limited = Discord hat Uploads auf diesem Server eingeschränkt, deshalb kann ich die Datei hier nicht senden. Deine eigenen Daten bekommst du weiterhin mit `/{ $command } me` in einer Direktnachricht an mich.
