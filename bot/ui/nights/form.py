"""The form that schedules a night or a cup."""

from collections.abc import Sequence
from urllib.parse import quote, unquote

from discord import ButtonStyle

from bot.engine.errors import Refusal
from bot.i18n import Words
from bot.ui.transport import actions
from bot.ui.transport.actions import Draft
from bot.ui.transport.form import Json, form, text_field
from bot.ui.transport.page import Button, Page

# What an id of 100 characters has room for, beside the other fields.
_LONGEST_KEPT = 70


def schedule_button(kind: str, words: Words) -> Button:
    """Opens an empty form."""
    return Button(words("button-schedule"), actions.SCHEDULE.id(kind, Draft()), ButtonStyle.primary)


def schedule_form(kind: str, draft: Draft, zone: str, fields: Sequence[Json], words: Words) -> Json:
    """Asks when, and then for the format's own `fields`."""
    hint = words("schedule-when-hint", zone=zone)
    when = text_field("when", words("schedule-when"), hint, unquote(draft.when))
    return form(actions.SCHEDULED.id(kind), words("schedule-title"), when, *fields)


def refused_page(kind: str, draft: Draft, refusal: Refusal, words: Words) -> Page:
    """Why not, over a button that opens the form again as it was filled in."""
    when = quote(draft.when, safe=" ")
    kept = draft._replace(when=when if len(when) <= _LONGEST_KEPT else "")
    again = Button(
        words("button-schedule-again"), actions.SCHEDULE.id(kind, kept), ButtonStyle.primary
    )
    return Page(words(f"error-{refusal.code}", **refusal.data), rows=[[again]])
