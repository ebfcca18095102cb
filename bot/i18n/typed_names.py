"""The names of boxes and rule sets as people type them: off a printed card, in any language."""

import re
import unicodedata
from collections.abc import Iterable

from bot.engine.rulesets import RULE_SETS
from bot.errors import UserError
from bot.i18n import LANGUAGES, words_in

# What cards and boxes call them, beside the names in our own translations.
_PRINTED = {
    "box-ones": "1, 1s, aces, einser",
    "box-twos": "2, 2s, deuces, zweier",
    "box-threes": "3, 3s, dreier",
    "box-fours": "4, 4s, vierer",
    "box-fives": "5, 5s, fünfer",
    "box-sixes": "6, 6s, sechser",
    "box-one_pair": "pair, 1 pair",
    "box-two_pairs": "two pair, 2 pairs, 2 pair, double paire",
    "box-three_of_a_kind": "3 of a kind, 3 jednakowe, trzy jednakowe, drill, dreierpasch",
    "box-four_of_a_kind": "4 of a kind, 4 jednakowe, cztery jednakowe, kareta, viererpasch",
    "box-full_house": "ful",
    "box-small_straight": "sm straight, little straight, low straight, kleine straße",
    "box-large_straight": "lg straight, big straight, high straight, große straße",
    "box-five_of_a_kind": "5 of a kind, yahtzee, yatzy, generał, kniffel, yam",
    "box-three_pairs": "three pair, 3 pairs, 3 pair",
    "box-full_straight": "hel stege, täyssuora",
    "box-castle": "villa, hus",
    "box-six_of_a_kind": "6 of a kind, maxi, maxi yahtzee",
    "box-extra": "yahtzee bonus",
    "rules-classic": "yahtzee",
    "rules-polish": "gra w kości, kości",
    "rules-german": "kniffel",
    "rules-maxi": "maxi yahtzee, maxijatsi",
    "house-extra": "100, 100s, yahtzee bonus, extra yahtzee, extra yahtzees",
    "house-free_joker": "joker, jokers, free jokers, free choice joker, dzsóker",
    "house-full_five": "full house, five of a kind as full house, yahtzee as full house",
    "house-in_order": "order, ordered, top down, top to bottom, po kolei",
    "house-locked": "lock, locks, locked hold, locked dice, blokada, ami marad az marad",
    "house-none": "no, off, brak, nincs, keine, aucune, ninguna, nenhuma, inga",
}


def key_of(name: str, keys: Iterable[str], family: str, kind: str) -> str:
    """The one of `keys` that a typed name means. Raises `UserError` for none or several.

    A key's translations are the messages `FAMILY-KEY`. `kind` is what errors call the thing.
    """
    keys, typed = list(keys), folded(name)
    meant = [key for key in keys if typed == folded(key)] or [
        key for key in keys if typed in map(folded, names_for(f"{family}-{key}"))
    ]
    if len(meant) > 1:
        raise UserError(f"The {kind} {name.strip()!r} could be {' or '.join(meant)}: use that key.")
    if not meant:
        raise UserError(f"Unknown {kind} {name.strip()!r}: use {', '.join(keys)}.")
    return meant[0]


def names_for(message: str) -> list[str]:
    """Every name for a box or a rule: its message in each language and rule set, and aliases."""
    languages = dict.fromkeys(
        words_in(each, "").under(key) for each in LANGUAGES for key in RULE_SETS
    )
    printed = _PRINTED[message].split(",") if message in _PRINTED else []
    return printed + [translate(message) for translate in languages if translate.has(message)]


def folded(name: str) -> str:
    """A name without case, accents, spaces or punctuation, for comparing.

    Unicode does not split ł into a letter and an accent, so it is replaced by hand.
    """
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name.casefold()).replace("ł", "l"))
