"""What a night says in its channel, and to someone who signs up."""

from dataclasses import dataclass
from typing import Any

import discord
from discord import ButtonStyle
from discord.ui import Button, View

from bot.i18n import Words
from bot.services.nights.night import Night, Plan, Standing, winners
from bot.services.nights.service import Attendance, Evening
from bot.ui.game.rows import rows_of
from bot.ui.nights.cup_posts import crown_page
from bot.ui.text.house import rules_name
from bot.ui.text.names import escaped, tidy, told_apart
from bot.ui.text.phone import lines_for
from bot.ui.text.ranks import medal
from bot.ui.transport.ids import control_id
from bot.ui.transport.page import (
    BLUE,
    GOLD,
    GREEN,
    GREY,
    Page,
    button,
    embed_of,
    hour_ahead,
    mentions_of,
    relative_time,
)

_LISTED, _NAMED_WINNERS = 10, 3
# The lines of a phone that the sign-up has for names.
_NAME_LINES = 7


@dataclass
class _RolePage(Page):
    """A page that may mention a role. A new message pings it, and an edit keeps its highlight."""

    allowed: discord.AllowedMentions | None = None

    def _common(self) -> dict[str, Any]:
        return super()._common() | {"allowed_mentions": self.allowed}


def words_for(plan: Plan, words: Words) -> Words:
    """The words for a night, or for a cup those in which `ID--cup` takes the place of `ID`."""
    return words.under("cup") if plan.is_cup else words


def full_time(moment: float) -> str:
    """The weekday, date and hour, in each reader's own time."""
    return f"<t:{moment:.0f}:F>"


def length(plan: Plan, words: Words) -> str:
    """How many games a night has, or a cup's pace."""
    return words(f"pace-{plan.cup_pace}") if plan.is_cup else words("games", games=plan.games)


def role_mention(role_id: int, guild_id: int) -> str:
    """A mention of a role. The @everyone role has its server's id."""
    return "@everyone" if role_id == guild_id else f"<@&{role_id}>"


def sign_up_page(evening: Evening, role_id: int | None, words: Words) -> Page:
    """When it is, who is coming, and one button. The hour shows even where embeds do not."""
    night, guild_id = evening.night, evening.night.plan.guild_id
    mention = f" {role_mention(role_id, guild_id)}" if role_id else ""
    when = f"**{full_time(night.starts_at)}** · {relative_time(night.starts_at)}"
    page = _RolePage(f"🎲 **{words('title-night')}**{mention}\n{when}")
    page.allowed = discord.AllowedMentions.none()
    if role_id:
        page.allowed.everyone = role_id == guild_id
        page.allowed.roles = [] if role_id == guild_id else [discord.Object(role_id)]
    if not night.is_on:
        played = night.bracket and night.news != "cancelled"
        ending = words("night-was-played" if evening.standings or played else "night-was-off")
        page.embed = embed_of([ending], GREY)
        return page
    attend = control_id("attend", night.id, night.day)
    label = words("button-my-match" if night.bracket else "button-attend")
    row = [button(label, attend, ButtonStyle.success)]
    lines = [f"{length(night.plan, words)} · {rules_name(evening.rules, words)}"]
    if night.bracket:
        lines.insert(0, f"### {words('night-under-way')}")
    elif night.game_ids:
        lines = [f"### {words('night-under-way')}", *lines, words("night-latecomers")]
        row += _thread_link(night, words)
    else:
        if night.postponements:
            lines.append(words("cup-postponed"))
        lines += words("night-about"), "", _coming(evening, words)
    page.embed, page.rows = embed_of(lines, GREEN), rows_of(row)
    return page


