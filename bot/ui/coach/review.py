"""The review of a game: its luck, its skill and its costliest mistakes."""

from collections.abc import Mapping

from bot.i18n import Words
from bot.services.coaching.coach import mistakes
from bot.services.game.placing import winners
from bot.services.game.table import Table
from bot.solver.reasons import TIE, Advice
from bot.solver.review import Choice, Review
from bot.ui.charts.line import line_chart
from bot.ui.coach.drills import drill_button
from bot.ui.game.dice import spelled
from bot.ui.game.rows import rows_of
from bot.ui.game.scene import Scene
from bot.ui.text.names import narrowed, tags
from bot.ui.text.phone import Line, fit
from bot.ui.text.reasons import estimate_note, option_name, reason
from bot.ui.transport import actions
from bot.ui.transport.page import BLUE, Button, Page, Upload

REVIEWS_ON_A_PAGE = 5

# The lines of text that a phone 720 px high shows along with one row of buttons.
_LINES = 23
_LINES_FOR_A_ROW = 2
# The letters of a name that half a chart's width has room for.
_TAG = 12


def has_story(table: Table) -> bool:
    """Whether a review opens with the curve of a winner's chance."""
    return table.phase == "finished" and table.mode.has_chances(table) and bool(winners(table))


def review_page(
    scene: Scene,
    reviews: dict[int, Review],
    mean: float,
    page: int,
    pages: int,
    advice: Mapping[Choice, Advice],
) -> Page:
    """A review of the first seat in full, with any `advice`, and of the others in brief.

    It blocks while it renders the chart, so call it in a thread.
    """
    words, ((own, review), *others) = scene.words, reviews.items()
    blocks = [summary(scene.name(own), review, mean, words)]
    if note := estimate_note(scene.table.rules, words):
        blocks[0].append(note)
    blocks += mistake_blocks(review, advice, words)
    brief = "\n".join(_in_brief(scene.short_name(seat), each, words) for seat, each in others)
    whole = "\n".join(line for block in blocks for line in block)
    gaps = Line("gaps", "\n", height=len(blocks) - 1)
    drill = drill_button(words("button-drill"), scene.table.options.rules, scene.table.id)
    buttons = [drill, *_turners(scene, list(reviews), page, pages)]
    if has_story(scene.table):
        buttons.append(Button(words("scores-chances"), actions.STORY.id(scene.table.id)))
    rows = rows_of(buttons)
    room = _LINES - _LINES_FOR_A_ROW * (len(rows) - 1)
    shown = fit([Line("own", whole, needed=True), Line("others", brief), gaps], room)
    if "others" in shown:
        blocks[0].append(brief)
    lines = [f"\n{shown.get('gaps', '')}".join(map("\n".join, blocks))]
    heads = tags(tuple(scene.names), _TAG)
    key = [f"`{heads[s]}` {scene.name(s)}" for s in reviews if not scene.goes_by(s, heads[s])]
    picture = line_chart(
        words("chart-expected"),
        words("chart-turn"),
        [(heads[seat], review.curve) for seat, review in reviews.items()],
        reference=(words("chart-perfect"), mean),
    )
    courses = (_course(scene.names[seat], each.curve, words) for seat, each in reviews.items())
    alt = " ".join([words("chart-expected-alt"), *courses])
    caption = words("chart-key", names=" · ".join(key)) if key else ""
    return Page(
        caption or None,
        # Outside the embed the chart stands above it, so a phone shows the words first.
        embed=scene.embed(words("title-review"), lines, BLUE),
        rows=rows,
        upload=Upload("review.png", picture, alt),
        caption=caption,
    )


def _course(name: str, curve: tuple[float, ...], words: Words) -> str:
    low, high, last = round(min(curve)), round(max(curve)), round(curve[-1])
    return words("chart-course-alt", name=name, low=low, high=high, last=last)


def _turners(scene: Scene, seats: list[int], page: int, pages: int) -> list[Button]:
    """Buttons to the other players' reviews: a name for two players, or Previous and Next."""
    steps = {1: narrowed(tuple(scene.names))[seats[-1]]}
    if pages > 2:
        steps = {-1: scene.words("button-previous"), 1: scene.words("button-next")}
    return [
        Button(label, actions.REVIEW_PAGE.id(scene.table.id, (page + step) % pages))
        for step, label in steps.items()
        if pages > 1
    ]


def summary(
    name: str, review: Review, mean: float, words: Words, *, short: bool = False
) -> list[str]:
    """A score, with its luck and skill. Unless `short`, it compares them with perfect play."""
    # Luck is worked out from the rounded figures, so that the numbers shown add up.
    final, mean_shown, given = (round(x, 1) for x in (review.final, mean, review.given_away))
    for_win = round(review.for_win, 1)
    luck = final - mean_shown + given + for_win
    points = words.decimal(final, 0 if review.complete else 1)
    heading = "review-score" if review.complete else "review-heading-for"
    fortune = "review-unlucky" if luck < -0.01 else "review-lucky"
    lines = [
        words(heading, name=name, points=points),
        words(fortune, points=words.decimal(abs(luck))),
        words("review-given", points=words.decimal(given)),
    ]
    if short:
        return lines
    lines.insert(1, words("review-mean", points=words.decimal(mean)))
    if for_win:
        lines.append(words("review-for-win", points=words.decimal(for_win)))
    if (timeouts := sum(choice.cost for choice in review.choices if choice.timeout)) >= TIE:
        lines.append(words("review-timeouts", cost=words.decimal(timeouts)))
    if review.complete:
        lines.append(words("review-like", points=round(mean - review.given_away)))
    return lines


def mistake_blocks(
    review: Review, advice: Mapping[Choice, Advice], words: Words
) -> list[list[str]]:
    """The lines of each costly mistake, or a line that stands in their place."""
    found = [_mistake(each, advice.get(each), words) for each in mistakes(review)]
    return found or [[words("review-idle" if review.idle else "review-flawless")]]


def _mistake(choice: Choice, advice: Advice | None, words: Words) -> list[str]:
    """The position, the choice with its cost, and the best one; then any reason for that."""
    dice = spelled(tuple(sorted(choice.dice)))
    position = words("review-position", round=choice.round, roll=choice.turn.rolls, dice=dice)
    chosen, cost = option_name(choice.chosen, words), words.decimal(choice.cost)
    return [
        f"**{position}**",
        words("review-timeout" if choice.timeout else "review-chosen", chosen=chosen, cost=cost),
        words("review-best", best=option_name(choice.best, words)),
        *filter(None, [reason(advice, words, short=True) if advice else None]),
    ]


def _in_brief(name: str, review: Review, words: Words) -> str:
    if review.idle:
        return f"-# {words('review-other-idle', name=name)}"
    luck, given = words.decimal(review.luck, 0, signed=True), words.decimal(review.given_away, 0)
    return f"-# {words('review-other', name=name, luck=luck, given=given)}"
