typed-and = et
typed-me = moi, moi-même, je
error-member-twice = Tu figures deux fois dans la liste. Si un invité porte ton nom, mets-le entre guillemets.
error-guest-no-name = Saisis un nom. Rien n’a changé.
