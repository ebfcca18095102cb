### Polish. This translation is model-written.

error-stale = Gra zdążyła pójść dalej, więc nic się nie zmieniło.
error-hold-too-late = Zatrzymanie kości dotarło już po rzucie, więc się nie liczy.
error-not-your-turn = To nie twoja kolej.
error-not-playing = Nie bierzesz udziału w tej grze.
error-not-begun = Ta gra jeszcze się nie zaczęła.
error-game-over = Ta gra już się skończyła.
error-roll-first = Najpierw rzuć kośćmi.
error-no-rolls-left = Nie masz już rzutów: wybierz pole.
error-all-held = Wszystkie kości są zatrzymane: zwolnij którąś albo wybierz pole.
error-die-locked = Ta kość została na stole w drugim rzucie, więc jest zablokowana.
error-no-such-die = Nie ma takiej kości.
error-no-such-box = W tych zasadach nie ma takiego pola.
error-box-filled = To pole jest już zajęte.
error-joker-forbids = Zasada jokera każe wpisać te kości w inne pole.
error-cannot-undo = Tego nie da się już cofnąć. Cofać można raz na turę, do następnego rzutu.
error-undo-not-yours = Zapis może cofnąć tylko osoba, która go zrobiła.
error-undo-too-late = Czas na tę turę minął, więc nie da się jej cofnąć.
error-round-still-open = Inni jeszcze grają tę rundę. Gdy zacznie się następna, twoja plansza się odświeży albo cię zawołam.

error-already-seated = Już siedzisz przy stole.
error-cannot-return = Nie możesz wrócić do tej gry.
error-too-late-to-join = Pierwsza runda się skończyła, więc nie można już dołączyć.
error-table-full = Wszystkie miejsca ({ $seats }) są zajęte.
error-already-begun = Gra już się zaczęła.
error-host-only = O tym decyduje gospodarz. Po 2 minutach bez ruchu grę może zacząć każdy przy stole.
error-target-not-playing = Ta osoba nie bierze udziału w tej grze.
error-kick-not-allowed = Usuwać graczy może tylko gospodarz lub moderator.
error-kick-needs-timeout = Po starcie gry gospodarz może usunąć tylko kogoś, komu w ostatniej turze skończył się czas.
error-kick-not-ahead = Bierzesz udział w tej grze, więc możesz usunąć tylko kogoś, kto ma mniej punktów od ciebie. Resztą zajmie się zegar.
error-kick-card-full = Ta karta jest już pełna, więc liczy się taka, jaka jest.
error-card-full = Twoja karta jest pełna, a wyjście oznaczałoby tylko przegraną. Wynik pojawi się, gdy skończą pozostali.
error-end-after-forfeit = Wyjście z tej gry oznacza przegraną, więc nie możesz jej już przerwać.

error-no-game-here = Na tym kanale nie ma gry. `/{ $command } start` otwiera nową, a `/{ $command } games` pokazuje twoje.
error-channel-busy = Na tym kanale trwa już gra ({ $game }).
error-channel-not-allowed = Administracja pozwala grać tylko tutaj: { $channels }
error-no-thread = Żeby otworzyć tu wątek, potrzebuję uprawnienia „Tworzenie wątków publicznych”.
error-too-many-games = Twój limit otwartych gier ({ $limit }) jest wyczerpany. Najpierw którąś dokończ lub opuść: `/{ $command } games` pokazuje listę.
error-too-many-server-games = Ten serwer osiągnął limit otwartych gier ({ $limit }). Spróbuj, gdy któraś się skończy.
error-server-only = To działa tylko na serwerze.
missing-permissions = Brakuje mi tu uprawnień: **{ $permissions }**. Przyciski działają, ale zegar stoi, gdy nie mogę pokazać planszy. Administracja może to naprawić w ustawieniach kanału.
permission-view_channel = Wyświetlanie kanału
permission-send_messages = Wysyłanie wiadomości
permission-send_messages_in_threads = Wysyłanie wiadomości w wątkach
permission-embed_links = Wyświetlanie podglądu linku

error-no-such-game = Nie ma tu gry o takim kodzie. Kod gry znajdziesz pod jej wynikiem i pod przyciskiem Wyniki.
error-no-games-yet = Nie masz tu jeszcze żadnej ukończonej gry.
error-still-running = Ta gra jeszcze trwa. Spróbuj, gdy się skończy.
error-day-still-open = Klucz losowania, zapis i analiza gry dnia będą dostępne z końcem dnia.
error-day-closed = Ten dzień już się skończył. `/{ $command } daily` otwiera dzisiejszą grę.
error-daily-used = Dzisiejsze podejście masz już za sobą. Następne jutro.
error-versus-self = Do bilansu pojedynków potrzeba dwóch różnych graczy.

error-admin-only = Do tego potrzebujesz uprawnienia „Zarządzanie serwerem”.
error-nothing-to-void = Ta gra nie ma wyniku do wykreślenia: jeszcze trwa, została przerwana albo już ją wykreślono.
error-no-such-zone = Nie znam tej strefy czasowej. Wpisz po angielsku pobliską stolicę i wybierz z listy, np. Europe/Warsaw.
error-cannot-post = Nie mogę pisać na kanale { $channel }, więc nic się nie zmieniło. Potrzebuję tam uprawnień „{ permission-view_channel }”, „{ permission-send_messages }” i „{ permission-embed_links }”.
error-too-many-channels = Lista kanałów jest pełna (limit: { $limit }).
error-channel-not-listed = Tego kanału nie ma na liście dozwolonych. Dopóki lista jest pusta, grać można wszędzie.

error-database = Nie mogę odczytać lub zapisać bazy danych, więc nie mam potwierdzenia tej zmiany. Ostatni zapis gry jest bezpieczny: spróbuj za chwilę.
error-discord = Discord nie przyjął mojej odpowiedzi. Twoja gra jest bezpieczna: spróbuj ponownie.
error-discord-saved = Discord nie przyjął mojej odpowiedzi, ale dotychczasowe zmiany są zapisane. Sprawdź, zanim to powtórzysz.
error-game-unreadable = Zapisany stan tej gry jest uszkodzony, więc odkładam ją na bok. Na kanale można zacząć nową.
error-unknown = Nie znam takiej komendy ani przycisku. `/{ $command } help` pokazuje, co potrafię.
error-unexpected = Coś poszło nie tak po mojej stronie; błąd trafił do dziennika. Ostatni zapis gry jest bezpieczny.

error-timed-out = Dwa razy z rzędu skończył ci się czas, więc nie bierzesz już udziału w tej grze.
error-opponent-is-you = Nie możesz zaprosić siebie. Pomiń `opponent`, żeby zagrać w pojedynkę.
error-opponent-is-bot = Bot nie może usiąść przy stole. Użyj `computer`, żeby zagrać ze mną.
