"""`/yahtzee daily` and each day's post."""

import logging

import discord

from bot.cog import Cog, handles, require_daily_place, table_locale
from bot.services.jobs import JobKind
from bot.services.posts import DAILY, Post
from bot.ui.boards import scene_of
from bot.ui.daily.pages import daily_results_page, day_seed_page, invitation_page
from bot.ui.transport import actions
from bot.ui.transport.errors import SHUT_OUT
from bot.ui.transport.obstacles import require_company
from bot.ui.transport.reply import Reply

log = logging.getLogger(__name__)

# Closing a day, or checking it for an outage, takes no request.
_CLOSED_PER_TICK, _POSTS_PER_TICK = 20, 5
# Nothing tells the bot of a deleted message, so it looks this often.
_CHECK_SECONDS = 3600


class Daily(Cog):
    """The daily game."""

    async def cog_load(self) -> None:
        """Add the command and the jobs."""
        self.bot.slash.add(self.daily)
        jobs, daily = self.services.jobs, self.services.daily
        jobs.add(
            JobKind(daily.closed_days, daily.close, "{0.guild_id} {0.day}".format, _CLOSED_PER_TICK)
        )
        outages = daily.outages
        jobs.add(JobKind(outages.due, outages.excuse, "outage {}".format, _CLOSED_PER_TICK))
        jobs.add(self.bot.poster.job(DAILY, self._invite, _POSTS_PER_TICK))

    async def daily(self, reply: Reply) -> None:
        """Begin, resume or look back at today's game."""
        require_company(reply)
        settings, language = await self.place(reply)
        require_daily_place(reply, settings)
        table = await self.services.daily.attempt(
            reply.guild_id, reply.channel_id, reply.player, language, table_locale(reply, settings)
        )
        await self.bot.private_boards.show(reply, table.id)
        if settings.daily_channel:
            await self.services.posts.wake(reply.guild_id, DAILY)

    @handles(actions.DAILY)
    async def _play(self, reply: Reply, _posted_on: str) -> None:
        await self.daily(reply)

    @handles(actions.DAY)
    async def _past_day(self, reply: Reply, date: str) -> None:
        day, game_id = await self.services.daily.past_day(reply.guild_id, date, reply.user_id)
        page = daily_results_page(day, *await self.services.daily.results(day), reply.words)
        if game_id:
            scene = scene_of(await self.tables.get(game_id), reply.words)
            page.rows = [[scene.button(actions.REVIEW)], *page.rows]
        await reply.private(self.tappable(page))

    @handles(actions.DAY_FAIR)
    async def _past_seed(self, reply: Reply, date: str) -> None:
        day, _ = await self.services.daily.past_day(reply.guild_id, date, reply.user_id)
        await reply.private(day_seed_page(day, reply.words))

    async def _invite(self, post: Post, guild: discord.Guild) -> None:
        posts, settings = self.services.posts, await self.services.guilds.settings(guild.id)
        channel = guild.get_channel(settings.daily_channel or 0)
        if channel is None or (invitation := await self.services.daily.invitation(post)) is None:
            await posts.drawn(post, None)
            return
        page = invitation_page(invitation, self.bot.words(settings.language or post.language))
        due_at = invitation.closes_at
        try:
            await self.bot.poster.keep(post, channel.id, page, invitation.day)
            due_at = min(due_at, self.services.clock.now() + _CHECK_SECONDS)
        except SHUT_OUT as error:
            log.warning("Server %s's daily game was not posted: %s", guild.id, error)
        await posts.drawn(post, due_at)