def news_page(evening: Evening, pings: list[int], words: Words) -> Page:
    """Any of a night's posts but the sign-up. `pings` are those signed up who want to be pinged."""
    night, pings = evening.night, pings[: evening.night.plan.seats]
    mentions = mentions_of(pings)
    match night.news:
        case "reminder":
            line = words("night-reminder", when=_hour(night.starts_at))
            return Page(f"{line}\n{mentions}", rows=_in_or_out(night, words), pings=pings)
        case "waiting":
            return Page(words("night-waiting"), rows=_in_or_out(night, words))
        case "begun":
            line = words("night-begun", game=len(night.game_ids), games=night.plan.games)
            link = _thread_link(night, words)
            return Page(f"{line}\n-# {words('night-latecomers')}", rows=[link])
        case "table":
            line = words("night-next-game", game=len(night.game_ids) + 1, games=night.plan.games)
            embed = _standings_embed(evening.standings, "title-night-so-far", BLUE, words)
            return Page(f"{line}\n-# {words('night-seats-kept')}", embed, _in_or_out(night, words))
        case "crowned" if night.bracket and (page := crown_page(evening, pings, words)):
            return page
        case "crowned" if winners(evening.standings):
            embed = _standings_embed(evening.standings, "title-night-final", GOLD, words)
            lines = [f"## {_crown(evening.standings, words)}", *_outlook(evening, words)]
            return Page("\n".join(lines), embed)
    # A winner may have been banned or erased since the night ended.
    ending = "stopped" if night.news == "crowned" else night.news
    if night.bracket and ending == "stopped":
        return Page(words("night-ended-stopped"))
    lines = [words(f"night-ended-{ending}"), *_outlook(evening, words), mentions]
    return Page("\n".join(lines), pings=pings)


def attendance_page(night: Night, attendance: Attendance, words: Words) -> Page:
    """What a tap did, and what comes next."""
    line = words(f"night-you-{attendance}", when=hour_ahead(night.starts_at))
    if attendance != "playing":
        return Page(line)
    play = button(words("button-open"), control_id("open", night.game_ids[-1]), ButtonStyle.primary)
    how_to_go = words("night-how-to-go", channel=f"<#{night.place_id}>")
    return Page(f"{line}\n{how_to_go}", rows=[_thread_link(night, words) or [play]])


def _hour(moment: float) -> str:
    return f"<t:{moment:.0f}:t>"


def _thread_link(night: Night, words: Words) -> list[Button[View]]:
    url = f"https://discord.com/channels/{night.plan.guild_id}/{night.place_id}"
    return [Button(label=words("button-go"), url=url)] if night.thread_id else []


def _in_or_out(night: Night, words: Words) -> list[list[Button[View]]]:
    """Separate In and Out buttons.

    The sign-up's one button toggles, so someone who tapped it to say that they are here would drop
    out.
    """
    wish = night.id, night.day
    come = button(words("button-night-in"), control_id("night-in", *wish), ButtonStyle.success)
    return rows_of([come, button(words("button-night-out"), control_id("night-out", *wish))])


def _coming(evening: Evening, words: Words) -> str:
    names = told_apart([tidy(name) for name in evening.signed_up.values()])
    if not names:
        return words("night-nobody-yet")
    shown = list(map(escaped, names))
    while lines_for(", ".join(shown)) > _NAME_LINES:
        shown.pop()
    listed = f"{words('night-coming', players=len(names))} {', '.join(shown)}"
    return "\n".join([listed, *_more(len(names) - len(shown), words)])


def _more(players: int, words: Words) -> list[str]:
    return [f"-# {words('night-more', players=players)}"] if players > 0 else []


def _names(standings: list[Standing]) -> list[str]:
    return [escaped(name) for name in told_apart([tidy(line.player.name) for line in standings])]


def _standings_embed(
    standings: list[Standing], title: str, colour: int, words: Words
) -> discord.Embed:
    """The first ten of the night's standings."""
    top = standings[:_LISTED]
    rows = zip(top, _names(top), strict=True)
    lines = [f"{medal(line.place)} **{name}** {line.points}" for line, name in rows]
    lines += _more(len(standings) - _LISTED, words)
    if any(line.points > top[0].points for line in top):
        lines.append(f"-# {words('night-outlasted')}")
    return embed_of(lines, colour, words(title))


def _crown(standings: list[Standing], words: Words) -> str:
    names = [f"**{name}**" for name in _names(winners(standings))]
    if len(names) == 1:
        return words("night-winner", name=names[0])
    more = ["…"] if len(names) > _NAMED_WINNERS else []
    return words("night-winners", names=", ".join([*names[:_NAMED_WINNERS], *more]))


def _outlook(evening: Evening, words: Words) -> list[str]:
    if evening.returns_at:
        return [words("night-returns", when=full_time(evening.returns_at))]
    return [words("night-pauses")] if evening.night.pauses else []
