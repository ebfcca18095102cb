"""What the coach shows: hints during a practice game, and the review after any game."""

from bot.i18n import Words
from bot.solver.review import Review
from bot.solver.solver import Option
from bot.ui.cards import box_name
from bot.ui.chart import line_chart
from bot.ui.dice import spelled
from bot.ui.page import BLUE, Page, Upload, pager
from bot.ui.scene import Scene

REVIEWS_ON_A_PAGE = 5

_HINTS = 4
_COSTLIEST = 3
# Anything cheaper would be shown as a cost of 0.0.
_SMALLEST_COST = 0.05


def hint_page(options: list[Option], words: Words) -> Page:
    """The best few options, with the final score that each leads to on average."""
    lines = [words("hint-heading")]
    for number, option in enumerate(options[:_HINTS], 1):
        line = f"{number}. {_option(option, words)} · **{words.decimal(option.expected)}**"
        behind = words.decimal(option.expected - options[0].expected, 2, signed=True)
        lines.append(line if number == 1 else f"{line} ({behind})")
    return Page("\n".join(lines))


def review_page(
    scene: Scene, reviews: dict[int, Review], mean: float, page: int, pages: int
) -> Page:
    """Blocks while it draws the chart."""
    words = scene.words
    embed = scene.embed(words("title-review"), [words("review-formula")], BLUE)
    for seat, review in reviews.items():
        lines = [scene.name(seat), *_verdict(review, mean, words)]
        embed.add_field(name="\u200b", value="\n".join(lines), inline=False)
    picture = line_chart(
        words("chart-expected"),
        words("chart-turn"),
        [(scene.names[seat], review.curve) for seat, review in reviews.items()],
        reference=(words("chart-perfect"), mean),
    )
    courses = (
        words(
            "chart-course-alt",
            name=scene.names[seat],
            low=round(min(review.curve)),
            high=round(max(review.curve)),
            last=round(review.curve[-1]),
        )
        for seat, review in reviews.items()
    )
    alt = " ".join([words("chart-expected-alt"), *courses])
    return Page(
        embed=embed.set_image(url="attachment://review.png"),
        rows=[pager(words, "review", page, pages, scene.table.id)],
        upload=Upload("review.png", picture, alt),
    )


def _verdict(review: Review, mean: float, words: Words) -> list[str]:
    # Luck takes the rounding, so that the sum holds as it is shown.
    final, mean_shown, given = (round(x, 1) for x in (review.final, mean, review.given_away))
    luck = final - mean_shown + given
    sum_ = (
        f"`{words.decimal(final, 0 if review.complete else 1)} = {words.decimal(mean_shown)}"
        f" {'−' if luck < -0.01 else '+'} {words.decimal(abs(luck))} − {words.decimal(given)}`"
    )
    like = round(mean - review.given_away)
    lines = [
        sum_,
        words("review-like", points=like) if review.complete else words("review-unfinished"),
    ]
    timeouts = sum(choice.cost for choice in review.choices if choice.timeout)
    if timeouts >= _SMALLEST_COST:
        lines.append(words("review-timeouts", cost=words.decimal(timeouts)))
    costly = [choice for choice in review.choices[:_COSTLIEST] if choice.cost >= _SMALLEST_COST]
    lines += (
        "- "
        + words(
            "review-timeout" if choice.timeout else "review-choice",
            round=choice.round,
            dice=spelled(tuple(sorted(choice.dice))),
            rolls=choice.rolls_left,
            chosen=_option(choice.chosen, words),
            best=_option(choice.best, words),
            cost=words.decimal(choice.cost),
        )
        for choice in costly
    )
    return lines if costly else [*lines, words("review-flawless")]


def _option(option: Option, words: Words) -> str:
    if option.box:
        return words("option-score", box=box_name(option.box, words), points=option.points)
    return (
        words("option-keep", dice=spelled(option.keep)) if option.keep else words("option-reroll")
    )
