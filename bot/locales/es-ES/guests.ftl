typed-and = y, e
typed-me = yo, yo mismo, yo misma
error-member-twice = Estás dos veces en la lista. Si un invitado se llama como tú, pon su nombre entre comillas.
error-guest-no-name = Escribe un nombre. No ha cambiado nada.
