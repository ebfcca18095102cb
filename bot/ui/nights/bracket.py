"""A tournament's bracket, in words and as a picture. Both know an entrant by their seed."""

from collections.abc import Iterator, Mapping
from itertools import groupby

import discord

from bot.i18n import Words
from bot.services.nights.bracket import FINAL, NOBODY, PENDING, Bracket
from bot.ui.text import phone
from bot.ui.text.names import LONGEST, cut, escaped, tidy
from bot.ui.transport.page import BLUE, GOLD, GREY, Page, Upload

_DESCRIPTION, _FIELD, _IN_ALL = 4096, 1024, 5900
_LAST_ROUNDS = 3
"""These stay in view when they are over, so a bracket of up to eight is always shown whole."""
_SCREEN = 18
"""The lines of words that a phone shows together with the picture of a small bracket."""


def round_name(bracket: Bracket, match: int, words: Words) -> str:
    """What a match's round is called, without markup."""
    match match.bit_length():
        case 1:
            return words("bracket-final")
        case 2:
            return words("bracket-semi-final")
        case 3:
            return words("bracket-quarter-final")
    return words("bracket-round", round=bracket.round_of(match))


def bracket_page(
    bracket: Bracket,
    names: Mapping[int, str],
    links: Mapping[int, str],
    words: Words,
    *,
    picture: bool,
    cancelled: bool = False,
) -> Page:
    """The rounds that matter now, given names by seed and links by match. Blocking."""
    depth = max([min(_LAST_ROUNDS, bracket.rounds), *map(int.bit_length, bracket.ready)])
    matches = [match for match in bracket.matches if match.bit_length() <= depth]
    called = {
        seed: tidy(names[seed]) if seed in names else words("deleted-player")
        for seed in range(1, bracket.entrants + 1)
    }
    lines = _Telling(bracket, matches, called, links, words, cancelled).fitted()
    colours = {PENDING: GREY if cancelled else BLUE, NOBODY: GREY}
    embed = _embed(lines, colours.get(bracket.champion, GOLD))
    if not picture:
        return Page(embed=embed)
    upload = Upload("bracket.png", _picture(bracket, depth, called, words), words("bracket-alt"))
    return Page(embed=embed.set_image(url=f"attachment://{upload.filename}"), upload=upload)


