"""The Discord client: wires the layers together, and starts and stops them."""

import asyncio
import pkgutil
from contextlib import suppress
from typing import Any

import discord
from discord.ext import commands

from bot.clock import Clock
from bot.commands import Commands
from bot.config import Settings
from bot.errors import Outage
from bot.i18n import Words, words_in
from bot.services.game.venues import CHAT, SERVER
from bot.services.hub import Services
from bot.services.safekeeping import keep_safe
from bot.store.drivers.claims import Claim
from bot.store.drivers.connect import locate
from bot.store.drivers.database import Unavailable
from bot.store.queries import games
from bot.store.shards import Shards
from bot.ui.delivery.chat_courier import ChatCourier
from bot.ui.delivery.covering import Covering
from bot.ui.delivery.poster import Poster
from bot.ui.delivery.private import PrivateBoards
from bot.ui.delivery.publisher import Publisher
from bot.ui.delivery.router import Router
from bot.ui.delivery.server_courier import ServerCourier
from bot.ui.delivery.upkeep import Upkeep
from bot.ui.game.dice import DiceFaces
from bot.ui.transport import permissions
from bot.ui.transport.internals import however_long
from bot.ui.transport.monitor import Health, Monitor
from bot.ui.transport.tasks import Tasks

COGS = (
    "start",
    "play",
    "real",
    "seats",
    "corrections",
    "guests",
    "games",
    "daily",
    "reminders",
    "sharing",
    "ghosts",
    "standings",
    "coach",
    "drills",
    "manual",
    "me",
    "admin",
    "bans",
    "export",
    "nights",
    "seasons",
    "status",
    "hello",
    "chats",
    "gateway",
)
"""The modules in `cogs`. Each has a cog of its own name."""

_TAPS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_SHUTDOWN_SECONDS = 5
_OVERDUE_SECONDS = 10
_FIRST_RESYNC_SECONDS, _LONGEST_RESYNC_SECONDS = 5, 300


class Dicecup(commands.AutoShardedBot):
    """The bot. `login` opens the database once Discord accepts the token, and `close` closes it."""

    services: Services
    publisher: Publisher
    poster: Poster
    private_boards: PrivateBoards
    router: Router
    slash: Commands

    def __init__(self, settings: Settings, clock: Clock | None = None) -> None:
        self.monitor = Monitor()
        optional: dict[str, Any] = {
            "shard_ids": settings.shard_ids and list(settings.shard_ids),
            "http_trace": self.monitor.http_trace() if settings.metrics_port else None,
        }
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=settings.shard_count,
            **optional,
        )
        self.settings = settings
        self.clock = clock or Clock()
        self.tasks = Tasks()
        self.faces = DiceFaces()
        self._upkeep: asyncio.Task[None] | None = None
        self._warming: asyncio.Task[None] | None = None
        self._shutdown: asyncio.Task[None] | None = None
        self._resync: asyncio.Task[None] | None = None
        self._ousted: Outage | None = None

    @property
    def invite_url(self) -> str:
        """A link that asks only for the permissions in use."""
        return discord.utils.oauth_url(self.application_id or 0, permissions=permissions.INVITE)

    @property
    def own_shards(self) -> Shards:
        """The shards that this process runs, connected or not."""
        count = self.shard_count or 1
        return Shards(count, frozenset(self.shard_ids or range(count)))

    def words(self, language: str, plain: bool = False) -> Words:
        """The words of one language."""
        return words_in(language, self.settings.command_name, plain)

    async def setup_hook(self) -> None:
        """Open the database, load the cogs and start the upkeep."""
        name, faces = self.settings.command_name, self.faces
        location = locate(self.settings.database_url, self.settings.backup_dir, self.clock)
        db = await location.open(Claim(self.own_shards, self._give_way))
        self.services = Services(db, self.clock)
        keep_safe(location, self.services.jobs, self.clock)
        await self.services.privacy.read_plain()
        couriers = {SERVER: ServerCourier(self, self.clock), CHAT: ChatCourier(self.services, name)}
        covering = Covering()
        self.private_boards = PrivateBoards(self.services, faces, covering)
        self.publisher = Publisher(
            self.services, couriers, faces, name, self.private_boards, covering
        )
        self.poster = Poster(self, self.services)
        self.router = Router(
            self.services, self.publisher, self.private_boards, self.tasks, self.monitor, name
        )
        self.slash = Commands(self.tree, self.router, name)
        for cog in COGS:
            await self.add_cog(pkgutil.resolve_name(f"cogs.{cog}:{cog.title()}")(self))
        self.router.require_handlers()
        if 0 in self.own_shards.ids:
            await self._sync()
            self._resync = asyncio.create_task(self._sync_until_done())
        with however_long():
            self.tasks.start(faces.upload(self))
        upkeep = Upkeep(self.services, self.publisher, self.tasks, self.router.bursts)
        self._upkeep = asyncio.create_task(upkeep.run())
        self._warming = asyncio.create_task(self._keep_warm())

    async def connect(self, *, reconnect: bool = True) -> None:
        """Play until closed, or until another process has taken these shards."""
        await super().connect(reconnect=reconnect)
        if self._ousted:
            raise self._ousted

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Route taps and forms; the command tree takes the commands."""
        if interaction.type in _TAPS:
            await self.router.tap(interaction)

    async def health(self) -> Health:
        """How this process's shards and games are doing."""
        if self._upkeep is None:
            return Health(connected=False, open_games=0, overdue=0)
        shards, overdue_at = self.own_shards, self.clock.now() - _OVERDUE_SECONDS
        workload = await games.workload(self.services.db, shards, overdue_at)
        return Health(self.services.uptime.shards == shards, *workload)

    async def close(self) -> None:
        """Finish the moves in progress, then leave Discord and the database."""
        self._shutdown = self._shutdown or asyncio.create_task(self._shut_down())
        await asyncio.shield(self._shutdown)

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def _keep_warm(self) -> None:
        """Build solvers' tables ahead of need. It is outside `tasks`, so no stop waits."""
        with suppress(Unavailable):  # Each table still names its rules as it opens.
            await self.services.guilds.expect_usual_rules(self.own_shards)
        await self.services.solvers.keep_warm()

    async def _sync(self) -> None:
        await self.slash.sync(self.services.db, self.application_id or 0)

    async def _sync_until_done(self) -> None:
        """Retry a failed sync of the commands, waiting longer each time.

        Meanwhile the bot plays on, since posted buttons and earlier commands still work.
        """
        seconds = _FIRST_RESYNC_SECONDS
        while self.slash.failing:
            await self.clock.sleep(seconds)
            await self.tasks.start(self._sync())
            seconds = min(2 * seconds, _LONGEST_RESYNC_SECONDS)

    def _give_way(self, cause: Outage) -> None:
        self._ousted = cause
        self._shutdown = self._shutdown or asyncio.create_task(self._shut_down())

    async def _shut_down(self) -> None:
        for loop in filter(None, (self._upkeep, self._resync, self._warming)):
            loop.cancel()
        await self.tasks.finish(_SHUTDOWN_SECONDS)
        try:
            await super().close()
        finally:
            if hasattr(self, "services"):
                await self.tasks.finish(0)
                with suppress(Unavailable):
                    await self.services.tables.save_boards()
                await self.services.db.close()
