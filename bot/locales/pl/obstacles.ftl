missing-bot = Na ten serwer dodano moje komendy, ale nie mnie. Przyciski działają, lecz zegar stoi, gdy nie mogę pokazać planszy; nie mogę też otwierać wątków ani pisać z własnej inicjatywy. Osoba z uprawnieniem „Zarządzanie serwerem” może [dodać mnie tutaj]({ $link }).
missing-from-thread = Nie ma mnie w tym prywatnym wątku. Przyciski działają, ale zegar stoi, gdy nie mogę pokazać planszy. Żeby mnie wpuścić, oznacz tu { $bot } w wiadomości.
missing-history = Brakuje mi uprawnienia **Czytanie historii czatu** tutaj: { $channels }. Jeśli odpowiedź Discorda na mój wpis zaginie, nie sprawdzę, czy dotarł, więc może zabraknąć zapisów lub ogłoszenia. Możesz je nadać w ustawieniach kanału.
role-two-factor = Ten serwer wymaga uwierzytelniania dwuskładnikowego do moderacji, więc właściciel tego bota musi je włączyć na swoim koncie Discord.
permission-connect = Łączenie
board-bare = Żeby pokazać tu planszę, potrzebuję uprawnienia **{ permission-embed_links }**, więc zegar stoi. Plansza wróci po następnym ruchu albo dowolnej mojej komendzie.
answer-private = Moja odpowiedź była dla całego kanału, ale Discord pozwolił pokazać ją tylko tobie. Administracja może sprawdzić w ustawieniach kanału moje uprawnienia oraz twoje uprawnienia do aplikacji.
answer-bare = Discord pominął większość mojej odpowiedzi. Potrzebuję tu uprawnienia **{ permission-embed_links }**.

error-thread-permissions = Nie mogę tu pokazać planszy w wątku. Brakuje mi uprawnień: **{ $permissions }**. Administracja może to naprawić w ustawieniach kanału.
error-thread-no-access = Nie mam dostępu do tego kanału, więc nie otworzę wątku. Administracja może mi tu nadać uprawnienie **{ permission-view_channel }**.
error-threads-full = Ten serwer ma już tyle otwartych wątków, na ile pozwala Discord. Zamknij któryś i naciśnij ponownie albo zagraj na innym kanale.
error-thread-name = Filtr słów na tym serwerze zablokował nazwę wątku, w której jest twój pseudonim. Zagraj na innym kanale albo otwórz własny wątek i zacznij grę w nim.
error-threads-too-fast = Discord ogranicza teraz tempo otwierania wątków. Spróbuj ponownie za kilka minut.
error-thread-refused = Discord nie pozwolił otworzyć wątku. Podał taki powód: { $reason }
