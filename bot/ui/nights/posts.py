"""What every event says in its channel: its sign-up, its reminder and a plain ending."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle

from bot.i18n import Words
from bot.services.nights.event import Event
from bot.ui.game.rows import rows_of
from bot.ui.text.names import escaped, tidy, told_apart
from bot.ui.text.phone import lines_for
from bot.ui.transport import actions
from bot.ui.transport.page import (
    GREEN,
    GREY,
    Button,
    Page,
    embed_of,
    mentions_of,
    relative_time,
)

# The lines of a phone that the sign-up has for names.
_NAME_LINES = 7


class Offer(NamedTuple):
    """What a format puts on a sign-up."""

    was_played: bool
    label: str
    notes: Sequence[str] = ()
    links: Sequence[Button] = ()


@dataclass
class _RolePage(Page):
    """A page that may mention a role. A new message pings it, and an edit keeps its highlight."""

    allowed: discord.AllowedMentions | None = None

    def _common(self) -> dict[str, Any]:
        return super()._common() | {"allowed_mentions": self.allowed}


def full_time(moment: float) -> str:
    """The weekday, date and hour, in each reader's own time."""
    return f"<t:{moment:.0f}:F>"


def role_mention(role_id: int, guild_id: int) -> str:
    """A mention of a role. The @everyone role has its server's id."""
    return "@everyone" if role_id == guild_id else f"<@&{role_id}>"


def sign_up_page(
    event: Event,
    about: str,
    offer: Offer,
    names: Mapping[int, str],
    role_id: int | None,
    words: Words,
) -> Page:
    """When it is, who is coming, and one button. The hour shows even where embeds do not."""
    guild_id = event.plan.guild_id
    mention = f" {role_mention(role_id, guild_id)}" if role_id else ""
    when = f"**{full_time(event.starts_at)}** · {relative_time(event.starts_at)}"
    page = _RolePage(f"🎲 **{words('title-night')}**{mention}\n{when}")
    page.allowed = discord.AllowedMentions.none()
    if role_id:
        page.allowed.everyone = role_id == guild_id
        page.allowed.roles = [] if role_id == guild_id else [discord.Object(role_id)]
    if not event.is_on:
        ending = words("night-was-played" if offer.was_played else "night-was-off")
        page.embed = embed_of([ending], GREY)
        return page
    if event.has_begun:
        lines = [f"### {words('night-under-way')}", about, *offer.notes]
    else:
        lines = [about, *offer.notes, words("night-about"), "", _coming(names, words)]
    attend = Button(offer.label, actions.ATTEND.id(event.id, event.day), ButtonStyle.success)
    page.embed, page.rows = embed_of(lines, GREEN), rows_of([attend, *offer.links])
    return page


def plain_news_page(event: Event, outlook: Sequence[str], pings: list[int], words: Words) -> Page:
    """The reminder, or an ending with no winner and an `outlook` below it."""
    if event.news == "reminder":
        line = words("night-reminder", when=f"<t:{event.starts_at:.0f}:t>")
        return Page(f"{line}\n{mentions_of(pings)}", rows=in_or_out(event, words), pings=pings)
    # A winner may have been banned or erased since it ended.
    ending = "stopped" if event.news == "crowned" else event.news
    lines = [words(f"night-ended-{ending}"), *outlook, mentions_of(pings)]
    return Page("\n".join(lines), pings=pings)


def in_or_out(event: Event, words: Words) -> list[list[Button]]:
    """Separate In and Out buttons.

    The sign-up's one button toggles, so someone who tapped it to say that they are here would drop
    out.
    """
    wish = event.id, event.day
    come = Button(words("button-night-in"), actions.NIGHT_IN.id(*wish), ButtonStyle.success)
    return rows_of([come, Button(words("button-night-out"), actions.NIGHT_OUT.id(*wish))])


def _coming(signed_up: Mapping[int, str], words: Words) -> str:
    names = told_apart([tidy(name) for name in signed_up.values()])
    if not names:
        return words("night-nobody-yet")
    shown = list(map(escaped, names))
    while lines_for(", ".join(shown)) > _NAME_LINES:
        shown.pop()
    listed = f"{words('night-coming', players=len(names))} {', '.join(shown)}"
    return "\n".join([listed, *more_players(len(names) - len(shown), words)])


def more_players(players: int, words: Words) -> list[str]:
    """A line on how many are not listed, if any."""
    return [f"-# {words('and-more', players=players)}"] if players > 0 else []
