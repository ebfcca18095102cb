### Real dice: the order of play, and guests who come late.

button-order = Order
button-order-again = From the top
order-title = Order of play
order-first = Who plays first?
order-next = Who is number { $number }?
order-saved = Saved.
form-latecomers = Who has just come?
form-latecomers-hint = Only the new guests. They play last; { button-correct } can change the order.
