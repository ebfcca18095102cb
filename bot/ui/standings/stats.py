"""A player's profile, the pages behind it, and the head-to-head."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from statistics import fmean

import discord

from bot.engine.dice import FACES
from bot.i18n import Words
from bot.services.coaching.coach import RECENT_GAMES
from bot.services.standings.counting import KINDS
from bot.services.standings.leaderboards import LEAST_GAMES
from bot.services.standings.stats import HeadToHead, RealLine, RealStats, Stats
from bot.ui.charts.line import line_chart
from bot.ui.coach.drills import drill_button
from bot.ui.game.cards import EMPTY, code_block
from bot.ui.game.rows import rows_of
from bot.ui.standings.milestones import milestones_button
from bot.ui.text.boxes import box_name
from bot.ui.text.house import rules_name
from bot.ui.text.names import bold, tidy, told_apart
from bot.ui.text.phone import lines_for
from bot.ui.text.ranks import month_name
from bot.ui.text.reasons import estimate_note
from bot.ui.transport import actions
from bot.ui.transport.ids import packed
from bot.ui.transport.page import BLUE, Button, Control, Page, Upload, embed_of

_RECENT_MEETINGS = 10
_SCREEN_LINES = 18
_GUEST_LINES = 6


def stats_page(name: str, stats: Stats, words: Words, user_id: int) -> Page:
    """The profile, on one screen. A figure or a button with no games behind it is left out."""
    lines = [
        *_honours(stats, words),
        words("stats-played", games=stats.games.total()),
        *_scoring(stats.scores, words),
        *_wins(stats.wins_against_people, stats.games_against_people, words),
        *_streak("daily", *stats.daily_streaks, words),
        *_strength(stats, words),
    ]
    buttons = [milestones_button(user_id, words)]
    if len(stats.scores) > 1:
        buttons.append(_part_button("scores", user_id, stats, words))
    if stats.luck:
        buttons.append(_part_button("weakness", user_id, stats, words))
    games = actions.STATS.id(user_id, packed(stats.rules.key))
    buttons.append(Button(words("button-stats-games"), games))
    embed = _embed(name, stats, lines, words)
    _add_other_rules(embed, stats.other_rules, words)
    return Page(embed=embed, rows=rows_of(buttons))


def no_stats_page(
    name: str, rules: str | None, words: Words, user_id: int, real: bool = False, cups: int = 0
) -> Page:
    """How to begin, for someone with no game."""
    key = "stats-none-under" if rules else "stats-none"
    text = words(key, name=bold(tidy(name)), rules=rules_name(rules, words) if rules else "")
    if cups:
        text += f"\n{words('stats-cups', cups=cups)}"
    if real:
        text = f"{words('kind-real')} · {text}"
    return Page(text, rows=[[milestones_button(user_id, words)]])


def games_page(name: str, stats: Stats, words: Words, user_id: int) -> Page:
    """The kinds of game, runs of wins, the record against computers, and luck."""
    lines = [
        *_streak("win", *stats.win_streaks, words),
        *_computers(stats, words),
        *_luck(stats, words),
        estimate_note(stats.rules, words) if stats.luck else None,
    ]
    embed = _embed(name, stats, lines, words)
    kinds = (
        words(f"stats-kind-{kind}", games=stats.games[kind], wins=stats.wins[kind])
        for kind in KINDS
        if stats.games[kind]
    )
    embed.add_field(name=words("stats-games"), value="\n".join(kinds), inline=False)
    _add_other_rules(embed, stats.other_rules, words)
    parts = ("boxes", "faces") if stats.tallies.boxes else ()
    buttons = [_part_button(part, user_id, stats, words) for part in parts]
    return Page(embed=embed, rows=rows_of(buttons))


def scores_page(name: str, stats: Stats, words: Words, user_id: int) -> Page:
    """A chart of the scores. Blocks as it draws."""
    page = Page(embed=_embed(name, stats, _scoring(stats.scores, words), words))
    if len(stats.played_like) > 1:
        page.rows = [[_part_button("skill", user_id, stats, words)]]
    average = words("chart-average"), fmean(stats.scores or [0])
    return _with_chart(page, _chart("scores", name, stats.scores, average, words))


def skill_page(name: str, stats: Stats, words: Words) -> Page:
    """A chart of the scores without their luck. Blocks as it draws."""
    page = Page(embed=_embed(name, stats, _strength(stats, words), words))
    perfect = words.under(stats.rules.key)("chart-perfect"), stats.perfect
    return _with_chart(page, _chart("skill", name, stats.played_like, perfect, words))


def weakness_page(
    name: str, stats: Stats, weakness: tuple[str, float] | None, words: Words
) -> Page:
    """The kind of choice that costs most, with a drill for it."""
    if not weakness:
        return Page(embed=_embed(name, stats, [words("stats-no-weakness")], words))
    (kind, cost), words = weakness, words.under(stats.rules.key)
    lines = [
        words("stats-weakness", kind=words(f"weakness-{kind}"), points=words.decimal(cost)),
        _note(words("stats-weakness-from", games=min(len(stats.luck), RECENT_GAMES))),
        estimate_note(stats.rules, words),
    ]
    drill = drill_button(words("button-drill-this"), stats.rules.key, kind)
    return Page(embed=_embed(name, stats, lines, words), rows=[[drill]])


def boxes_page(name: str, stats: Stats, words: Words) -> Page:
    """What each box has paid."""
    words = words.under(stats.rules.key)
    embed = _embed(name, stats, _details(stats, words), words)
    if stats.tallies.boxes:
        embed.add_field(name=words("stats-boxes"), value=_boxes(stats, words), inline=False)
    if stats.rules.rounds > _SCREEN_LINES:  # The name gives up its large type.
        embed.description = (embed.description or "").removeprefix("## ")
    return Page(embed=embed)


def faces_page(name: str, stats: Stats, words: Words) -> Page:
    """How often each face has come up."""
    embed = _embed(name, stats, [], words)
    if rolled := sum(stats.tallies.faces):
        faces = {
            str(face): f"{times:>8} {words.decimal(100 * times / rolled):>7}%"
            for face, times in zip(FACES, stats.tallies.faces, strict=True)
        }
        label = words("stats-faces", dice=rolled)
        embed.add_field(name=label, value=_figures(faces, words), inline=False)
    return Page(embed=embed)


def real_stats_page(name: str, stats: RealStats, words: Words, user_id: int) -> Page:
    """A member's figures with real dice, and those of as many guests as fit a phone."""
    lines: list[str | None] = [rules_name(stats.rules, words), f"## {bold(tidy(name))}"]
    if own := stats.own:
        lines.append(words("stats-played", games=own.games))
        best, average = _best_and_average(own.best, own.average, words)
        # The average is of the same games as the wins, and shares their note.
        lines += best, best and _note(words("stats-real-from")), average
        lines += _wins(own.wins, own.contests, words)
    if stats.guests:
        guests = [_guest_line(line, words) for line in stats.guests]
        heights = accumulate(1 if words.plain else lines_for(line) for line in guests)
        shown = sum(height <= _GUEST_LINES for height in heights)
        lines += f"### {words('stats-real-guests')}", *guests[:shown]
        if guests[shown:]:
            lines.append(words("void-more", players=len(guests) - shown))
    embed = embed_of(lines, BLUE, f"{words('title-stats')} · {words('kind-real')}")
    _add_other_rules(embed, stats.other_rules, words)
    rows: list[list[Control]] = [[milestones_button(user_id, words)]]
    if stats.guests:
        rows.append([Button(words("button-rename"), actions.RENAME_OWN.id(user_id))])
    return Page(embed=embed, rows=rows)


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


