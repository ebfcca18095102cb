typed-and = i, oraz
typed-me = ja, ja sam, ja sama
error-member-twice = Jesteś na liście dwa razy. Jeśli gość ma twoje imię, ujmij je w cudzysłów.
error-guest-no-name = Wpisz imię. Nic się nie zmieniło.
