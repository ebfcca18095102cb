error-no-picture = Nie udało się teraz narysować obrazka. Za chwilę naciśnij ponownie „{ button-share }”.