def _part_button(part: str, user_id: int, stats: Stats, words: Words) -> Button:
    return Button(
        words(f"button-stats-{part}"), actions.PROFILE.id(user_id, packed(stats.rules.key), part)
    )


def _note(text: str) -> str:
    """Small print under a figure, which says what it rests on."""
    return f"-# {text}"


def _add_other_rules(embed: discord.Embed, played: dict[str, int], words: Words) -> None:
    """The most played of the other rules, as far as the screen has room for them."""
    room = _SCREEN_LINES - lines_for(f"**{embed.title}**") - lines_for(embed.description)
    others = [f"{rules_name(key, words)} ({games})" for key, games in played.items()]
    for shown in range(1, len(others) + 1):
        named = [*others[:shown], "…"] if others[shown:] else others
        text = words("stats-other-rules", rules=", ".join(named))
        if lines_for(text) > room:
            break
        embed.set_footer(text=text)


def _guest_line(line: RealLine, words: Words) -> str:
    """On a screen, the signs of the member's own lines stand for their words."""
    name = bold(tidy(line.guest))
    if words.plain:
        wins = words("leaderboard-wins", value=line.wins, games=line.contests)
        figures = _best_and_average(line.best, line.average, words)
        return " · ".join(filter(None, [name, wins, *figures]))
    best = "" if line.best is None else f" ⭐\xa0{line.best}"
    average = "" if line.average is None else f" 📈\xa0{words.decimal(line.average)}"
    return f"{name} 🥇\xa0{line.wins}/{line.contests}{best}{average}"


