"""`/yahtzee-admin season`, the season's post, and the end of each month."""

import logging
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord

from bot.cog import Cog, handles
from bot.engine.errors import Refusal
from bot.i18n import Words
from bot.services.jobs import JobKind
from bot.services.locks import Locks
from bot.services.posts import CHAMPION, ROLE, SEASON
from bot.services.standings.seasons import Setup
from bot.steps.settings import SettingsSteps, may_post, require_posting, text_channel
from bot.ui.seasons import pages, roles
from bot.ui.transport import actions
from bot.ui.transport.errors import DISCORD_ERRORS, SHUT_OUT
from bot.ui.transport.obstacles import NotPermitted, lacks_bot
from bot.ui.transport.reply import Reply

log = logging.getLogger(__name__)

# Deciding a month takes no request. Showing its end takes five: one to look up the admin, two to
# move the role, and two for the posts.
_MONTHS_PER_TICK, _POSTS_PER_TICK = 20, 3
# Nothing tells the bot of a deleted message, so it looks this often.
_CHECK_SECONDS = 3600
# A member who joined before this has not been away during the present reign.
_REIGN_SECONDS = 33 * 86400


class _Outcome(NamedTuple):
    """How far a server's season could be shown."""

    posted: bool = False
    unpinned: str | None = None
    role_trouble: str | None = None


