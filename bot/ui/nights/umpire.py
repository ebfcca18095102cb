"""Opens a cup's matches in threads, says how each ended, and keeps its bracket posted."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord
from cachetools import TTLCache

from bot.engine.errors import Refusal
from bot.i18n import Words
from bot.services.hub import Services
from bot.services.nights.night import CHECK_SECONDS, Match, Night
from bot.services.nights.service import Evening
from bot.ui.delivery.poster import Poster
from bot.ui.delivery.publisher import Publisher
from bot.ui.delivery.threads import has_threads, open_thread
from bot.ui.nights.cup_posts import bracket_post, match_page, thread_names
from bot.ui.transport.errors import MEMBER_GONE, TRY_AGAIN, means

log = logging.getLogger(__name__)

# A match takes five requests to open. This spreads a large round, and leaves room for play.
_MATCHES_A_RUN = 3
_BRACKETS_KEPT = 10_000


class Umpire:
    """Does on Discord what a cup's last step calls for. The caller holds the cup's lock."""

    def __init__(
        self, client: discord.Client, services: Services, publisher: Publisher, poster: Poster
    ) -> None:
        self._client = client
        self._services = services
        self._nights = services.nights
        self._publisher = publisher
        self._poster = poster
        self.shown = TTLCache[str, object](_BRACKETS_KEPT, CHECK_SECONDS / 2, services.clock.now)
        """What each bracket showed. Once that is forgotten it is drawn again, or brought back."""

    async def run(self, night: Night, words: Words) -> Night | None:
        """Tell the matches' news, open the next few, and draw the bracket. None if it is gone."""
        guild = self._client.get_guild(night.plan.guild_id)
        if guild is None or guild.unavailable:
            # Just after a start, Discord has not sent its channels yet. The job comes back.
            raise Refusal("discord")
        if (channel := guild.get_channel(night.plan.channel_id)) is None:
            await self._nights.forget(night)
            return None
        for match in [each for each in night.matches if each.news]:
            night = await self._tell(night, match, words)
        if not night.matches and night.id not in self.shown:
            await self._draw(night, channel, words)
        now = self._services.clock.now()
        for number in night.openable(now)[:_MATCHES_A_RUN]:
            if await self._withdraw_leavers(night, number, guild):
                continue
            try:
                thread_id = await self._thread(night, number, channel, words)
            except Refusal as refusal:
                if refusal.code == "threads-too-fast":
                    night = await self._nights.wait_for_threads(night)
                else:
                    night = await self._nights.put_off(night)
                break
            night = await self._nights.deal(night, number, thread_id)
            for game_id in night.games_before(number):
                await self._catch_up(game_id)
            if (match := night.match(number)).news:
                night = await self._tell(night, match, words)
        if night.threads_at and not night.unopened:
            night = await self._nights.stop_waiting_for_threads(night)
        if night.barred or not night.openable(now):
            await self._draw(night, channel, words)
        return night

    async def _withdraw_leavers(self, night: Night, number: int, guild: discord.Guild) -> bool:
        """Take out those of a new match's players who have left the server; true if any has."""
        if night.match(number).live:
            return False
        entrants, any_left = (await self._nights.evening(night)).entrants, False
        for seed in entrants.keys() & night.begun().sides(number):
            try:
                await guild.fetch_member(entrants[seed].user_id)
            except discord.NotFound as error:
                if not means(error, MEMBER_GONE):
                    raise
                await self._nights.withdraw(night, entrants[seed].user_id)
                any_left = True
        return any_left

    async def _thread(self, night: Night, number: int, channel: object, words: Words) -> int:
        """A thread for a match, or a refusal that says why there is none."""
        if thread_id := night.match(number).thread_id:
            return thread_id
        if not has_threads(channel):
            raise Refusal("no-thread")
        names = thread_names(await self._nights.evening(night), number, words)
        for thread in channel.threads:
            # A try that was cut short may have opened it already.
            ours = thread.name in names and thread.owner_id == channel.guild.me.id
            if ours and not await self._services.tables.in_channel(thread.id):
                return thread.id
        try:
            return (await open_thread(channel, names[0])).id
        except Refusal as refusal:
            if refusal.code != "thread-name":
                raise
        return (await open_thread(channel, names[1])).id

    async def _tell(self, night: Night, match: Match, words: Words) -> Night:
        """Post a match's news in its thread: above its first board, or below its result."""
        evening, game_id = await self._nights.evening(night), match.game_id or ""
        page = match_page(evening, match, words)
        page.pings = await self._services.privacy.wanting_pings(list(page.pings))
        if match.news == "over":
            await self._catch_up(game_id)
        kind, subject = (
            f"{night.id} match {match.number}",
            f"{match.games} {match.news} {match.thread_id}",
        )
        async with self._publisher.held_back(game_id):
            with _unless_refused(evening):
                if thread_id := match.thread_id:
                    await self._poster.announce(night.plan.guild_id, kind, subject, thread_id, page)
        await self._catch_up(game_id)
        return await self._nights.match_told(night, match.number)

    async def _draw(self, night: Night, channel: discord.abc.GuildChannel, words: Words) -> None:
        evening, plan = await self._nights.evening(night), night.plan
        threads = [(match.number, match.thread_id) for match in night.matches]
        held_up = night.barred, bool(night.threads_at)
        showing = night.bracket, evening.entrants, threads, night.stage, held_up
        if self.shown.get(night.id) == showing:
            return
        granted = channel.permissions_for(channel.guild.me)
        page = await asyncio.to_thread(bracket_post, evening, words, granted.attach_files)
        post = await self._services.posts.about(plan.guild_id, f"{night.id} bracket", "bracket")
        # Each new thread puts a notice in the channel, and ids are in order of time.
        buried = any((thread_id or 0) > (post.message_id or 0) for _, thread_id in threads)
        anew = buried and granted.send_messages
        with _unless_refused(evening):
            await self._poster.keep(post, plan.channel_id, page, anew=anew)
        self.shown[night.id] = showing

    async def _catch_up(self, game_id: str) -> None:
        with suppress(Refusal):  # A game that cannot be read must not hold up its cup.
            await self._publisher.catch_up(game_id)


@contextmanager
def _unless_refused(evening: Evening) -> Iterator[None]:
    """Go on without a post that Discord will not take. One that may still work is tried again."""
    try:
        yield
    except discord.HTTPException as error:
        if means(error, *TRY_AGAIN):
            raise
        log.warning("Server %s's cup could not post: %s", evening.night.plan.guild_id, error)
