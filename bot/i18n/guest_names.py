"""When two spellings name the same guest."""

import re
import unicodedata

_ALIKE = str.maketrans("łøđħı’‘‚‛`´ʼʻ′＇", "lodhi''''''''''")
# In other scripts a mark makes another letter, as in й or が.
_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")


def guest_key(name: str) -> str:
    """A name without its case, Latin accents, kind of apostrophe and closing full stop.

    It is stored with each guest, so a change to it needs a migration.
    """
    letters = unicodedata.normalize("NFD", name.casefold()).translate(_ALIKE)
    key = unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", letters))
    return key.rstrip(".。． ") or key
