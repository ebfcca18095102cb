"""The short lines of a turn's board: the totals, the last move and the clock."""

from functools import lru_cache

from bot.engine.game import Scoring
from bot.i18n import Words
from bot.services.game import timing
from bot.ui.game.dice import spelled
from bot.ui.game.scene import Scene
from bot.ui.text import phone
from bot.ui.text.boxes import box_name

_MOST_TOTALS, _MOST_KEEPS = 4, 3
_UNITS = ((2 * timing.DAY, timing.DAY, "d"), (2 * timing.HOUR, timing.HOUR, "h"), (60, 60, "min"))


def totals(scene: Scene, mover: int, *, everyone: bool = False) -> str:
    """The players' points. At a big table the leaders' and the mover's, unless `everyone`'s."""
    game, seats = scene.game, scene.still_in
    if len(seats) == 1:
        return scene.words("total", points=game.total(mover))
    if scene.words.plain:
        points = ", ".join(f"{scene.name(seat)} {game.total(seat)}" for seat in seats)
        return scene.words("plain-totals", points=points)
    if len(seats) > _MOST_TOTALS and not everyone:
        seats.sort(key=game.total, reverse=True)
        leaders = [seat for seat in seats if seat != mover][: _MOST_TOTALS - 1]
        seats = [seat for seat in seats if seat == mover or seat in leaders]
    parts = [
        f"▸{scene.short_name(seat)} {game.total(seat)}"
        if seat == mover
        else f"{scene.short_name(seat, plain=True)} {game.total(seat)}"
        for seat in seats
    ]
    return _in_lines(parts, packed=everyone or phone.lines_for(" · ".join(parts)) == 1)


def _in_lines(parts: list[str], *, packed: bool) -> str:
    """Two parts to a line, or if `packed` as many more as fit."""
    lines = [parts[:2]]
    for part in parts[2:]:
        if len(lines[-1]) < 2 or (packed and phone.lines_for(" · ".join([*lines[-1], part])) == 1):
            lines[-1].append(part)
        else:
            lines.append([part])
    return "\n".join(map(" · ".join, lines))


def news(scene: Scene, seat: int, room: int) -> str | None:
    """The last moves in `room` lines.

    Each gets a line if they fit. Otherwise the oldest is dropped, and if the rest still do not fit,
    they share one line with only their points.
    """
    scorers = scene.scorers(seat)
    moves = {s: last for s in scorers if (last := scene.game.seats[s].last)}
    if len(moves) > max(room, 1):
        del moves[scorers[0]]
    if len(moves) > max(room, 1):
        gains = [f"{scene.short_name(s, plain=True)} +{last.points}" for s, last in moves.items()]
        while phone.lines_for(" · ".join(gains)) > 1:
            del gains[0]
        return f"-# {' · '.join(gains)}"
    lines = [_brief(scene.short_name(s, plain=True), moves[s], scene.words) for s in moves]
    return "\n".join(lines) or None


@lru_cache(maxsize=1024)
def _brief(name: str, last: Scoring, words: Words) -> str:
    """A move in one line, with its dice if they fit."""
    box = box_name(last.box, words, short=True)
    line = f"{'⏰ ' if last.timeout else ''}{name}{words('colon')} {box} +{last.points}"
    with_dice = f"{line} {spelled(tuple(sorted(last.turn.dice)))}"
    return f"-# {with_dice if last.turn.dice and phone.lines_for(with_dice) == 1 else line}"


def last_moves(scene: Scene, reader: int | None = None) -> list[str]:
    """How the turns of the `Scene.scorers` ended."""
    return [line for seat in scene.scorers(reader) if (line := last_move(scene, seat))]


def last_move(scene: Scene, seat: int) -> str | None:
    """How a seat's last turn ended."""
    words, last = scene.words, scene.game.seats[seat].last
    if last is None:
        return None
    if not last.turn.dice:
        box = box_name(last.box, words)
        key = "last-points" if last.points else "last-cross"
        return f"-# {words(key, name=scene.name(seat), box=box, points=last.points)}"
    line = words(
        "last-timeout" if last.timeout else "last-score",
        name=scene.name(seat),
        dice=spelled(tuple(sorted(last.turn.dice))),
        box=box_name(last.box, words),
        points=f"{last.points} + {last.extra}" if last.extra else str(last.points),
    )
    if scene.table.players[seat].level and last.turn.rolls > 1:
        keeps = [spelled(keep) if keep else words("nothing") for keep in last.turn.keeps[1:]]
        if len(keeps) > _MOST_KEEPS:
            keeps[1:-1] = ["…"]
        line += " " + words("last-keeps", keeps=" → ".join(keeps))
    return f"-# {line}"


def until(deadline: float, allowed: int) -> str:
    """When a wait ends, by the reader's own clock."""
    time = f"<t:{deadline:.0f}:{'T' if allowed <= 60 else 't'}>"
    # Hours ahead, a time without its day could be read as one that has passed. The day is in
    # digits, since a month's name would make the line wrap on some days and move the buttons.
    return time if allowed <= timing.HOUR else f"<t:{deadline:.0f}:d> {time}"


def span(seconds: int, words: Words) -> str:
    """A length of time, in the largest unit that suits it."""
    size, unit = next(((size, unit) for least, size, unit in _UNITS if seconds >= least), (1, "s"))
    return words(f"span-{unit}", count=round(seconds / size))
