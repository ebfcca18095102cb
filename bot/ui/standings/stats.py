"""A player's stats, and the head-to-head."""

from collections.abc import Sequence
from itertools import accumulate
from statistics import fmean

import discord

from bot.engine.dice import FACES
from bot.i18n import Words
from bot.services.standings.counting import KINDS
from bot.services.standings.leaderboards import LEAST_GAMES
from bot.services.standings.stats import HeadToHead, RealLine, RealStats, Stats
from bot.ui.charts.line import line_chart
from bot.ui.coach.drills import drill_button
from bot.ui.game.cards import EMPTY, code_block
from bot.ui.game.rows import rows_of
from bot.ui.text.boxes import box_name
from bot.ui.text.house import rules_name
from bot.ui.text.names import bold, tidy, told_apart
from bot.ui.text.phone import lines_for
from bot.ui.text.ranks import month_name
from bot.ui.transport import actions
from bot.ui.transport.ids import packed
from bot.ui.transport.page import BLUE, Button, Page, Upload, embed_of

_RECENT_MEETINGS = 10
_MOST_OTHER_RULES = 5
_GUEST_LINES = 13


def stats_page(name: str, stats: Stats, words: Words, user_id: int) -> Page:
    """What matters most, with More for the rest. Blocks while it draws the chart.

    A figure with no games behind it is left out.
    """
    lines = [*_scoring(stats, words), *_strength(stats, words), *_streaks(stats, words)]
    more = Button(words("button-more-stats"), actions.STATS.id(user_id, packed(stats.rules.key)))
    controls = [Button(words("button-milestones"), actions.MILESTONES.id(user_id)), more]
    if stats.weakness:
        words = words.under(stats.rules.key)
        kind, cost = words(f"weakness-{stats.weakness[0]}"), words.decimal(stats.weakness[1])
        lines.append(words("stats-weakness", kind=kind, points=cost))
        label = words("button-drill-this")
        controls.insert(0, drill_button(label, stats.rules.key, stats.weakness[0]))
    embed = _embed(name, stats, lines, words)
    _add_other_rules(embed, stats.other_rules, words)
    chart = _skill_chart(name, stats, words) or _score_chart(name, stats, words)
    return _with_chart(Page(embed=embed, rows=rows_of(controls)), chart)


def more_stats_page(name: str, stats: Stats, words: Words) -> Page:
    """Computers, luck, the kinds of game, the boxes, dice and scores. Blocks as it draws."""
    embed = _embed(name, stats, [*_computers(stats, words), *_details(stats, words)], words)
    kinds = (
        words(f"stats-kind-{kind}", games=stats.games[kind], wins=stats.wins[kind])
        for kind in KINDS
        if stats.games[kind]
    )
    embed.add_field(name=words("stats-games"), value="\n".join(kinds), inline=False)
    if stats.tallies.boxes:
        embed.add_field(
            name=words("stats-boxes"),
            value=_boxes(stats, words.under(stats.rules.key)),
            inline=False,
        )
    if rolled := sum(stats.tallies.faces):
        faces = {
            str(face): f"{times:>8} {words.decimal(100 * times / rolled):>7}%"
            for face, times in zip(FACES, stats.tallies.faces, strict=True)
        }
        label = words("stats-faces", dice=rolled)
        embed.add_field(name=label, value=_figures(faces, words), inline=False)
    return _with_chart(Page(embed=embed), _score_chart(name, stats, words))


def real_stats_page(name: str, stats: RealStats, words: Words) -> Page:
    """A member's figures with real dice, and those of as many guests as fit a phone."""
    lines: list[str | None] = [rules_name(stats.rules, words), f"## {bold(tidy(name))}"]
    if own := stats.own:
        lines.append(words("stats-totals", games=own.games, wins=own.wins))
        lines += _best_and_average(own.best, own.average, words)
    if stats.guests:
        guests = [_guest_line(line, words) for line in stats.guests]
        heights = accumulate(1 if words.plain else lines_for(line) for line in guests)
        shown = sum(height <= _GUEST_LINES for height in heights)
        lines += f"### {words('stats-real-guests')}", *guests[:shown]
        if guests[shown:]:
            lines.append(words("void-more", players=len(guests) - shown))
    embed = embed_of(lines, BLUE, f"{words('title-stats')} · {words('kind-real')}")
    _add_other_rules(embed, stats.other_rules, words)
    return Page(embed=embed)


def versus_page(
    names: list[str], record: HeadToHead, rules: str | None, words: Words, real: bool = False
) -> Page:
    """How two people have done against each other."""
    own, rival = map(bold, told_apart(list(map(tidy, names))))
    dice = [words("kind-real")] if real else []
    if not (results := record.results):
        return Page(" · ".join([*dice, words("versus-none", own=own, rival=rival)]))
    averages = (words.decimal(p / len(results)) for p in (record.own_points, record.rival_points))
    recent = " ".join("➖✅❌"[result] for result in results[-_RECENT_MEETINGS:])
    lines = [
        f"### {own} {results.count(1)} : {results.count(-1)} {rival}",
        words("versus-games", games=len(results), ties=results.count(0)),
        words("versus-averages", averages=" : ".join(averages)),
        words("versus-recent", own=own, results=recent),
    ]
    title = " · ".join(
        [words("title-versus"), *dice, *([rules_name(rules, words)] if rules else [])]
    )
    return Page(embed=embed_of(lines, BLUE, title))


