### Polish. This translation is model-written.

cmd = Zagraj w kości ze znajomymi
cmd-start = Otwórz grę na tym kanale
cmd-start-rules = Według jakich zasad grać
cmd-start-pace = Ile czasu jest na każdy rzut lub zapis
cmd-start-computer = Posadź przy stole komputer
cmd-start-mode = Po kolei, wszyscy naraz albo notes do prawdziwych kości
cmd-start-hints = Trenuj z podpowiedziami; gra nie trafi do rankingów
cmd-board = Przenieś planszę na dół kanału
cmd-leave = Wyjdź z gry na tym kanale
cmd-kick = Usuń gracza z gry na tym kanale
cmd-kick-player = Kogo usunąć
cmd-end = Przerwij grę na tym kanale bez wyniku, jeśli wszyscy się zgodzą
cmd-games = Zobacz swoje gry, wyzwania i ostatnie wyniki
cmd-daily = Zagraj w grę dnia tymi samymi kośćmi co wszyscy na serwerze
cmd-leaderboard = Zobacz, kto tu prowadzi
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
cmd-record-game = Kod gry; domyślnie twoja ostatnia gra
cmd-rules = Przeczytaj zasady z przykładami
cmd-rules-rules = Które zasady
cmd-help = Dowiedz się, jak tu grać
cmd-me = Ustaw oznaczanie i zwykły tekst, pobierz lub usuń swoje dane

cmd-admin = Skonfiguruj grę w kości na tym serwerze
cmd-settings = Zobacz lub zmień ustawienia tego serwera
cmd-settings-language = Język wiadomości publicznych
cmd-settings-rules = Domyślne zasady nowych gier
cmd-settings-pace = Domyślne tempo nowych gier
cmd-settings-time_zone = Kiedy kończą się dni, tygodnie i miesiące: miasto, kraj lub strefa
cmd-settings-allow_channel = Dodaj kanał do listy tych, na których można zaczynać gry
cmd-settings-disallow_channel = Zablokuj kanał, żeby nie dało się na nim zaczynać gier
cmd-settings-daily_channel = Gdzie zapraszać do gry dnia i ogłaszać zwycięzców
cmd-settings-reset = Wyczyść ustawienie
cmd-void = Wykreśl grę z rankingów
cmd-void-game = Kod gry albo nazwa gracza, by ją znaleźć

pace-blitz = Błyskawiczne: 20 sekund
pace-live = Na żywo: 2 minuty
pace-slow = Powolne: 24 godziny
mode-turns = Po kolei: gra turowa do 10 osób
mode-party = Wszyscy naraz: gra wspólna do 50 osób, tymi samymi kośćmi
language-auto = Automatyczny
language-en = English
language-pl = Polski
language-hu = Magyar
language-de = Deutsch
language-fr = Français
language-es-ES = Español
language-pt-BR = Português do Brasil
language-sv-SE = Svenska
rules-auto = Typowe dla języka gry
reset-channels = Zezwól na wszystkie kanały
reset-daily_channel = Przestań ogłaszać grę dnia

title-settings = Ustawienia
settings-no-house = brak
settings-all-channels = wszystkie
settings-all-but = wszystkie oprócz { $channels }
settings-no-channels = żaden, dopóki nie użyjesz `allow_channel` lub `reset`
settings-first-player = według języka pierwszego gracza
settings-daily-kept = Gra dnia zachowuje zasady z poprzedniego dnia, a na początku wybrał je język pierwszego gracza. Ustaw `rules`, żeby je zmienić od następnej gry dnia.
settings-daily-changes = Dzisiejsza gra dnia zachowuje swoje zasady. Od { $time }: { $rules }.
settings-day-held = Dziś już grano, więc do końca dnia obowiązuje tu data { $day }. Potem liczą się daty nowej strefy.
settings-fixed-zone = Ta strefa nie ma czasu letniego. Jeśli przestawiacie zegarki, podaj miasto.
zone-clock = teraz { $time } ({ $offset })
void-done = Gra { $game } została wykreślona z rankingów, ratingów i statystyk.

me-pings-on = 🔔 Oznaczam cię, gdy przychodzi twoja kolej.
me-pings-off = 🔕 Nie oznaczam cię, gdy przychodzi twoja kolej.
me-kept = Przechowuję twoje ID na Discordzie, wyświetlaną nazwę, imiona twoich gości oraz twoje gry, ruchy, wyniki, zadania, zapisy i ustawienia.
me-data = { me-kept } Blokada zostaje po usunięciu, jako samo ID. { me-backups }
me-backups = Usunięte dane zostają w moich kopiach zapasowych najwyżej 8 dni, a jeśli będę wtedy offline, do mojego powrotu. Własne kopie operatora bota mogą trwać dłużej.
me-deleting = Usunięcie danych dotyczy wszystkich serwerów i jest nieodwracalne. Opuścisz otwarte gry i stracisz wyniki, ratingi oraz statystyki. Wyniki innych graczy i wysłane już wiadomości zostaną.
me-exported = To wszystko, co przechowuję na twój temat.
me-confirm =
    {""}**Usunąć twoje dane?**
    { me-deleting }
