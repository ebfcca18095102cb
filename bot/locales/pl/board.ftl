### Polish. This translation is model-written.

game = Gra
practice = Trening
daily = Gra dnia
host = gospodarz
out = poza grą
ends = koniec
deleted-player = Były gracz
done = Gotowe.

button-join = Dołącz
button-leave = Wyjdź
button-begin = Start
button-begin-alone = Graj solo
button-add-computer = Dodaj komputer
button-options = Opcje
button-undo = Cofnij
button-undo-named = Cofnij zapis: { $name }
button-hint = Porada
button-cards = Wyniki
button-open = Otwórz
button-refresh = Odśwież
button-quit = Poddaj się
button-rematch = Rewanż
button-review = Analiza
button-share = Pochwal się
button-previous = Wstecz
button-next = Dalej
button-resume = Otwórz { $game }
button-go = Przejdź do gry
button-thread = Nowy stół w wątku
button-aside = Odłóż ją

title-lobby = Nowa gra
title-rematch = Rewanż
lobby-who = Kto gra?
lobby-you-host = Już grasz, jako gospodarz. Poczekaj, aż znajomi nacisną **{ $join }**, albo naciśnij **{ $begin }**, by zacząć od razu.
lobby-host-chooses = O tym, jak gracie, decyduje gospodarz: { $name }.
lobby-left = Nie bierzesz już udziału w tej grze.
title-closed = Tym razem bez gry
lobby-gather = **Też chcesz zagrać? Naciśnij { button-join }.**
lobby-begin = **Gospodarz naciska { button-begin },** gdy są już wszyscy.
lobby-mode-turns = Gracze rzucają po kolei.
lobby-mode-party = **Gra wspólna:** wszyscy grają naraz, tymi samymi kośćmi.
lobby-pace-turns-blitz = W grze z innymi masz 20 sekund na każdy rzut lub zapis.
lobby-pace-turns-live = W grze z innymi masz 2 minuty na każdy rzut lub zapis.
lobby-pace-turns-slow = W grze z innymi masz 24 godziny na każdy rzut lub zapis.
lobby-pace-party-blitz = Na każdą rundę jest 1 minuta.
lobby-pace-party-live = Na każdą rundę jest 6 minut.
lobby-pace-party-slow = Na każdą rundę są 3 dni.
lobby-hints = Podpowiedzi są włączone, więc ta gra nie trafi do rankingów.
lobby-seated = Przy stole: { $seated } z { $seats }
lobby-closes = Nieużywany stół zamknie się
computer-menu = Komputer i podpowiedzi…
computer-add = Dodaj komputer: { $level }
computer-remove = Usuń: { $name }
computer-hints-on = { button-practice }
computer-hints-off = Wyłącz podpowiedzi
rematch-joined = Rewanż był już otwarty, więc masz w nim miejsce.
thread-name = Gra w kości: { $name }
thread-opened = Twój stół już czeka: { $thread }
put-aside = Twoja gra jest odłożona. Wrócisz do niej przez `/{ $command } games`.

last-score = { $name }: { $box }, { $points } pkt za { $dice }.
last-timeout = ⏰ { $name }, czas minął: { $box }, { $points } pkt za { $dice }.
last-keeps = Zatrzymane: { $keeps }.
last-undone = { $name } cofa zapis.
board-below = Ciąg dalszy niżej.
nothing = nic
title-parked = Pauza
parked = Ta gra solo ustąpiła miejsca innej. { $name } może ją dokończyć prywatnie.
party-thinking = Jeszcze myśli: { $thinking } z { $players }
waiting = Czekamy na { $players ->
        [one] 1 osobę
        [few] { $players } osoby
       *[many] { $players } osób
    }

announce-left = { $name } opuszcza grę.
announce-kicked = { $target } wypada z gry. Decyzja: { $name }.
announce-ended = { $name } przerywa grę.
announce-vote = { $name } chce przerwać grę bez wyniku. Wszyscy, którzy jeszcze grają, muszą się zgodzić przez `/{ $command } end`.
moderator-behind = Przegrywasz w tej grze albo ktoś ma już pełną kartę, więc twoje słowo liczy się jak głos gracza, a nie decyzja moderatora.
ask-leave = **Opuścić tę grę?** Nie da się do niej wrócić.
ask-leave-cost = Wyjście teraz oznacza ostatnie miejsce.
button-confirm-leave = Tak, wychodzę
button-stay = Gram dalej

