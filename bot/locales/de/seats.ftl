button-order = Reihenfolge
button-order-again = Von vorn
order-title = Spielreihenfolge
order-first = Wer fängt an?
order-next = Wer ist Nummer { $number }?
order-saved = Gespeichert.
form-latecomers = Wer ist dazugekommen?
form-latecomers-hint = Nur die neuen Gäste. Sie spielen zuletzt; die Reihenfolge steht unter „{ button-correct }“.
