error-no-picture = Das Bild konnte gerade nicht gezeichnet werden. Tippe gleich noch einmal auf „{ button-share }“.
