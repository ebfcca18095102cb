"""Runs every command and tap, and sees that each is answered whatever happens."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.engine.errors import Outdated, Refusal
from bot.services.hub import Services, Unavailable, watch_writes
from bot.ui.delivery.bursts import Bursts
from bot.ui.delivery.double_taps import DoubleTaps
from bot.ui.delivery.private import PrivateBoards
from bot.ui.delivery.publisher import Publisher
from bot.ui.game.plain import as_text
from bot.ui.transport import actions, ids
from bot.ui.transport.errors import DISCORD_ERRORS
from bot.ui.transport.ids import Action, AnyAction
from bot.ui.transport.monitor import Monitor
from bot.ui.transport.obstacles import (
    NotPermitted,
    cure,
    is_shut_out,
    lacks_bot,
    require_admin,
    unreadable,
)
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply
from bot.ui.transport.tasks import Tasks

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[None]]
_UNKNOWN = Action[()]("")


class Router:
    """Finds and runs an interaction's handler, and turns any error into a private note.

    A tap's handler gets the `Reply` and then the arguments in the control's id.
    """

    def __init__(
        self,
        services: Services,
        publisher: Publisher,
        private_boards: PrivateBoards,
        tasks: Tasks,
        monitor: Monitor,
        command: str,
    ) -> None:
        self._services = services
        self._publisher = publisher
        self._private_boards = private_boards
        self._tasks = tasks
        self._monitor = monitor
        self._command = command
        self.bursts = Bursts(tasks)
        self._double_taps = DoubleTaps()
        self.handlers: dict[str, dict[AnyAction, Handler]] = {}
        """By the action's name, and then by the action, since several may have one name."""

    def bind(self, action: AnyAction, handler: Handler) -> None:
        """Give an action its one handler."""
        if self.handlers.setdefault(action.name, {}).setdefault(action, handler) != handler:
            raise LookupError(f"{action} has two handlers")

    def require_handlers(self) -> None:
        """Fail if any declared action has no handler."""
        for name, action in vars(actions).items():
            if isinstance(action, Action) and action not in self.handlers.get(action.name, ()):
                raise LookupError(f"The action {name} has no handler")

    async def tap(self, interaction: discord.Interaction) -> None:
        """Handle a button, a menu or a form."""
        data: Any = interaction.data
        name, parts = ids.parse(data["custom_id"])
        action, handler, arguments = self._find(name, parts)
        parts = parts[1:] if action.under else parts

        async def act(reply: Reply) -> None:
            if action.for_admins:
                require_admin(reply)
            try:
                await handler(reply, *arguments)
            except Outdated:
                if action.redraws:
                    await self._redraw_outdated(reply, parts[0])
                raise

        async def handle(reply: Reply) -> None:
            if not await self._double_taps.run(reply, action, data["custom_id"], act):
                await self._clear_dropped_pick(reply)

        admit = [] if action.opens_form else [self.bursts.admit]
        after = self._warn_admin if action.places_post else partial(self._tend_chat, parts)
        await self._run(interaction, *admit, handle, after)

    async def command(
        self, interaction: discord.Interaction, handler: Handler, *, for_admins: bool = False
    ) -> None:
        """Handle a slash command, and take the chance to check on the channel's board."""
        warn = [self._warn_admin] if for_admins else []
        await self._run(interaction, handler, self._tend_board, *warn)

    def _find(self, name: str, parts: list[str]) -> tuple[AnyAction, Handler, tuple[Any, ...]]:
        """The action of this name whose arguments an id has, with its handler and those."""
        for action, handler in self.handlers.get(name, {}).items():
            if (arguments := action.read(parts)) is not None:
                return action, handler, arguments
        return _UNKNOWN, unknown, ()

    async def _run(self, interaction: discord.Interaction, *steps: Handler) -> None:
        plain = interaction.user.id in self._services.privacy.plain
        reply = Reply(interaction, self._command, self._monitor, as_text if plain else None)
        self._publisher.covering.watch(reply)
        self._tasks.count_this()
        wrote = watch_writes()
        for step in (*steps, Reply.finish):
            try:
                await step(reply)
            except Exception as error:
                refusal = self._as_refusal(error, wrote.is_set())
                if reply.usable:
                    with suppress(*DISCORD_ERRORS):
                        await self._refuse(reply, refusal)

    async def _refuse(self, reply: Reply, refusal: Refusal) -> None:
        await self._redraw_tapped_board(reply)
        if isinstance(refusal, NotPermitted) and lacks_bot(reply.interaction):
            await reply.private(Page(cure(reply.interaction, reply.words)))
        else:
            await reply.note(f"error-{refusal.code}", **refusal.data)

    async def _redraw_outdated(self, reply: Reply, game_id: str) -> None:
        if not reply.tapped_private:
            await self._publisher.draw(game_id, reply, force=True)
        elif (await self._services.tables.get(game_id)).is_private:
            await self._private_boards.show(reply, game_id)

    async def _clear_dropped_pick(self, reply: Reply) -> None:
        """See that a dropped pick leaves its menu, and that no old controls come back with that."""
        await self._redraw_tapped_board(reply)
        if reply.leaves_pick:
            # `Reply` will put back this message's controls, which the first tap may have replaced.
            # So it gets the message as it is now, or else none.
            reply.interaction.message = None
            await reply.acknowledge()
            with suppress(*DISCORD_ERRORS):
                reply.interaction.message = await reply.interaction.original_response()

    async def _redraw_tapped_board(self, reply: Reply) -> None:
        """Redraw the board to clear a refused pick from its menu.

        `Reply` would clear it by putting back the controls as they were tapped, but other players
        may have moved since.
        """
        if reply.tapped_private or not reply.leaves_pick:
            return
        with suppress(Unavailable, Refusal):
            if table := await self._services.tables.in_channel(reply.channel_id):
                _, board = await self._services.tables.with_board(table.id)
                if board.message_id == reply.tapped_id:
                    reply.drew_board = await self._publisher.draw(table.id, reply, force=True)

    def _as_refusal(self, error: Exception, saved: bool) -> Refusal:
        if isinstance(error, Refusal):
            return error
        if isinstance(error, Unavailable):
            log.error("The database is unavailable: %s", error)
            self._services.uptime.interrupted()
            return Refusal("database")
        if isinstance(error, DISCORD_ERRORS):
            log.warning("Discord failed a request: %s", error)
            return Refusal("discord-saved") if saved else Refusal("discord")
        log.error("An interaction failed", exc_info=error)
        return Refusal("unexpected")

    async def _tend_board(self, reply: Reply) -> None:
        """After a command, redraw the channel's board and report any missing access.

        Nothing tells the bot of a deleted board or a lost permission, so each command checks.
        """
        shut_out = is_shut_out(reply.interaction)
        if reply.drew_board and not shut_out:
            return
        with suppress(Unavailable):
            table = await self._services.tables.in_channel(reply.channel_id)
            if table and not reply.drew_board:
                await self._publisher.draw(table.id, reply, force=True)
            if table and shut_out and reply.venue.has_bot:
                await reply.private(Page(cure(reply.interaction, reply.words)))

    async def _warn_admin(self, reply: Reply) -> None:
        """Name the channels in which a post could go missing."""
        guild = reply.interaction.client.get_guild(reply.guild_id)
        if not (guild and reply.interaction.permissions.manage_guild and reply.usable):
            return
        with suppress(Unavailable):
            in_use = await self._services.posts.channels(guild.id)
            # The daily game's first post may be yet to come.
            daily = (await self._services.guilds.settings(guild.id)).daily_channel or 0
            if channels := unreadable(guild, [reply.channel_id, daily, *in_use]):
                await reply.note("missing-history", channels=", ".join(channels))

    async def _tend_chat(self, parts: list[str], reply: Reply) -> None:
        """After a tap in a chat, use its token to bring the chat's boards up to date.

        It may be the only way to reach them for days.
        """
        if reply.venue.has_bot or reply.drew_board:
            return
        tables = self._services.tables
        with suppress(Unavailable):
            for tapped in await tables.readable([] if reply.tapped_private else parts[:1]):
                # The tap is on a board of this game. If that has been replaced, this deletes it.
                await self._publisher.draw(tapped.id, reply)
            if table := await tables.in_channel(reply.channel_id):
                await self._publisher.catch_up(table.id, reply)


async def unknown(reply: Reply) -> None:
    """The answer to a command or a control that this release does not have."""
    raise Refusal("unknown")
