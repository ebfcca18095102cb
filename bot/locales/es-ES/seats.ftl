button-order = Orden
button-order-again = Desde el principio
order-title = Orden de juego
order-first = ¿Quién empieza?
order-next = ¿Quién va en el puesto { $number }?
order-saved = Guardado.
form-latecomers = ¿Quién acaba de llegar?
form-latecomers-hint = Solo los invitados nuevos. Juegan al final; el orden se cambia en { button-correct }.