class _Telling:
    """Some of a bracket's matches in words."""

    def __init__(
        self,
        bracket: Bracket,
        matches: list[int],
        names: Mapping[int, str],
        links: Mapping[int, str],
        words: Words,
        cancelled: bool,
    ) -> None:
        self._bracket, self._matches, self._words = bracket, matches, words
        self._names, self._links, self._cancelled = names, links, cancelled
        self._ready = bracket.ready
        self._latest = {seed: match for match in matches for seed in bracket.sides(match)}
        self._once, self._letters = False, LONGEST

    def fitted(self) -> list[str]:
        """The lines. For room, a name is given only at its latest match; and at worst is cut."""
        lines = list(self._lines())
        self._once = True
        if phone.lines_for("\n".join(lines)) > _SCREEN:
            lines = list(self._lines())
        while _length("\n".join(lines)) > _IN_ALL and self._letters > 1:
            self._letters -= 1
            lines = list(self._lines())
        return lines

    def _lines(self) -> Iterator[str]:
        bracket, words = self._bracket, self._words
        if self._cancelled:
            yield words("bracket-cancelled")
        elif bracket.champion == NOBODY:
            yield words("bracket-nobody")
        elif bracket.champion != PENDING:
            yield "🏆 " + words("bracket-champion", name=self._who(bracket.champion, FINAL))
        for _, group in groupby(self._matches, bracket.round_of):
            matches = list(group)
            if told := list(self._round(matches)):
                yield f"**{round_name(bracket, matches[0], words)}**"
                yield from told

    def _round(self, matches: list[int]) -> Iterator[str]:
        bracket, words = self._bracket, self._words
        byes: list[str] = []
        left: list[str] = []
        for match in matches:
            winner, sides = bracket.winners[match], bracket.sides(match)
            here = {seed: self._who(seed, match) for seed in sides if seed > NOBODY}
            if self._cancelled and winner == PENDING and match not in self._ready:
                continue
            if winner not in here and all(seed in bracket.gone for seed in here):
                left += here.values()
            elif len(here) == 2:
                name, other = (here[seed] for seed in sorted(here, key=lambda s: s != winner))
                if winner == PENDING:
                    link = self._links.get(match)
                    watch = f" · [{words('bracket-watch')}]({link})" if link else ""
                    yield words("bracket-meets", name=name, other=other) + watch
                elif winner == NOBODY:
                    yield words("bracket-both-out", name=name, other=other)
                else:
                    yield self._outcome(sum(sides) - winner, name, other)
            elif winner in here:
                byes.append(here[winner])
            else:
                yield words("bracket-waits", name=here[max(sides)], matches=self._before(match))
        if left:
            yield words("bracket-left", names=", ".join(left))
        if byes:
            yield words("bracket-byes", names=", ".join(byes))

    def _outcome(self, loser: int, name: str, other: str) -> str:
        match self._bracket.exit_of(loser):
            case "left":
                return self._words("bracket-walkover", name=name, other=other)
            case "removed":
                return self._words("bracket-removed", name=name, other=other)
            case "timed-out":
                return self._words("bracket-timed-out", name=name, other=other)
        return self._words("bracket-beat", name=name, other=other)

    def _before(self, match: int) -> str:
        """The matches being played that lead to this one."""
        below = (
            m for m in self._ready if m >> max(0, m.bit_length() - match.bit_length()) == match
        )
        return ", ".join(
            self._words("bracket-meets", name=f"#{one}", other=f"#{other}")
            for one, other in map(self._bracket.sides, below)
        )

    def _who(self, seed: int, match: int) -> str:
        if self._once and self._latest[seed] != match:
            return f"#{seed}"
        return f"#{seed}\xa0{escaped(cut(self._names[seed], self._letters))}"


def _length(text: str) -> int:
    """The stricter of the two ways to count, in which most emoji are two characters."""
    return len(text.encode("utf-16-le")) // 2


def _embed(lines: list[str], colour: int) -> discord.Embed:
    """The lines in the description, and what it cannot hold in fields with no heading."""
    parts: list[str] = []
    # A long list of names is the only line that a field could not hold.
    pieces = (
        p for line in lines for p in ([line] if _length(line) <= _FIELD else line.split(", "))
    )
    for piece in pieces:
        most = _DESCRIPTION if len(parts) == 1 else _FIELD
        if parts and _length(parts[-1]) + _length(piece) < most:
            parts[-1] += f"\n{piece}"
        else:
            parts.append(piece)
    embed = discord.Embed(description=parts[0], colour=colour)
    for part in parts[1:]:
        embed.add_field(name="\u200b", value=part, inline=False)
    return embed


def _picture(bracket: Bracket, depth: int, names: Mapping[int, str], words: Words) -> bytes:
    # Imported late, so that the bot does not load Pillow until it first draws.
    from bot.ui.charts.knockout import Slot, draw_knockout

    alive = {bracket.champion, *(seed for seed in names if bracket.match_of(seed))}
    slots: dict[int, Slot] = {}
    for match in range(FINAL, 1 << depth):
        for place, seed in enumerate(bracket.sides(match), 2 * match):
            if seed in names:
                won = bracket.winners[match] == seed
                # The biggest tree names people only once, so that line must tell if they are out.
                out = seed not in alive and (not won or depth > 5)
                left = out and bracket.exit_of(seed) is not None
                slots[place] = Slot(seed, names[seed], won, out, left)
            else:
                slots[place] = Slot(None, words("bracket-bye") if seed == NOBODY else "")
    ending = words("bracket-nobody") if bracket.champion == NOBODY else ""
    if bracket.champion in names:
        ending = f"★ #{bracket.champion} {names[bracket.champion]} ★"
    rounds = [round_name(bracket, 1 << level, words) for level in reversed(range(depth))]
    return draw_knockout(slots, rounds, ending)
