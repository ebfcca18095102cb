"""`/yahtzee-admin export`."""

from bot.client import Dicecup
from bot.cog import Cog, require_admin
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
        require_admin(reply)
        self.ration(reply, "export")
        await reply.acknowledge()
        pages = self.services.export.pages(reply.guild_id, period)
        limit, locale = reply.interaction.filesize_limit, str(reply.interaction.locale)
        page = await export_page(pages, f"results-{period}", limit, reply.words, locale)
        await reply.private(page)


async def setup(bot: Dicecup) -> None:
    """Load the cog."""
    await bot.add_cog(Export(bot))
