button-order = Sorrend
button-order-again = Elölről
order-title = A játék sorrendje
order-first = Ki kezd?
order-next = Ki jön { $number }. helyen?
order-saved = Elmentve.
form-latecomers = Ki érkezett most?
form-latecomers-hint = Csak az új vendégek. Ők jönnek utoljára; a sorrend a { button-correct } alatt módosítható.
