error-no-picture = A képet most nem sikerült megrajzolni. Kicsit később koppints újra erre: { button-share }.
