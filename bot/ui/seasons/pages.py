"""A season's standings, the news of its champions, and what its admin is told."""

from collections.abc import Sequence
from itertools import groupby, islice

import discord

from bot.i18n import Words
from bot.services.standings.seasons import Month, Season, Setup, Title
from bot.ui import settings as panel
from bot.ui.seasons import roles
from bot.ui.text.names import bold, first_few, tidy, told_apart
from bot.ui.text.ranks import month_name, own_line, ranked_lines
from bot.ui.transport import actions
from bot.ui.transport.page import GOLD, Button, Control, Page, Picker, mentions_of

_PAST_MONTHS, _NAMED, _PODIUM = 3, 3, 3
_MENTIONED = 20
_CHANNELS = 10


def table_page(season: Season, words: Words) -> Page:
    """The season's standings and past champions, for the post that is kept up to date."""
    lines = [words("season-ends", time=f"<t:{season.ends_at:.0f}:f>"), ""]
    lines += ranked_lines(season.ranking, "season", words) or [words("season-empty")]
    by_month = islice(groupby(season.titles, key=lambda title: title.month), _PAST_MONTHS)
    past = [f"👑 {_names([*won], words)} · {month_name(month, words)}" for month, won in by_month]
    if past:
        lines += "", f"**{words('season-past')}**", *past
    lines += "", words("season-invite")
    embed = _embed(season, lines, words).set_footer(text=words("leaderboard-about-season"))
    return Page(embed=embed, rows=[[_own_place(season, 0, words)]])


def place_page(season: Season, words: Words) -> Page:
    """A month's standings with the viewer's own line."""
    lines = [*ranked_lines(season.ranking, "season", words), ""]
    return Page(embed=_embed(season, [*lines, own_line(season.ranking, "season", words)], words))


def champion_page(
    season: Season, month: Month, pings: Sequence[int], role_note: str | None, words: Words
) -> Page:
    """The post that names a month's champions, or corrects them once they have changed."""
    champions = season.champions
    if champions:
        key = "season-won" if len(champions) == 1 else "season-shared"
        lines = [f"### {words(key, names=_names(champions, words))}"]
    else:
        lines = [words("season-no-champion")]
    if month.announced:
        lines.insert(0, words("season-corrected"))
    lines += ranked_lines(season.ranking, "season", words)[:_PODIUM]
    if role_note:
        lines += "", role_note
    pings = pings[:_MENTIONED]
    return Page(
        words("season-congratulations", names=mentions_of(pings)) if pings else None,
        _embed(season, lines, words),
        [[_own_place(season, month.verdict, words)]],
        pings=pings,
    )


def role_line(setup: Setup, trouble: str | None, words: Words) -> str | None:
    """What becomes of the champion's role, if there is one."""
    if setup.role_id is None:
        return None
    role = f"<@&{setup.role_id}>"
    if trouble:
        return f"⚠️ {words('season-role-stuck', role=role)} {words(f'role-{trouble}')}"
    return words("season-role", role=role)


def withheld_page(setup: Setup, trouble: str, words: Words) -> Page:
    """The post that says why the champion's role was taken back, or that it could not be."""
    why = f"⚠️ <@&{setup.role_id}>: {words('role-powerful')}"
    done = words("season-role-taken") if trouble == "powerful" else role_line(setup, trouble, words)
    return Page(f"{why}\n{done}")


def setup_page(
    setup: Setup | None, guild: discord.Guild | None, notes: Sequence[str], words: Words
) -> Page:
    """The panel's page for the season: where it is posted, and the champion's role."""
    channel_id = setup.channel_id if setup else None
    role = roles.prize(guild, setup) if guild else None
    controls: list[Control] = [
        panel.channel_picker(actions.SEASON_CHANNEL, channel_id, guild, words)
    ]
    if setup is None:
        parts = [words("panel-season-about"), *(notes or [words("panel-post-off")])]
        return panel.sub_page(words("panel-season"), parts, controls, words)
    chosen = role.id if role else None
    controls.append(Picker(actions.SEASON_ROLE.id(), "role", words("menu-set-role"), chosen))
    if setup.role_id:
        controls.append(Button(words("button-no-role"), actions.SEASON_NO_ROLE.id()))
    controls.append(Button(words("button-post-off"), actions.SEASON_OFF.id()))
    parts = [words("season-on", channel=f"<#{channel_id}>"), *notes]
    return panel.sub_page(words("panel-season"), parts, controls, words)


def setup_notes(
    setup: Setup, guild: discord.Guild, unpinned: str | None, trouble: str | None, words: Words
) -> list[str]:
    """What becomes of the role, where it could not be checked, and what is missing for a pin.

    It is told now, while an admin is looking, and not when the month ends.
    """
    role = roles.prize(guild, setup)
    if role is None:
        trouble = trouble or "gone"
    else:
        trouble = trouble or ("powerful" if roles.is_powerful(role) else roles.obstacle(role))
    notes = [role_line(setup, trouble, words) or words("season-no-role")]
    if role and (unchecked := roles.unchecked_channels(guild)):
        # The admin's own app names a mentioned channel, which the bot cannot.
        channels = first_few([f"<#{each}>" for each in unchecked], _CHANNELS, " ")
        notes.append(f"⚠️ {words('season-unchecked', channels=channels)}")
    if unpinned:
        notes.append(f"⚠️ {words(f'season-unpinned-{unpinned}')}")
    return notes


def _embed(season: Season, lines: list[str], words: Words) -> discord.Embed:
    title = f"🏆 {words('by-season')} · {month_name(season.month, words)}"
    return discord.Embed(title=title, description="\n".join(lines).strip(), colour=GOLD)


def _own_place(season: Season, verdict: int, words: Words) -> Control:
    return Button(words("button-own-place"), actions.SEASON.id(season.month, verdict))


def _names(titles: Sequence[Title], words: Words) -> str:
    names = told_apart([tidy(t.name) if t.user_id else words("deleted-player") for t in titles])
    return first_few([bold(name) for name in names], _NAMED)
