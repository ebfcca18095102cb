"""`/yahtzee-admin night` and `cup`, the buttons on their posts, and the job that runs them."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any, NamedTuple

import discord
from discord.app_commands import AppCommandChannel, Range, Transform

from bot.cog import (
    ChannelOption,
    Cog,
    handles,
    require_allowed_channel,
    table_locale,
)
from bot.engine.errors import Refusal
from bot.services.game.timing import PACES
from bot.services.guilds import GuildSettings
from bot.services.jobs import JobKind
from bot.services.locks import Locks
from bot.services.nights.event import Plan
from bot.services.nights.night import MOST_GAMES, USUAL_GAMES, Night
from bot.services.nights.times import DAYS, When, when_from
from bot.services.nights.tournament import Tournament
from bot.services.nights.tournaments import Crown
from bot.ui.delivery.poster import UNKNOWN
from bot.ui.nights import form
from bot.ui.nights.admin import DEFAULT_KIND, cancel_question, list_id, scheduled_page
from bot.ui.nights.crowns import crowns_page, taking_back_question
from bot.ui.nights.night_posts import playing_page
from bot.ui.nights.night_presenter import NightPresenter
from bot.ui.nights.presenter import FOR_A_THREAD, Presenter
from bot.ui.nights.tournament_posts import dropping_out_question, status_page
from bot.ui.nights.tournament_presenter import TournamentPresenter
from bot.ui.transport import actions
from bot.ui.transport.actions import Cancelled
from bot.ui.transport.errors import DISCORD_ERRORS
from bot.ui.transport.form import filled_in
from bot.ui.transport.obstacles import NotPermitted, is_shut_out, lacks_bot
from bot.ui.transport.page import Button, Page, hour_ahead
from bot.ui.transport.reply import Reply

# A step makes two requests. Even two ticks' worth leave play a third of Discord's 50.
_NIGHTS_PER_TICK = 8
_TO_POST = discord.Permissions(view_channel=True, send_messages=True, embed_links=True)


class _Asked(NamedTuple):
    """What an admin gave, in a command's options or in the form."""

    time: str
    day: str | None = None
    channel: AppCommandChannel | None = None
    ping: discord.Role | None = None
    games: int | None = None
    weekly: bool | None = None
    pace: str | None = None


