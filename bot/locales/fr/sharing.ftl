error-no-picture = L’image n’a pas pu être dessinée. Réessaie « { button-share } » dans un instant.
