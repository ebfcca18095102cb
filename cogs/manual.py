"""`/yahtzee rules` and `/yahtzee help`."""

from bot.cog import Cog, handles, suggest_house
from bot.engine.rules import RuleSet
from bot.engine.rulesets import RULE_SETS, rules_for
from bot.ui.manual import help_page, rules_page
from bot.ui.transport import actions
from bot.ui.transport.ids import unpacked
from bot.ui.transport.reply import Reply


class Manual(Cog):
    """Explains the game."""

    async def cog_load(self) -> None:
        """Add the commands."""
        self.bot.slash.add(
            self.rules, choices={"rules": RULE_SETS}, suggest={"house": suggest_house}
        )
        self.bot.slash.add(self.help)

    async def rules(self, reply: Reply, rules: str | None = None, house: str | None = None) -> None:
        """Show the named rules, or else those of this channel's game or of a new one."""
        asked = await self._rule_set(reply, rules, house)
        await reply.private(rules_page(asked, reply.words, page=0))

    async def help(self, reply: Reply) -> None:
        """Teach the game."""
        await reply.private(self.tappable(help_page(reply.words)))

    @handles(actions.HELP)
    async def _turn_to(self, reply: Reply, topic: str) -> None:
        if topic == "rules":
            await reply.update(rules_page(await self._rule_set(reply), reply.words, page=0))
        else:
            await reply.update(self.tappable(help_page(reply.words, topic, in_chat=reply.in_chat)))

    @handles(actions.RULES)
    async def _turn_page(self, reply: Reply, key: str, page: int) -> None:
        await reply.update(rules_page(rules_for(unpacked(key)), reply.words, page=page))

    async def _rule_set(
        self, reply: Reply, rules: str | None = None, house: str | None = None
    ) -> RuleSet:
        if not (rules or house) and (table := await self.tables.in_channel(reply.channel_id)):
            return table.rules
        return rules_for(await self.asked_rules(reply, rules, house))
