"""Finds a night its place, and posts its news in order with its boards."""

from dataclasses import replace

import discord

from bot.engine.errors import Refusal
from bot.i18n import Words
from bot.services.guilds import GuildSettings
from bot.services.nights.event import Plan
from bot.services.nights.night import MOST_GAMES, USUAL_GAMES, Night
from bot.services.nights.party_nights import PartyNights
from bot.ui.nights import night_posts
from bot.ui.nights.posts import Offer
from bot.ui.nights.presenter import Presenter
from bot.ui.transport.actions import Draft
from bot.ui.transport.form import Json, menu_field
from bot.ui.transport.page import Page


class NightPresenter(Presenter[Night]):
    """Shows a night of party games."""

    format: PartyNights

    async def run(self, night: Night) -> None:
        """Take the step, and post its news above a new board or below a result."""
        night = await self.format.step(night)
        if night.stage == "waiting":
            night = await self._seek_thread(night)
        if night.game_ids and night.stage != "playing":
            await self.catch_up(night.game_ids[-1])
        if night.stage == "over" and night.thread_id:
            # The ending goes where the night was played as well. The channel's copy has the pings.
            page = await self.news_page(night, [], await self.words(night))
            await self.post_aside(night, "thread", str(night.day), night.thread_id, page)
        if night.news == "begun":
            async with self.publisher.held_back(night.game_ids[-1]):
                await self.post_news(night, game=len(night.game_ids))
        elif night.news:
            thread_id = night.thread_id if night.news in ("table", "waiting") else None
            await self.post_news(night, thread_id, len(night.game_ids))
        if night.awaited_game:
            await self.catch_up(night.awaited_game)
        await self.keep_sign_up(night)

    def terms(self, plan: Plan, words: Words) -> list[str]:
        """How many games it has, and how often it is held."""
        often = words("night-weekly" if plan.weekly else "night-once")
        return [words("games", games=plan.games), often]

    def fields(self, draft: Draft, settings: GuildSettings, words: Words) -> list[Json]:
        """How many games, and how often. Unless that is picked, the words of its time say."""
        games = {str(count): words("games", games=count) for count in range(1, MOST_GAMES + 1)}
        often = {"once": words("night-once"), "weekly": words("night-weekly")}
        unpicked = words("schedule-often-hint")
        return [
            menu_field("games", words("schedule-games"), games, draft.games or str(USUAL_GAMES)),
            menu_field("often", words("schedule-often"), often, draft.often, if_empty=unpicked),
        ]

    async def offer(self, night: Night, words: Words) -> Offer:
        """Latecomers may still sign up once it is under way."""
        played = not night.is_on and bool(await self.format.standings(night))
        notes = [words("night-latecomers")] if night.has_begun else []
        links = night_posts.thread_link(night, words) if night.has_begun else []
        return Offer(played, words("button-attend"), notes, links)

    async def news_page(self, night: Night, pings: list[int], words: Words) -> Page:
        """Its news, with its table and its next date."""
        standings = await self.format.standings(night)
        returns_at = await self.format.returns_at(night)
        return night_posts.news_page(night, standings, returns_at, pings, words)

    async def _seek_thread(self, night: Night) -> Night:
        """Move a night whose channel is busy to a thread, if it can have one."""
        now = self.services.clock.now
        if night.news != "waiting" and (night.threads_at is None or now() < night.threads_at):
            return night
        guild, words = self.server(night.plan), await self.words(night)
        channel = guild.get_channel(night.place_id)
        may_speak = channel and channel.permissions_for(guild.me).send_messages_in_threads
        if not (may_speak and isinstance(channel, discord.TextChannel)):
            return await self.format.save(replace(night, threads_at=None))
        name = f"{words('title-night')} {night.day} {night.plan.at:%H:%M}"
        try:
            thread_id = await self.thread(channel, name)
        except Refusal as refusal:
            return await self.format.save(night.denied_thread(refusal, now()))
        return await self.format.move(night, thread_id)
