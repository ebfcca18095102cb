"""The rules and the help."""

from functools import cache
from itertools import combinations_with_replacement
from statistics import median_high

import discord

from bot.engine.boxes import Box
from bot.engine.dice import FACES, POSITIONS, Dice
from bot.engine.rules import BONUS_THRESHOLD, RuleSet
from bot.i18n import Words
from bot.ui.cards import box_name
from bot.ui.dice import spelled
from bot.ui.page import BLUE, Page

_HELP_TOPICS = ("play", "more", "clock", "leaving", "counts", "dice")


def rules_page(rules: RuleSet, words: Words) -> Page:
    """One rule set, with examples that the engine has scored."""
    lines = [words(f"rules-{rules.key}-about"), words("rules-turn", rounds=rules.rounds)]
    lines.append(words("rules-locked" if rules.locked_holds else "rules-free"))
    title = f"{words('title-rules')} · {words(f'rules-{rules.key}')}"
    embed = discord.Embed(title=title, description="\n\n".join(lines), colour=BLUE)
    upper = [words("how-upper"), *(_example(box, words) for box in rules.boxes if box.face)]
    if rules.upper_bonus:
        upper.append(words("rules-bonus", points=rules.upper_bonus, threshold=BONUS_THRESHOLD))
    embed.add_field(name=words("section-upper"), value="\n".join(upper), inline=False)
    lower: list[str] = []
    for box in rules.boxes:
        if not box.face:
            own = f"how-{rules.key}-{box.key}"
            lower += (
                _example(box, words),
                f"-# {words(own if words.has(own) else f'how-{box.key}')}",
            )
    embed.add_field(name=words("section-lower"), value="\n".join(lower), inline=False)
    further = [words("rules-no-extra")]
    if rules.extra_bonus:
        further = [words("rules-extra", points=rules.extra_bonus)]
    further.append(words("rules-joker" if rules.forced_joker else "rules-no-joker"))
    embed.add_field(name=words("rules-further"), value="\n".join(further), inline=False)
    return Page(embed=embed)


def help_page(words: Words) -> Page:
    """The commands, and the rules of the table."""
    embed = discord.Embed(title=words("title-help"), description=words("help-intro"), colour=BLUE)
    for topic in _HELP_TOPICS:
        embed.add_field(
            name=words(f"help-{topic}-title"), value=words(f"help-{topic}"), inline=False
        )
    return Page(embed=embed)


def _example(box: Box, words: Words) -> str:
    dice = _typical_hand(box)
    return f"**{box_name(box.key, words)}** {spelled(dice)} → {box.score(dice)}"


@cache
def _typical_hand(box: Box) -> Dice:
    """A hand that pays a middling amount here and has no needless repeats."""
    hands = list(combinations_with_replacement(FACES, len(POSITIONS)))
    points = median_high({box.score(hand) for hand in hands} - {0})
    paying = [hand for hand in hands if box.score(hand) == points]
    variety = max(len(set(hand)) for hand in paying)
    plain = [hand for hand in paying if len(set(hand)) == variety]
    return plain[len(plain) // 2]