def _embed(name: str, stats: Stats, lines: Sequence[str | None], words: Words) -> discord.Embed:
    title = f"{words('title-stats')} · {rules_name(stats.rules.key, words)}"
    return embed_of([f"## {bold(tidy(name))}", *lines], BLUE, title)


def _add_other_rules(embed: discord.Embed, played: dict[str, int], words: Words) -> None:
    if others := [f"{rules_name(key, words)} ({games})" for key, games in played.items()]:
        if len(others) > _MOST_OTHER_RULES:
            others[_MOST_OTHER_RULES:] = ["…"]
        embed.set_footer(text=words("stats-other-rules", rules=", ".join(others)))


def _guest_line(line: RealLine, words: Words) -> str:
    """On a screen, the signs of the member's own lines stand for their words."""
    name = bold(tidy(line.guest))
    if words.plain:
        wins = words("leaderboard-wins", value=line.wins, games=line.contests)
        figures = _best_and_average(line.best, line.average, words)
        return " · ".join(filter(None, [name, wins, *figures]))
    best = "" if line.best is None else f" ⭐\xa0{line.best}"
    average = "" if line.average is None else f" 📈\xa0{words.decimal(line.average)}"
    return f"{name} 🏆\xa0{line.wins}/{line.contests}{best}{average}"


def _best_and_average(best: int | None, average: float | None, words: Words) -> list[str | None]:
    return [
        None if best is None else words("stats-best", points=best),
        None if average is None else words("stats-average", points=words.decimal(average)),
    ]


def _scoring(stats: Stats, words: Words) -> list[str | None]:
    alone = stats.points_alone
    latest = month_name(stats.titles[0], words) if stats.titles else None
    return [
        words("stats-titles", titles=len(stats.titles), month=latest) if latest else None,
        words("stats-cups", cups=stats.cups) if stats.cups else None,
        words("stats-totals", games=stats.games.total(), wins=stats.wins_against_people),
        *_best_and_average(stats.best, stats.average, words),
        None if alone is None else words("stats-alone", points=words.decimal(alone)),
    ]


def _strength(stats: Stats, words: Words) -> list[str]:
    lines = []
    for by, found in (("rating", stats.rating), ("skill", stats.skill)):
        if found:
            line = words(f"stats-{by}", value=words.decimal(found[0], 0), games=found[1])
            settled = found[1] >= LEAST_GAMES[by]
            lines.append(line if settled else f"{line} · {words('provisional')}")
    return lines


def _streaks(stats: Stats, words: Words) -> list[str]:
    return [
        words(f"stats-{kind}-streak", now=now, longest=longest)
        for kind, (now, longest) in (("win", stats.win_streaks), ("daily", stats.daily_streaks))
        if longest
    ]


def _computers(stats: Stats, words: Words) -> list[str]:
    records = []
    for level, record in stats.computers.items():
        figures = "–".join(map(str, record if record[2] else record[:2]))
        records.append(f"{words(f'level-{level}')}\xa0**{figures}**")
    tied = any(record[2] for record in stats.computers.values())
    key = "stats-computers-tied" if tied else "stats-computers"
    return [words(key, records=", ".join(records))] if records else []


def _details(stats: Stats, words: Words) -> list[str]:
    lines = []
    if stats.rules.upper_bonus and stats.tallies.bonus_rate is not None:
        lines.append(words("stats-bonus", percent=round(100 * stats.tallies.bonus_rate)))
    if stats.tallies.boxes:
        lines.append(words("stats-fives", fives=stats.tallies.fives))
    if stats.luck:
        total, each = (words.decimal(f(stats.luck), signed=True) for f in (sum, fmean))
        lines.append(words("stats-luck", total=total, each=each))
    if stats.tallies.withheld:
        lines.append(f"-# {words('stats-withheld')}")
    return lines


def _boxes(stats: Stats, words: Words) -> str:
    averages = {key: words.decimal(average) for key, average in stats.tallies.boxes.items()}
    keys = [box.key for box in stats.rules.boxes if box.key in averages or not words.plain]
    return _figures({box_name(key, words): f"{averages.get(key, EMPTY):>5}" for key in keys}, words)


def _figures(rows: dict[str, str], words: Words) -> str:
    """Named figures in columns, or in plain text as a list."""
    if words.plain:
        colon = words("colon")
        return "\n".join(f"{name}{colon} {' / '.join(row.split())}" for name, row in rows.items())
    width = max(map(len, rows))
    return code_block([f"{name:<{width}} {row}" for name, row in rows.items()])


def _with_chart(page: Page, chart: Upload | None) -> Page:
    if page.embed and chart:
        page.embed.set_image(url=f"attachment://{chart.filename}")
        page.upload = chart
    return page


def _skill_chart(name: str, stats: Stats, words: Words) -> Upload | None:
    return _chart("skill", name, stats.played_like, (words("chart-perfect"), stats.perfect), words)


def _score_chart(name: str, stats: Stats, words: Words) -> Upload | None:
    average = words("chart-average"), fmean(stats.scores or [0])
    return _chart("scores", name, stats.scores, average, words)


def _chart(
    kind: str, name: str, values: Sequence[float], reference: tuple[str, float], words: Words
) -> Upload | None:
    if len(values) < 2:
        return None
    title, series = words(f"chart-{kind}"), [(tidy(name), values)]
    picture = line_chart(title, words("chart-game"), series, first_x=1, reference=reference)
    low, high, last = round(min(values)), round(max(values)), round(values[-1])
    alt = words(f"chart-{kind}-alt", games=len(values), low=low, high=high, last=last)
    return Upload(f"{kind}.png", picture, alt)
