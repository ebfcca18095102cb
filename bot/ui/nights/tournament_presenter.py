"""Opens a tournament's matches in threads, says how each ended, and keeps its bracket posted."""

import asyncio
from dataclasses import replace

import discord

from bot.engine.errors import Refusal
from bot.i18n import Words
from bot.services.game.timing import PACES
from bot.services.guilds import GuildSettings
from bot.services.nights.event import Plan
from bot.services.nights.tournament import Match, Tournament
from bot.services.nights.tournaments import Tournaments
from bot.ui.delivery.threads import has_threads
from bot.ui.nights.crowns import crowns_button
from bot.ui.nights.posts import Offer
from bot.ui.nights.presenter import FOR_A_THREAD, Presenter, unless_refused
from bot.ui.nights.tournament_posts import bracket_post, match_page, news_page, thread_names
from bot.ui.transport.actions import Draft
from bot.ui.transport.errors import MEMBER_GONE, means
from bot.ui.transport.form import Json, menu_field
from bot.ui.transport.obstacles import NotPermitted
from bot.ui.transport.page import Page

# A match takes five requests to open. This spreads a large round, and leaves room for play.
_MATCHES_A_RUN = 3


class TournamentPresenter(Presenter[Tournament]):
    """Shows a tournament. Once it has begun, its bracket takes the sign-up's place."""

    format: Tournaments

    async def run(self, event: Tournament) -> None:
        """Take the step, see to the matches and the bracket, and post the news."""
        event = await self.format.step(event)
        if event.has_begun and await self._has_news_for_bracket(event):
            channel = self.server(event.plan).get_channel(event.plan.channel_id)
            if channel is None:
                await self.format.forget(event)
                return
            event = await self._run_matches(event, channel)
        if event.hidden_seeds:
            await self.format.wind_up(event)
        elif event.news:
            await self.post_news(event)
        await self.keep_sign_up(event, needed=not event.has_begun)

    async def check(self, event: Tournament) -> None:
        """Bring its sign-up or its bracket back now if it was deleted."""
        if event.has_begun:
            self.shown.pop((event.id, "sign-up"), None)
            self.shown.pop((event.id, "bracket"), None)
            await self.run(event)
        else:
            await super().check(event)

    def require_place(self, plan: Plan, channel_type: object, granted: discord.Permissions) -> None:
        """Refuse a channel in which its matches could get no threads."""
        if channel_type not in (discord.ChannelType.text, discord.ChannelType.news):
            raise Refusal("cup-needs-channel")
        if not granted >= FOR_A_THREAD:
            raise NotPermitted("cup-needs-threads", channel=f"<#{plan.channel_id}>")

    async def list_page(self, guild_id: int, words: Words, done: str | None) -> Page:
        """The list, with a way to the crowns if there are any."""
        page = await super().list_page(guild_id, words, done)
        if await self.format.crowns(guild_id):
            *rows, last = page.rows
            page.rows = [*rows, [crowns_button(words)], last]
        return page

    def terms(self, plan: Plan, words: Words) -> list[str]:
        """The pace of its matches."""
        return [words(f"pace-{plan.cup_pace}")]

    def fields(self, draft: Draft, settings: GuildSettings, words: Words) -> list[Json]:
        """The pace of its matches, which is the server's at first."""
        paces = {pace: words(f"pace-{pace}") for pace in PACES}
        return [menu_field("pace", words("schedule-pace"), paces, draft.pace or settings.pace)]

    async def offer(self, event: Tournament, words: Words) -> Offer:
        """Once it has begun, the button tells anyone where they stand."""
        if event.has_begun:
            return Offer(event.news != "cancelled", words("button-my-match"))
        notes = [words("cup-postponed")] if event.postponements else []
        return Offer(False, words("button-attend"), notes)

    async def news_page(self, event: Tournament, pings: list[int], words: Words) -> Page:
        """Its reminder or its ending."""
        return news_page(event, await self.format.entrants(event), pings, words)

    async def _has_news_for_bracket(self, event: Tournament) -> bool:
        """A finished one's bracket is drawn again only once a ban has been lifted."""
        if not event.hidden_seeds:
            return True
        lifted = set(event.hidden_seeds).difference(await self.format.banned_seeds(event))
        return bool(lifted and self.client.get_guild(event.plan.guild_id))

    async def _run_matches(
        self, event: Tournament, channel: discord.abc.GuildChannel
    ) -> Tournament:
        """Post the matches' news, open the next few, and draw the bracket."""
        for match in [each for each in event.matches if each.news]:
            event = await self._post_match(event, match)
        if not event.matches and (event.id, "bracket") not in self.shown:
            await self._draw(event, channel)
        now = self.services.clock.now()
        event = await self._open(event, event.openable(now)[:_MATCHES_A_RUN], channel)
        if event.threads_at and not event.unopened:
            event = await self.format.save(replace(event, threads_at=None))
        if event.refused_thread or not event.openable(now):
            await self._draw(event, channel)
        return event

    async def _open(
        self, event: Tournament, numbers: list[int], channel: discord.abc.GuildChannel
    ) -> Tournament:
        """Begin these matches in their threads, until Discord refuses one."""
        for number in numbers:
            match = event.match(number)
            if not match.live and await self._withdraw_leavers(event, number, channel.guild):
                continue
            try:
                thread_id = match.thread_id or await self._thread(event, number, channel)
            except Refusal as refusal:
                denied = event.denied_thread(refusal, self.services.clock.now())
                return await self.format.save(denied)
            event = await self.format.deal(event, number, thread_id)
            for game_id in event.games_before(number):
                await self.catch_up(game_id)
            if (match := event.match(number)).news:
                event = await self._post_match(event, match)
        return event

    async def _withdraw_leavers(self, event: Tournament, number: int, guild: discord.Guild) -> bool:
        """Take out those of a match's players who have left the server; true if any has."""
        entrants, any_left = await self.format.entrants(event), False
        for seed in entrants.keys() & event.begun().sides(number):
            try:
                await guild.fetch_member(entrants[seed].user_id)
            except discord.NotFound as error:
                if not means(error, MEMBER_GONE):
                    raise
                await self.format.withdraw(event, entrants[seed].user_id)
                any_left = True
        return any_left

    async def _thread(self, event: Tournament, number: int, channel: object) -> int:
        """A thread for a match, or a refusal that says why there is none."""
        if not has_threads(channel):
            raise Refusal("no-thread")
        entrants = await self.format.entrants(event)
        names = thread_names(event, entrants, number, await self.words(event))
        return await self.thread(channel, *names)

    async def _post_match(self, event: Tournament, match: Match) -> Tournament:
        """Post a match's news in its thread: above its first board, or below its result."""
        page = match_page(event, await self.format.entrants(event), match, await self.words(event))
        page.pings = await self.services.privacy.wanting_pings(list(page.pings))
        game_id, subject = match.game_id or "", f"{match.games} {match.news} {match.thread_id}"
        if match.news == "over":
            await self.catch_up(game_id)
        if thread_id := match.thread_id:
            async with self.publisher.held_back(game_id):
                await self.post_aside(event, f"match {match.number}", subject, thread_id, page)
        await self.catch_up(game_id)
        return await self.format.save(event.with_match(match.number, news=None))

    async def _draw(self, event: Tournament, channel: discord.abc.GuildChannel) -> None:
        entrants, plan = await self.format.entrants(event), event.plan
        threads = [(match.number, match.thread_id) for match in event.matches]
        held_up = event.refused_thread, bool(event.threads_at)
        showing = event.bracket, entrants, threads, event.stage, held_up
        if self.shown.get((event.id, "bracket")) == showing:
            return
        granted, words = channel.permissions_for(channel.guild.me), await self.words(event)
        page = await asyncio.to_thread(bracket_post, event, entrants, words, granted.attach_files)
        post = await self.services.posts.about(plan.guild_id, f"{event.id} bracket", "bracket")
        # Each new thread puts a notice in the channel, and ids are in order of time.
        buried = any((thread_id or 0) > (post.message_id or 0) for _, thread_id in threads)
        anew = buried and granted.send_messages
        with unless_refused(plan):
            await self.poster.keep(post, plan.channel_id, page, anew=anew)
        self.shown[event.id, "bracket"] = showing
