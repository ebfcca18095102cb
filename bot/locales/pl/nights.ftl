### Wieczory gier

cmd-night = Zaplanuj wieczór gier lub zobacz listę
cmd-night-day = Który dzień; domyślnie najbliższy
cmd-night-time = W strefie czasowej serwera, np. 20:00
cmd-night-channel = Gdzie; domyślnie tutaj
cmd-night-games = Ile gier; domyślnie 3
cmd-night-weekly = Powtarzaj co tydzień
cmd-night-ping = Rola do oznaczenia, gdy ruszą zapisy
day-monday = Poniedziałek
day-tuesday = Wtorek
day-wednesday = Środa
day-thursday = Czwartek
day-friday = Piątek
day-saturday = Sobota
day-sunday = Niedziela

## Na kanale

title-night = Wieczór gier
title-night-so-far = Tabela wieczoru
title-night-final = Tabela końcowa
button-attend = Zapisz się / wypisz
button-night-in = Gram
button-night-out = Nie tym razem
night-about = Wszyscy grają naraz. Wygrywa najwyższa suma punktów.
night-nobody-yet = Lista jest jeszcze pusta. Zapisz się!
night-coming = **Na liście ({ $players }):**
and-more = I jeszcze { $players }
night-under-way = Właśnie trwa
night-latecomers = Można jeszcze dołączyć w pierwszej rundzie każdej gry.
night-was-played = Ten wieczór już się skończył.
night-was-off = Ten wieczór został odwołany.
night-reminder = ⏰ Wieczór gier zaczyna się tutaj o { $when }.
night-waiting = ⏳ Wieczór gier ruszy, gdy tylko skończy się gra na tym kanale.
night-begun = 🎲 **Wieczór gier trwa!** Gra { $game } z { $games }.
night-next-game = **Gra { $game } z { $games }** zacznie się za minutę.
night-seats-kept = Kto dograł poprzednią grę, zachowuje miejsce.
night-winner = 👑 { $name } wygrywa wieczór gier!
night-winners = 👑 Wieczór gier wygrywają { $names }!
night-outlasted = Gdy reszta rezygnuje, wygrywa osoba, która została.
night-ended-too-few = Wieczór gier odwołany: potrzeba co najmniej dwóch osób.
night-ended-stopped = Wieczór gier kończy się bez zwycięzcy.
night-ended-missed = Wieczór gier przepada: o tej porze nie było mnie w sieci. Przepraszam!
night-ended-no-room = Wieczór gier przepada: kanał zajmowała inna gra.
night-ended-cancelled = Administracja odwołała wieczór gier.
night-returns = Następny: { $when }
night-pauses = To trzeci raz z rzędu, więc wstrzymuję kolejne. Administracja może je wznowić: `/{ $command }-admin night`.
ending-night = Stół został zamknięty, bo zaczyna się tu wieczór gier.

## Po naciśnięciu przycisku

night-you-in = ✅ Jesteś na liście. Zaczynamy o { $when }, zawołam cię tutaj.
night-you-next = ✅ Masz miejsce w następnej grze. Zawołam cię, gdy się zacznie.
night-you-out = Nie ma cię już na liście.
night-you-playing = ✅ Bierzesz udział w grze, która właśnie trwa.
night-how-to-go = Aby zrezygnować, użyj `/{ $command } leave` na kanale { $channel }.
error-night-over = To już się skończyło albo zostało odwołane.
error-night-full = Brak wolnych miejsc na ten wieczór gier. Limit to { $seats }.
error-night-last-game = Pierwsza runda ostatniej gry już minęła, więc nie można dołączyć.

## Dla administratorów

title-night-set = Wieczór gier zaplanowany
title-nights = Wieczory gier
button-night-cancel = Odwołaj
button-night-resume = Wznów
nights-none = Nie ma zaplanowanych wieczorów gier.
night-cancelled = Wieczór został odwołany.
night-skipped = Ten termin odwołano. Kolejne zostają.
night-gone = To już się skończyło albo zostało odwołane, więc nic się nie zmieniło.
ask-cancel = **Odwołać ten wieczór?**
ask-cancel-weekly = **Odwołać ten termin czy wszystkie?**
button-confirm-cancel = Tak, odwołaj
button-cancel-week = Tylko ten termin
button-cancel-all = Wszystkie terminy
button-keep-night = Zostaw
night-weekly = co tydzień
night-once = jednorazowo
night-your-time = U ciebie: { $when }
night-sign-up-opens = Zapisy ruszą { $when }.
night-sign-up-open = Zapisy trwają.
night-is-paused = ⏸️ Wstrzymany: odwołano go trzy razy z rzędu.
night-barred = Discord odrzucił tam moją ostatnią wiadomość. Potrzebuję uprawnień **{ permission-view_channel }**, **{ permission-send_messages }** i **{ permission-embed_links }**.
night-morning = To godzina poranna. Jeśli chodzi o { $evening }, odwołaj wieczór i wpisz tę godzinę.
night-utc = Strefa czasowa serwera to UTC. Jeśli ma być inna, odwołaj wieczór i najpierw ją ustaw: `/{ $command }-admin settings time_zone:`
night-cannot-ping = Oznaczenie nikogo nie powiadomi. Nadaj mi uprawnienie **Zamieszczanie wzmianek @everyone, @here oraz wszystkich ról** albo pozwól każdemu oznaczać tę rolę.
night-no-threads = Nie mogę tam używać wątków, więc wieczór poczeka, jeśli będzie trwać inna gra. Wątki wymagają uprawnień **Tworzenie wątków publicznych** i **{ permission-send_messages_in_threads }**.
error-night-needs-time = Dodaj godzinę, na przykład `time:20:00`.
error-night-ping = Nie możesz oznaczać tej roli na tym kanale, więc nie zrobię tego za ciebie. Wybierz inną albo pomiń `ping`.
error-night-exists = Na tym kanale jest już wieczór o tej porze. Odwołasz go lub wznowisz tutaj: `/{ $command }-admin night`
error-too-many-nights = Limit wieczorów gier na serwerze to { $limit }. Któryś możesz odwołać: `/{ $command }-admin night`
night-sign-up-unsure = Nie wiem, czy zapisy zostały opublikowane, więc próbuję ponownie.
button-schedule = Nowy wieczór
button-schedule-again = Spróbuj ponownie
schedule-title = Wieczór gier na tym kanale
schedule-when = Kiedy?
schedule-when-hint = Na przykład „w piątek o 20”. Strefa czasowa: { $zone }
schedule-games = Ile gier?
schedule-often = Raz czy co tydzień?
schedule-often-hint = Bez wyboru: raz, chyba że wpiszesz na przykład „w piątki o 20”.
button-cancel-this = Odwołaj ten wieczór
