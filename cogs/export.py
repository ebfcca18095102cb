"""`/yahtzee-admin export`."""

from bot.cog import Cog
from bot.services.standings.periods import PERIODS
from bot.ui.standings.export import export_page
from bot.ui.transport.reply import Reply


class Export(Cog):
    """The `export` command."""

    async def cog_load(self) -> None:
        """Add the command."""
        self.bot.slash.add(self.export, admin=True, choices={"period": PERIODS})

    async def export(self, reply: Reply, period: str = "all") -> None:
        """Give the server's results as a file."""
        self.ration(reply, "export")
        await reply.acknowledge()
        pages = self.services.export.pages(reply.guild_id, period)
        limit, locale = reply.interaction.filesize_limit, str(reply.interaction.locale)
        page = await export_page(pages, f"results-{period}", limit, reply.words, locale)
        await reply.private(page)
