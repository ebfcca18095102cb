### Sezony i rola mistrza.

cmd-season = Pokazuj tabelę miesiąca i ogłaszaj mistrza
cmd-season-channel = Gdzie ją pokazywać
cmd-season-role = Rola dla mistrza
cmd-season-off = Przestań ją pokazywać
by-season = Sezon
period-last_month = Poprzedni miesiąc
leaderboard-season = { $value ->
        [one] 1 punkt
        [few] { $value } punkty
       *[many] { $value } punktów
    }
leaderboard-empty-season = Nikt nie ma punktów w tym sezonie. Zacznij grę: `/{ $command } start`.
leaderboard-about-season = Pełna karta w grze z ludźmi lub w grze dnia: 1–10 punktów, według liczby pokonanych z choć połową karty. Liczy się 20 najlepszych. Remis: pierwsze miejsca, potem pokonani.

season-ends = Koniec: { $time }
season-empty = Nikt nie ma jeszcze punktów. Zdobądź pierwsze!
season-past = Poprzedni mistrzowie
season-invite = Zagraj: `/{ $command } start` · `/{ $command } daily`
button-own-place = Moje miejsce
season-won = 👑 { $names } zdobywa mistrzostwo!
season-shared = 👑 { $names } dzielą tytuł!
season-no-champion = Bez mistrza: punkty ma najwyżej jedna osoba.
season-corrected = Wynik się zmienił.
season-congratulations = Gratulacje, { $names }!

season-on = Tabela sezonu jest na kanale { $channel }. Będę ją aktualizować, a na koniec każdego miesiąca ogłoszę tam mistrza.
season-off = Nie pokazuję już sezonu. Punkty i tytuły nadal się liczą.
season-role = Mistrz dostaje na miesiąc rolę { $role }.
season-no-role = Mistrz nie dostaje roli.
season-role-stuck = Nie mogę nadać ani odebrać roli { $role }.
season-role-taken = Rola została odebrana. Wróci do mistrza, gdy straci te uprawnienia.
season-unpinned-permission = Żeby przypiąć tabelę, potrzebuję tam uprawnienia **Przypinanie wiadomości**.
season-unpinned-full = Nie mogę przypiąć tabeli: ten kanał ma za dużo przypiętych wiadomości.
error-season-off-alone = Użyj `off` bez `channel` i `role`. Nic się nie zmieniło.
error-season-channel = Tabela potrzebuje kanału tekstowego. Wybierz go opcją `channel:`.
error-season-role = Nic się nie zmieniło. { $reason }
role-fixed = Tej roli nikt nie może nadawać.
role-powerful = Ta rola pozwala moderować lub zarządzać, na serwerze albo na kanale. Nie może być nagrodą.
role-not-yours = Potrzebujesz uprawnienia **Zarządzanie rolami** i własnej roli wyższej od tej.
role-orphaned = Osoba, która ją wybrała, nie może już jej nadawać. Administracja może wybrać ją ponownie.
role-permission = Potrzebuję uprawnienia **Zarządzanie rolami**.
role-too-high = Na liście ról serwera musi być niżej od mojej.
role-gone = Została usunięta.
season-unchecked = Nie mogę sprawdzić, na co ta rola pozwala na kanałach ukrytych przede mną. Sprawdź je samodzielnie: { $channels }

month-of-year = { $month } { $year }
month-1 = styczeń
month-2 = luty
month-3 = marzec
month-4 = kwiecień
month-5 = maj
month-6 = czerwiec
month-7 = lipiec
month-8 = sierpień
month-9 = wrzesień
month-10 = październik
month-11 = listopad
month-12 = grudzień
