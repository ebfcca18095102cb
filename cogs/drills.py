"""Drills, and the controls on their boards."""

import asyncio
from collections.abc import Callable

from bot.cog import Cog, handles, suggest_house
from bot.engine.game import Game
from bot.engine.rulesets import RULE_SETS, rules_for
from bot.services.locks import Locks
from bot.ui.coach.drills import drill_page, verdict_page
from bot.ui.transport import actions
from bot.ui.transport.actions import DrillMoment
from bot.ui.transport.ids import unpacked
from bot.ui.transport.reply import Reply


class Drills(Cog):
    """The `drill` command, and the controls on a drill's board."""

    async def cog_load(self) -> None:
        """Add the command."""
        self.bot.slash.add(
            self.drill, choices={"rules": RULE_SETS}, suggest={"house": suggest_house}
        )
        self._drills, self._drawing = self.services.drills, Locks()

    async def drill(self, reply: Reply, rules: str | None = None, house: str | None = None) -> None:
        """Put a position on a private board, by default under the rules last played."""
        key = rules or await self._drills.last_rules(reply.user_id)
        if house or not key:
            key = await self.asked_rules(reply, rules, house, [key] if key else [])
        await self._start(reply, key, "")

    @handles(actions.DRILL)
    async def _start(self, reply: Reply, key: str, focus: str) -> None:
        rules = rules_for(unpacked(key))
        drill = await self._drills.start(reply.guild_id, reply.user_id, rules, focus)
        await reply.private(drill_page(drill, focus, reply.words, self.bot.faces))

    @handles(actions.NEXT_DRILL)
    async def _next(self, reply: Reply, key: str, focus: str) -> None:
        async with self._in_turn(reply):
            drill = await self._drills.next(reply.user_id, rules_for(unpacked(key)), focus)
            await reply.update(drill_page(drill, focus, reply.words, self.bot.faces))

    @handles(actions.DRILL_HOLD)
    async def _hold(self, reply: Reply, at: DrillMoment, position: int) -> None:
        async with self._in_turn(reply):
            drill = await self._drills.toggle(reply.user_id, at.drill_id, at.tries, position)
            await reply.update(drill_page(drill, at.focus, reply.words, self.bot.faces))

    @handles(actions.DRILL_ROLL)
    async def _roll(self, reply: Reply, at: DrillMoment) -> None:
        await self._answer(reply, at, lambda game: game.roll(0))

    @handles(actions.DRILL_KEEP)
    async def _keep(self, reply: Reply, at: DrillMoment, positions: str) -> None:
        await self._answer(reply, at, lambda game: game.hold(0, list(map(int, positions))).roll(0))

    @handles(actions.DRILL_TAKE)
    async def _take(self, reply: Reply, at: DrillMoment, box: str) -> None:
        await self._answer(reply, at, lambda game: game.score(0, box))

    @handles(actions.DRILL_SCORE)
    async def _score(self, reply: Reply, at: DrillMoment) -> None:
        await self._take(reply, at, reply.choice)

    async def _answer(self, reply: Reply, at: DrillMoment, move: Callable[[Game], Game]) -> None:
        async with self._in_turn(reply):
            verdict = await self._drills.answer(reply.user_id, at.drill_id, at.tries, move)
            await reply.update(verdict_page(verdict, at.focus, reply.words, self.bot.faces))

    def _in_turn(self, reply: Reply) -> asyncio.Lock:
        """A lock for one tap on a message at a time, so that its last edit is the newest."""
        return reply.waiting_for(self._drawing(reply.tapped_id))