me-erased = Twoje dane zostały usunięte. { me-backups }
button-pings-on = Włącz oznaczanie
button-pings-off = Wyłącz oznaczanie
button-export = Pobierz moje dane
button-delete = Usuń moje dane
button-erase = Tak, usuń wszystko
button-keep = Zachowaj moje dane

title-help = Jak grać
help-commands-title = Komendy
help-commands =
    `/{ $command } start` otwiera stół; gospodarz może przy nim zmienić zasady i tempo. `opponent:` zaprasza rywala, `computer:` dodaje komputer, a `mode:party` to gra wspólna do 50 osób. `mode:real` to notes do prawdziwych kości. `house:` to zasady domowe, a `hints:` podpowiedzi.

    `/{ $command } challenge` pojedynek
    `/{ $command } daily` gra dnia
    `/{ $command } board` przywołuje planszę
    `/{ $command } games` twoje otwarte gry
    `/{ $command } rules` zasady
    `/{ $command } review` szczęście i decyzje
    `/{ $command } drill` nauka na błędach
    `/{ $command } leaderboard` rankingi
    `/{ $command } stats` twoje statystyki
    `/{ $command } me` oznaczanie i dane
help-turns-title = Tury
help-turns =
    Znajomi naciskają Dołącz, a gospodarz Start. Spóźnialscy mogą dołączyć w pierwszej rundzie.

    Cofnij zwalnia ostatnio wypełnione pole: raz na turę, do następnego rzutu.
help-timeouts = Gdy skończy się czas, twoje kości trafiają do pola, które daje najwięcej. Dwa razy z rzędu i odpadasz.
help-house = Gospodarz może dodać przy stole zasady domowe, np. blokadę kości. Opisuje je `/{ $command } rules`.
help-clock-title = Czekanie
help-clock =
    `/{ $command } challenge` bez nazwy gracza wyzywa każdego. **{ button-remind-on }** da ci znać przed końcem gry dnia.

    W grze wspólnej, gdy trzy czwarte osób (co najmniej dwie) zapisze wynik, reszta ma jeszcze najwyżej 45 sekund. Nie dotyczy to gier wielodniowych.

    Gra solo nie ma zegara. Stół z jedną osobą po 10 minutach bez ruchu ustępuje miejsca nowemu, a rozpoczęta gra toczy się dalej prywatnie.
help-leaving-title = Wyjście
help-leaving =
    `/{ $command } leave` po pierwszej rundzie oznacza ostatnie miejsce. Pełna karta liczy się zawsze, a kto nie wybrał żadnego pola, nie ma wyniku.

    `/{ $command } end` przerywa grę bez wyniku. Wymaga zgody wszystkich grających albo moderatora, który nie przegrywa.

    `/{ $command } kick` usuwa gracza. Może to zrobić moderator, a gospodarz przed startem lub po przekroczeniu czasu. Grający nie usunie nikogo, kto ma tyle samo punktów lub więcej.
help-counts-title = Co się liczy
help-counts =
    {""}**Turowo z ludźmi:** wszystko
    {""}**Puchary,** które planują admini: wszystko
    {""}**Solo lub z komputerem:** najlepszy wynik i poziom gry
    {""}**Gra wspólna:** wygrane
    {""}**Gra dnia:** osobny ranking
    {""}**Z podpowiedziami:** nic
    {""}**{ button-ghost },** kośćmi zwycięzcy: nic

    Karta z przekroczonym czasem nie liczy się do poziomu gry. Wspólne kości da się podejrzeć, dlatego takie gry znaczą niewiele.
help-dice-title = Uczciwe kości
help-dice =
    Każdy rzut wynika z tajnego klucza losowania, ustalonego przed grą. Przycisk { button-fair } pokazuje jego skrót (hash), a na końcu sam klucz. Przed startem prowadzą do niego { button-options }, a potem { button-cards }.

    `/{ $command } record` daje plik, w którym każdy może sprawdzić wszystkie rzuty.
button-scoring = Punkty
button-practice = Trening z podpowiedziami
button-fine-print = Więcej
button-back = Wróć
button-help = Pomoc
