"""Keeps each table's public board up to date."""

import asyncio
import logging
import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

import discord
from cachetools import TTLCache

from bot.i18n import words_in
from bot.services.game import timing
from bot.services.game.table import Table
from bot.services.game.tables import Board
from bot.services.game.venues import Venue
from bot.services.hub import Services, Unavailable
from bot.services.locks import Locks
from bot.services.lockstep import next_stage
from bot.ui.boards import public_page, public_scene
from bot.ui.delivery.backoff import Backoff
from bot.ui.delivery.courier import Courier
from bot.ui.delivery.covering import Covering
from bot.ui.delivery.pictures import picture_mark, picture_of
from bot.ui.delivery.plan import plan_draw
from bot.ui.delivery.private import PrivateBoards
from bot.ui.game.dice import DiceFaces
from bot.ui.game.pings import called_people
from bot.ui.transport import errors
from bot.ui.transport.errors import DISCORD_ERRORS, OutOfReach, Withheld, means
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply

log = logging.getLogger(__name__)

_CURED_BY_POSTING = (errors.MESSAGE_GONE, errors.EDITS_RATIONED, errors.THREAD_ARCHIVED)
# If a turn is first drawn later than this after it began, its timer starts again.
_LATE_SECONDS = 3
_PARTY_EDIT_SECONDS = 2
_PRESENT_SECONDS = 60
_TRIES_FOR_A_CLOSED_BOARD = 8


