"""Runs game nights and cups, and sends their posts."""

import asyncio
import logging
from contextlib import suppress

import discord
from cachetools import TTLCache

from bot.engine.errors import Refusal
from bot.i18n import Words, words_in
from bot.services.hub import Services
from bot.services.locks import Locks
from bot.services.nights.night import CHECK_SECONDS, Night, Plan
from bot.services.nights.service import Evening
from bot.ui.delivery.poster import UNKNOWN, Poster
from bot.ui.delivery.publisher import Publisher
from bot.ui.delivery.threads import open_thread
from bot.ui.nights.posts import news_page, sign_up_page, words_for
from bot.ui.nights.umpire import Umpire
from bot.ui.transport.errors import CHANNEL_GONE, DISCORD_ERRORS, TRY_AGAIN, means
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply

log = logging.getLogger(__name__)

# Edits of old messages are rationed, and a night must not wait for its turn at that.
_EDIT_SECONDS = 5
_CHECKS_KEPT = 10_000


class Herald:
    """Runs each night's due step and posts about it.

    Other code must hold the night's `lock` to change it.
    """

    def __init__(
        self, client: discord.Client, services: Services, publisher: Publisher, command: str
    ) -> None:
        self._client = client
        self._services = services
        self._nights = services.nights
        self._publisher = publisher
        self._command = command
        self._poster = Poster(client, services)
        self._umpire = Umpire(client, services, publisher, self._poster)
        self._drawing = Locks()
        self.lock = Locks()
        # The list that each sign-up had at its last check. A night that waits runs far more often.
        self._checked = TTLCache[str, object](_CHECKS_KEPT, CHECK_SECONDS / 2, services.clock.now)

    async def run(self, night_id: str) -> None:
        """Store the step that is due, and then post about it. A failed post is tried again."""
        async with self.lock(night_id):
            if (night := await self._nights.get(night_id)) is None:
                return
            if night.hidden_seeds:
                await self._name_again(night)
                return
            night = await self._nights.step(night)
            if night.bracket:
                words = self._words(await self._nights.evening(night))
                if (night := await self._umpire.run(night, words)) is None:
                    return
            if night.stage == "waiting":
                night = await self._seek_thread(night)
            if night.game_ids and night.stage != "playing":
                await self._catch_up(night)  # The game's result goes above the standings.
            if night.news == "begun":
                async with self._publisher.held_back(night.game_ids[-1]):
                    await self._tell(night)
            elif night.news:
                await self._tell(night)
            if night.stage == "playing" and night.game_ids:
                await self._catch_up(night)
            await self._check(night)

    async def check(self, night_id: str) -> None:
        """Bring a night's sign-up, or a cup's bracket, back now if it was deleted."""
        async with self.lock(night_id):
            if night := await self._nights.get(night_id):
                self._checked.pop(night_id, None)
                await self._check(night)
        if night and night.bracket:
            self._umpire.shown.pop(night_id, None)
            await self.run(night_id)

    async def redraw(self, night_id: str, reply: Reply | None = None) -> None:
        """Show the newest list on the sign-up, as the answer to a tap on it if there is one."""
        lock = self._drawing(night_id)
        async with reply.waiting_for(lock) if reply else lock:
            if (night := await self._nights.get(night_id)) and night.is_on:
                evening = await self._nights.evening(night)
                self._checked.pop(night_id, None)
                await (reply.update(self._sign_up(evening)) if reply else self._edit(evening))

    async def found(self, night_id: str, message_id: int) -> None:
        """Note a tap on a sign-up, which shows that it was posted."""
        async with self.lock(night_id):
            if (night := await self._nights.get(night_id)) and night.post_id == UNKNOWN:
                await self._nights.found(night, message_id)

    async def _name_again(self, night: Night) -> None:
        """Redraw a finished cup's bracket if a ban has been lifted."""
        lifted = set(night.hidden_seeds).difference(await self._nights.hidden_seeds(night))
        if lifted and self._client.get_guild(night.plan.guild_id):
            words = self._words(await self._nights.evening(night))
            if await self._umpire.run(night, words) is None:
                return
        await self._nights.retire(night)

    async def _seek_thread(self, night: Night) -> Night:
        """Move a night whose channel is busy to a thread. Only a ration is worth waiting out."""
        again = night.threads_at is not None and self._services.clock.now() >= night.threads_at
        if night.news != "waiting" and not again:
            return night
        try:
            thread = await self._thread_for(night)
        except Refusal as refusal:
            if refusal.code == "discord":
                raise
            if refusal.code == "threads-too-fast":
                return await self._nights.wait_for_threads(night)
            return await self._nights.stop_waiting_for_threads(night)
        return await self._nights.move(night, thread.id)

    async def _check(self, night: Night) -> None:
        """Bring the sign-up up to date or post it again, unless this step had news to post."""
        if night.news or not night.is_on:
            return
        async with self._drawing(night.id):
            evening = await self._nights.evening(night)
            # Once a cup has begun, its bracket takes the sign-up's place.
            showing = bool(night.bracket) or evening.signed_up
            if self._checked.get(night.id) == showing:
                return
            self._checked[night.id] = showing
            # One that nobody has tapped may never have arrived, and twice is better than never.
            gone = night.post_id == UNKNOWN or not await self._edit(evening)
        if gone and not night.bracket:
            await self._tell(await self._nights.repost(night))

    async def _tell(self, night: Night) -> None:
        evening = await self._nights.evening(night)
        if night.stage == "over" and night.thread_id:
            await self._tell_thread(evening, night.thread_id)
        channel_id = night.place_id if night.news in ("table", "waiting") else night.plan.channel_id
        try:
            message_id = await self._post(evening, channel_id)
        except discord.HTTPException as error:
            if means(error, *TRY_AGAIN):
                raise
            log.warning("Server %s's game night could not post: %s", night.plan.guild_id, error)
            if means(error, CHANNEL_GONE) and channel_id == night.plan.channel_id:
                await self._nights.forget(night)
                return
            message_id = None
        if night.stage == "over":
            async with self._drawing(night.id):
                await self._edit(evening)
        await self._nights.told(night, message_id)

    async def _tell_thread(self, evening: Evening, thread_id: int) -> None:
        """Post the ending where the night was played as well. The channel's copy has the pings."""
        night, page = evening.night, news_page(evening, [], self._words(evening))
        try:
            await self._poster.announce(
                night.plan.guild_id, f"{night.id} thread", str(night.day), thread_id, page
            )
        except discord.HTTPException as error:
            if means(error, *TRY_AGAIN):
                raise

    async def _post(self, evening: Evening, channel_id: int) -> int:
        night = evening.night
        kind, subject = night.id, f"{night.day} {len(night.game_ids)} {night.news} {channel_id}"
        if night.reposts:
            # With a kind of its own, a try is remembered even if other news comes in between.
            kind, subject = f"{night.id} sign-up", str(night.post_id or night.next_at)
            page = sign_up_page(evening, None, self._words(evening))
        elif night.news == "sign-up":
            page = self._sign_up(evening)
        else:
            pings = await self._services.privacy.wanting_pings(list(evening.signed_up))
            page = news_page(evening, pings, self._words(evening))
        return await self._poster.announce(night.plan.guild_id, kind, subject, channel_id, page)

    async def _edit(self, evening: Evening) -> bool:
        """Bring the sign-up up to date if that is quick; false if it was deleted.

        Its button works even while it lags.
        """
        if (night := evening.night).post_id:
            with suppress(*DISCORD_ERRORS):
                async with asyncio.timeout(_EDIT_SECONDS):
                    return await self._poster.edit(
                        night.plan.channel_id, night.post_id, self._sign_up(evening), may_lag=True
                    )
        return True

    def _words(self, evening: Evening) -> Words:
        return words_for(evening.night.plan, words_in(evening.language, self._command))

    def _sign_up(self, evening: Evening) -> Page:
        role_id = self._role_to_ping(evening.night.plan)
        return sign_up_page(evening, role_id, self._words(evening))

    def _role_to_ping(self, plan: Plan) -> int | None:
        """The role for the sign-up to ping, unless it is gone or its admin may not mention it."""
        guild = self._client.get_guild(plan.guild_id)
        if guild is None or guild.unavailable:
            return plan.role_id
        role = guild.get_role(plan.role_id or 0)
        return role.id if role and (role.mentionable or plan.pings_any_role) else None

    async def _catch_up(self, night: Night) -> None:
        with suppress(Refusal):  # A game that cannot be read must not hold up its night.
            await self._publisher.catch_up(night.game_ids[-1])

    async def _thread_for(self, night: Night) -> discord.Thread:
        """A thread for a night whose channel is busy, or a refusal that says why there is none."""
        guild = self._client.get_guild(night.plan.guild_id)
        if guild is None or guild.unavailable:
            # Just after a start, Discord has not sent its channels yet. The job comes back.
            raise Refusal("discord")
        channel = guild.get_channel(night.place_id)
        if not isinstance(channel, discord.TextChannel):
            raise Refusal("no-thread")
        if not channel.permissions_for(guild.me).send_messages_in_threads:
            raise Refusal("no-thread")
        words = self._words(await self._nights.evening(night))
        name = f"{words('title-night')} {night.day} {night.plan.at:%H:%M}"
        # A try that was cut short may have opened it already.
        if thread := discord.utils.get(channel.threads, name=name, owner_id=guild.me.id):
            return thread
        return await open_thread(channel, name)
