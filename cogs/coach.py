"""Reviews and records."""

import asyncio
from functools import partial

from bot.cog import Cog, handles
from bot.engine.dice import commitment
from bot.engine.errors import Refusal
from bot.services.game.table import Table
from bot.ui.coach.review import REVIEWS_ON_A_PAGE, has_story, review_page
from bot.ui.coach.story import story_page
from bot.ui.game.scene import Scene
from bot.ui.text.names import names_of
from bot.ui.transport import actions
from bot.ui.transport.page import Page, Upload
from bot.ui.transport.reply import Reply


class Coach(Cog):
    """The `review` and `record` commands."""

    async def cog_load(self) -> None:
        """Add the commands."""
        self.bot.slash.add(
            self.review, suggest={"game": partial(self.suggest_games, or_real=False)}
        )
        self.bot.slash.add(self.record, suggest={"game": self.suggest_games})

    @handles(actions.REVIEW)
    async def review(self, reply: Reply, game: str | None = None) -> None:
        """Show the story, the luck and the skill of a game that is over."""
        await reply.private(await self._review(reply, game, None))

    async def record(self, reply: Reply, game: str | None = None) -> None:
        """Give a game that is over as a file."""
        table, notes = await self._find(reply, game)
        record = await self.services.archive.record(table, names_of(table, reply.words))
        upload = Upload(f"dicecup-{table.id}.json", record.to_json().encode())
        key = "real-record" if record.typed else "record"
        text = reply.words(key, game=table.id, file=upload.filename, hash=commitment(table.seed))
        await reply.private(Page("\n".join([*notes, text]), upload=upload))

    @handles(actions.REVIEW_PAGE)
    async def _turn_page(self, reply: Reply, game_id: str, page: int) -> None:
        await reply.update(await self._review(reply, game_id, page))

    @handles(actions.STORY)
    async def _turn_to_story(self, reply: Reply, game_id: str) -> None:
        await reply.update(await self._review(reply, game_id, None))

    async def _review(self, reply: Reply, game_id: str | None, page: int | None) -> Page:
        """One player's page. With no `page`, it is the game's story if there is one."""
        table, notes = await self._find(reply, game_id, to_review=True)
        if not table.mode.has_review:
            raise Refusal(table.mode.no_review, game=table.id)
        own = table.seat_of(reply.user_id)
        own_first = sorted(range(len(table.players)), key=lambda seat: seat != own)
        # A page for each player, with those who come next beside them.
        number, pages = min(page or 0, len(own_first) - 1), len(own_first)
        seats = [*own_first[number:], *own_first[:number]][:REVIEWS_ON_A_PAGE]
        coach = self.services.coach
        curve = await coach.curve(table) if page is None and has_story(table) else None
        reviews = await coach.reviews(table, seats[:1] if curve else seats)
        advice = await coach.advice(table, reviews[seats[0]])
        mean, scene = (await coach.solver_at(table)).mean, Scene(table, reply.words)
        if curve:
            draw = partial(story_page, scene, curve, seats[0], reviews[seats[0]], mean, advice)
        else:
            draw = partial(review_page, scene, reviews, mean, number, pages, advice)
        shown = await asyncio.to_thread(draw)
        shown.content = "\n".join(filter(None, [*notes, shown.content])) or None
        return shown

    async def _find(
        self, reply: Reply, game_id: str | None, *, to_review: bool = False
    ) -> tuple[Table, list[str]]:
        """The game to show, and a note if the person's latest game had to be passed over."""
        table, later = await self.services.archive.look_up(
            reply.guild_id, reply.user_id, game_id, to_review=to_review
        )
        if later is None:
            return table, []
        is_revealed = later.mode.is_revealed(later, self.services.clock.now())
        key = "passed-over-unplayed" if is_revealed else later.mode.passed_over
        return table, [reply.words(key, later=later.id, game=table.id)]
