### Przypomnienia o grze dnia.

button-remind-on = Przypominaj mi
button-remind-off = Nie przypominaj
me-remind-on = ⏰ O grze dnia przypominam 3 godziny przed końcem.
me-remind-off = ⏰ Mogę przypominać ci o grze dnia przed jej końcem.
reminder = ⏰ **Jest jeszcze czas na grę dnia!** Kończy się o { $time }. 🔥 Zagraj, by utrzymać serię.
reminder-last = Ostatnie przypomnienie, jeśli dziś nie będzie gry: { $names }
reminder-stopped = 🔕 Na tym serwerze nie dostaniesz już przypomnień. Włączysz je znowu przez `/{ $command } me`.
error-no-place-to-remind = Na tym kanale nie mogę wysłać przypomnienia. Poproś na takim, na którym mogę pisać i wolno grać.
