error-ghost-gone = Z tym wynikiem nie można się już zmierzyć.
error-ghost-elsewhere = Ten wynik pochodzi z innego serwera lub czatu.
error-ghost-own = To twój własny wynik. Inni mogą spróbować go pobić.
error-ghost-too-early = Tymi kośćmi zagrasz po zakończeniu tej gry dnia.
error-ghost-had-dice = Te kości znasz już z tamtej gry. Wybierz inny wynik.
error-ghost-used = Jedyne podejście do tego wyniku masz już za sobą. Wybierz inny.
error-ghost-no-review = Gra { $game } powtarzała znane rzuty, więc nie ma analizy. Wskaż inną przez `game`.
ending-ghost-lapsed = To podejście nie zostało ukończone w 30 dni, więc wygasło.
