typed-and = und
typed-me = ich, ich selbst
error-member-twice = Du stehst zweimal in der Liste. Heißt ein Gast wie du, setze den Namen in Anführungszeichen.
error-guest-no-name = Gib einen Namen ein. Nichts wurde geändert.
