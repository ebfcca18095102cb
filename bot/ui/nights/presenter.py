"""Posts an event's news and keeps its sign-up up to date, alike for every format."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Generic

import discord
from cachetools import TTLCache

from bot.engine.errors import Refusal
from bot.i18n import Words, words_in
from bot.services.guilds import GuildSettings
from bot.services.hub import Services
from bot.services.locks import Locks
from bot.services.nights.event import CHECK_SECONDS, Plan
from bot.services.nights.format import Format
from bot.services.nights.schedule import E
from bot.ui.delivery.poster import UNKNOWN, Poster
from bot.ui.delivery.publisher import Publisher
from bot.ui.delivery.threads import open_thread
from bot.ui.nights.admin import list_page
from bot.ui.nights.posts import Offer, sign_up_page
from bot.ui.text.house import rules_name
from bot.ui.transport.actions import Draft
from bot.ui.transport.errors import CHANNEL_GONE, DISCORD_ERRORS, TRY_AGAIN, means
from bot.ui.transport.form import Json
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply

log = logging.getLogger(__name__)

FOR_A_THREAD = discord.Permissions(create_public_threads=True, send_messages_in_threads=True)

# Edits of old messages are rationed, and an event must not wait for its turn at that.
_EDIT_SECONDS = 5
_CHECKS_KEPT = 10_000


@dataclass
class Presenter(ABC, Generic[E]):
    """Shows the events of one format. The caller makes one change to an event at a time."""

    format: Format[E]
    client: discord.Client
    services: Services
    publisher: Publisher
    command: str

    def __post_init__(self) -> None:
        self.poster = Poster(self.client, self.services)
        now = self.services.clock.now
        self.shown = TTLCache[tuple[str, str], object](_CHECKS_KEPT, CHECK_SECONDS / 2, now)
        """What each standing post of an event showed. Once that is forgotten it is drawn again."""
        self._drawing = Locks()

    @abstractmethod
    async def run(self, event: E) -> None:
        """Store the step that is due, and then post about it. A failed post is tried again."""

    @abstractmethod
    def terms(self, plan: Plan, words: Words) -> list[str]:
        """How long it is, and whatever else an admin chose that only this format has."""

    @abstractmethod
    def fields(self, draft: Draft, settings: GuildSettings, words: Words) -> list[Json]:
        """What its form asks for besides the time."""

    @abstractmethod
    async def offer(self, event: E, words: Words) -> Offer:
        """The format's part of the sign-up."""

    @abstractmethod
    async def news_page(self, event: E, pings: list[int], words: Words) -> Page:
        """Any post but the sign-up. `pings` are those signed up who want to be pinged."""

    def require_place(self, plan: Plan, channel_type: object, granted: discord.Permissions) -> None:
        """Refuse a channel that will not do for the format, though the bot can post in it."""

    async def list_page(self, guild_id: int, words: Words, done: str | None) -> Page:
        """A server's events for an admin, under a word on what was just `done`."""
        events, zone = await self.format.of_server(guild_id), await self.format.zone(guild_id)
        return list_page(self.format.event_type.kind, events, self.terms, zone, words, done)

    async def found(self, message_id: int, event: E) -> None:
        """Note a tap on a sign-up that was not known to have been posted."""
        if event.post_id == UNKNOWN:
            await self.format.save(replace(event, post_id=message_id))

    async def check(self, event: E) -> None:
        """Bring an event's standing posts back now if they were deleted."""
        self.shown.pop((event.id, "sign-up"), None)
        await self.keep_sign_up(event)

    async def redraw(self, event_id: str, reply: Reply | None = None) -> None:
        """Show the newest list on the sign-up, as the answer to a tap on it if there is one."""
        lock = self._drawing(event_id)
        async with reply.waiting_for(lock) if reply else lock:
            if (event := await self.format.get(event_id)) and event.is_on:
                self.shown.pop((event_id, "sign-up"), None)
                await (reply.update(await self._sign_up(event)) if reply else self._edit(event))

    async def keep_sign_up(self, event: E, *, needed: bool = True) -> None:
        """Update the sign-up, unless there was news to post. One that is `needed` comes back."""
        if event.news or not event.is_on:
            return
        async with self._drawing(event.id):
            showing = needed and await self.format.signed_up(event)
            if self.shown.get((event.id, "sign-up")) == showing:
                return
            self.shown[event.id, "sign-up"] = showing
            # One that nobody has tapped may never have arrived, and twice is better than never.
            gone = event.post_id == UNKNOWN or not await self._edit(event)
        if gone and needed:
            await self.post_news(await self.format.save(replace(event, news="sign-up")))

    async def post_news(self, event: E, thread_id: int | None = None, game: int = 0) -> None:
        """Post the news of an event or its nth `game` once, in its channel or a thread."""
        message_id = None
        try:
            message_id = await self._post(event, thread_id or event.plan.channel_id, game)
        except discord.HTTPException as error:
            if means(error, *TRY_AGAIN):
                raise
            log.warning("Server %s's game night could not post: %s", event.plan.guild_id, error)
            if means(error, CHANNEL_GONE) and not thread_id:
                await self.format.forget(event)
                return
        if event.stage == "over":
            async with self._drawing(event.id):
                await self._edit(event)
        await self.format.mark_posted(event, message_id)

    async def post_aside(self, event: E, kind: str, subject: str, place: int, page: Page) -> None:
        """Post once in a thread, or go on without it if Discord will not have it."""
        with unless_refused(event.plan):
            await self.poster.announce(
                event.plan.guild_id, f"{event.id} {kind}", subject, place, page
            )

    async def thread(self, channel: discord.TextChannel, name: str, plainer: str = "") -> int:
        """Open a thread, under a `plainer` name if the server filters the first; or refuse."""
        for thread in channel.threads:
            # A try that was cut short may have opened it already.
            ours = thread.name in (name, plainer) and thread.owner_id == channel.guild.me.id
            if ours and not await self.services.tables.in_channel(thread.id):
                return thread.id
        try:
            return (await open_thread(channel, name)).id
        except Refusal as refusal:
            if refusal.code != "thread-name" or not plainer:
                raise
        return (await open_thread(channel, plainer)).id

    async def words(self, event: E) -> Words:
        """The words of an event's posts."""
        settings = await self.services.guilds.settings(event.plan.guild_id)
        return words_in(event.plan.language_in(settings), self.command).under(event.kind)

    async def catch_up(self, game_id: str) -> None:
        """Draw a game's board. One that cannot be read must not hold up its event."""
        with suppress(Refusal):
            await self.publisher.catch_up(game_id)

    def server(self, plan: Plan) -> discord.Guild:
        """An event's server. Just after a start Discord has not sent it, and the job comes back."""
        guild = self.client.get_guild(plan.guild_id)
        if guild is None or guild.unavailable:
            raise Refusal("discord")
        return guild

    async def _post(self, event: E, channel_id: int, game: int) -> int:
        kind, subject = event.id, f"{event.day} {game} {event.news} {channel_id}"
        if event.reposts:
            # With a kind of its own, a try is remembered even if other news comes in between.
            kind, subject = f"{event.id} sign-up", str(event.post_id or event.next_at)
        if event.news == "sign-up":
            page = await self._sign_up(event, pinging=not event.reposts)
        else:
            signed_up = list(await self.format.signed_up(event))
            pings = (await self.services.privacy.wanting_pings(signed_up))[: event.seats]
            page = await self.news_page(event, pings, await self.words(event))
        return await self.poster.announce(event.plan.guild_id, kind, subject, channel_id, page)

    async def _edit(self, event: E) -> bool:
        """Bring the sign-up up to date if that is quick; false if it was deleted.

        Its button works even while it lags.
        """
        if event.post_id:
            page = await self._sign_up(event)
            with suppress(*DISCORD_ERRORS):
                async with asyncio.timeout(_EDIT_SECONDS):
                    return await self.poster.edit(
                        event.plan.channel_id, event.post_id, page, may_lag=True
                    )
        return True

    async def _sign_up(self, event: E, *, pinging: bool = True) -> Page:
        plan, words = event.plan, await self.words(event)
        rules = plan.rules_in(await self.services.guilds.settings(plan.guild_id))
        about = f"{self.terms(plan, words)[0]} · {rules_name(rules, words)}"
        offer, names = await self.offer(event, words), await self.format.signed_up(event)
        role_id = self._role_to_ping(plan) if pinging else None
        return sign_up_page(event, about, offer, names, role_id, words)

    def _role_to_ping(self, plan: Plan) -> int | None:
        """The role for the sign-up to ping, unless it is gone or its admin may not mention it."""
        guild = self.client.get_guild(plan.guild_id)
        if guild is None or guild.unavailable:
            return plan.role_id
        role = guild.get_role(plan.role_id or 0)
        return role.id if role and (role.mentionable or plan.pings_any_role) else None


@contextmanager
def unless_refused(plan: Plan) -> Iterator[None]:
    """Go on without a post that Discord will not take. One that may still work is tried again."""
    try:
        yield
    except discord.HTTPException as error:
        if means(error, *TRY_AGAIN):
            raise
        log.warning("Server %s's event could not post: %s", plan.guild_id, error)