class Publisher:
    """Draws public boards: one draw at a time for each table, and always of its newest state.

    A board that cannot be drawn now goes in `pending`, which the upkeep works through.
    """

    def __init__(
        self,
        services: Services,
        couriers: Mapping[Venue, Courier],
        faces: DiceFaces,
        command: str,
        private_boards: PrivateBoards,
        covering: Covering,
    ) -> None:
        self.covering = covering
        self._private_boards = private_boards
        self._services = services
        self._tables = services.tables
        self._couriers = couriers
        self._faces = faces
        self._command = command
        self.held_back = Locks()
        """The lock on each board's draws. Hold it to send a message that must come above that."""
        self._present = TTLCache[tuple[str, int], bool](
            math.inf, _PRESENT_SECONDS, services.clock.now
        )
        self.pending = Backoff(services.clock)

    async def draw(
        self, game_id: str, reply: Reply | None = None, *, force: bool = False, repost: bool = False
    ) -> bool:
        """Bring a board up to date, and say whether it is.

        `reply` is a tap on this game's board, or a command in its channel. `force` draws even
        what should be there already, and `repost` answers `reply` with a new board.
        """
        lock = self.held_back(game_id)
        if reply:
            reply.drew_board = True
            if lock.locked() and reply.tapped_id and not repost:
                reply.hurry()
        async with lock:
            try:
                reply = await self._prepare(game_id, reply, repost)
                while await self._draw(game_id, reply, force, repost):
                    force = repost = False
                table, board = await self._tables.with_board(game_id)
            except OutOfReach:
                self.pending.discard(game_id)
                return False
            except (*DISCORD_ERRORS, Unavailable) as error:
                await self._failed(game_id, error)
                return False
            self.pending.discard(game_id)
            if board.shown < table.revision:
                # The table changed during the draw, and in a party no tap will draw that change.
                self.pending.add(game_id, _PARTY_EDIT_SECONDS)
        return True

    async def catch_up(self, game_id: str, reply: Reply | None = None) -> None:
        """Draw what has changed. Within a party's round, changes share an edit.

        `reply` is any interaction in the game's channel, whose token a chat's board may need.
        """
        table, board = await self._tables.with_board(game_id)
        if reply and reply.channel_id == table.channel_id:
            self._couriers[table.venue].lend(table, board, reply)
        if board.shown >= table.revision:
            return
        if table.is_private and table.movers and 0 < timing.call(table) <= board.called:
            self.pending.add(game_id, _PARTY_EDIT_SECONDS)
        else:
            await self.draw(game_id)

    def heard_from(self, game_id: str, user_id: int) -> None:
        """Note a tap: a party's new round or a result need not ping someone who is looking."""
        self._present[game_id, user_id] = True

    async def give_up(self, game_id: str) -> None:
        """Stop trying to draw a board that is out of reach."""
        table, board = await self._tables.with_board(game_id)
        self._tables.note_board(game_id, board._replace(shown=table.revision))
        self.pending.discard(game_id)

    async def _prepare(self, game_id: str, reply: Reply | None, repost: bool) -> Reply | None:
        """Do what has to come before a draw, and give the reply if it can serve for that."""
        table, board = await self._tables.with_board(game_id)
        if reply and reply.channel_id != table.channel_id:
            await self._point_to_thread(table, reply)
            reply = None
        if reply:
            self._couriers[table.venue].lend(table, board, reply)
            if table.is_slow:
                self.heard_from(game_id, reply.user_id)
        table = await self._services.chats.move_computers(table)
        if table.is_private and not table.is_open:
            await self._private_boards.end(table)
        if reply and reply.tapped_id and not (repost or reply.tapped_private):
            await self._resolve_twin(table, board, reply, reply.tapped_id)
        return reply

    async def _draw(self, game_id: str, reply: Reply | None, force: bool, repost: bool) -> bool:
        """Draw once; true if that gave the player a fresh clock, which has to be drawn too."""
        table, before = await self._tables.with_board(game_id)
        courier = self._couriers[table.venue]
        can_edit = courier.can_edit(table, before)
        anew = repost or self._is_out_of_view(table, before, reply)
        plan = plan_draw(table, before, can_edit=can_edit, force=force, repost=anew)
        if plan.action == "skip":
            return False
        if plan.action == "wait":
            raise OutOfReach
        scene = public_scene(table, self._command, self._services.privacy.plain)
        await next_stage()
        page = public_page(scene, self._faces)
        if plan.pings or plan.only_to_ping:
            absent = await self._absent(table, list(plan.pings))
            plan = plan.pinging(absent)
            page.pings = await self._services.privacy.wanting_pings(absent)
        if page.content and not page.pings:
            page.mentions = await self._mentioned(table, before, reply)
        if plan.action == "post":
            board = await self._post_or_edit(table, plan.board, page, reply, repost and bool(reply))
        else:
            board = await self._edit_or_post(table, plan.board, page, reply)
        seen = board.shown
        if board.old_message_id:
            found = await courier.retire(table, board.old_message_id, reply)
            seen = 0 if repost and not found else seen
        self._tables.note_board(game_id, board._replace(old_message_id=None, shown=table.revision))
        if board.picture != before.picture:
            await self._tables.save_boards(game_id)  # Or a kill would have it sent again.
        if plan.board.called < before.called:
            await courier.undone(table, plan.call)
        return await self._refund_time(table, seen)

    def _is_out_of_view(self, table: Table, board: Board, reply: Reply | None) -> bool:
        """Whether a move was made on a board that some member's notes or pages have pushed up.

        Only a move brings it down, since until then they may be reading those.
        """
        if not reply or reply.tapped_id != board.message_id or board.shown >= table.revision:
            return False
        return not table.parked and self.covering.hides_tapped(table, reply, table.member_ids)

    async def _point_to_thread(self, table: Table, reply: Reply) -> None:
        """Turn the tapped lobby of a game that has moved to a thread into a link to that."""
        if reply.tapped_id and not reply.tapped_private and table.channel_id:
            words = words_in(table.options.language, self._command)
            with suppress(*DISCORD_ERRORS):  # Its next tap does this again.
                await reply.update(Page(words("moved-to-thread", thread=f"<#{table.channel_id}>")))

    async def _mentioned(self, table: Table, board: Board, reply: Reply | None) -> list[int]:
        """Whose mentions the board keeps highlighted, without pinging them again.

        A tap on the board brings that list with it, which spares a database read.
        """
        tapped = reply.interaction.message if reply else None
        if tapped and tapped.id == board.message_id:
            return [user.id for user in tapped.mentions]
        return await self._services.privacy.wanting_pings(called_people(table))

    async def _absent(self, table: Table, user_ids: list[int]) -> list[int]:
        """Those of these people who need a ping. A party's own boards are first moved on."""
        if not table.is_open:
            return [u for u in user_ids if (table.id, u) not in self._present]
        if table.timer.warned or not table.is_private:
            return user_ids
        moved = await asyncio.gather(*(self._private_boards.move_on(table, u) for u in user_ids))
        watching = {u for u, done in zip(user_ids, moved, strict=True) if done}
        return [u for u in user_ids if u not in watching or (table.id, u) not in self._present]

    async def _resolve_twin(self, table: Table, board: Board, reply: Reply, tapped_id: int) -> None:
        """If the tapped board is not the stored one, keep the newer of the two.

        A table can have two boards after a crash or a lost reply.
        """
        if tapped_id < (board.message_id or 0):
            await self._couriers[table.venue].retire(table, tapped_id, reply)
        elif tapped_id != board.message_id:
            if board.old_message_id:
                await self._couriers[table.venue].retire(table, board.old_message_id, reply)
            await self._moved(table, board._replace(picture=0), tapped_id)

    async def _edit_or_post(
        self, table: Table, board: Board, page: Page, reply: Reply | None
    ) -> Board:
        try:
            return await self._edit(table, board, page, reply)
        except discord.HTTPException as error:
            if not (means(error, *_CURED_BY_POSTING) or (reply and means(error, errors.FORBIDDEN))):
                raise
            # A result that has been up is only edited: a correction may come days later.
            unseen = board.shown < table.timer.version
            # Nor is a count of ghost games worth a new message, which might bury another game.
            gets_review = table.mode.has_review and not (table.tries.count or table.tries.beaten)
            fresh_result = table.phase == "finished" and (unseen or gets_review)
            if table.holds_channel or (fresh_result and not (table.parked or table.void)):
                if means(error, errors.MESSAGE_GONE):
                    # Nobody knows when it was deleted, so it counts as never shown.
                    board = board._replace(shown=0)
                    self._tables.note_board(table.id, board)
                return await self._post(table, board, page, reply, as_answer=False)
            if means(error, errors.EDITS_RATIONED) and board.shown < table.revision:
                raise
        return board

    async def _post_or_edit(
        self, table: Table, board: Board, page: Page, reply: Reply | None, as_answer: bool
    ) -> Board:
        courier = self._couriers[table.venue]
        try:
            return await self._post(table, board, page, reply, as_answer=as_answer)
        except courier.CANNOT_POST:
            if board.message_id is None:
                raise
            # No ping is possible, but the game can go on where it stands.
            return await self._edit(table, board._replace(called=timing.call(table)), page, reply)

    async def _edit(self, table: Table, board: Board, page: Page, reply: Reply | None) -> Board:
        if board.picture and board.picture == picture_mark(table):
            page = replace(page, keeps_picture=True)
        else:
            board, page = await self._pictured(table, board, page)
        assert board.message_id
        await self._couriers[table.venue].edit(table, board.message_id, page, reply)
        return board

    async def _pictured(self, table: Table, board: Board, page: Page) -> tuple[Board, Page]:
        """A board and its page with a new picture, or with none if none is due or to be had."""
        if mark := picture_mark(table):
            scene = public_scene(table, self._command, self._services.privacy.plain)
            if upload := await picture_of(scene, self._services):
                return board._replace(picture=mark), replace(page, upload=upload)
        return board._replace(picture=0), page

    async def _post(
        self, table: Table, board: Board, page: Page, reply: Reply | None, *, as_answer: bool
    ) -> Board:
        courier = self._couriers[table.venue]
        if reply and not as_answer:
            await reply.acknowledge()
        if board.old_message_id:
            # There is room to remember only one board that is still to be retired.
            await courier.retire(table, board.old_message_id, reply)
        if table.phase == "lobby":
            # Even a silent mention marks the channel, and guests have not agreed to play.
            page.mentions = ()
        board, page = await self._pictured(table, board, page)
        called = board._replace(called=max(timing.call(table), board.called))
        try:
            message_id = await courier.post(table, board, page, reply, as_answer)
        except Withheld as error:
            if error.bare_id:
                # It has pinged, so it is the board from now on, though it shows nothing yet.
                await self._moved(table, called, error.bare_id)
                if board.message_id:
                    await courier.retire(table, board.message_id, reply)
            raise
        self.covering.note(table.channel_id, message_id)
        return await self._moved(table, called, message_id)

    async def _moved(self, table: Table, board: Board, to: int) -> Board:
        """Commit a board's new message before the old one is retired."""
        moved = board._replace(message_id=to, old_message_id=board.message_id)
        # It counts as behind until then, so that a crash or a failed deletion is followed up.
        behind = min(board.shown, table.revision - 1)
        self._tables.note_board(table.id, moved._replace(shown=behind))
        await self._tables.save_boards(table.id)
        return moved

    async def _refund_time(self, table: Table, seen: int) -> bool:
        """Restart a timer that is paused or whose turn was drawn late, and say whether it was."""
        timer, now = table.timer, self._services.clock.now()
        if not table.movers or not (timer.deadline or timer.paused):
            return False
        # A parked game gets new timers, which its public board never shows.
        unseen = seen < min(timer.version, table.revision)
        late = unseen and now - timer.started_at > _LATE_SECONDS
        if not (late or timer.paused):
            return False
        await self._tables.change(
            table.id, lambda t: timing.restart(t, now) if t.timer == timer else t
        )
        return True

    async def _failed(self, game_id: str, error: Exception) -> None:
        log.warning("The board of game %s could not be drawn: %s", game_id, error)
        failures = self.pending.failed(game_id)
        if means(error, errors.OUTAGE):
            return
        table, board = await self._tables.with_board(game_id)
        if isinstance(error, Withheld) and error.bare_id:
            # It counts as never shown, so it is tried again and the turn gets a full clock.
            self._tables.note_board(game_id, board._replace(shown=0))
        if (gone := means(error, errors.CHANNEL_GONE)) and table.holds_channel:
            table = await self._services.lobbies.close(game_id)
        if (gone or failures >= _TRIES_FOR_A_CLOSED_BOARD) and not table.holds_channel:
            await self.give_up(game_id)
