error-no-picture = Bilden gick inte att rita just nu. Tryck på { button-share } igen om en stund.
