typed-and = e
typed-me = eu, eu mesmo, eu mesma
error-member-twice = Você está duas vezes na lista. Se um convidado tem o seu nome, coloque-o entre aspas.
error-guest-no-name = Digite um nome. Nada mudou.
