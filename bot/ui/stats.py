"""A player's stats, and the head-to-head."""

from statistics import fmean

import discord

from bot.engine.dice import FACES
from bot.i18n import Words
from bot.services.counting import KINDS
from bot.services.stats import HeadToHead, Stats
from bot.store.standings import GAMES_FOR_RATING, GAMES_FOR_SKILL
from bot.ui.cards import EMPTY, box_name, code_block
from bot.ui.chart import line_chart
from bot.ui.names import bold, tidy, told_apart
from bot.ui.page import BLUE, Page, Upload

_RECENT_MEETINGS = 10


def stats_page(name: str, stats: Stats, words: Words) -> Page:
    """Blocks while it draws the chart. A figure with no games behind it is left out."""
    title = f"{words('title-stats')} · {words(f'rules-{stats.rules.key}')}"
    lines = [f"## {bold(tidy(name))}", *_scoring(stats, words), *_strength(stats, words)]
    if stats.withheld:
        lines.append(f"-# {words('stats-withheld')}")
    embed = discord.Embed(title=title, description="\n".join(lines), colour=BLUE)
    kinds = (
        words(f"stats-kind-{kind}", games=stats.games[kind], wins=stats.wins[kind])
        for kind in KINDS
        if stats.games[kind]
    )
    embed.add_field(name=words("stats-games"), value="\n".join(kinds), inline=False)
    if stats.boxes:
        embed.add_field(name=words("stats-boxes"), value=_boxes(stats, words), inline=False)
    if rolled := sum(stats.faces):
        faces = (
            f"{face}{times:>9}{words.decimal(100 * times / rolled):>8}%"
            for face, times in zip(FACES, stats.faces, strict=True)
        )
        label = words("stats-faces", dice=rolled)
        embed.add_field(name=label, value=code_block(list(faces)), inline=False)
    if stats.other_rules:
        others = (f"{words(f'rules-{key}')} ({games})" for key, games in stats.other_rules.items())
        embed.set_footer(text=words("stats-other-rules", rules=", ".join(others)))
    if len(stats.scores) < 2:
        return Page(embed=embed)
    embed.set_image(url="attachment://scores.png")
    return Page(embed=embed, upload=_chart(name, stats.scores, words))


def versus_page(names: list[str], record: HeadToHead, rules: str | None, words: Words) -> Page:
    """How two people have done against each other."""
    own, rival = map(bold, told_apart(list(map(tidy, names))))
    if not (results := record.results):
        return Page(words("versus-none", own=own, rival=rival))
    averages = (words.decimal(p / len(results)) for p in (record.own_points, record.rival_points))
    recent = " ".join("➖✅❌"[result] for result in results[-_RECENT_MEETINGS:])
    lines = [
        f"### {own} {results.count(1)} : {results.count(-1)} {rival}",
        words("versus-games", games=len(results), ties=results.count(0)),
        words("versus-averages", averages=" : ".join(averages)),
        words("versus-recent", own=own, results=recent),
    ]
    title = " · ".join([words("title-versus"), *([words(f"rules-{rules}")] if rules else [])])
    return Page(embed=discord.Embed(title=title, description="\n".join(lines), colour=BLUE))


def _scoring(stats: Stats, words: Words) -> list[str]:
    lines = [words("stats-totals", games=stats.games.total(), wins=stats.wins_against_people)]
    if scores := stats.scores:
        lines.append(words("stats-scores", best=max(scores), average=words.decimal(fmean(scores))))
    if stats.rules.upper_bonus and stats.bonus_rate is not None:
        lines.append(words("stats-bonus", percent=round(100 * stats.bonus_rate)))
    if stats.boxes:
        lines.append(words("stats-fives", fives=stats.fives))
    for kind, (now, longest) in (("win", stats.win_streaks), ("daily", stats.daily_streaks)):
        if longest:
            lines.append(words(f"stats-{kind}-streak", now=now, longest=longest))
    return lines


def _strength(stats: Stats, words: Words) -> list[str]:
    lines = []
    for key, found, least in (
        ("stats-rating", stats.rating, GAMES_FOR_RATING),
        ("stats-skill", stats.skill, GAMES_FOR_SKILL),
    ):
        if found:
            line = words(key, value=words.decimal(found[0], 0), games=found[1])
            lines.append(line if found[1] >= least else f"{line} · {words('provisional')}")
    if stats.luck:
        total, each = (words.decimal(f(stats.luck), signed=True) for f in (sum, fmean))
        lines.append(words("stats-luck", total=total, each=each))
    return lines


def _boxes(stats: Stats, words: Words) -> str:
    names = {box.key: box_name(box.key, words) for box in stats.rules.boxes}
    width = max(map(len, names.values()))
    averages = {key: words.decimal(average) for key, average in stats.boxes.items()}
    return code_block([f"{name:<{width}}{averages.get(k, EMPTY):>6}" for k, name in names.items()])


def _chart(name: str, scores: list[int], words: Words) -> Upload:
    picture = line_chart(
        words("chart-scores"),
        words("chart-game"),
        [(tidy(name), scores)],
        first_x=1,
        reference=(words("chart-average"), fmean(scores)),
    )
    alt = words(
        "chart-scores-alt", games=len(scores), low=min(scores), high=max(scores), last=scores[-1]
    )
    return Upload("scores.png", picture, alt)