class Nights(Cog):
    """Game nights, and the tournaments that players call cups."""

    async def cog_load(self) -> None:
        """Add the command and the job."""
        self._events = events = self.services.nights
        self._parties, self._tournaments = events.parties, events.tournaments
        shared = self.bot, self.services, self.publisher, self.bot.settings.command_name
        self._presenters: dict[str, Presenter[Any]] = {
            Night.kind: NightPresenter(self._parties, *shared),
            Tournament.kind: TournamentPresenter(self._tournaments, *shared),
        }
        self._locks = Locks()
        self.bot.slash.add(self.night, admin=True, choices={"day": DAYS})
        self.bot.slash.add(self.cup, admin=True, choices={"day": DAYS, "pace": PACES})
        key = "night {}".format
        self.services.jobs.add(JobKind(events.due, self._run, key, _NIGHTS_PER_TICK))

    async def night(
        self,
        reply: Reply,
        day: str | None = None,
        time: str | None = None,
        channel: Transform[AppCommandChannel | None, ChannelOption] = None,
        games: Range[int, 1, MOST_GAMES] | None = None,
        weekly: bool | None = None,
        ping: discord.Role | None = None,
    ) -> None:
        """Schedule a night, or with no options list them."""
        if time is None:
            await self._list_unless(reply, Night.kind, day, channel, games, weekly, ping)
        else:
            asked = _Asked(time, day, channel, ping, games, weekly)
            await reply.private(await self._schedule(reply, Night.kind, asked))

    async def cup(
        self,
        reply: Reply,
        day: str | None = None,
        time: str | None = None,
        channel: Transform[AppCommandChannel | None, ChannelOption] = None,
        ping: discord.Role | None = None,
        pace: str | None = None,
    ) -> None:
        """Schedule a tournament, or with no options list them."""
        if time is None:
            await self._list_unless(reply, Tournament.kind, day, channel, ping, pace)
        else:
            asked = _Asked(time, day, channel, ping, pace=pace)
            await reply.private(await self._schedule(reply, Tournament.kind, asked))

    @handles(actions.SCHEDULE)
    async def _open_form(self, reply: Reply, kind: str, draft: actions.Draft) -> None:
        presenter, (settings, _) = self._speak_of(reply, kind), await self.place(reply)
        require_allowed_channel(reply, settings)
        fields = presenter.fields(draft, settings, reply.words)
        await reply.form(form.schedule_form(kind, draft, settings.time_zone, fields, reply.words))

    @handles(actions.SCHEDULED)
    async def _submit_form(self, reply: Reply, kind: str) -> None:
        draft = actions.Draft(**filled_in(reply.interaction.data))
        games = int(draft.games) if draft.games else None
        weekly = draft.often == "weekly" if draft.often else None
        asked = _Asked(draft.when, games=games, weekly=weekly, pace=draft.pace)
        try:
            page = await self._schedule(reply, kind, asked)
        except Refusal as refusal:
            if lacks_bot(reply.interaction):
                raise  # The router has the cure for that.
            page = form.refused_page(kind, draft, refusal, reply.words)
        page.rows = [*page.rows, [Button(reply.words("button-back"), list_id(kind))]]
        await reply.update(page)

    async def _list_unless(self, reply: Reply, kind: str, *options: object) -> None:
        """List the events of a kind, unless an option shows that the time was forgotten."""
        presenter = self._speak_of(reply, kind)
        if any(option is not None for option in options):
            raise Refusal("night-needs-time")
        await reply.private(await presenter.list_page(reply.guild_id, reply.words, None))
        for each in await self._events.of_server(reply.guild_id):
            with suppress(Refusal, *DISCORD_ERRORS):  # The job tries again.
                await self._change(each.id, self._presenters[each.kind].check)

    async def _schedule(self, reply: Reply, kind: str, asked: _Asked) -> Page:
        """Schedule an event, and give the page that says what was understood."""
        presenter = self._speak_of(reply, kind)
        settings, language = await self.place(reply)
        words, channel, ping = reply.words, asked.channel, asked.ping
        weekday, now = DAYS.index(asked.day) if asked.day else None, self.bot.clock.now()
        when = await asyncio.to_thread(
            when_from, asked.time, weekday, settings.time_zone, (words.language, "en"), now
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
            when.at,
            role_id=ping.id if ping else None,
            locale=table_locale(reply, settings),
            pings_any_role=own.mention_everyone,
            **_play(kind, asked, when, settings),
        )
        channel_type = getattr(elsewhere or reply.interaction.channel, "type", None)
        presenter.require_place(plan, channel_type, granted)
        event = await presenter.format.schedule(plan, when.weekday, when.after)
        with suppress(*DISCORD_ERRORS):  # The job tries again.
            await self._run(event.id)
        warnings = {
            words("night-morning", evening=when.evening or ""): when.evening,
            words("night-converted"): when.converted,
            words("cup-once"): when.weekly and plan.cup_pace,
            words("night-utc"): settings.time_zone == "UTC",
            words("night-cannot-ping"): ping and not _may_ping(ping, granted),
            words("night-no-threads"): not granted >= FOR_A_THREAD,
        }
        event = await self._events.get(event.id) or event
        apt = [warning for warning, applies in warnings.items() if applies]
        return scheduled_page(event, presenter.terms, settings.time_zone, apt, words)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        """Drop the channel's events. One that this misses goes at its next post."""
        with self.listening():
            for event in await self._events.of_server(channel.guild.id):
                if event.plan.channel_id == channel.id:
                    await self._change(event.id, self._presenters[event.kind].format.forget)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Drop the tournaments that have begun, whose matches are closed now."""
        with self.listening():
            for event in await self._tournaments.of_server(guild.id):
                if event.has_begun:
                    await self._change(event.id, self._tournaments.forget)

    async def _run(self, event_id: str) -> None:
        await self._change(event_id, lambda event: self._presenters[event.kind].run(event))

    async def _change(self, event_id: str, change: Callable[[Any], Awaitable[object]]) -> object:
        """Make one change to an event at a time, as it is stored by then. None if it is gone."""
        async with self._locks(event_id):
            event = await self._events.get(event_id)
            return await change(event) if event else None

    def _speak_of(self, reply: Reply, kind: str) -> Presenter[Any]:
        """The presenter of a kind of event, in whose words this interaction is now answered."""
        reply.words = reply.words.under(kind)
        return self._presenters[kind]

    @handles(actions.NIGHT_IN)
    async def _come(self, reply: Reply, event_id: str, day: date) -> None:
        await self._attend(reply, event_id, day, wanted=True)

    @handles(actions.NIGHT_OUT)
    async def _stay_away(self, reply: Reply, event_id: str, day: date) -> None:
        await self._attend(reply, event_id, day, wanted=False)

    @handles(actions.ATTEND)
    async def _toggle(self, reply: Reply, event_id: str, day: date) -> None:
        await self._attend(reply, event_id, day, wanted=None)

    async def _attend(self, reply: Reply, event_id: str, day: date, wanted: bool | None) -> None:
        presenter = self._speak_of(reply, await self._kind_of(event_id))
        event, attendance = await presenter.format.attend(event_id, str(day), reply.player, wanted)
        if attendance == "begun":
            await self._my_match(reply, event_id, day)
            return
        on_sign_up = wanted is None
        if on_sign_up:
            if event.post_id == UNKNOWN and reply.tapped_id:
                await self._change(event_id, partial(presenter.found, reply.tapped_id))
            await presenter.redraw(event_id, reply)
        if attendance == "playing":
            await reply.private(self.tappable(playing_page(event, reply.words)))
            await self.publisher.catch_up(event.awaited_game)
            return
        await reply.note(f"night-you-{attendance}", when=hour_ahead(event.starts_at))
        if not on_sign_up and not event.has_begun:
            await presenter.redraw(event_id)

    @handles(actions.MY_MATCH)
    async def _my_match(self, reply: Reply, event_id: str, _day: date) -> None:
        event = await self._running_tournament(reply, event_id)
        entrants = await self._tournaments.entrants(event)
        page = status_page(event, entrants, reply.user_id, reply.words)
        await reply.turn_to(page)

    @handles(actions.DROP_OUT)
    async def _ask_to_drop_out(self, reply: Reply, event_id: str, _day: date) -> None:
        event = await self._running_tournament(reply, event_id)
        await reply.update(dropping_out_question(event, reply.words))

    @handles(actions.CONFIRM_DROP_OUT)
    async def _drop_out(self, reply: Reply, event_id: str, day: date) -> None:
        await self._tournaments.drop_out(event_id, reply.user_id)
        await self._my_match(reply, event_id, day)

    async def _running_tournament(self, reply: Reply, event_id: str) -> Tournament:
        self._speak_of(reply, Tournament.kind)
        if (event := await self._tournaments.get(event_id)) and event.stage == "playing":
            return event
        raise Refusal("night-over")

    @handles(actions.CROWNS)
    async def _crowns(self, reply: Reply, page: int) -> None:
        await self._show_crowns(reply, page, None)

    async def _show_crowns(self, reply: Reply, page: int, done: str | None) -> None:
        crowns = await self._tournaments.crowns(reply.guild_id)
        await reply.update(crowns_page(crowns, page, reply.words, done))

    @handles(actions.UNCROWN)
    async def _ask_to_take_back(self, reply: Reply, user_id: int, game_id: str) -> None:
        crown = await self._crown(reply, user_id, game_id)
        await reply.update(taking_back_question(crown, reply.words))

    @handles(actions.CONFIRM_UNCROWN)
    async def _take_back(self, reply: Reply, user_id: int, game_id: str) -> None:
        crown = await self._crown(reply, user_id, game_id)
        await self._tournaments.take_back(reply.guild_id, crown)
        await self._show_crowns(reply, 0, reply.words("crown-taken", mention=f"<@{user_id}>"))

    async def _crown(self, reply: Reply, winner: int, game_id: str) -> Crown:
        return await self._tournaments.crown_to_take(reply.guild_id, winner, game_id, reply.user_id)

    @handles(actions.NIGHTS)
    async def _list_nights(self, reply: Reply) -> None:
        await self._show_list(Night.kind, reply)

    @handles(actions.CUPS)
    async def _list_cups(self, reply: Reply) -> None:
        await self._show_list(Tournament.kind, reply)

    async def _show_list(self, kind: str, reply: Reply, done: str | None = None) -> None:
        presenter = self._speak_of(reply, kind)
        await reply.update(await presenter.list_page(reply.guild_id, reply.words, done))

    @handles(actions.CANCEL)
    async def _ask_to_cancel(self, reply: Reply, cancelled: Cancelled) -> None:
        event_id, kind = cancelled
        await self._tournaments.require_impartial(reply.guild_id, reply.user_id, event_id=event_id)
        kind = await self._kind_of(event_id, kind)
        presenter, zone = self._speak_of(reply, kind), await self._parties.zone(reply.guild_id)
        for event in await presenter.format.of_server(reply.guild_id):
            if event.id == event_id:
                await reply.update(cancel_question(event, presenter.terms, zone, reply.words))
                return
        await self._show_list(kind, reply, reply.words("night-gone"))

    @handles(actions.CONFIRM_CANCEL)
    async def _cancel(self, reply: Reply, cancelled: Cancelled) -> None:
        event_id, kind = cancelled
        kind = await self._kind_of(event_id, kind)
        cancel = partial(self._speak_of(reply, kind).format.cancel, admin=reply.user_id)
        done = await self._administer(reply, event_id, cancel)
        await self._show_list(kind, reply, reply.words("night-cancelled" if done else "night-gone"))

    @handles(actions.SKIP_NIGHT)
    async def _skip(self, reply: Reply, event_id: str, day: date) -> None:
        if done := await self._administer(
            reply, event_id, partial(self._parties.skip, day=str(day))
        ):
            with suppress(*DISCORD_ERRORS):  # So that the list has the next date.
                await self._run(event_id)
        said = reply.words("night-skipped" if done else "night-gone")
        await self._show_list(Night.kind, reply, said)

    @handles(actions.RESUME_NIGHT)
    async def _resume(self, reply: Reply, event_id: str) -> None:
        await self._administer(reply, event_id, self._parties.resume)
        await self._show_list(Night.kind, reply)

    async def _administer(
        self, reply: Reply, event_id: str, change: Callable[[Any], Awaitable[object]]
    ) -> object:
        """Change an event for an admin of its own server."""
        event = await self._events.get(event_id)
        is_theirs = event and event.plan.guild_id == reply.guild_id
        return is_theirs and await self._change(event_id, change)

    async def _kind_of(self, event_id: str, otherwise: str | None = None) -> str:
        event = await self._events.get(event_id)
        return event.kind if event else otherwise or DEFAULT_KIND


def _play(kind: str, asked: _Asked, when: When, settings: GuildSettings) -> dict[str, Any]:
    """The fields of a plan that say what is played, with defaults for what was left out."""
    if kind == Tournament.kind:
        return {"games": 1, "weekly": False, "cup_pace": asked.pace or settings.pace}
    weekly = when.weekly if asked.weekly is None else asked.weekly
    return {"games": asked.games or USUAL_GAMES, "weekly": weekly}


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
