### Hungarian. This translation is model-written.

error-already-shared = Ezt az eredményt már megosztottad.
error-too-often = Ezt { $minutes } perc alatt legfeljebb { $times } alkalommal teheted meg. Próbáld újra { $wait } perc múlva.
error-channel-barred = Az adminok ezen a csatornán nem engedik a játékot.
error-allow-and-disallow = Egy csatornát nem lehet egyszerre engedélyezni és tiltani, ezért semmi sem változott.
error-which-zone = Ez több időzónát is jelenthet, ezért semmi sem változott. Adj meg egy várost, vagy ezek egyikét: { $zones }
pings-spent = Nem küldtem értesítést ({ $mentions }): ugyanazt az embert óránként legfeljebb { $times } alkalommal hívhatod, elutasítás után pedig egy napig nem. Így is beülhet.
error-opponent-banned = Ezt a tagot az adminok kitiltották a játékból, ezért nem hívhatod meg.
error-too-long = Ez hosszabb { $longest } karakternél, ezért nem olvastam el. Rövidítsd le, és próbáld újra.
error-uploads-limited = A Discord korlátozta a feltöltést ezen a szerveren, ezért itt nem tudom elküldeni a fájlt. A saját adataidat privát üzenetben továbbra is letöltheted: `/{ $command } me`.
