button-order = Ordem
button-order-again = Do começo
order-title = Ordem do jogo
order-first = Quem começa?
order-next = Quem é o número { $number }?
order-saved = Salvo.
form-latecomers = Quem acabou de chegar?
form-latecomers-hint = Só os novos convidados. Eles jogam por último; a ordem muda em { button-correct }.
