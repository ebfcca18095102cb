panel-home =
    { panel-daily }: { $daily }
    { panel-season }: { $season }
    Zasady: **{ $rules }**
    Tempo: **{ $pace }**
    Strefa: { $zone }
    Język: **{ $language }**
    Dozwolone kanały: { $channels }
panel-off = bez kanału
panel-recommended = **Polecam:** codzienną grę i pierwszą dziesiątkę miesiąca.
button-recommended = Włącz oba wpisy tutaj
panel-daily = Gra dnia
panel-season = Top 10 miesiąca
panel-rules = Zasady i tempo
panel-zone = Strefa czasu
menu-set-language = Zmień język…
panel-rules-about =
    Z tymi ustawieniami zaczynają się nowe gry, a gospodarz może je zmienić. Tempo to czas na każdy ruch.

    Zasady: { $rules }
    Zasady domowe: { $house }
    Tempo: { $pace }
menu-set-rules = Zmień zasady…
menu-set-house = Wybierz zasady domowe…
menu-set-pace = Zmień tempo…
panel-zone-about =
    Według tego zegara liczę dni, miesiące i wieczory gier.

    Strefa czasowa: { $zone }
menu-set-zone = Wybierz strefę czasową…
button-type-zone = Albo wpisz miasto
form-zone = Twoje miasto lub kraj
form-zone-hint = Na przykład Warszawa, Japonia albo UTC+2
panel-daily-about = Codziennie publikuję grę z tymi samymi kośćmi dla wszystkich oraz jej najlepsze wyniki.
panel-daily-rules = Zasady gry dnia: { $rules }
panel-season-about = Gry dają punkty przez cały miesiąc. Publikuję pierwszą dziesiątkę, a na koniec miesiąca ogłaszam mistrza.
panel-post-on = **Włączone**, na kanale { $channel }.
panel-post-off = **Wyłączone.** Wybierz kanał, żeby włączyć.
menu-set-channel = Wybierz kanał do publikacji…
button-post-off = Wyłącz publikowanie
menu-set-role = Wybierz rolę dla mistrza…
button-no-role = Nie dawaj mistrzowi roli