def _best_and_average(best: int | None, average: float | None, words: Words) -> list[str | None]:
    return [
        None if best is None else words("stats-best", points=best),
        None if average is None else words("stats-average", points=words.decimal(average)),
    ]


def _honours(stats: Stats, words: Words) -> Iterator[str]:
    if stats.titles:
        yield words("stats-seasons", titles=len(stats.titles))
        yield _note(words("stats-seasons-latest", month=month_name(stats.titles[0], words)))
    if stats.cups:
        yield words("stats-cups", cups=stats.cups)


def _scoring(scores: Sequence[int], words: Words) -> list[str | None]:
    if not scores:
        return []
    figures = _best_and_average(max(scores), fmean(scores), words)
    return [*figures, _note(words("stats-scores-from", games=len(scores)))]


def _wins(wins: int, games: int, words: Words) -> Iterator[str]:
    if games:
        yield words("stats-wins", wins=wins)
        yield _note(words("stats-wins-from", games=games))


def _streak(kind: str, now: int, longest: int, words: Words) -> Iterator[str]:
    if longest:
        yield words(f"stats-{kind}-streak", now=now)
        yield _note(words("stats-longest", longest=longest))


def _strength(stats: Stats, words: Words) -> list[str]:
    lines = []
    for sign, by, found in (("⚖️", "rating", stats.rating), ("🧠", "skill", stats.skill)):
        if found:
            value, games = found
            line = f"{sign} {words(f'by-{by}')}{words('colon')} **{words.decimal(value, 0)}**"
            lines.append(line if games >= LEAST_GAMES[by] else f"{line} · {words('provisional')}")
            lines.append(_note(words(f"stats-{by}-from", games=games)))
    if stats.skill and (note := estimate_note(stats.rules, words)):
        lines.append(note)
    return lines


def _computers(stats: Stats, words: Words) -> list[str]:
    """The record is of all the rules played, some of which have their own name for a level."""
    records, played = [], [words.under(key) for key in (stats.rules.key, *stats.other_rules)]
    for level, record in stats.computers.items():
        figures = "–".join(map(str, record if record[2] else record[:2]))
        names = "/".join(dict.fromkeys(each(f"level-{level}") for each in played))
        records.append(f"{names}\xa0**{figures}**")
    tied = any(record[2] for record in stats.computers.values())
    key = "stats-computers-tied" if tied else "stats-computers"
    return [words(key, records=", ".join(records))] if records else []


def _details(stats: Stats, words: Words) -> list[str]:
    lines = []
    if stats.rules.upper_bonus and stats.tallies.bonus_rate is not None:
        lines.append(words("stats-bonus", percent=round(100 * stats.tallies.bonus_rate)))
    if stats.tallies.boxes:
        lines.append(words("stats-fives", fives=stats.tallies.fives))
    return lines


def _luck(stats: Stats, words: Words) -> list[str]:
    lines = []
    if stats.luck:
        total, each = (words.decimal(f(stats.luck), signed=True) for f in (sum, fmean))
        lines.append(words("stats-luck", total=total, each=each))
    if stats.tallies.withheld:
        lines.append(_note(words("stats-withheld")))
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
