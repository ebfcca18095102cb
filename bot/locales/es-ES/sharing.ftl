error-no-picture = Ahora no se ha podido dibujar la imagen. Vuelve a pulsar «{ button-share }» en un momento.
