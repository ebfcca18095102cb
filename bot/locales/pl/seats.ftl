button-order = Kolejność
button-order-again = Od początku
order-title = Kolejność gry
order-first = Kto zaczyna?
order-next = Kto ma numer { $number }?
order-saved = Zapisane.
form-latecomers = Kto właśnie dołącza?
form-latecomers-hint = Tylko nowi goście. Grają na końcu; kolejność zmienisz przyciskiem { button-correct }.
