me-deletion-noted = Guardo un hash de tu id para que ninguna copia de seguridad te traiga de vuelta.
me-export-goes-on = Esta es una parte de tus datos. Sigue otro archivo.
error-still-erasing = Tus datos aún se están borrando. Podrás volver a jugar en unos minutos.
error-void-while-erasing = Ahora mismo se están borrando los datos de alguien. Inténtalo de nuevo en unos minutos.
ending-restored = Esta partida se cerró cuando me restauraron desde una copia de seguridad.
button-privacy = Info
