"""A past game on one line, for picking it from a list."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.i18n import Words
from bot.services.game.table import Table
from bot.ui.text.house import short_rules_name
from bot.ui.text.names import cut, names_of
from bot.ui.transport.page import LONGEST_LABEL


def game_label(table: Table, time_zone: str, words: Words) -> str:
    """A game's id, date, kind, rules and players, as a choice of an option.

    The players come last, best first, since a long label is cut short.
    """
    ended = datetime.fromtimestamp(table.touched_at, ZoneInfo(time_zone))
    void = [words("kind-struck" if table.struck else "kind-void")] if table.void else []
    parts = [table.id, *void, f"{ended:%Y-%m-%d %H:%M}"]
    parts += words(f"kind-{table.mode.kind(table)}"), short_rules_name(table.options.rules, words)
    players = names_of(table, words)
    if table.phase == "finished":
        total = table.begun().total
        seats = sorted(range(len(players)), key=total, reverse=True)
        players = [f"{players[seat]} {total(seat)}" for seat in seats]
    else:
        parts.append(words("kind-running" if table.is_open else "kind-unfinished"))
    return cut(" · ".join([*parts, ", ".join(players)]), LONGEST_LABEL)
