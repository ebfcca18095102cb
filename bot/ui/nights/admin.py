"""What an admin sees of a server's nights."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

import discord
from discord import ButtonStyle

from bot.i18n import Words
from bot.services.nights.night import SIGN_UP_LEAD, Night
from bot.services.nights.times import DAYS
from bot.ui.game.rows import rows_of
from bot.ui.nights.posts import full_time, length, role_mention
from bot.ui.transport.ids import control_id
from bot.ui.transport.page import BLUE, GREEN, Page, button, embed_of, question, relative_time


def scheduled_page(night: Night, zone: str, warnings: Sequence[str], words: Words) -> Page:
    """The moment that was understood, on the server's clock and on the reader's."""
    lines = [*_described(night, zone, words), *(f"\n⚠️ {warning}" for warning in warnings)]
    cancel = button(words("button-night-cancel"), control_id(*_cancelling(night)))
    return Page(embed=embed_of(lines, GREEN, words("title-night-set")), rows=[[cancel]])


def nights_page(nights: Sequence[Night], zone: str, words: Words, done: str | None = None) -> Page:
    """Each night by number, with its buttons, under a word on what was just `done`."""
    if not nights:
        return Page("\n".join(filter(None, (done, words("nights-none")))))
    blocks, cancel, resume = [], [], []
    for number, night in enumerate(nights, 1):
        blocks.append(f"`{number}.` " + "\n".join(_described(night, zone, words)))
        label = f"{words('button-night-cancel')} {number}"
        cancel.append(button(label, control_id(*_cancelling(night)), ButtonStyle.danger))
        if night.stage == "paused":
            label = f"{words('button-night-resume')} {number}"
            resume.append(button(label, control_id("night-resume", night.id), ButtonStyle.success))
    embed = embed_of(["\n\n".join(blocks)], BLUE, words("title-nights"))
    return Page(done, embed, [resume, *rows_of(cancel)])


def cancel_question(night: Night, zone: str, words: Words) -> Page:
    """Asks before a night is cancelled, and of a weekly one whether for this week or for all."""
    lines, subject = _described(night, zone, words), _cancelling(night)
    keep = button(words("button-keep-night"), control_id("cups" if night.plan.is_cup else "nights"))
    if not night.plan.weekly or night.stage in ("over", "paused"):
        text = "\n".join([words("ask-cancel"), *lines])
        return question(text, words("button-confirm-cancel"), subject, keep)
    text = "\n".join([words("ask-cancel-weekly"), *lines])
    week = button(
        words("button-cancel-week"),
        control_id("night-skip", night.id, night.day),
        ButtonStyle.primary,
    )
    page = question(text, words("button-cancel-all"), subject, keep)
    page.rows = [[week], *page.rows]
    return page


def _cancelling(night: Night) -> tuple[str, ...]:
    """The action and its arguments. A cup's say so, for a tap that comes when it is gone."""
    return ("night-cancel", night.id, "cup") if night.plan.is_cup else ("night-cancel", night.id)


def _described(night: Night, zone: str, words: Words) -> list[str]:
    plan = night.plan
    start = datetime.combine(night.day, plan.at)
    if night.is_on:  # It keeps its moment if the time zone has moved since.
        start = datetime.fromtimestamp(night.starts_at, ZoneInfo(zone))
    when = f"**{words(f'day-{DAYS[start.weekday()]}')} {start:%H:%M}**"
    often = words("night-weekly" if plan.weekly else "night-once")
    what = [f"<#{plan.channel_id}>", length(plan, words), *[often] * (not plan.is_cup)]
    if plan.role_id:
        what.append(role_mention(plan.role_id, plan.guild_id))
    lines = [f"{when} · {discord.utils.escape_markdown(zone)}", " · ".join(what)]
    if night.stage == "paused":
        lines.append(words("night-is-paused"))
    else:
        lines.append(words("night-your-time", when=full_time(night.starts_at)))
    if night.barred:
        lines.append(f"⚠️ {words('night-barred')}")
    elif night.stage == "planned":
        opens = relative_time(night.starts_at - SIGN_UP_LEAD)
        lines.append(words("night-sign-up-opens", when=opens))
    elif night.is_on and (night.game_ids or night.bracket):
        lines.append(words("night-under-way"))
    elif night.is_on and night.post_id:
        lines.append(words("night-sign-up-open"))
    elif night.is_on:
        lines.append(f"⚠️ {words('night-sign-up-unsure')}")
    return lines
