"""What the pictures of a finished game show and say. Drawing blocks, so do it in a thread."""

from copy import copy
from typing import TYPE_CHECKING

from bot.engine.card import Card
from bot.services.game import placing
from bot.solver.chances import Curve
from bot.ui.game.final import headline
from bot.ui.game.scene import Scene
from bot.ui.text.boxes import box_name
from bot.ui.text.house import rules_name
from bot.ui.text.names import told_apart, unmarked
from bot.ui.text.reasons import chance_to_win
from bot.ui.transport.page import Upload

# The drawing code is imported late, so that the bot does not load Pillow until it first draws.
if TYPE_CHECKING:
    from bot.ui.charts.chances import Course
    from bot.ui.charts.result import Row

_SHOWN, _LONGEST_ALT = 4, 1024


def result_picture(scene: Scene, curve: Curve | None) -> Upload:
    """The winner, the first four totals and cards, and the curve if the game has one."""
    from bot.ui.charts.result import Column, draw_result

    table, words, drawn = scene.table, scene.words, _with_drawable_names(scene)
    seats, winners = _shown(scene), placing.winners(table)
    out = [seat for seat in seats if table.players[seat].exit == "forfeit"]
    columns = [
        Column(
            drawn.names[seat],
            scene.game.total(seat),
            words("out") if seat in out else "",
            seat in winners,
        )
        for seat in seats
    ]
    rest = len(placing.placed_seats(table)) - len(seats)
    more = [words("and-more", players=rest)] if rest else []
    footer = " · ".join([*more, *scene.labels(), rules_name(table.rules.key, words)])
    course = _course(drawn, curve, seats) if curve and winners else None
    png = draw_result(_headline(drawn), columns, _sections(scene, seats), course, footer)
    totals = ", ".join(f"{scene.names[seat]} {scene.game.total(seat)}" for seat in seats)
    story = _story(scene, curve, seats[0]) if curve and winners else []
    alt = [_headline(scene), totals, *more, *story, words("picture-cards-alt")]
    return Upload("result.png", png, _sentences(alt))


def chances_chart(scene: Scene, curve: Curve) -> Upload:
    """The curve alone: the winner's line, those of the next three, and the turning point."""
    from bot.ui.charts.chances import draw_chances

    drawn, seats = _with_drawable_names(scene), _shown(scene)
    course = _course(drawn, curve, seats)
    png = draw_chances(course, [drawn.names[seat] for seat in seats[: len(course.lines)]])
    return Upload("chances.png", png, _sentences(_story(scene, curve, seats[0])))


def _shown(scene: Scene) -> list[int]:
    """The first seats: the winners, the others whose places count, and then any computers."""
    table = scene.table
    places = placing.places_among(table, placing.placed_seats(table))
    winners, field = placing.winners(table), placing.contenders(table)
    return sorted(places, key=lambda s: (s not in winners, s not in field, places[s]))[:_SHOWN]


def _with_drawable_names(scene: Scene) -> Scene:
    """The scene with names that the font can write. One that it mostly lacks gets a number."""
    from bot.ui.charts.labels import drawable, inter

    font, words, names = inter(12, 400), scene.words, []
    for seat, (player, name) in enumerate(zip(scene.table.players, scene.names, strict=True)):
        kept = drawable(name, font).replace("...", "…")
        if player.level:
            kept = words("picture-computer", level=kept)
        elif 2 * sum(map(str.isalnum, kept)) <= sum(map(str.isalnum, name)):
            kept = words("picture-player", number=seat + 1)
        names.append(kept)
    drawn = copy(scene)
    drawn.names = told_apart(names)
    return drawn


def _headline(scene: Scene) -> str:
    return unmarked(headline(scene)[0]).replace("🏆 ", "")


def _sections(scene: Scene, seats: list[int]) -> tuple[list["Row"], list["Row"]]:
    """Every line that adds to a total. The top box is picked out."""
    from bot.ui.charts.result import Row

    words, rules = scene.words, scene.game.rules
    cards = [scene.game.seats[seat].card for seat in seats]
    upper: list[Row] = []
    lower: list[Row] = []
    for box in rules.boxes:
        label = box_name(box.key, words, short=len(seats) > 2)
        row = Row(label, [card.boxes.get(box.key) for card in cards], box.key == rules.top_box)
        (upper if box.face else lower).append(row)
    if rules.upper_bonus:
        upper.append(Row(words("card-bonus"), [rules.bonus(card) for card in cards]))
    if any(extras := [card.extra for card in cards]):
        lower.append(Row(words("row-extra", points=rules.extra_bonus), extras, special=True))
    return upper, lower


def _course(scene: Scene, curve: Curve, seats: list[int]) -> "Course":
    from bot.ui.charts.chances import Course

    words, field = scene.words, placing.contenders(scene.table)
    lines = [curve.of(seat) for seat in seats if seat in field]
    title = words("picture-chances")
    if len(lines) <= 2:
        # A second line would only mirror the first.
        title, lines = words("picture-chance", name=scene.names[seats[0]]), lines[:1]
    none, even, sure = (chance_to_win(chance, scene.words) for chance in (0, 0.5, 1))
    caption = _turning_point(scene, curve, seats[0])
    return Course(title, lines, (none, even, sure), curve.turning_point, caption)


def _turning_point(scene: Scene, curve: Curve, winner: int) -> str:
    """Its round, and its box only if that was the winner's good turn, so that nobody is shamed."""
    if (at := curve.turning_point) is None or not (move := curve.points[at].move):
        return ""
    own = curve.of(winner)
    if move.seat == winner and move.box and move.points and own[at] > own[at - 1]:
        earlier = (point.move for point in curve.points[:at] if point.move)
        card = Card({each.box: each.points for each in earlier if each.box and each.seat == winner})
        # What turns a game is a joker's extra points, and not the box that took it.
        extra = scene.game.rules.extra(card, move.dice)
        box = box_name(scene.game.rules.top_box if extra else move.box, scene.words)
        return scene.words("picture-turn", round=move.round, box=box, points=move.points + extra)
    return scene.words("picture-turn-round", round=move.round)


def _story(scene: Scene, curve: Curve, winner: int) -> list[str]:
    """The curve in words."""
    name, at = scene.names[winner], curve.turning_point
    if at is None:
        return [scene.words("picture-chance", name=name)]
    before, after = (
        chance_to_win(chance, scene.words) for chance in curve.of(winner)[at - 1 : at + 1]
    )
    swing = scene.words("picture-swing-alt", name=name, before=before, after=after)
    return [_turning_point(scene, curve, winner), swing]


def _sentences(parts: list[str]) -> str:
    return " ".join(f"{part.removesuffix('.')}." for part in parts)[:_LONGEST_ALT]
