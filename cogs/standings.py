"""`/yahtzee leaderboard` and `/yahtzee stats`."""

import asyncio

import discord

from bot.client import Dicecup
from bot.cog import Cog, require_server
from bot.engine.errors import Refusal
from bot.engine.rulesets import RULE_SETS
from bot.services.periods import PERIODS
from bot.store.standings import MEASURES
from bot.ui.leaderboard import leaderboard_page
from bot.ui.names import bold, tidy
from bot.ui.page import Page
from bot.ui.reply import Reply
from bot.ui.stats import stats_page, versus_page


class Standings(Cog):
    """How people are doing."""

    async def cog_load(self) -> None:
        """Add the commands and the control."""
        choices = {"by": MEASURES, "period": PERIODS, "rules": RULE_SETS}
        self.bot.slash.add(self.leaderboard, choices=choices)
        self.bot.slash.add(self.stats, choices={"rules": RULE_SETS})
        self.bot.router.actions["leaderboard"] = self.turn_page

    async def leaderboard(
        self,
        reply: Reply,
        by: str | None = None,
        period: str | None = None,
        rules: str | None = None,
    ) -> None:
        """Post a leaderboard."""
        require_server(reply)
        _, language = await self.place(reply)
        board = await self.services.leaderboards.read(
            reply.guild_id, reply.user_id, language, by, period, rules
        )
        await reply.public(leaderboard_page(board, reply.user_id, self.bot.words(language)))

    async def turn_page(
        self, reply: Reply, owner_id: str, by: str, period: str, rules: str, page: str
    ) -> None:
        """Whoever asked for a leaderboard turns its pages; others get a private copy."""
        _, language = await self.place(reply)
        board = await self.services.leaderboards.read(
            reply.guild_id, reply.user_id, language, by, period, rules, int(page)
        )
        own = int(owner_id) == reply.user_id
        words = self.bot.words(language) if own and not reply.tapped_private else reply.words
        turned = leaderboard_page(board, reply.user_id, words)
        await (reply.update(turned) if own else reply.private(turned))

    async def stats(
        self,
        reply: Reply,
        player: discord.User | None = None,
        versus: discord.User | None = None,
        rules: str | None = None,
    ) -> None:
        """Post a player's stats, or their head-to-head with another."""
        person, words = (
            player or reply.interaction.user,
            self.bot.words((await self.place(reply))[1]),
        )
        if not reply.guild_id and (versus or person.id != reply.user_id):
            raise Refusal("server-only")
        if versus and versus.id == person.id:
            raise Refusal("versus-self")
        if versus:
            record = await self.services.stats.versus(reply.guild_id, person.id, versus.id, rules)
            page = versus_page([person.display_name, versus.display_name], record, rules, words)
        elif stats := await self.services.stats.of(reply.guild_id, person.id, rules):
            page = await asyncio.to_thread(stats_page, person.display_name, stats, words)
        else:
            key = "stats-none-under" if rules else "stats-none"
            name = bold(tidy(person.display_name))
            page = Page(words(key, name=name, rules=words(f"rules-{rules}") if rules else ""))
        await reply.public(page)


async def setup(bot: Dicecup) -> None:
    """Load the cog."""
    await bot.add_cog(Standings(bot))
