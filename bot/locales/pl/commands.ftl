### Polish. This translation is model-written.

cmd = Zagraj w kości ze znajomymi
cmd-start = Otwórz grę na tym kanale
cmd-start-rules = Według jakich zasad grać
cmd-start-pace = Ile czasu jest na każdy rzut lub zapis
cmd-start-computer = Posadź przy stole komputer
cmd-start-mode = Po kolei czy wszyscy naraz
cmd-start-hints = Trenuj z podpowiedziami; gra nie trafi do rankingów
cmd-board = Przenieś planszę na dół kanału
cmd-leave = Opuść grę na tym kanale
cmd-kick = Usuń gracza z gry na tym kanale
cmd-kick-player = Kogo usunąć
cmd-end = Przerwij grę na tym kanale bez wyniku, jeśli wszyscy się zgodzą
cmd-games = Zobacz swoje otwarte gry
cmd-daily = Zagraj w grę dnia tymi samymi kośćmi co wszyscy na serwerze
cmd-leaderboard = Zobacz, kto prowadzi na tym serwerze
cmd-leaderboard-by = Według czego ułożyć ranking
cmd-leaderboard-period = Z jakiego okresu liczyć gry
cmd-leaderboard-rules = Gry według których zasad
cmd-stats = Zobacz statystyki gracza
cmd-stats-player = Czyje statystyki; domyślnie twoje
cmd-stats-versus = Pokaż bilans pojedynków z tym graczem
cmd-stats-rules = Gry według których zasad
cmd-review = Zobacz, ile w zakończonej grze było szczęścia, a ile umiejętności
cmd-review-game = Kod gry; domyślnie twoja ostatnia gra
cmd-record = Pobierz zapis gry, żeby sprawdzić jej rzuty
cmd-record-game = { cmd-review-game }
cmd-rules = Przeczytaj zasady z przykładami
cmd-rules-rules = Które zasady
cmd-help = Dowiedz się, jak tu grać
cmd-me = Wyłącz oznaczanie, pobierz lub usuń swoje dane

cmd-admin = Skonfiguruj grę w kości na tym serwerze
cmd-settings = Zobacz lub zmień ustawienia tego serwera
cmd-settings-language = Język wiadomości publicznych
cmd-settings-rules = Domyślne zasady nowych gier
cmd-settings-pace = Domyślne tempo nowych gier
cmd-settings-time_zone = Strefa czasowa, w której kończą się dni, tygodnie i miesiące
cmd-settings-allow_channel = Dodaj kanał do listy tych, na których można zaczynać gry
cmd-settings-disallow_channel = Usuń kanał z tej listy
cmd-settings-daily_channel = Gdzie ogłaszać wyniki gry dnia
cmd-settings-reset = Wyczyść ustawienie kanałów
cmd-void = Wykreśl grę z rankingów
cmd-void-game = Kod gry

pace-blitz = Błyskawiczne: 20 sekund
pace-live = Na żywo: 2 minuty
pace-slow = Powolne: 24 godziny
mode-turns = Po kolei: do 10 graczy
mode-party = Impreza: do 50 osób naraz, tymi samymi kośćmi
language-auto = Automatyczny
language-en = English
language-pl = Polski
language-hu = Magyar
rules-auto = Według języka stołu
reset-channels = Zezwól na wszystkie kanały
reset-daily_channel = Przestań ogłaszać wyniki gry dnia

title-settings = Ustawienia
settings =
    Język: { $language }
    Domyślne zasady: { $rules }
    Domyślne tempo: { $pace }
    Strefa czasowa: { $zone }
    Dozwolone kanały: { $channels }
    Wyniki gry dnia: { $daily }
settings-all-channels = wszystkie
settings-no-post = nie są ogłaszane
void-done = Gra { $game } została wykreślona z rankingów, ratingów i statystyk.

me-pings-on = 🔔 Oznaczam cię, gdy przychodzi twoja kolej.
me-pings-off = 🔕 Nie oznaczam cię, gdy przychodzi twoja kolej.
me-data = Przechowuję twoje ID na Discordzie, wyświetlaną nazwę oraz twoje gry i wyniki.
me-exported = To wszystko, co przechowuję na twój temat.
me-confirm = Usunąć twoje dane ze wszystkich serwerów? Opuścisz otwarte gry, a twoje wyniki, ratingi i statystyki przepadną na zawsze. Inni gracze zachowają swoje wyniki. Wysłane już wiadomości zostaną.
me-erased = Twoje dane zostały usunięte.
button-pings-on = Włącz oznaczanie
button-pings-off = Wyłącz oznaczanie
button-export = Pobierz moje dane
button-delete = Usuń moje dane
button-erase = Tak, usuń wszystko
button-keep = Zachowaj moje dane

title-help = Jak grać
help-intro = `/{ $command } start` otwiera stół. Znajomi naciskają Dołącz, a gospodarz Zacznij. W swojej turze naciśnij Rzuć, wybierz kości, które chcesz zatrzymać, i wskaż pole z menu. Cofnij anuluje zapis: raz na turę, do następnego rzutu.
help-play-title = Przy stole
help-play =
    `/{ $command } board` przywołuje planszę
    `/{ $command } games` pokazuje twoje gry
    `/{ $command } rules` objaśnia zasady
    `/{ $command } leave`, `end` i `kick` kończą grę przed czasem
    Spóźnialscy mogą dołączyć w pierwszej rundzie.
help-more-title = Co jeszcze
help-more =
    `/{ $command } start computer:` z komputerem
    `/{ $command } start mode:party` do 50 osób
    `/{ $command } daily` wspólna gra dnia
    `/{ $command } review` szczęście i decyzje
    `/{ $command } leaderboard` i `stats` wyniki
    `/{ $command } me` oznaczanie i twoje dane
help-clock-title = Zegar
help-clock = Gdy skończy się czas, twoje kości trafiają do pola, które daje najwięcej. Dwa razy z rzędu i odpadasz. Gra solo nie ma zegara, ale po 10 minutach bez ruchu ustępuje miejsca nowej i toczy się dalej prywatnie.
help-leaving-title = Wyjście z gry
help-leaving = Wyjście po pierwszej rundzie oznacza ostatnie miejsce, a zdobyte punkty liczą się do twojej średniej. Kto zostaje przy stole bez rywali, wygrywa. `end` nikomu nie daje wyniku i wymaga zgody wszystkich grających albo moderatora, który nie przegrywa. Gospodarz może usunąć gracza przed startem lub po przekroczeniu czasu, a moderator zawsze. Usunięcie rywala nie daje wygranej, na którą się nie zanosiło.
help-counts-title = Co się liczy
help-counts =
    Gra po kolei z ludźmi: wszystko
    Solo lub z komputerem: najlepszy wynik i poziom gry
    Impreza: wygrane
    Gra dnia: osobny ranking
    Z podpowiedziami: nic
    Karta z przekroczonym czasem nie liczy się do poziomu gry. Wspólne kości da się podejrzeć, dlatego takie gry znaczą niewiele.
help-dice-title = Uczciwe kości
help-dice = Każdy rzut wynika z tajnego ziarna, którego skrót (hash) od początku widać na planszy. Ziarno poznasz na końcu gry, a `/{ $command } record` daje plik, który każdy może sprawdzić.
