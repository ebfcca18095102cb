"""Remind me: the switch on a daily result, and each evening's messages."""

import logging

import discord

from bot.cog import Cog, handles
from bot.services.posts import REMINDER, Post
from bot.services.reminders import Batch, Evening, Reminder
from bot.steps.reminders import switch_reminder
from bot.ui.daily.reminders import place_for, reminder_page
from bot.ui.transport import actions, errors
from bot.ui.transport.errors import means
from bot.ui.transport.reply import Reply

log = logging.getLogger(__name__)

_PER_TICK = 2


class Reminders(Cog):
    """Reminds those who asked, shortly before the day closes."""

    async def cog_load(self) -> None:
        """Add the job."""
        self._reminders, self._posts = self.services.reminders, self.services.posts
        self.services.jobs.add(self.bot.poster.job(REMINDER, self._remind, _PER_TICK))

    @handles(actions.REMIND)
    async def _switch(self, reply: Reply, game_id: str, wanted: str) -> None:
        await switch_reminder(self, reply, wanted == "on")
        await self.bot.private_boards.show(reply, game_id)

    @handles(actions.STOP_REMINDING)
    async def _stop(self, reply: Reply) -> None:
        await self._reminders.stop(reply.guild_id, reply.user_id)
        await reply.note("reminder-stopped")

    @Cog.listener("on_guild_remove")
    @Cog.listener("on_guild_join")
    async def _forget(self, guild: discord.Guild) -> None:
        """Reminders end when the bot is put out. If it missed that, it learns on coming back."""
        with self.listening():
            await self._reminders.stop_all(guild.id)

    async def _remind(self, post: Post, guild: discord.Guild) -> None:
        evening = await self._reminders.evening(guild.id)
        if not await self._reminders.settle(evening):
            await self._posts.drawn(post, None)
        elif self.services.clock.now() < evening.begins_at:
            await self._posts.drawn(post, evening.begins_at)
        else:
            await self._send_all(guild, evening, post.language)
            await self._posts.drawn(post, evening.closes_at)

    async def _send_all(self, guild: discord.Guild, evening: Evening, language: str) -> None:
        """One message at a time, each for whoever is owed one at that moment."""
        settings = await self.services.guilds.settings(guild.id)
        places: dict[int, int | None] = {}
        closed: set[int] = set()
        while True:
            batch = await self._reminders.unfinished(evening)
            if batch and not await self._send(evening, batch, settings.language or language):
                closed.add(batch.channel_id)
                places = {who: where for who, where in places.items() if where not in closed}
            by_channel: dict[int, list[int]] = {}
            for each in await self._reminders.owed(evening):
                if each.user_id not in places:
                    places[each.user_id] = await self._place(guild, each, closed)
                if channel_id := places[each.user_id]:
                    by_channel.setdefault(channel_id, []).append(each.user_id)
            if not by_channel:
                return
            await self._reminders.gather(evening, *min(by_channel.items()))

    async def _place(self, guild: discord.Guild, wish: Reminder, closed: set[int]) -> int | None:
        """Where a member can be reminded. One who has left the server is reminded no more."""
        try:
            member = await guild.fetch_member(wish.user_id)
        except discord.NotFound:
            await self._reminders.stop(guild.id, wish.user_id)
            return None
        settings = await self.services.guilds.settings(guild.id)
        return place_for(member, settings, wish.channel_id, wish.parent_id, closed)

    async def _send(self, evening: Evening, batch: Batch, language: str) -> bool:
        """Send a message; false if its channel will not take it, so that another has to."""
        guild_id, page = evening.guild_id, reminder_page(evening, batch, self.bot.words(language))
        try:
            await self.bot.poster.announce(guild_id, REMINDER, batch.id, batch.channel_id, page)
        except discord.HTTPException as error:
            if means(error, *errors.TRY_AGAIN):
                raise
            log.warning("A reminder in server %s was refused: %s", guild_id, error)
            # With a nonce left, an earlier try may have arrived before the channel closed.
            if not (await self._posts.about(guild_id, REMINDER, batch.id)).nonce:
                await self._reminders.refused(evening)
                return False
        await self._reminders.sent(evening, batch)
        return True
