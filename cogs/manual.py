"""`/yahtzee rules` and `/yahtzee help`."""

from bot.client import Dicecup
from bot.cog import Cog
from bot.engine.rulesets import RULE_SETS
from bot.ui.manual import help_page, rules_page
from bot.ui.reply import Reply


class Manual(Cog):
    """Explains the game."""

    async def cog_load(self) -> None:
        """Add the commands."""
        self.bot.slash.add(self.rules, choices={"rules": RULE_SETS})
        self.bot.slash.add(self.help)

    async def rules(self, reply: Reply, rules: str | None = None) -> None:
        """Show the named rules, or else those of this channel's game or of a new one."""
        if rules is None:
            table = await self.tables.in_channel(reply.channel_id)
            settings, language = await self.place(reply)
            rules = table.options.rules if table else settings.default_rules(language)
        await reply.private(rules_page(RULE_SETS[rules], reply.words))

    async def help(self, reply: Reply) -> None:
        """Show the commands and the rules of the table."""
        await reply.private(help_page(reply.words))


async def setup(bot: Dicecup) -> None:
    """Load the cog."""
    await bot.add_cog(Manual(bot))
