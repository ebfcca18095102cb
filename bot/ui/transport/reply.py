"""Answering one interaction: in time, once, and in spite of lost replies."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import InteractionResponseType as Response

from bot.i18n import Words, language_of, words_in
from bot.services.game.table import Player
from bot.services.game.venues import CHAT, venue_of
from bot.services.lockstep import next_stage
from bot.ui.transport import errors
from bot.ui.transport.access import forces_private, invite_link, place_id
from bot.ui.transport.errors import CONNECTION_ERRORS, DISCORD_ERRORS, Withheld, means
from bot.ui.transport.form import Json
from bot.ui.transport.internals import answer
from bot.ui.transport.monitor import Monitor
from bot.ui.transport.page import Page, or_without_picture

log = logging.getLogger(__name__)

# Discord allows 3 seconds, and the journey both ways needs some of them.
PATIENCE = 1.8
_HURRIED_PATIENCE = 0.3


async def redraw(tap: discord.Interaction, page: Page) -> None:
    """Answer a tap by replacing its message with a page that has no upload."""
    payload = {"type": Response.message_update.value, "data": page.to_json()}
    await next_stage()
    await answer(tap, payload)


class Reply:
    """Answers one interaction, and tracks which messages its token can still edit.

    It acknowledges the interaction by itself after `PATIENCE` seconds without an answer, and before
    any upload. For someone who wants plain text, `as_text` converts their private pages.
    """

    def __init__(
        self,
        interaction: discord.Interaction,
        command: str,
        monitor: Monitor,
        as_text: Callable[[Page], Page] | None = None,
    ) -> None:
        self.interaction = interaction
        self.user_id = interaction.user.id
        self.guild_id = place_id(interaction)
        self.venue = venue_of(self.guild_id)
        self.in_chat = self.venue is CHAT
        self.forced_private = self.in_chat and forces_private(interaction)
        self.channel_id = interaction.channel_id or 0
        self.words: Words = words_in(language_of(interaction.locale), command, bool(as_text))
        message = interaction.message
        self.tapped_id = message.id if message else None
        self.tapped_private = bool(message and message.flags.ephemeral)
        self.usable = True
        """False once Discord has given up on this interaction, or withholds its answers."""
        self.answered = False
        """Whether the first response has been made, or is on its way."""
        self.drew_board = self.updated = False
        self.on_sent: Callable[[int, bool], None] = lambda message_id, private: None
        """Is told the id of each new message, and whether it is private."""
        self._as_text = as_text
        self._monitor = monitor
        self._received_at = time.perf_counter()
        self._original_id = self.tapped_id
        self._follow_up_ids: list[int] = []
        self._follow_ups = 0
        self._private_follow_up_id: int | None = None
        self._thinking = False
        self._pick_shows = "values" in (interaction.data or ())
        self._late: asyncio.Task[None] | None = None
        self._watchdog = asyncio.get_running_loop().call_later(PATIENCE, self.acknowledge_soon)

    @property
    def player(self) -> Player:
        """Whoever this comes from."""
        return Player(self.user_id, self.interaction.user.display_name)

    @property
    def is_moderator(self) -> bool:
        """Whether they have Manage Messages here."""
        return bool(self.interaction.guild_id) and self.interaction.permissions.manage_messages

    @property
    def choice(self) -> str:
        """What was picked from a menu."""
        return self.choices[0]

    @property
    def choices(self) -> list[str]:
        """All that is picked in a menu that takes any number."""
        data: Any = self.interaction.data
        return list(map(str, data.get("values", ())))

    @property
    def leaves_pick(self) -> bool:
        """Whether the tapped menu would be left showing what was picked.

        A menu keeps its pick until its message is edited, and picking the same again sends nothing.
        """
        return self._pick_shows and not self.drew_board

    @property
    def can_post(self) -> bool:
        """Whether this interaction's token can still put a message before everyone."""
        used_up = self._follow_ups >= self.venue.follow_ups
        return self.usable and not (self.forced_private or used_up)

    def readable(self, page: Page) -> Page:
        """A page in the form that this person wants."""
        return self._as_text(page) if self._as_text else page

    def reaches(self, message_id: int | None) -> bool:
        """Whether this interaction's token can edit a message."""
        own = (self._original_id, *self._follow_up_ids)
        return self.usable and message_id is not None and message_id in own

    def hurry(self) -> None:
        """Acknowledge sooner than usual, because the answer is queued behind another request."""
        if not self.answered and not self._late:
            loop = asyncio.get_running_loop()
            when = min(self._watchdog.when(), loop.time() + _HURRIED_PATIENCE)
            self._watchdog.cancel()
            self._watchdog = loop.call_at(when, self.acknowledge_soon)

    def waiting_for(self, lock: asyncio.Lock) -> asyncio.Lock:
        """Return the lock for an `async with`, and `hurry` if someone else holds it."""
        if lock.locked():
            self.hurry()
        return lock

    def acknowledge_soon(self) -> asyncio.Task[None]:
        """Acknowledge in the background. Any later answer waits for that."""
        self._late = self._late or asyncio.create_task(self.acknowledge())
        return self._late

    async def acknowledge(self) -> None:
        """Stop Discord's countdown. If that fails, the work goes on all the same."""
        try:
            if self.tapped_id:
                payload = {"type": Response.deferred_message_update.value}
                await self._answer(lambda: answer(self.interaction, payload))
                return
            # A form's submit has no message to leave as it is, if that was deleted meanwhile.
            think = partial(self.interaction.response.defer, ephemeral=True, thinking=True)
            if await self._answer(think):
                self._thinking = True
        except DISCORD_ERRORS as error:
            log.warning("An interaction could not be acknowledged: %s", error)

    async def note(self, key: str, **values: str | int) -> None:
        """Say something to this person alone."""
        await self.private(Page(self.words(key, **values)))

    async def private(self, page: Page) -> None:
        """Send a message that only this person sees."""
        page = self.readable(page)
        await self._clear_pick()
        # In a chat, a token that answered with a new message could no longer edit the tapped board.
        if page.upload or (self.tapped_id and not (self.tapped_private or self.venue.has_bot)):
            await self.acknowledge()

        async def respond() -> None:
            sent = await self.interaction.response.send_message(**page.to_send(), ephemeral=True)
            self.on_sent(sent.message_id or 0, True)

        if await self._answer(respond):
            self._original_id = None
        elif self._thinking:
            self._thinking = False
            self.on_sent((await self._edit_original(page)).id, True)
        else:
            self._private_follow_up_id = (await self._follow_up(page, ephemeral=True)).id
            self.on_sent(self._private_follow_up_id, True)

    async def revise(self, page: Page) -> None:
        """Replace the last message that `private` sent."""
        edit: Callable[..., Awaitable[Any]] = self.interaction.edit_original_response
        if self._private_follow_up_id:
            edit = partial(self.interaction.followup.edit_message, self._private_follow_up_id)
        await edit(**self.readable(page).to_edit())

    async def public(self, page: Page, *, or_private: bool = True) -> int:
        """Send a message to the channel, which needs no permission there; gives its id.

        One that comes back private or without its embed is deleted, explained and raised. In a
        chat a private one stays if that will do, and else is left for the caller to explain.
        """
        await self._clear_pick()
        message = await self._answer_in_public(page) or await self._follow_up_in_public(page)
        self.on_sent(message.id, message.flags.ephemeral)
        if message.flags.ephemeral and self.in_chat:
            self.forced_private = True
            if not or_private:
                await self.delete(message.id)
                raise Withheld("An answer came back private")
            await self.note("error-forced-private", link=invite_link(self.interaction))
        elif message.flags.ephemeral or (page.embed and not message.embeds):
            with suppress(*DISCORD_ERRORS):
                await self.delete(message.id)
                await self.note("answer-private" if message.flags.ephemeral else "answer-bare")
            self.usable = False
            raise Withheld("An answer came back private, or without its embed")
        return message.id

    async def update(self, page: Page, message_id: int | None = None) -> None:
        """Replace the tapped message, or another that this interaction `reaches`.

        A form whose message is gone gets the page as a new private one.
        """
        self._pick_shows, self.updated = False, True
        if not (message_id or self.tapped_id):
            await self.private(page)
            return
        page = self.readable(page) if self.tapped_private and message_id is None else page
        if page.upload:
            await self.acknowledge()
        if message_id is not None and message_id in self._follow_up_ids:
            edit = partial(self.interaction.followup.edit_message, message_id)
            await self._show(lambda shown: edit(**shown.to_edit()), page)
        elif not await self._answer(lambda: redraw(self.interaction, page)):
            await self._edit_original(page)

    async def turn_to(self, page: Page) -> None:
        """Show a private page: in place of the tapped one, if that is private too."""
        await (self.update(page) if self.tapped_private else self.private(page))

    async def form(self, form: Json) -> None:
        """Open a form. That has to be the first answer, and its token can do nothing more."""
        payload = {"type": Response.modal.value, "data": form}
        if await self._answer(lambda: answer(self.interaction, payload)):
            self.usable, self.drew_board = False, True
        else:
            await self.note("form-late")

    async def delete(self, message_id: int) -> None:
        """Delete a message that this interaction `reaches`."""
        await self.acknowledge()
        if message_id in self._follow_up_ids:
            await self.interaction.followup.delete_message(message_id)
        else:
            await self.interaction.delete_original_response()

    async def finish(self) -> None:
        """Acknowledge the interaction if nothing has, and replace any "thinking" with a note."""
        await self._clear_pick()
        if self._late or not self.answered:
            await self.acknowledge()
        if self._thinking:
            await self.note("done")

    async def _answer_in_public(self, page: Page) -> discord.Message | None:
        """Send a page as the first response, or return None if that has been made already."""
        response, sent = self.interaction.response, list[object]()

        async def respond() -> None:
            if page.upload:
                await response.defer(thinking=True)
            else:
                sent.append((await response.send_message(**page.to_send())).resource)

        if not await self._answer(respond):
            return None
        self._original_id = None
        if page.upload:
            message: discord.Message = await self._fill_in(page)
        elif sent and isinstance(sent[0], discord.Message):
            message = sent[0]
        else:
            message = await self.interaction.original_response()
        self._original_id = message.id
        return message

    async def _fill_in(self, page: Page) -> discord.Message:
        try:
            return await self._edit_original(page)
        except DISCORD_ERRORS:
            # The private note that follows would take the place of this public "thinking".
            await self.interaction.delete_original_response()
            raise

    async def _follow_up_in_public(self, page: Page) -> discord.Message:
        if self._thinking:
            # A first follow-up would take the place of the private "thinking", and be private too.
            await self.note("done")
        message = await self._follow_up(page, ephemeral=False)
        self._follow_up_ids.append(message.id)
        return message

    async def _follow_up(self, page: Page, *, ephemeral: bool) -> discord.Message:
        self._follow_ups += 1
        send = partial(self.interaction.followup.send, ephemeral=ephemeral, wait=True)
        return await self._show(lambda shown: send(**shown.to_send()), page)

    async def _edit_original(self, page: Page) -> discord.Message:
        edit = self.interaction.edit_original_response
        return await self._show(lambda shown: edit(**shown.to_edit()), page)

    async def _show(self, request: Callable[[Page], Awaitable[Any]], page: Page) -> discord.Message:
        """Where uploads are limited, a page comes without its picture, and a note for a file."""
        try:
            message: discord.Message = await or_without_picture(request, page)
        except discord.HTTPException as error:
            if not means(error, errors.UPLOADS_LIMITED):
                raise
            message = await request(Page(self.words("error-uploads-limited")))
        return message

    async def _clear_pick(self) -> None:
        """Put the tapped controls back as they were, before a new message uses up the response."""
        if not (self.leaves_pick and self.usable and self.interaction.message):
            return
        self._pick_shows = False
        view = discord.ui.View.from_message(self.interaction.message, timeout=None)
        view.stop()
        with suppress(*DISCORD_ERRORS):
            if not await self._answer(lambda: self.interaction.response.edit_message(view=view)):
                await self.interaction.edit_original_response(view=view)

    async def _answer(self, respond: Callable[[], Awaitable[object]]) -> bool:
        """Make the one first response; false if it has been made already."""
        if self._late and self._late is not asyncio.current_task():
            await self._late
        if self.answered:
            return False
        self.answered = True
        self._watchdog.cancel()
        try:
            try:
                await respond()
            except CONNECTION_ERRORS:
                await respond()
        except DISCORD_ERRORS as error:
            # "Already acknowledged" means that an earlier try arrived and only its reply was lost.
            if not means(error, errors.ALREADY_ACKNOWLEDGED):
                # A body that Discord turns down does not use up the response.
                self.usable = not means(error, errors.OUTAGE, errors.INTERACTION_EXPIRED)
                self.answered = not self.usable
                raise
        is_command = self.interaction.type is discord.InteractionType.application_command
        kind = "command" if is_command else "tap"
        self._monitor.on_answer(kind, time.perf_counter() - self._received_at)
        return True
