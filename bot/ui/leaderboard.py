"""Leaderboards, and the day's results."""

import discord

from bot.i18n import Words
from bot.services.leaderboards import Leaderboard
from bot.store import standings
from bot.store.days import Day
from bot.store.standings import Entry, Ranking
from bot.ui.final import medal
from bot.ui.names import bold, tidy, told_apart
from bot.ui.page import GOLD, Page, pager

_LEAST_GAMES = {
    "average": standings.GAMES_FOR_AVERAGE,
    "rating": standings.GAMES_FOR_RATING,
    "skill": standings.GAMES_FOR_SKILL,
}


def leaderboard_page(board: Leaderboard, viewer_id: int, words: Words) -> Page:
    """One page, with the viewer's own line under it."""
    by, ranking = board.by, board.ranking
    scope = [words(f"rules-{board.rules}")]
    if standings.has_periods(by):
        scope.append(words(f"period-{board.period}"))
    lines = [" · ".join(scope), "", *_lines(ranking, by, words)]
    if not ranking.entries:
        lines.append(words("leaderboard-empty-daily" if by == "daily" else "leaderboard-empty"))
    elif own := ranking.own:
        place = words("leaderboard-own", rank=own.rank, players=ranking.players)
        lines += "", f"{place} {bold(tidy(own.name))} · {_value(own, by, words)}"
    else:
        lines += "", words("leaderboard-unranked")
    embed = discord.Embed(
        title=f"🏆 {words(f'by-{by}')}", description="\n".join(lines), colour=GOLD
    )
    footer = [words(f"leaderboard-about-{by}", games=_LEAST_GAMES.get(by, 0))]
    if board.pages > 1:
        footer.append(words("page", page=board.page + 1, pages=board.pages))
    embed.set_footer(text="\n".join(footer))
    arguments = (viewer_id, by, board.period, board.rules)
    return Page(
        embed=embed, rows=[pager(words, "leaderboard", board.page, board.pages, *arguments)]
    )


def daily_results_page(day: Day, ranking: Ranking, perfect: int, words: Words) -> Page:
    """What is posted when a day closes."""
    lines = [
        *_lines(ranking, "daily", words),
        "",
        words("daily-players", players=ranking.players),
        words("daily-perfect", points=perfect),
        f"-# {words('daily-invite')}",
    ]
    title = f"{words('daily')} {day.day} · {words(f'rules-{day.rules}')}"
    embed = discord.Embed(title=title, description="\n".join(lines), colour=GOLD)
    return Page(embed=embed.set_footer(text=f"{words('seed')} {day.seed}"))


def _lines(ranking: Ranking, by: str, words: Words) -> list[str]:
    # Namesakes are numbered by id, so that each keeps their number from one board to the next.
    by_id = sorted(ranking.entries, key=lambda entry: entry.user_id)
    names = dict(zip(by_id, told_apart([tidy(entry.name) for entry in by_id]), strict=True))
    return [
        f"{medal(entry.rank)} {bold(names[entry])} · {_value(entry, by, words)}"
        for entry in ranking.entries
    ]


def _value(entry: Entry, by: str, words: Words) -> str:
    if by in ("wins", "best", "daily"):
        return words(f"leaderboard-{by}", value=round(entry.value), games=entry.games)
    value = words.decimal(entry.value, 1 if by == "average" else 0)
    provisional = "?" if entry.games < _LEAST_GAMES[by] else ""
    return words(f"leaderboard-{by}", value=value + provisional, games=entry.games)
