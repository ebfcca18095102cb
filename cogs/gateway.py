"""What Discord tells the bot unasked: connections come and go, and so do channels and servers."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import discord

from bot.cog import Cog
from bot.services.hub import Unavailable
from bot.services.jobs import JobKind, Shards
from bot.ui.transport.errors import DISCORD_ERRORS, SHUT_OUT
from bot.ui.transport.internals import limit_silence, quiet_on


class Gateway(Cog):
    """Keeps the uptime, and closes games that nobody can reach any more."""

    async def cog_load(self) -> None:
        """See that silence, after a request or on the gateway, is noticed; and add the job."""
        limit_silence(self.bot)
        self.services.uptime.quiet_on = partial(quiet_on, self.bot)
        self._untidy: set[int] = set()
        self.services.jobs.add(JobKind(self._due_to_tidy, self._tidy, "shard {}".format, 1))

    @Cog.listener("on_shard_connect")
    @Cog.listener("on_shard_resumed")
    async def shard_up(self, shard_id: int) -> None:
        """Clocks on this shard run again."""
        self.services.uptime.connected(shard_id, self.bot.own_shards.count)

    @Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        """Clocks on this shard stop."""
        self.services.uptime.disconnected(shard_id)

    @Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        """Catch up with the servers that went while the bot was away."""
        with self._or_later(shard_id):
            await self._tidy(shard_id)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Close the server's games."""
        await self._lose(guild.id)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        """Close the channel's game. discord.py reports its active threads one by one."""
        await self._lose(channel.guild.id, [channel.id])

    @Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        """Close the thread's game."""
        await self._lose(thread.guild_id, [thread.thread_id])

    @Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        """Draw a board that was waiting for the bot to be let in."""
        with self.listening():
            if table := await self.tables.in_channel(thread.id):
                await self.publisher.catch_up(table.id)

    async def _is_uninstalled(self, guild_id: int) -> bool:
        """Whether a server that the bot is not in has removed its commands too.

        A server can have the commands without the bot, and then Discord lets the bot list them.
        """
        try:
            await self.bot.tree.fetch_commands(guild=discord.Object(guild_id))
        except DISCORD_ERRORS as error:
            return isinstance(error, SHUT_OUT)
        return False

    async def _due_to_tidy(self, shards: Shards, limit: int) -> list[int]:
        return sorted(self._untidy & shards.ids)[:limit]

    async def _tidy(self, shard_id: int) -> None:
        shard = Shards(self.bot.own_shards.count, frozenset([shard_id]))
        for guild_id in await self.services.lobbies.servers_at_play(shard):
            if self.bot.get_guild(guild_id) is None and await self._is_uninstalled(guild_id):
                await self._close(guild_id)
        self._untidy.discard(shard_id)

    @contextmanager
    def _or_later(self, shard_id: int) -> Iterator[None]:
        """If the database is unavailable, leave the shard for a job to tidy later."""
        self.bot.tasks.count_this()
        try:
            yield
        except Unavailable:
            self._untidy.add(shard_id)

    async def _close(self, guild_id: int, channel_ids: list[int] | None = None) -> None:
        for table in await self.services.lobbies.close_all(guild_id, channel_ids):
            await self.publisher.give_up(table.id)

    async def _lose(self, guild_id: int, channel_ids: list[int] | None = None) -> None:
        with self._or_later(self.bot.own_shards.id_of(guild_id)):
            await self._close(guild_id, channel_ids)
