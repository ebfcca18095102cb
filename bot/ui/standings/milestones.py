"""A player's milestones."""

from bot.i18n import Words
from bot.services.standings.milestones import MILESTONES, Progress
from bot.services.standings.stats import Milestones
from bot.ui.text.names import bold, tidy
from bot.ui.transport import actions
from bot.ui.transport.page import BLUE, Button, Page, embed_of

_BAR = 6
_INDENT = "\N{EM SPACE}\N{EN SPACE}"


def milestones_button(user_id: int, words: Words) -> Button:
    """Opens a player's milestones."""
    return Button(words("button-milestones"), actions.MILESTONES.id(user_id))


def milestones_page(name: str | None, found: Milestones, words: Words) -> Page:
    """Those that a player has reached, and how near they are to the rest."""
    lines = [bold(tidy(name))] if name else []
    ahead = [milestone.key for milestone in MILESTONES if milestone.key not in found.reached]
    for heading, mark, keys in (("reached", "🏅", found.reached), ("ahead", "▫️", ahead)):
        lines += [f"**{words(f'milestones-{heading}')}**"] if keys else []
        for key in keys:
            lines.append(f"{'-' if words.plain else mark} {words(f'milestone-{key}')}")
            if key in ahead and key in found.progress:
                lines.append(_how_near(found.progress[key], words))
    title = f"{words('button-milestones')} · {len(found.reached)}/{len(MILESTONES)}"
    footer = words("milestones-withheld" if found.withheld else "milestones-counted")
    if found.six_dice:
        footer += f" {words('milestones-five-dice')}"
    return Page(embed=embed_of(lines, BLUE, title, footer))


def _how_near(progress: Progress, words: Words) -> str:
    measure, value, share = progress
    figure = words.decimal(value, 1 if isinstance(value, float) else 0)
    text = words(f"progress-{measure}", value=figure)
    filled = min(max(round(share * _BAR), 1), _BAR - 1)  # It is begun, and not yet reached.
    return text if words.plain else f"-# {_INDENT}{'▰' * filled}{'▱' * (_BAR - filled)} {text}"
