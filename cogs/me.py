"""`/yahtzee me`: pings, plain text, reminders, and a person's own data."""

from discord import ButtonStyle

from bot.cog import Cog, handles
from bot.steps.reminders import switch_reminder
from bot.ui.game.rows import rows_of
from bot.ui.standings.own_data import data_files
from bot.ui.transport import actions
from bot.ui.transport.obstacles import lacks_bot
from bot.ui.transport.page import Button, Page, question
from bot.ui.transport.reply import Reply


class Me(Cog):
    """The `me` command. Its controls are on a private message, and act on whoever taps them."""

    async def cog_load(self) -> None:
        """Add the command, and the job that ends a deletion that was cut short."""
        await self.services.pings.read_key()
        self.services.jobs.add(self.services.erasure.job)
        self.bot.slash.add(self.me)

    async def me(self, reply: Reply) -> None:
        """Show the choices."""
        await reply.private(await self._menu(reply))

    @handles(actions.ME)
    async def back(self, reply: Reply) -> None:
        """Return to the choices."""
        await reply.update(await self._menu(reply))

    @handles(actions.PINGS)
    async def pings(self, reply: Reply, wanted: str) -> None:
        """Turn pings on or off."""
        await self.services.privacy.set_pings(reply.user_id, wanted == "on")
        await self.back(reply)

    @handles(actions.PLAIN)
    async def plain(self, reply: Reply, wanted: str) -> None:
        """Turn plain text on or off, and redraw this channel's board."""
        await self.services.privacy.set_plain(reply.user_id, wanted == "on")
        await self.back(reply)
        table = await self.tables.in_channel(reply.channel_id)
        if table and table.has_seen(reply.user_id):
            await self.publisher.draw(table.id, force=True)

    @handles(actions.REMIND_ME)
    async def remind(self, reply: Reply, wanted: str) -> None:
        """Turn this server's reminder of the daily game on or off."""
        await switch_reminder(self, reply, wanted == "on")
        await self.back(reply)

    @handles(actions.PRIVACY)
    async def privacy(self, reply: Reply) -> None:
        """Say what is kept, and what outlasts a deletion."""
        await reply.private(Page(f"{reply.words('me-data')} {reply.words('me-deletion-noted')}"))

    @handles(actions.EXPORT)
    async def export(self, reply: Reply) -> None:
        """Send everything that is stored about the person."""
        self.ration(reply, "export")
        pages = self.services.privacy.pages(reply.user_id)
        async for upload, is_last in data_files(
            reply.user_id, pages, reply.interaction.filesize_limit
        ):
            text = reply.words("me-exported" if is_last else "me-export-goes-on")
            await reply.private(Page(text, upload=upload))

    @handles(actions.DELETE)
    async def ask(self, reply: Reply) -> None:
        """Ask before deleting.

        A double tap on Delete must miss the confirmation at any width, whether the chat keeps the
        top or the bottom of the message still. So Delete has the menu's last row to itself, the
        confirmation is above the last row here, and this text is shorter than the menu's.
        """
        text, erase = reply.words("me-confirm"), reply.words("button-erase")
        keep = Button(reply.words("button-keep"), actions.ME.id())
        await reply.update(question(text, erase, actions.ERASE.id(), keep))

    @handles(actions.ERASE)
    async def erase(self, reply: Reply) -> None:
        """Delete the person's data."""
        for game_id in await self.services.privacy.erase(reply.user_id, reply.guild_id):
            self.publisher.pending.add(game_id)
        await reply.update(Page(reply.words("me-erased")))

    async def _menu(self, reply: Reply) -> Page:
        words, pinged = reply.words, await self.services.privacy.wanting_pings([reply.user_id])
        now, other = ("on", "off") if pinged else ("off", "on")
        is_plain = reply.user_id in self.services.privacy.plain
        plain, fancy = ("on", "off") if is_plain else ("off", "on")
        buttons = [
            Button(words(f"button-pings-{other}"), actions.PINGS.id(other)),
            Button(words(f"button-plain-{fancy}"), actions.PLAIN.id(fancy)),
        ]
        switches = f"{words(f'me-pings-{now}')}\n{words(f'me-plain-{plain}')}"
        if reply.guild_id and not lacks_bot(reply.interaction):
            reminded = await self.services.reminders.is_on(reply.guild_id, reply.user_id)
            now, other = ("on", "off") if reminded else ("off", "on")
            switches += f"\n{words(f'me-remind-{now}')}"
            buttons.append(Button(words(f"button-remind-{other}"), actions.REMIND_ME.id(other)))
        buttons.append(Button(words("button-export"), actions.EXPORT.id()))
        buttons.append(Button(words("button-privacy"), actions.PRIVACY.id()))
        delete = Button(words("button-delete"), actions.DELETE.id(), ButtonStyle.danger)
        return Page(f"{switches}\n-# {words('me-kept')}", rows=[*rows_of(buttons), [delete]])