class Seasons(Cog):
    """The `season` command, and the jobs that decide each month and draw its posts.

    Points and titles need no set-up; the post, the announcement and the role do.
    """

    async def cog_load(self) -> None:
        """Add the command and the jobs."""
        self._seasons, self._posts = self.services.seasons, self.services.posts
        self._locks, self._settings = Locks(), SettingsSteps(self.bot)
        self.bot.slash.add(self.season, admin=True)
        jobs, seasons, due = self.services.jobs, self._seasons, partial(self._posts.due, SEASON)
        jobs.add(JobKind(seasons.due, seasons.decide, "month {}".format, _MONTHS_PER_TICK))
        jobs.add(JobKind(due, self._run, "season {}".format, _POSTS_PER_TICK))

    async def season(
        self,
        reply: Reply,
        channel: discord.TextChannel | None = None,
        role: discord.Role | None = None,
        off: bool = False,
    ) -> None:
        """Post the season, or stop that. With no option, only show how it is set up."""
        if off and (channel or role):
            raise Refusal("season-off-alone")
        if off:
            await self._turn_off(reply)
        elif channel or role:
            await self._show_setup(reply, await self._set_up(reply, channel, role))
        else:
            await self._setup_page(reply)

    @handles(actions.SEASON_PAGE)
    async def _setup_page(self, reply: Reply) -> None:
        await self._show_setup(reply, await self._notes(reply, _Outcome()))

    @handles(actions.SEASON_CHANNEL)
    async def _set_channel(self, reply: Reply) -> None:
        await self.season(reply, channel=text_channel(reply, int(reply.choice)))

    @handles(actions.SEASON_ROLE)
    async def _set_role(self, reply: Reply) -> None:
        guild = reply.interaction.guild
        if not (role := guild and guild.get_role(int(reply.choice))):
            raise Refusal("season-role", reason=reply.words("role-gone"))
        # This page may be older than another admin's turning the season off.
        is_on = await self._seasons.setup(reply.guild_id)
        await self.season(reply, role=role if is_on else None)

    @handles(actions.SEASON_NO_ROLE)
    async def _drop_role(self, reply: Reply) -> None:
        async with self._locks(reply.guild_id):
            if old := await self._seasons.setup(reply.guild_id):
                _, language = await self.place(reply)
                await self._seasons.save(old._replace(role_id=None, user_id=None), language)
            outcome = await self._show(reply.guild_id)
        stuck = _stuck_role(old, outcome, reply.words)
        await self._show_setup(reply, [*await self._notes(reply, outcome), *stuck])

    @handles(actions.SEASON_OFF)
    async def _turn_off(self, reply: Reply) -> None:
        async with self._locks(reply.guild_id):
            old = await self._seasons.setup(reply.guild_id)
            await self._seasons.turn_off(reply.guild_id)
            stuck = _stuck_role(old, await self._show(reply.guild_id), reply.words)
        await self._show_setup(reply, [reply.words("season-off"), *stuck])

    @handles(actions.RECOMMENDED)
    async def _recommended(self, reply: Reply) -> None:
        """Post the season and the daily game in this channel."""
        here = text_channel(reply, reply.channel_id)
        _, *warnings = await self._set_up(reply, here, None)
        if (await self.place(reply))[0].daily_channel != here.id:
            await self._settings.change(reply, daily_channel=here)
        await self._settings.show_home(reply, warnings)

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Give the role to a champion who has come back. Nothing else tells the bot of that."""
        member, since = interaction.user, self.services.clock.now() - _REIGN_SECONDS
        is_command = interaction.type is discord.InteractionType.application_command
        if not (is_command and isinstance(member, discord.Member) and member.joined_at):
            return
        if (joined_at := member.joined_at.timestamp()) > since and not lacks_bot(interaction):
            with self.listening():
                if await self._seasons.came_back(member.guild.id, member.id, joined_at):
                    await self._move_role(member.guild)

    @Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        """Check the champion's role if its permissions have changed."""
        if before.permissions != after.permissions:
            await self._check_powers(after.guild, [after.id])

    @Cog.listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        """Check the champion's role if a channel has changed what it may do there."""
        old, new = ({who.id: may for who, may in c.overwrites.items()} for c in (before, after))
        await self._check_powers(after.guild, [r for r in old | new if old.get(r) != new.get(r)])

    @Cog.listener()
    async def on_guild_channel_create(self, channel: discord.abc.GuildChannel) -> None:
        """Check the champion's role if a new channel names it."""
        await self._check_powers(channel.guild, [who.id for who in channel.overwrites])

    async def _check_powers(self, guild: discord.Guild, changed: list[int]) -> None:
        with self.listening():  # The hourly check finds what this misses.
            setup = await self._seasons.setup(guild.id) if changed else None
            if setup and setup.role_id in changed:
                await self._move_role(guild)

    async def _move_role(self, guild: discord.Guild) -> None:
        """Move the role now. The job posts what is to be said, and tries again what fails."""
        async with self._locks(guild.id):
            await self._seasons.look_again(guild.id)
            with suppress(*DISCORD_ERRORS):
                await roles.hand_over(self._seasons, guild, self.bot)

    async def _set_up(
        self, reply: Reply, channel: discord.TextChannel | None, role: discord.Role | None
    ) -> list[str]:
        """Post the season, by default where it is or else here, and give the notes on that."""
        guild, admin = reply.interaction.guild, reply.interaction.user
        if lacks_bot(reply.interaction) or not guild or not isinstance(admin, discord.Member):
            raise NotPermitted("cannot-post", channel=f"<#{reply.channel_id}>")
        if role and (objection := roles.objection(role, admin)):
            raise Refusal("season-role", reason=reply.words(f"role-{objection}"))
        async with self._locks(guild.id):
            old, (_, language) = await self._seasons.setup(guild.id), await self.place(reply)
            kept = guild.get_channel(old.channel_id) if old else None
            place = channel or kept or reply.interaction.channel
            if not isinstance(place, discord.TextChannel):
                raise Refusal("season-channel")
            require_posting(place)
            chosen = (role.id, admin.id) if role else None
            await self._seasons.set_up(guild.id, place.id, chosen, language)
            outcome = await self._show(guild.id)
            if outcome.posted:
                return await self._notes(reply, outcome)
            await (self._seasons.save(old, language) if old else self._seasons.turn_off(guild.id))
        raise NotPermitted("cannot-post", channel=place.mention)

    async def _notes(self, reply: Reply, outcome: _Outcome) -> list[str]:
        setup, guild = await self._seasons.setup(reply.guild_id), reply.interaction.guild
        if not (setup and guild) or lacks_bot(reply.interaction):
            return []
        return pages.setup_notes(setup, guild, outcome.unpinned, outcome.role_trouble, reply.words)

    async def _show_setup(self, reply: Reply, notes: list[str]) -> None:
        setup = await self._seasons.setup(reply.guild_id)
        await reply.turn_to(pages.setup_page(setup, reply.interaction.guild, notes, reply.words))

    @handles(actions.SEASON)
    async def _own_place(self, reply: Reply, month: str, _verdict: int) -> None:
        season = await self._seasons.season(reply.guild_id, month, reply.user_id)
        await reply.private(pages.place_page(season, reply.words))

    async def _run(self, guild_id: int) -> None:
        async with self._locks(guild_id):
            await self._show(guild_id)

    async def _show(self, guild_id: int) -> _Outcome:
        """Make the role, the announcements and the post agree with what is stored."""
        began_at = self.services.clock.now()
        await self._seasons.decide(guild_id)
        post, setup = await self._posts.get(guild_id, SEASON), await self._seasons.setup(guild_id)
        if post is None:
            return _Outcome()
        if (guild := await self.bot.poster.server(post)) is None:
            if self.bot.get_guild(guild_id) is None:
                await self._seasons.forget_holders(guild_id)
            return _Outcome()
        trouble = await roles.hand_over(self._seasons, guild, self.bot)
        if setup is None:
            await self.bot.poster.delete(post)
            await self._posts.end(post)
            return _Outcome(role_trouble=trouble)
        season, outcome = await self._seasons.season(guild_id), _Outcome(role_trouble=trouble)
        settings = await self.services.guilds.settings(guild_id)
        words = self.bot.words(settings.language or post.language)
        # A deleted channel costs no request; titles and the role go on without it.
        if channel := guild.get_channel(setup.channel_id):
            try:
                if may_post(channel):
                    await self._announce(setup, trouble, words)
                    await self._explain(setup, guild, trouble, words)
                page = self.tappable(pages.table_page(season, words))
                kept = await self.bot.poster.keep(post, setup.channel_id, page)
                outcome = _Outcome(True, await self.bot.poster.pin(kept, guild), trouble)
            except SHUT_OUT as error:
                log.warning("Server %s's season was not posted: %s", guild_id, error)
        await self._posts.drawn(post, min(season.ends_at, began_at + _CHECK_SECONDS))
        return outcome

    async def _announce(self, setup: Setup, trouble: str, words: Words) -> None:
        for month in await self._seasons.unannounced(setup):
            post = await self._posts.get(setup.guild_id, CHAMPION)
            assert post
            season = await self._seasons.season(setup.guild_id, month.month)
            if season.ranking.players or season.champions or month.announced:
                champions = [title.user_id for title in season.champions if title.user_id]
                pings = await self.services.privacy.wanting_pings(champions)
                reigns = champions and await self._seasons.reigning(setup.guild_id) == month.month
                note = pages.role_line(setup, trouble, words) if reigns else None
                page = pages.champion_page(season, month, pings, note, words)
                post = await self.bot.poster.send(post, setup.channel_id, page)
            await self._seasons.announced(month, post)

    async def _explain(
        self, setup: Setup, guild: discord.Guild, trouble: str, words: Words
    ) -> None:
        """Say once why the role was taken back, unless that is no longer true."""
        role = roles.prize(guild, setup)
        if role and roles.is_powerful(role) and (post := await self._posts.get(guild.id, ROLE)):
            page = pages.withheld_page(setup, trouble, words)
            await self.bot.poster.announce(guild.id, ROLE, post.subject, setup.channel_id, page)


def _stuck_role(old: Setup | None, outcome: _Outcome, words: Words) -> list[str]:
    """A note, if the role of an earlier set-up could not be taken back."""
    note = old and outcome.role_trouble and pages.role_line(old, outcome.role_trouble, words)
    return [note] if note else []
