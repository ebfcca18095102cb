"""What an admin sees of a server's events."""

from collections.abc import Callable, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

import discord
from discord import ButtonStyle

from bot.i18n import Words
from bot.services.nights.event import SIGN_UP_LEAD, Event, Plan
from bot.services.nights.times import DAYS
from bot.ui.game.rows import rows_of
from bot.ui.nights.form import schedule_button
from bot.ui.nights.posts import full_time, role_mention
from bot.ui.transport import actions
from bot.ui.transport.page import BLUE, GREEN, Button, Page, embed_of, question, relative_time

DEFAULT_KIND = "night"

Terms = Callable[[Plan, Words], list[str]]
"""A format's own words for a plan."""


def scheduled_page(
    event: Event, terms: Terms, zone: str, warnings: Sequence[str], words: Words
) -> Page:
    """The moment that was understood, on the server's clock and on the reader's."""
    lines = [*_described(event, terms, zone, words), *(f"\n⚠️ {warning}" for warning in warnings)]
    cancel = Button(words("button-cancel-this"), actions.CANCEL.id(_cancelled(event)))
    return Page(embed=embed_of(lines, GREEN, words("title-night-set")), rows=[[cancel]])


def list_page(
    kind: str, events: Sequence[Event], terms: Terms, zone: str, words: Words, done: str | None
) -> Page:
    """Each event by number, with its buttons, under a word on what was just `done`."""
    last = [schedule_button(kind, words), Button(words("button-back"), actions.SETUP.id())]
    if not events:
        return Page("\n".join(filter(None, (done, words("nights-none")))), rows=[last])
    blocks, cancel, resume = [], [], []
    for number, event in enumerate(events, 1):
        blocks.append(f"`{number}.` " + "\n".join(_described(event, terms, zone, words)))
        label = f"{words('button-night-cancel')} {number}"
        cancel.append(Button(label, actions.CANCEL.id(_cancelled(event)), ButtonStyle.danger))
        if event.stage == "paused":
            label = f"{words('button-night-resume')} {number}"
            resume.append(Button(label, actions.RESUME_NIGHT.id(event.id), ButtonStyle.success))
    embed = embed_of(["\n\n".join(blocks)], BLUE, words("title-nights"))
    return Page(done, embed, [resume, *rows_of(cancel), last])


def cancel_question(event: Event, terms: Terms, zone: str, words: Words) -> Page:
    """Asks before an event is cancelled, and of a weekly one whether for this week or for all."""
    lines = _described(event, terms, zone, words)
    confirm = actions.CONFIRM_CANCEL.id(_cancelled(event))
    keep = Button(words("button-keep-night"), list_id(event.kind))
    if not event.plan.weekly or event.stage in ("over", "paused"):
        text = "\n".join([words("ask-cancel"), *lines])
        return question(text, words("button-confirm-cancel"), confirm, keep)
    text = "\n".join([words("ask-cancel-weekly"), *lines])
    skip = actions.SKIP_NIGHT.id(event.id, event.day)
    week = Button(words("button-cancel-week"), skip, ButtonStyle.primary)
    page = question(text, words("button-cancel-all"), confirm, keep)
    page.rows = [[week], *page.rows]
    return page


def list_id(kind: str) -> str:
    """The id of a button that leads to the list of this kind of event."""
    return (actions.NIGHTS if kind == DEFAULT_KIND else actions.CUPS).id()


def _cancelled(event: Event) -> actions.Cancelled:
    return actions.Cancelled(event.id, None if event.kind == DEFAULT_KIND else event.kind)


def _described(event: Event, terms: Terms, zone: str, words: Words) -> list[str]:
    plan = event.plan
    start = datetime.combine(event.day, plan.at)
    if event.is_on:  # It keeps its moment if the time zone has moved since.
        start = datetime.fromtimestamp(event.starts_at, ZoneInfo(zone))
    when = f"**{words(f'day-{DAYS[start.weekday()]}')} {start:%H:%M}**"
    what = [f"<#{plan.channel_id}>", *terms(plan, words)]
    if plan.role_id:
        what.append(role_mention(plan.role_id, plan.guild_id))
    lines = [f"{when} · {discord.utils.escape_markdown(zone)}", " · ".join(what)]
    if event.stage == "paused":
        lines.append(words("night-is-paused"))
    else:
        lines.append(words("night-your-time", when=full_time(event.starts_at)))
    if event.is_held_up:
        lines.append(f"⚠️ {words('night-barred')}")
    elif event.stage == "planned":
        opens = relative_time(event.starts_at - SIGN_UP_LEAD)
        lines.append(words("night-sign-up-opens", when=opens))
    elif event.is_on and event.has_begun:
        lines.append(words("night-under-way"))
    elif event.is_on and event.post_id:
        lines.append(words("night-sign-up-open"))
    elif event.is_on:
        lines.append(f"⚠️ {words('night-sign-up-unsure')}")
    return lines
