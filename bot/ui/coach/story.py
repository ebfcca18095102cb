"""The first page of a review: the curve of chances, the turning point, and then the mistakes."""

import re
from collections.abc import Mapping

from bot.solver.chances import Curve
from bot.solver.reasons import Advice
from bot.solver.review import Choice, Review
from bot.ui.coach.drills import drill_button
from bot.ui.coach.review import mistake_blocks, summary
from bot.ui.game.picture import chances_chart
from bot.ui.game.rows import rows_of
from bot.ui.game.scene import Scene
from bot.ui.text.boxes import box_name
from bot.ui.text.house import house_line
from bot.ui.text.names import unmarked
from bot.ui.text.phone import lines_for
from bot.ui.text.reasons import chance_to_win
from bot.ui.transport import actions
from bot.ui.transport.page import BLUE, Button, Page, Upload

# The lines of text that a phone 720 px high shows below the chart, and those that its key takes.
_LINES, _LINES_FOR_A_KEY = 15, 3
_NEEDED = 3
_SMALL_LAST_LINE = re.compile(r"\n-# .*$")


def story_page(
    scene: Scene,
    curve: Curve,
    seat: int,
    review: Review,
    mean: float,
    advice: Mapping[Choice, Advice],
) -> Page:
    """The story of a game that has a winner, and as many of a seat's mistakes as fit below it.

    It blocks while it renders the chart, so call it in a thread.
    """
    words, table = scene.words, scene.table
    told = _story(scene, curve)
    blocks = [told, summary(scene.short_name(seat), review, mean, words, short=True)]
    blocks += mistake_blocks(review, advice, words)
    room = _LINES - (_LINES_FOR_A_KEY if len(table.players) > 2 else 0)
    room -= lines_for(house_line(table.rules, words))
    more = Button(words("button-in-full"), actions.REVIEW_PAGE.id(table.id, 0))
    drill = drill_button(words("button-drill"), table.options.rules, table.id)
    return Page(
        embed=scene.embed(words("title-review"), [_fitted(blocks, room)], BLUE),
        rows=rows_of([drill, more]),
        upload=_chart(scene, curve, told),
    )


def _fitted(blocks: list[list[str]], room: int) -> str:
    """The blocks up to the first mistake, then gaps between them and later mistakes as they fit."""
    texts = ["\n".join(block) for block in blocks if block]
    for count in range(len(texts), _NEEDED - 1, -1):
        if sum(map(lines_for, texts[:count])) + count - 1 <= room:
            return "\n\n".join(texts[:count])
    tight = "\n".join(texts[:_NEEDED])
    # The last line is then the first mistake's reason, which the full review also has.
    return tight if lines_for(tight) <= room else _SMALL_LAST_LINE.sub("", tight)


def _story(scene: Scene, curve: Curve) -> list[str]:
    """What decided a game that has a winner: a box or a rival's going, whichever did more."""
    words, winner, at = scene.words, curve.winners[0], curve.turning_point
    own, name = curve.of(winner), scene.short_name(winner)
    swings = {n: abs(own[n] - own[n - 1]) for n in range(1, len(own))}
    lines = []
    if at is not None and (move := curve.points[at].move) and move.box:
        score = words("option-score", box=box_name(move.box, words), points=move.points)
        lines.append(
            words(
                "story-own-turn" if move.seat == winner else "story-rival-turn",
                round=move.round,
                name=scene.short_name(move.seat),
                score=score,
                winner=name,
                before=chance_to_win(own[at - 1], words),
                after=chance_to_win(own[at], words),
            )
        )
    most = max(swings, key=swings.__getitem__, default=0)
    if most and not curve.points[most].move and len(curve.winners) == 1:
        before, after = (chance_to_win(chance, words) for chance in own[most - 1 : most + 1])
        lines = [words("story-dropped-out", winner=name, before=before, after=after)]
    if len(curve.winners) > 1:
        lines.append(f"-# {words('story-tie')}")
    return lines


def _chart(scene: Scene, curve: Curve, told: list[str]) -> Upload:
    """The curve, with alt text that tells its story."""
    words, winner = scene.words, curve.winners[0]
    own = curve.of(winner)
    low, last = chance_to_win(min(own), words), chance_to_win(own[-1], words)
    first, name = chance_to_win(own[0], words), scene.names[winner]
    alt = [words("story-alt", name=name, first=first, low=low, last=last)]
    # Plain text has the story already, and the alt text follows it there.
    if not words.plain:
        alt += map(unmarked, told)
    return chances_chart(scene, curve)._replace(description=" ".join(alt))
