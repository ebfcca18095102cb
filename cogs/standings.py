"""`/yahtzee leaderboard` and `/yahtzee stats`."""

import asyncio

import discord
from discord.app_commands import Choice

from bot.cog import Cog, handles, rules_beside, table_locale
from bot.engine.errors import Refusal
from bot.engine.rulesets import RULE_SETS
from bot.i18n import Words
from bot.services.standings.leaderboards import MEASURES, REAL_MEASURES, house_mixes
from bot.services.standings.old_games import OldGames
from bot.services.standings.periods import PERIODS
from bot.ui.game.plain import as_text
from bot.ui.standings.leaderboard import leaderboard_page
from bot.ui.standings.milestones import milestones_page
from bot.ui.standings.stats import (
    boxes_page,
    faces_page,
    games_page,
    no_stats_page,
    real_stats_page,
    scores_page,
    skill_page,
    stats_page,
    versus_page,
    weakness_page,
)
from bot.ui.text.house import played_choices
from bot.ui.transport import actions
from bot.ui.transport.access import place_id
from bot.ui.transport.actions import Ranks
from bot.ui.transport.ids import unpacked
from bot.ui.transport.obstacles import require_company
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply

_DICE = ("bot", "real")


class Standings(Cog):
    """How people are doing."""

    async def cog_load(self) -> None:
        """Add the commands and the job."""
        self.services.jobs.add(OldGames(self.services.db, self.services.guilds).job)
        choices = {"by": MEASURES, "period": PERIODS, "rules": RULE_SETS, "dice": _DICE}
        self.bot.slash.add(self.leaderboard, choices=choices, suggest={"house": self._server_mixes})
        self.bot.slash.add(
            self.stats,
            choices={"rules": RULE_SETS, "dice": _DICE},
            suggest={"house": self._own_mixes},
        )

    async def leaderboard(
        self,
        reply: Reply,
        by: str | None = None,
        period: str | None = None,
        rules: str | None = None,
        house: str | None = None,
        dice: str | None = None,
    ) -> None:
        """Post a leaderboard."""
        real = await self._ranks_real(reply.guild_id, reply.user_id, dice, by)
        if not real:
            require_company(reply)
        if house:
            played = await self.services.leaderboards.played(reply.guild_id, reply.user_id, real)
            rules = await self.asked_rules(reply, rules, house, played)
        await reply.public(await self._board(reply, reply.user_id, by, period, rules, real=real))

    async def stats(
        self,
        reply: Reply,
        player: discord.User | None = None,
        versus: discord.User | None = None,
        rules: str | None = None,
        house: str | None = None,
        dice: str | None = None,
    ) -> None:
        """Post a player's stats, or their head-to-head with another."""
        person = player or reply.interaction.user
        words = self.bot.words((await self.place(reply))[1], reply.words.plain)
        if not reply.guild_id and (versus or person.id != reply.user_id):
            raise Refusal("server-only")
        if versus and versus.id == person.id:
            raise Refusal("versus-self")
        found = self.services.stats
        real = await self._stats_real(reply.guild_id, person.id, dice)
        if house:
            played = await found.played(reply.guild_id, person.id, real)
            rules = await self.asked_rules(reply, rules, house, played)
        if versus:
            record = await found.versus(reply.guild_id, person.id, versus.id, rules, real)
            page = versus_page(
                [person.display_name, versus.display_name], record, rules, words, real
            )
        elif real and (typed := await found.real(reply.guild_id, person.id, rules)):
            page = real_stats_page(person.display_name, typed, words, person.id)
        elif not real and (stats := await found.of(reply.guild_id, person.id, rules)):
            page = stats_page(person.display_name, stats, words, person.id)
        else:
            cups = 0 if real else await found.cups(reply.guild_id, person.id)
            page = self.tappable(
                no_stats_page(person.display_name, rules, words, person.id, real, cups)
            )
        await reply.public(reply.readable(page))

    @Cog.listener("on_interaction")
    async def _follow_names(self, interaction: discord.Interaction) -> None:
        """On any command, store the person's name for the leaderboards. Taps skip the query."""
        if interaction.type is discord.InteractionType.application_command:
            with self.listening():
                await self._note_name(interaction)

    async def _ranks_real(
        self, guild_id: int, user_id: int, dice: str | None, by: str | None
    ) -> bool:
        """Whether a leaderboard is to be of real dice: if asked, or if there is no other."""
        if dice or (guild_id and by not in (None, *REAL_MEASURES)):
            return dice == "real"
        return await self.services.leaderboards.only_real(guild_id, user_id)

    async def _stats_real(self, guild_id: int, user_id: int, dice: str | None) -> bool:
        return dice == "real" if dice else await self.services.stats.only_real(guild_id, user_id)

    async def _server_mixes(
        self, interaction: discord.Interaction, words: Words, typed: str
    ) -> list[Choice[str]]:
        asker, options = (place_id(interaction), interaction.user.id), interaction.namespace
        real = await self._ranks_real(*asker, options.dice, options.by)
        played = house_mixes(await self.services.leaderboards.played(*asker, real))
        return played_choices(typed, rules_beside(interaction), played, words)

    async def _own_mixes(
        self, interaction: discord.Interaction, words: Words, typed: str
    ) -> list[Choice[str]]:
        guild_id = place_id(interaction)
        player = (guild_id and interaction.namespace.player) or interaction.user
        real = await self._stats_real(guild_id, player.id, interaction.namespace.dice)
        played = await self.services.stats.played(guild_id, player.id, real)
        return played_choices(typed, rules_beside(interaction), played, words)

    async def _note_name(self, interaction: discord.Interaction) -> None:
        guild_id, user = place_id(interaction), interaction.user
        await self.services.leaderboards.note_name(guild_id, user.id, user.display_name)

    async def _board(
        self,
        reply: Reply,
        viewer_id: int,
        by: str | None,
        period: str | None,
        rules: str | None,
        page: int = 0,
        private: bool = False,
        real: bool = False,
    ) -> Page:
        settings, language = await self.place(reply)
        await self._note_name(reply.interaction)
        board = await self.services.leaderboards.read(
            reply.guild_id, viewer_id, table_locale(reply, settings), by, period, rules, page, real
        )
        words = reply.words if private else self.bot.words(language)
        shown = self.tappable(leaderboard_page(board, viewer_id, words))
        return as_text(shown) if viewer_id in self.services.privacy.plain else shown

    @handles(actions.LEADERBOARD)
    async def _turn_page(self, reply: Reply, ranks: Ranks, page: int) -> None:
        await self._turn_to(reply, ranks, page, real=False)

    @handles(actions.REAL_LEADERBOARD)
    async def _turn_real_page(self, reply: Reply, ranks: Ranks, page: int) -> None:
        await self._turn_to(reply, ranks, page, real=True)

    @handles(actions.SWITCH)
    async def _switch(self, reply: Reply, ranks: Ranks, page: int, part: str) -> None:
        await self._pick(reply, ranks, page, part, real=False)

    @handles(actions.REAL_SWITCH)
    async def _switch_real(self, reply: Reply, ranks: Ranks, page: int, part: str) -> None:
        await self._pick(reply, ranks, page, part, real=True)

    async def _turn_to(self, reply: Reply, ranks: Ranks, page: int, *, real: bool) -> None:
        """Turn a leaderboard's page for whoever asked for it. Anyone else gets a private copy."""
        owner_id, by, period, rules = ranks
        own = owner_id == reply.user_id
        private = reply.tapped_private or not own
        turned = await self._board(
            reply, reply.user_id, by, period, unpacked(rules), page, private, real
        )
        await (reply.update(turned) if own else reply.private(turned))

    async def _pick(self, reply: Reply, ranks: Ranks, page: int, part: str, *, real: bool) -> None:
        owner_id, by, period, rules = ranks
        if owner_id != reply.user_id:
            # Unless it is redrawn, a menu goes on showing what was picked from it.
            shown = await self._board(reply, owner_id, by, period, unpacked(rules), page, real=real)
            await reply.update(shown)
        wanted = {"by": by, "period": period, "rules": rules, part: reply.choice}
        await self._turn_to(reply, Ranks(owner_id, **wanted), 0, real=real)

    @handles(actions.STATS)
    async def _games_played(self, reply: Reply, user_id: int, rules: str) -> None:
        await self._profile_part(reply, user_id, rules, "games")

    @handles(actions.PROFILE)
    async def _profile_part(self, reply: Reply, user_id: int, rules: str, part: str) -> None:
        words, rules = reply.words, unpacked(rules)
        name = await self._name(reply, user_id) or words("deleted-player")
        if not (stats := await self.services.stats.of(reply.guild_id, user_id, rules)):
            page = no_stats_page(name, rules, words, user_id)
        elif part == "scores":
            page = await asyncio.to_thread(scores_page, name, stats, words, user_id)
        elif part == "skill":
            page = await asyncio.to_thread(skill_page, name, stats, words)
        elif part == "weakness":
            weakness = await self.services.coach.weakness(reply.guild_id, user_id, stats.rules)
            page = weakness_page(name, stats, weakness, words)
        elif part == "boxes":
            page = boxes_page(name, stats, words)
        elif part == "faces":
            page = faces_page(name, stats, words)
        else:
            page = games_page(name, stats, words, user_id)
        await reply.private(page)

    @handles(actions.MILESTONES)
    async def _milestones(self, reply: Reply, user_id: int) -> None:
        found = await self.services.stats.milestones(reply.guild_id, user_id, reply.user_id)
        await reply.private(milestones_page(await self._name(reply, user_id), found, reply.words))

    async def _name(self, reply: Reply, user_id: int) -> str | None:
        """No name is stored for someone with no game here."""
        if user_id == reply.user_id:
            return reply.interaction.user.display_name
        return await self.services.stats.name(reply.guild_id, user_id)