title-final = Koniec gry
title-cards = Wyniki
cards-out = 🚪 { $name }: poza grą
title-abandoned = Bez wyniku
headline-alone = { $name }: { $points } pkt
headline-win = 🏆 { $winners ->
        [one] Wygrywa { $names }
        [few] Wygrywają { $names }
       *[many] Wygrywają { $names }
    }
headline-many = 🏆 { $winners ->
        [one] Wygrywa 1 osoba
        [few] Wygrywają { $winners } osoby
       *[many] Wygrywa { $winners } osób
    }
headline-among-people = 🏆 Najlepszy wynik wśród ludzi: { $names }
headline-no-winner = Nikomu nie liczy się wygrana
why-no-win = Kto gra dalej bez innego gracza, rezygnuje z wygranej: { $names }.
why-clock = Karta wypełniona w większości przez zegar zajmuje ostatnie miejsce: { $names }.
why-all-left = Wszyscy wyszli przed końcem.
why-others-left = Pozostali gracze opuścili grę.
record-server = ⭐ { $name } bije rekord serwera!
record-personal = ✨ { $name } bije swój rekord!
# As in English.
rating-change = rating { $rating } ({ $change })
result-five = 🎉 Pięć jednakowych: { $names }
result-bonus = 🎯 Premia zdobyta: { $names }
result-flawless = 🧠 { $name }: decyzje niemal bezbłędne
voided = Ta gra została wykreślona z rankingów przez administrację.
ending-empty = Nikt już nie gra.
ending-unearned = Do wygranej trzeba połowy karty wypełnionej przez gracza, a nie przez zegar. Nikt więc nie ma wyniku.
ending-ended = Gra została przerwana.
ending-expired = Nikt nie zaczął gry, więc stół został zamknięty.
ending-unreachable = Gra została zamknięta, bo bot stracił dostęp do tego kanału.

daily-rank = 🏅 Miejsce { $rank } na { $players }
daily-streak = 🔥 Seria: { $days ->
        [one] 1 dzień
        [few] { $days } dni
       *[many] { $days } dni
    }
daily-perfect = 🤖 Idealna gra tymi kośćmi daje { $points } pkt
daily-players = Grę { $players ->
        [one] ukończyła 1 osoba
        [few] ukończyły { $players } osoby
       *[many] ukończyło { $players } osób
    }
daily-opens = Twoja analiza będzie dostępna
daily-share = 🎲 { $name } zdobywa **{ $points }** pkt w grze dnia { $day }
daily-here = Tu codziennie pojawi się gra `/{ $command } daily` i jej zwycięzcy.
daily-invite = Zagraj dzisiejszymi kośćmi: `/{ $command } daily`

title-games = Twoje gry
games-none = Nie masz tu otwartych gier. Zacznij nową: `/{ $command } start`.
games-waiting = runda { $round }
games-lobby = przed startem

lobby-menu-rules = Zasady: { $chosen }
lobby-menu-pace = Tempo: { $chosen }
lobby-speed-blitz = Błyskawiczne
lobby-speed-live = Na żywo
lobby-speed-slow = Powolne
cmd-start-opponent = Zaproś kogoś do gry

headline-margin = 🏆 { $name } wygrywa o { $points ->
        [one] 1 punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }
more-players = I jeszcze { $players }: naciśnij Wyniki
button-fair = Uczciwe kości
fair-about = Każdy rzut wynika z tajnego klucza losowania, ustalonego przed pierwszym rzutem. Poniżej jest jego skrót. Po grze pojawi się tu sam klucz, a `/{ $command } record` da plik, w którym każdy może sprawdzić wszystkie rzuty.
fair-hash = Skrót klucza (SHA-256)
fair-seed = Klucz losowania
