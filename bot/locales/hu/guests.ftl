typed-and = és
typed-me = én, én magam, jómagam
error-member-twice = Kétszer szerepelsz a listán. Ha egy vendéget úgy hívnak, mint téged, tedd a nevét idézőjelbe.
error-guest-no-name = Írj be egy nevet. Semmi sem változott.
