"""Opening a table: `/yahtzee start`, Rematch, and a new table in a thread."""

from collections import deque
from dataclasses import replace

import discord

from bot.client import Dicecup
from bot.cog import Cog, require_allowed_channel
from bot.engine.errors import Refusal
from bot.engine.rulesets import RULE_SETS
from bot.services.locks import Locks
from bot.services.table import Options, Player, Table
from bot.services.timing import PACES
from bot.solver.computer import LEVELS
from bot.ui.games import busy_page
from bot.ui.ids import control_id
from bot.ui.names import tidy
from bot.ui.page import Page
from bot.ui.reply import Reply


class Start(Cog):
    """Opens lobbies."""

    async def cog_load(self) -> None:
        """Add the command and the controls."""
        self._offers = Locks()
        self._taken_offers: deque[int | None] = deque(maxlen=1000)
        modes = ("turns", "party")
        self.bot.slash.add(
            self.start,
            choices={"rules": RULE_SETS, "pace": PACES, "computer": LEVELS, "mode": modes},
        )
        self.bot.router.actions.update(rematch=self.rematch, thread=self.thread)

    async def start(
        self,
        reply: Reply,
        rules: str | None = None,
        pace: str | None = None,
        computer: str | None = None,
        mode: str = "turns",
        hints: bool = False,
    ) -> None:
        """Open a lobby here."""
        settings, language = await self.place(reply)
        require_allowed_channel(reply, settings)
        rules = rules or settings.default_rules(language)
        options = Options(rules, language, pace or settings.pace, mode, hints)
        levels = [computer] if computer else []
        if occupant := await self._open_here(reply, options, levels):
            await self._point_to(reply, occupant, options, levels)

    async def rematch(self, reply: Reply, game_id: str) -> None:
        """Open a lobby like an earlier game's, or join the one that someone just opened."""
        earlier = await self.tables.get(game_id)
        settings, _ = await self.place(reply)
        require_allowed_channel(reply, settings)
        options = replace(earlier.options, language=settings.language or earlier.options.language)
        levels = [player.level for player in earlier.players if player.level]
        occupant = await self._open_here(reply, options, levels, game_id)
        if occupant and occupant.rematch_of == game_id and occupant.phase == "lobby":
            await self.services.lobbies.join(occupant.id, reply.player)
            await reply.note("rematch-joined")
            await self.publisher.draw(occupant.id)
        elif occupant:
            await self._point_to(reply, occupant, options, levels)

    async def thread(
        self, reply: Reply, rules: str, pace: str, mode: str, hints: str, level: str
    ) -> None:
        """Open the lobby that a busy channel had no room for, in a new thread."""
        settings, language = await self.place(reply)
        require_allowed_channel(reply, settings)
        channel, offer = reply.interaction.channel, reply.tapped_id
        async with self._offers(offer):
            if offer in self._taken_offers or not isinstance(channel, discord.TextChannel):
                raise Refusal("stale")
            await self.services.lobbies.require_room(reply.guild_id, reply.player)
            name = self.bot.words(language)("thread-name", name=tidy(reply.player.name))
            try:
                thread = await channel.create_thread(
                    name=name, type=discord.ChannelType.public_thread
                )
            except discord.Forbidden:
                raise Refusal("no-thread") from None
            self._taken_offers.append(offer)
            options = Options(rules, language, pace, mode, hints == "1")
            table = await self._open(reply, thread.id, options, [level] if level else [])
            await self.publisher.draw(table.id)
            await reply.update(Page(reply.words("thread-opened", thread=thread.mention)))

    async def _open(
        self,
        reply: Reply,
        channel_id: int,
        options: Options,
        levels: list[str],
        rematch_of: str | None = None,
    ) -> Table:
        players = [reply.player, *(Player(None, level=level) for level in levels)]
        table, parked = await self.services.lobbies.open(
            reply.guild_id, channel_id, options, players, rematch_of
        )
        if parked:
            self.publisher.pending.add(parked.id)
        return table

    async def _open_here(
        self, reply: Reply, options: Options, levels: list[str], rematch_of: str | None = None
    ) -> Table | None:
        """Answer with a new lobby, or give the game that is in the way."""
        try:
            table = await self._open(reply, reply.channel_id, options, levels, rematch_of)
        except Refusal as refusal:
            if refusal.code != "channel-busy":
                raise
            return await self.tables.get(str(refusal.data["game"]))
        await self.publisher.draw(table.id, reply, repost=True)
        return None

    async def _point_to(
        self, reply: Reply, occupant: Table, options: Options, levels: list[str]
    ) -> None:
        # The link must not lead to a board that has been deleted.
        reply.drew_board = await self.publisher.draw(occupant.id, force=True)
        thread_id = None
        if _may_open_thread(reply.interaction):
            settings = (options.rules, options.pace, options.mode, int(options.hints))
            thread_id = control_id("thread", *settings, levels[0] if levels else "")
        table, board = await self.tables.with_board(occupant.id)
        await reply.private(busy_page(table, board, thread_id, reply.words))


def _may_open_thread(interaction: discord.Interaction) -> bool:
    """The bot opens no thread that the member could not have opened themselves."""
    plain_channel = interaction.channel and interaction.channel.type is discord.ChannelType.text
    return bool(plain_channel) and interaction.permissions.create_public_threads


async def setup(bot: Dicecup) -> None:
    """Load the cog."""
    await bot.add_cog(Start(bot))
