me-deletion-noted = Zachowuję skrót twojego identyfikatora, aby żadna kopia zapasowa nie przywróciła twoich danych.
me-export-goes-on = To część twoich danych. Zaraz będzie kolejny plik.
error-still-erasing = Twoje dane są jeszcze usuwane. Za kilka minut znów możesz zagrać.
error-void-while-erasing = Właśnie trwa usuwanie danych gracza. Spróbuj ponownie za kilka minut.
ending-restored = Ta gra została zamknięta podczas przywracania kopii zapasowej.
button-privacy = Info
