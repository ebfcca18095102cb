"""`/yahtzee-admin night` and `cup`, the buttons on their posts, and the job that runs them."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord.app_commands import AppCommandChannel, Range, Transform

from bot.client import Dicecup
from bot.cog import ChannelOption, Cog, require_admin, require_allowed_channel, table_locale
from bot.engine.errors import Refusal
from bot.services.game.timing import PACES
from bot.services.hub import Unavailable
from bot.services.jobs import JobKind
from bot.services.nights.cups import Crown
from bot.services.nights.night import Night, Plan
from bot.services.nights.times import DAYS, when_from
from bot.ui.delivery.poster import UNKNOWN
from bot.ui.nights.admin import cancel_question, nights_page, scheduled_page
from bot.ui.nights.crowns import crowns_button, crowns_page, taking_back_question
from bot.ui.nights.cup_posts import dropping_out_question, status_page
from bot.ui.nights.herald import Herald
from bot.ui.nights.posts import attendance_page
from bot.ui.transport.errors import DISCORD_ERRORS
from bot.ui.transport.obstacles import NotPermitted, is_shut_out, lacks_bot
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply

# A step makes two requests. Even two ticks' worth leave play a third of Discord's 50.
_NIGHTS_PER_TICK = 8
_GAMES = 3
_TO_POST = discord.Permissions(view_channel=True, send_messages=True, embed_links=True)
_FOR_A_THREAD = discord.Permissions(create_public_threads=True, send_messages_in_threads=True)


class Nights(Cog):
    """Game nights and cups."""

    async def cog_load(self) -> None:
        """Add the command, the controls and the job."""
        self._nights = nights = self.services.nights
        name = self.bot.settings.command_name
        self._herald = Herald(self.bot, self.services, self.publisher, name)
        self.bot.slash.add(self.night, admin=True, choices={"day": DAYS})
        self.bot.slash.add(self.cup, admin=True, choices={"day": DAYS, "pace": PACES})
        self.bot.router.actions |= {
            "attend": partial(self._attend, None),
            "night-in": partial(self._attend, True),
            "night-out": partial(self._attend, False),
            "night-cancel": self._ask_to_cancel,
            "night-skip": self._skip,
            "night-resume": self._resume,
            "nights": partial(self._back, False),
            "cups": partial(self._back, True),
            "my-match": self._my_match,
            "drop-out": self._ask_to_drop_out,
            "crowns": self._crowns,
            "uncrown": self._ask_to_take_back,
        }
        self.bot.router.boards["uncrown"] = {"confirm": self._take_back}
        self.bot.router.boards["drop-out"] = {"confirm": self._drop_out}
        self.bot.router.boards["night-cancel"] = {"confirm": self._cancel}
        key = "night {}".format
        self.services.jobs.add(JobKind(nights.due, self._herald.run, key, _NIGHTS_PER_TICK))

    async def night(
        self,
        reply: Reply,
        day: str | None = None,
        time: str | None = None,
        channel: Transform[AppCommandChannel | None, ChannelOption] = None,
        games: Range[int, 1, 5] | None = None,
        weekly: bool | None = None,
        ping: discord.Role | None = None,
    ) -> None:
        """Schedule a night, or with no options list them."""
        if time is None:
            await self._list_unless(reply, False, day, channel, games, weekly, ping)
        else:
            await self._schedule(
                reply, day, time, channel, ping, games=games or _GAMES, weekly=bool(weekly)
            )

    async def cup(
        self,
        reply: Reply,
        day: str | None = None,
        time: str | None = None,
        channel: Transform[AppCommandChannel | None, ChannelOption] = None,
        ping: discord.Role | None = None,
        pace: str | None = None,
    ) -> None:
        """Schedule a cup, or with no options list them."""
        reply.words = reply.words.under("cup")
        if time is None:
            await self._list_unless(reply, True, day, channel, ping, pace)
        else:
            pace = pace or (await self.place(reply))[0].pace
            await self._schedule(
                reply, day, time, channel, ping, games=1, weekly=False, cup_pace=pace
            )

    async def _list_unless(self, reply: Reply, cups: bool, *options: object) -> None:
        """List the nights or the cups, unless an option shows that the time was forgotten."""
        require_admin(reply)
        if any(option is not None for option in options):
            raise Refusal("night-needs-time")
        await reply.private(await self._list(reply, cups))
        for each in await self._nights.of_server(reply.guild_id):
            with suppress(Refusal, *DISCORD_ERRORS):  # The job tries again.
                await self._herald.check(each.id)

    async def _schedule(
        self,
        reply: Reply,
        day: str | None,
        time: str,
        channel: AppCommandChannel | None,
        ping: discord.Role | None,
        **play: Any,
    ) -> None:
        require_admin(reply)
        settings, language = await self.place(reply)
        words, weekday, now = reply.words, DAYS.index(day) if day else None, self.bot.clock.now()
        at, weekday, evening, converted = await asyncio.to_thread(
            when_from, time, weekday, settings.time_zone, (words.language, "en"), now
        )
        elsewhere = channel if channel and channel.id != reply.channel_id else None
        require_allowed_channel(reply, settings, elsewhere.id if elsewhere else None)
        own = (elsewhere or reply.interaction).permissions
        if ping:
            _require_ping(ping, own)
        granted = _bot_permissions(reply, elsewhere)
        plan = Plan(
            reply.guild_id,
            elsewhere.id if elsewhere else reply.channel_id,
            language,
            at,
            role_id=ping.id if ping else None,
            locale=table_locale(reply, settings),
            pings_any_role=own.mention_everyone,
            **play,
        )
        kind = getattr(elsewhere or reply.interaction.channel, "type", None)
        if plan.is_cup and kind not in (discord.ChannelType.text, discord.ChannelType.news):
            raise Refusal("cup-needs-channel")
        if plan.is_cup and not granted >= _FOR_A_THREAD:
            raise NotPermitted("cup-needs-threads", channel=f"<#{plan.channel_id}>")
        night = await self._nights.schedule(plan, weekday)
        with suppress(*DISCORD_ERRORS):  # The job tries again.
            await self._herald.run(night.id)
        warnings = {
            words("night-morning", evening=evening or ""): evening,
            words("night-converted"): converted,
            words("night-utc"): settings.time_zone == "UTC",
            words("night-cannot-ping"): ping and not _may_ping(ping, granted),
            words("night-no-threads"): not granted >= _FOR_A_THREAD,
        }
        night = await self._nights.get(night.id) or night
        apt = [warning for warning, applies in warnings.items() if applies]
        await reply.private(scheduled_page(night, settings.time_zone, apt, words))

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        """Drop the channel's nights. One that this misses goes at its next post."""
        await self._forget(channel.guild.id, lambda night: night.plan.channel_id == channel.id)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Drop the cups that have begun, whose matches are closed now."""
        await self._forget(guild.id, lambda night: bool(night.bracket))

    async def _forget(self, guild_id: int, is_lost: Callable[[Night], bool]) -> None:
        self.bot.tasks.count_this()
        with suppress(Unavailable):
            for night in await self._nights.of_server(guild_id):
                if is_lost(night):
                    async with self._herald.lock(night.id):
                        await self._nights.forget(night)

    async def _attend(self, wanted: bool | None, reply: Reply, night_id: str, day: str) -> None:
        await self._word_for(reply, night_id)
        night, attendance = await self._nights.attend(night_id, day, reply.player, wanted)
        if attendance == "begun":
            await self._my_match(reply, night_id, day)
            return
        on_sign_up = wanted is None
        if on_sign_up and night.post_id == UNKNOWN and reply.tapped_id:
            await self._herald.found(night_id, reply.tapped_id)
        if on_sign_up:
            await self._herald.redraw(night_id, reply)
        await reply.private(self.tappable(attendance_page(night, attendance, reply.words)))
        if attendance == "playing":
            await self.publisher.catch_up(night.game_ids[-1])
        elif not on_sign_up and not night.game_ids:
            await self._herald.redraw(night_id)

    async def _my_match(self, reply: Reply, night_id: str, _day: str) -> None:
        evening = await self._nights.evening(await self._running_cup(reply, night_id))
        page = status_page(evening, reply.user_id, reply.words)
        await (reply.update(page) if reply.tapped_private else reply.private(page))

    async def _ask_to_drop_out(self, reply: Reply, night_id: str, _day: str) -> None:
        cup = await self._running_cup(reply, night_id)
        await reply.update(dropping_out_question(cup, reply.words))

    async def _drop_out(self, reply: Reply, night_id: str, day: str) -> None:
        await self._nights.cups.drop_out(night_id, reply.user_id)
        await self._my_match(reply, night_id, day)

    async def _crowns(self, reply: Reply, page: str, done: str | None = None) -> None:
        require_admin(reply)
        crowns = await self._nights.cups.crowns(reply.guild_id)
        await reply.update(crowns_page(crowns, int(page), reply.words, done))

    async def _ask_to_take_back(self, reply: Reply, user_id: str, game_id: str) -> None:
        crown = await self._crown(reply, user_id, game_id)
        await self._nights.cups.require_impartial(reply.guild_id, reply.user_id, crown=crown)
        await reply.update(taking_back_question(crown, reply.words))

    async def _take_back(self, reply: Reply, user_id: str, game_id: str) -> None:
        crown = await self._crown(reply, user_id, game_id)
        await self._nights.cups.take_back(reply.guild_id, crown, reply.user_id)
        await self._crowns(reply, "0", reply.words("crown-taken", mention=f"<@{user_id}>"))

    async def _crown(self, reply: Reply, user_id: str, game_id: str) -> Crown:
        require_admin(reply)
        for crown in await self._nights.cups.crowns(reply.guild_id):
            if (crown.user_id, crown.game_id) == (int(user_id), game_id):
                return crown
        raise Refusal("crown-gone")

    async def _running_cup(self, reply: Reply, night_id: str) -> Night:
        reply.words = reply.words.under("cup")
        if (cup := await self._nights.get(night_id)) and cup.bracket and cup.is_on:
            return cup
        raise Refusal("night-over")

    async def _word_for(self, reply: Reply, night_id: str, kind: str = "") -> bool:
        """Whether this is or was a cup. If so, the answers to this tap speak of one."""
        night = await self._nights.get(night_id)
        is_cup = night.plan.is_cup if night else kind == "cup"
        if is_cup:
            reply.words = reply.words.under("cup")
        return is_cup

    async def _back(self, cups: bool, reply: Reply) -> None:
        require_admin(reply)
        reply.words = reply.words.under("cup") if cups else reply.words
        await reply.update(await self._list(reply, cups))

    async def _ask_to_cancel(self, reply: Reply, night_id: str, kind: str = "") -> None:
        require_admin(reply)
        await self._nights.cups.require_impartial(reply.guild_id, reply.user_id, cup_id=night_id)
        cups = await self._word_for(reply, night_id, kind)
        zone = (await self.services.guilds.settings(reply.guild_id)).time_zone
        for night in await self._nights.of_server(reply.guild_id):
            if night.id == night_id:
                await reply.update(cancel_question(night, zone, reply.words))
                return
        await reply.update(await self._list(reply, cups, reply.words("night-gone")))

    async def _cancel(self, reply: Reply, night_id: str, kind: str = "") -> None:
        cups = await self._word_for(reply, night_id, kind)
        cancel = partial(self._nights.cancel, user_id=reply.user_id)
        done = await self._change(reply, night_id, cancel)
        said = reply.words("night-cancelled" if done else "night-gone")
        await reply.update(await self._list(reply, cups, said))

    async def _skip(self, reply: Reply, night_id: str, day: str) -> None:
        if done := await self._change(reply, night_id, partial(self._nights.skip, day=day)):
            with suppress(*DISCORD_ERRORS):  # So that the list has the next date.
                await self._herald.run(night_id)
        said = reply.words("night-skipped" if done else "night-gone")
        await reply.update(await self._list(reply, False, said))

    async def _resume(self, reply: Reply, night_id: str) -> None:
        await self._change(reply, night_id, self._nights.resume)
        await reply.update(await self._list(reply, False))

    async def _change(
        self, reply: Reply, night_id: str, change: Callable[[Night], Awaitable[bool | None]]
    ) -> bool | None:
        require_admin(reply)
        async with self._herald.lock(night_id):
            night = await self._nights.get(night_id)
            return await change(night) if night and night.plan.guild_id == reply.guild_id else False

    async def _list(self, reply: Reply, cups: bool, done: str | None = None) -> Page:
        zone = (await self.services.guilds.settings(reply.guild_id)).time_zone
        found = await self._nights.of_server(reply.guild_id)
        page = nights_page([n for n in found if n.plan.is_cup == cups], zone, reply.words, done)
        if cups and await self._nights.cups.crowns(reply.guild_id):
            page.rows = [*page.rows, [crowns_button(reply.words)]]
        return page


def _may_ping(role: discord.Role, permissions: discord.Permissions) -> bool:
    return permissions.mention_everyone or (role.mentionable and not role.is_default())


def _require_ping(role: discord.Role, permissions: discord.Permissions) -> None:
    """Refuse a role that the admin could not ping in that channel themselves."""
    speaks = permissions.send_messages or permissions.send_messages_in_threads
    if not (permissions.view_channel and speaks and _may_ping(role, permissions)):
        raise Refusal("night-ping")


def _bot_permissions(reply: Reply, channel: AppCommandChannel | None) -> discord.Permissions:
    """The bot's permissions here, or in another channel. Refuses if it cannot post there."""
    if channel is None:
        if is_shut_out(reply.interaction):
            raise NotPermitted("cannot-post", channel=f"<#{reply.channel_id}>")
        return reply.interaction.app_permissions
    known = None if lacks_bot(reply.interaction) else channel.resolve()
    if known is None or not (granted := known.permissions_for(known.guild.me)) >= _TO_POST:
        raise NotPermitted("cannot-post", channel=channel.mention)
    return granted


async def setup(bot: Dicecup) -> None:
    """Load the cog."""
    await bot.add_cog(Nights(bot))
