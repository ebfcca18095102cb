"""The controls that rename a guest."""

from bot.cog import Cog, handles
from bot.engine.errors import Refusal
from bot.services.game.guests import Guest
from bot.services.game.table import Table
from bot.ui.boards import scene_of
from bot.ui.real import renaming
from bot.ui.real.guests import read_name
from bot.ui.text.names import bold
from bot.ui.transport import actions
from bot.ui.transport.form import filled_in
from bot.ui.transport.page import Button, Page
from bot.ui.transport.reply import Reply


class Guests(Cog):
    """A guest's own member renames them in all games; another member, only in an open one."""

    @handles(actions.RENAME)
    async def _ask_at_table(self, reply: Reply, game_id: str) -> None:
        scene = scene_of(await self._table(reply, game_id), reply.words)
        if not (form := renaming.form_at_table(scene, reply.user_id)):
            raise Refusal("not-your-guest")
        await reply.form(form)

    @handles(actions.RENAME_OWN)
    async def _ask_member(self, reply: Reply, user_id: int) -> None:
        if user_id != reply.user_id:
            raise Refusal("not-your-guest")
        if not (guests := await self.services.guests.of(user_id)):
            raise Refusal("no-such-guest")
        await reply.form(renaming.form_for_member(user_id, guests, reply.words))

    @handles(actions.RENAMED)
    async def _rename(self, reply: Reply, game_id: str) -> None:
        await self.services.bans.require_none(reply.guild_id, reply.player)
        fields, guests = filled_in(reply.interaction.data), self.services.guests
        picked = fields.get("guest") or f"{reply.user_id}:{read_name(fields['typed'])}"
        owner, _, name = picked.partition(":")
        user_id, new = int(owner), read_name(fields["name"])
        if not (old := await guests.named(user_id, name)):
            raise Refusal("no-such-guest")
        if user_id != reply.user_id or fields.get("where") == renaming.HERE:
            table = await self._table(reply, game_id)
            if not table.is_open:
                raise Refusal("rename-ended")
            if name not in table.guests_of(user_id):
                raise Refusal("no-such-guest")
            await guests.rename_at(table, user_id, name, new)
            said = reply.words("renamed-here", old=bold(name), new=bold(new))
            await self._done(reply, game_id, said)
        elif (other := await guests.named(user_id, new)) and other != old:
            await guests.require_apart(user_id, name, new)
            await reply.turn_to(renaming.merge_question(game_id, old, other, reply.words))
        else:
            await self._rename_everywhere(reply, game_id, old, new)

    @handles(actions.CONFIRM_MERGE)
    async def _merge(self, reply: Reply, game_id: str, old: int, other: int) -> None:
        await self.services.bans.require_none(reply.guild_id, reply.player)
        guests = {renaming.mark_of(g): g for g in await self.services.guests.of(reply.user_id)}
        if not {old, other} <= guests.keys():
            raise Refusal("no-such-guest")
        await self._rename_everywhere(reply, game_id, guests[old], guests[other].name)

    @handles(actions.KEEP_APART)
    async def _keep_apart(self, reply: Reply) -> None:
        await reply.update(Page(reply.words("guests-kept-apart")))

    async def _rename_everywhere(self, reply: Reply, game_id: str, old: Guest, new: str) -> None:
        in_play = await self.services.guests.rename(reply.user_id, old.folded, new)
        said = reply.words("renamed-everywhere", old=bold(old.name), new=bold(new))
        await self._done(reply, game_id, said)
        for other_id in in_play:
            await self.publisher.catch_up(other_id, reply)

    async def _done(self, reply: Reply, game_id: str, said: str) -> None:
        """Say so, and redraw the game that it was asked from. Older results stay as posted."""
        page, table = Page(said), await self.tables.get(game_id) if game_id else None
        if table and table.parked:
            page = Page(said, rows=[[Button(reply.words("button-back"), actions.OPEN.id(game_id))]])
        await reply.turn_to(page)
        if table and not table.parked:
            await self.publisher.catch_up(game_id, reply)
            if not table.is_open:
                await self.publisher.draw(game_id, force=True)

    async def _table(self, reply: Reply, game_id: str) -> Table:
        table = await self.tables.get(game_id)
        if table.is_open:
            table.require_member(reply.user_id)
        return table
