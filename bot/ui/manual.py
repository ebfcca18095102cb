"""The rules and the help."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from statistics import median_high, median_low

import discord

from bot.engine.boxes import Box
from bot.engine.dice import FACES, Dice
from bot.engine.rules import RuleSet
from bot.engine.rulesets import house_rules_for
from bot.i18n import Words
from bot.ui.game.dice import spelled
from bot.ui.game.rows import rows_of
from bot.ui.text.boxes import box_name, how_it_scores
from bot.ui.text.house import house_names, rules_name, signs
from bot.ui.transport import actions
from bot.ui.transport.ids import packed
from bot.ui.transport.page import BLUE, Button, Page, embed_of, pager

_FINE_PRINT = ("turns", "clock", "leaving", "counts", "dice")
_LOWER_BOXES_ON_A_SCREEN = 5


def rules_page(rules: RuleSet, words: Words, page: int) -> Page:
    """One phone screen of a rule set, with examples that the engine has scored."""
    screens = _screens(rules, words.under(rules.key))
    title = f"{words('title-rules')} · {rules_name(rules.base, words)}"
    page = min(page, len(screens) - 1)
    embed = embed_of([screens[page]], BLUE, title, words("page", page=page + 1, pages=len(screens)))
    turning = pager(words, page, len(screens), actions.RULES, packed(rules.key))
    to_help = Button(words("button-help"), actions.HELP.id("intro"))
    return Page(embed=embed, rows=[[*turning, to_help]])


def help_page(words: Words, topic: str = "intro", *, in_chat: bool = False) -> Page:
    """How to play, on one screen; or the commands, or a part of the fine print."""
    buttons = [Button(words("button-back"), actions.HELP.id("intro"))]
    if topic in _FINE_PRINT:
        buttons[:0] = [_topic_button(each, words, here=each == topic) for each in _FINE_PRINT]
    elif topic != "commands":
        return _first_page(words)
    embed = embed_of([_help_text(topic, words, in_chat)], BLUE, words(f"help-{topic}-title"))
    return Page(embed=embed, rows=rows_of(buttons))


def _help_text(topic: str, words: Words, in_chat: bool) -> str:
    """A topic's text. A chat has no clock and no host's kick, so it is told what it has instead."""
    if in_chat and topic == "clock":
        # The shorter notices depend on the game, and its menu names them.
        going_on = f"{words('chat-nudge-first')} {words('chat-terms-vanished')}."
        return f"{words('chat-lobby')}\n\n{going_on}"
    if in_chat and topic == "leaving":
        return f"{words('chat-ways-out')}\n\n{words('chat-lobby')}"
    if topic == "turns":
        timeouts = [] if in_chat else [words("help-timeouts")]
        return "\n\n".join([words("help-turns"), words("help-house"), *timeouts])
    return words(f"help-{topic}")


def _screens(rules: RuleSet, words: Words) -> list[str]:
    # What sets a rule set apart comes last, as it means nothing to one who has not read of a turn.
    turn = [
        words("rules-turn", rounds=rules.rounds),
        words("rules-locked" if rules.locked_holds else "rules-free"),
    ]
    if rules.in_order:
        turn.append(words("rules-turn-in-order"))
    if not (rules.house or rules.saves_rolls):  # Saved rolls are told of as part of the turn.
        turn.append(f"\n{words(f'rules-{rules.key}-about')}")
    upper = [f"### {words('section-upper')}", words("how-upper")]
    upper += (
        f"**{box_name(b.key, words)}** {_example(b, rules.dice)}" for b in rules.boxes if b.face
    )
    if rules.upper_bonus:
        bonus = "rules-bonus-in-order" if rules.in_order else "rules-bonus"
        upper.append(words(bonus, points=rules.upper_bonus, threshold=rules.bonus_threshold))
    lower = [
        f"**{box_name(b.key, words)}** · {_how(rules, b, words)}\n-# {_example(b, rules.dice)}"
        for b in rules.boxes
        if not b.face
    ]
    screens = [turn, upper]
    for at in range(0, len(lower), _LOWER_BOXES_ON_A_SCREEN):
        screens.append([f"### {words('section-lower')}", *lower[at:][:_LOWER_BOXES_ON_A_SCREEN]])
    if rules.has_joker:
        screens.append([])
    if rules.dice == 5:
        screens[-1] += _further_five(rules, words)
    if rules.house:
        screens.insert(0, _house_rules(rules.house, words))
    else:
        offered = _house_rules(house_rules_for(rules.key), words)
        screens.append([*offered, f"-# {words('house-offer')}"])
    return ["\n".join(lines) for lines in screens]


def _further_five(rules: RuleSet, words: Words) -> list[str]:
    extra = rules.extra_bonus
    lines = [
        f"### {words('rules-further')}",
        words("rules-extra", points=extra) if extra else words("rules-no-extra"),
    ]
    if rules.has_joker:
        lines.append(words("rules-joker" if rules.forced_joker else "rules-free-joker"))
    if any(box.key == "full_house" and box.takes_five for box in rules.boxes):
        lines.append(words("rules-full-five"))
    elif not rules.has_joker:
        lines.append(words("rules-no-joker"))
    return lines


def _house_rules(keys: Sequence[str], words: Words) -> list[str]:
    lines = [f"### {words('title-house')}"]
    for key in keys:
        about = words(f"house-{key}-about")
        lines += f"{signs([key])} **{house_names([key], words)}**", f"-# {about}"
    return lines


def _first_page(words: Words) -> Page:
    buttons = [
        Button(words("button-scoring"), actions.HELP.id("rules"), discord.ButtonStyle.primary),
        _topic_button("commands", words),
        Button(words("button-fine-print"), actions.HELP.id(_FINE_PRINT[0])),
        Button(words("button-practice"), actions.PRACTICE.id()),
    ]
    # It is no embed, so that someone who hides those can read it, and learns of plain text.
    return Page(f"**{words('title-help')}**\n{words('help-play')}", rows=rows_of(buttons))


def _topic_button(topic: str, words: Words, *, here: bool = False) -> Button:
    return Button(words(f"help-{topic}-title"), actions.HELP.id(topic), disabled=here)


def _how(rules: RuleSet, box: Box, words: Words) -> str:
    how = how_it_scores(rules, box, words)
    return f"{how}. {words('rules-fixed', points=box.fixed)}" if box.fixed else f"{how}."


def _example(box: Box, count: int) -> str:
    """A hand and its score. Sums are written out, so that they are not taken for fixed scores."""
    dice = _typical_hand(box, count)
    working = "" if box.fixed else f"{'+'.join(map(str, sorted(box.pattern(dice))))} = "
    return f"{spelled(dice)} → {working}{box.score(dice)}"


@cache
def _typical_hand(box: Box, count: int) -> Dice:
    """A hand that pays a middling amount here and has no needless repeats."""
    hands = list(combinations_with_replacement(FACES, count))
    median = median_low if box.face else median_high  # Four of a face would not fit on a line.
    points = median({box.score(hand) for hand in hands} - {0})
    paying = [hand for hand in hands if box.score(hand) == points]
    # All six faces make every straight, so they show only the one that needs them.
    paying = [hand for hand in paying if hand != tuple(FACES)] or paying
    variety = max(len(set(hand)) for hand in paying)
    plain = [hand for hand in paying if len(set(hand)) == variety]
    return plain[len(plain) // 2]
