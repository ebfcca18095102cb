### Polish. This translation is model-written.

error-already-shared = Ten wynik został już udostępniony.
error-too-often = Można to zrobić najwyżej { $times } razy w ciągu { $minutes } minut. Spróbuj ponownie za { $wait } min.
error-channel-barred = Administracja nie pozwala grać na tym kanale.
error-allow-and-disallow = Tego samego kanału nie da się naraz dopuścić i zablokować, więc nic się nie zmieniło.
error-which-zone = To może oznaczać kilka stref czasowych, więc nic się nie zmieniło. Podaj miasto albo jedną z tych: { $zones }
pings-spent = Bez powiadomienia dla { $mentions }: tę samą osobę możesz wołać najwyżej { $times } razy na godzinę, a po jej odmowie dopiero za dobę. Nadal może dołączyć.
error-opponent-banned = Administratorzy zabronili tej osobie tu grać, więc nie możesz jej zaprosić.
error-too-long = Tekst jest za długi, więc go nie czytam. Limit znaków: { $longest }. Skróć go i spróbuj ponownie.
error-uploads-limited = Discord ograniczył przesyłanie plików na tym serwerze, więc nie mogę tu wysłać tego pliku. Własne dane nadal wyeksportujesz przez `/{ $command } me` w wiadomości prywatnej do mnie.
