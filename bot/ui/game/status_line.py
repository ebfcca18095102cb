"""The short lines of a turn's board: the totals, the last move and the clock."""

from bot.services.game import timing
from bot.ui.game.dice import spelled
from bot.ui.game.scene import Scene
from bot.ui.text import phone
from bot.ui.text.boxes import box_name

_MOST_TOTALS = 4
_UNITS = ((2 * timing.DAY, timing.DAY, "d"), (2 * timing.HOUR, timing.HOUR, "h"), (60, 60, "min"))


def totals(scene: Scene, mover: int) -> str:
    """Everyone's points. At a big table with the bot's dice, the leaders' and the mover's."""
    table, game = scene.table, scene.game
    seats = [seat for seat, player in enumerate(table.players) if not player.exit]
    if len(seats) == 1 or game.simultaneous:
        own = scene.words("total", points=game.total(mover))
        if len(seats) == 1 or game.round == 1:
            return own
        place = 1 + sum(game.revealed_total(s) > game.revealed_total(mover) for s in seats)
        return f"{own} · {scene.words('place', place=place, players=len(seats))}"
    if scene.words.plain:
        points = ", ".join(f"{scene.name(seat)} {game.total(seat)}" for seat in seats)
        return scene.words("plain-totals", points=points)
    if len(seats) > _MOST_TOTALS and not table.mode.real_dice:
        seats.sort(key=game.total, reverse=True)
        leaders = [seat for seat in seats if seat != mover][: _MOST_TOTALS - 1]
        seats = [seat for seat in seats if seat == mover or seat in leaders]
    parts = [
        f"▸{scene.short_name(seat)} {game.total(seat)}"
        if seat == mover
        else f"{scene.short_name(seat, plain=True)} {game.total(seat)}"
        for seat in seats
    ]
    if len(parts) < 3 or phone.lines_for(" · ".join(parts)) == 1:
        return " · ".join(parts)
    lines = [parts[:2]]
    for part in parts[2:]:
        packed = table.mode.real_dice and phone.lines_for(" · ".join([*lines[-1], part])) == 1
        if len(lines[-1]) < 2 or packed:
            lines[-1].append(part)
        else:
            lines.append([part])
    return "\n".join(map(" · ".join, lines))


def news(scene: Scene, seat: int, room: int) -> str | None:
    """The last moves in `room` lines.

    Each gets a line if they fit. Otherwise the oldest is dropped, and if the rest still do not fit,
    they share one line with only their points.
    """
    scorers = [seat] if scene.game.simultaneous else recent_scorers(scene)
    moves = {s: last for s in scorers if (last := scene.game.seats[s].last)}
    if len(moves) > max(room, 1):
        del moves[scorers[0]]
    if len(moves) > max(room, 1):
        gains = [f"{scene.short_name(s, plain=True)} +{last.points}" for s, last in moves.items()]
        while phone.lines_for(" · ".join(gains)) > 1:
            del gains[0]
        return f"-# {' · '.join(gains)}"
    lines = []
    for scorer, last in moves.items():
        box = box_name(last.box, scene.words, short=True)
        name = f"{scene.short_name(scorer, plain=True)}{scene.words('colon')}"
        line = f"{'⏰ ' * last.timeout}{name} {box} +{last.points}"
        with_dice = f"{line} `{''.join(map(str, sorted(last.turn.dice)))}`"
        lines.append(f"-# {with_dice if phone.lines_for(with_dice) == 1 else line}")
    return "\n".join(lines) or None


def clock(scene: Scene) -> str | None:
    """The time allowed and when it ends, by the reader's own clock."""
    timer = scene.table.timer
    if timer.deadline is None:
        return None
    allowed = round(timer.deadline - timer.started_at)
    # Hours ahead, a time without its day could be read as one that has passed.
    style = "T" if allowed <= 60 else "t" if allowed <= timing.HOUR else "f"
    until = f"<t:{timer.deadline:.0f}:{style}>"
    if scene.table.mode.all_day:
        return scene.words("clock-day", until=until)
    size, unit = next(((size, unit) for least, size, unit in _UNITS if allowed >= least), (1, "s"))
    span = scene.words(f"span-{unit}", count=round(allowed / size))
    return scene.words("clock", span=span, until=until)


def last_moves(scene: Scene) -> list[str]:
    """The last person's turn, and those of the computers that have moved since."""
    return [line for seat in recent_scorers(scene) if (line := last_move(scene, seat))]


def last_move(scene: Scene, seat: int) -> str | None:
    """How a seat's last turn ended."""
    words, last = scene.words, scene.game.seats[seat].last
    if last is None:
        return None
    line = words(
        "last-timeout" if last.timeout else "last-score",
        name=scene.name(seat),
        dice=spelled(tuple(sorted(last.turn.dice))),
        box=box_name(last.box, words),
        points=f"{last.points} + {last.extra}" if last.extra else str(last.points),
    )
    if scene.table.players[seat].level and last.turn.rolls > 1:
        keeps = (spelled(keep) if keep else words("nothing") for keep in last.turn.keeps[1:])
        line += " " + words("last-keeps", keeps=" → ".join(keeps))
    return f"-# {line}"


def recent_scorers(scene: Scene) -> list[int]:
    """The same as `Scene.scorers`."""
    return scene.scorers()
