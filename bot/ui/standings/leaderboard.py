"""Leaderboards."""

import discord

from bot.engine.rulesets import RULE_SETS, rules_for
from bot.i18n import Words
from bot.services.standings.leaderboards import (
    LEAST_GAMES,
    MEASURES,
    REAL_MEASURES,
    Leaderboard,
    has_periods,
)
from bot.services.standings.periods import PERIODS, SEASON_PERIODS
from bot.ui.text.house import rules_label, rules_name
from bot.ui.text.ranks import own_line, ranked_lines
from bot.ui.transport import actions
from bot.ui.transport.ids import packed
from bot.ui.transport.page import GOLD, MOST_OPTIONS, Control, Menu, Page, embed_of, pager


def leaderboard_page(board: Leaderboard, viewer_id: int, words: Words) -> Page:
    """One page, with the viewer's own line under it and menus that lead to other leaderboards."""
    by, ranking = board.by, board.ranking
    scope = [] if by == "season" else [rules_name(board.rules, words)]
    if has_periods(by):
        scope.append(words(f"period-{board.period}"))
    lines = [" · ".join(scope), "", *ranked_lines(ranking, by, words)]
    if not ranking.entries and board.real and by != "average":
        lines.append(words("leaderboard-real-empty"))
    elif not ranking.entries:
        lines.append(words(f"leaderboard-empty-{by}", games=LEAST_GAMES.get(by, 0)))
    else:
        lines += "", own_line(ranking, by, words)
    footer = [words(f"leaderboard-about-{by}", games=LEAST_GAMES.get(by, 0))]
    if by == "skill" and ranking.entries and rules_for(board.rules).is_estimated:
        footer.append(words("estimates"))
    title = f"🏆 {words(f'by-{by}')}"
    if board.real:
        title += f" · {words('kind-real')}"
        footer = [*(footer if by == "average" else ()), words("leaderboard-real-guests")]
    if board.pages > 1:
        footer.append(words("page", page=board.page + 1, pages=board.pages))
    embed = embed_of(lines, GOLD, title, "\n".join(footer))
    return Page(embed=embed, rows=_controls(board, viewer_id, words))


def _controls(board: Leaderboard, viewer_id: int, words: Words) -> list[list[Control]]:
    by = board.by
    ranks = actions.Ranks(viewer_id, by, board.period, packed(board.rules))
    turn = actions.REAL_LEADERBOARD if board.real else actions.LEADERBOARD
    switch = actions.REAL_SWITCH if board.real else actions.SWITCH
    periods = SEASON_PERIODS if by == "season" else PERIODS
    offered = list(dict.fromkeys([*RULE_SETS, board.rules, *board.mixes]))[:MOST_OPTIONS]
    menus = {
        "by": {key: words(f"by-{key}") for key in (REAL_MEASURES if board.real else MEASURES)},
        "period": {key: words(f"period-{key}") for key in periods if has_periods(by)},
        "rules": {key: rules_label(key, words) for key in offered if by != "season"},
    }
    rows = [pager(words, board.page, board.pages, turn, ranks)]
    for part, labels in menus.items():
        if labels:
            options = [
                discord.SelectOption(label=label, value=key, default=key == getattr(board, part))
                for key, label in labels.items()
            ]
            rows.append([Menu(switch.id(ranks, board.page, part), options)])
    return rows
