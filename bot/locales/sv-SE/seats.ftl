button-order = Ordning
button-order-again = Från början
order-title = Spelordning
order-first = Vem börjar?
order-next = Vem är nummer { $number }?
order-saved = Sparat.
form-latecomers = Vem har just kommit?
form-latecomers-hint = Bara de nya gästerna. De spelar sist; ordningen ändras under { button-correct }.
