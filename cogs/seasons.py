"""`/yahtzee-admin season`, the season's post, and the end of each month."""

import logging
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord

from bot.cog import Cog, handles
from bot.engine.errors import Refusal
from bot.i18n import Words
from bot.services.hub import Unavailable
from bot.services.jobs import JobKind
from bot.services.locks import Locks
from bot.services.posts import CHAMPION, ROLE, SEASON
from bot.services.standings.seasons import Setup
from bot.ui.seasons import pages, roles
from bot.ui.transport import actions
from bot.ui.transport.errors import DISCORD_ERRORS, SHUT_OUT
from bot.ui.transport.obstacles import NotPermitted, lacks_bot
from bot.ui.transport.page import Page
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
        self._locks = Locks()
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
        """Show the season in a channel, this one at first; or stop showing it."""
        if off and (channel or role):
            raise Refusal("season-off-alone")
        async with self._locks(reply.guild_id):
            page = await (self._turn_off(reply) if off else self._set_up(reply, channel, role))
        await reply.private(page)

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Give the role to a champion who has come back. Nothing else tells the bot of that."""
        member, since = interaction.user, self.services.clock.now() - _REIGN_SECONDS
        is_command = interaction.type is discord.InteractionType.application_command
        if not (is_command and isinstance(member, discord.Member) and member.joined_at):
            return
        if (joined_at := member.joined_at.timestamp()) > since and not lacks_bot(interaction):
            self.bot.tasks.count_this()
            with suppress(Unavailable):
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
        self.bot.tasks.count_this()
        with suppress(Unavailable):  # The hourly check finds what this misses.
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
    ) -> Page:
        guild, admin = reply.interaction.guild, reply.interaction.user
        if lacks_bot(reply.interaction) or not guild or not isinstance(admin, discord.Member):
            raise NotPermitted("cannot-post", channel=f"<#{reply.channel_id}>")
        if role and (objection := roles.objection(role, admin)):
            raise Refusal("season-role", reason=reply.words(f"role-{objection}"))
        old, (_, language) = await self._seasons.setup(guild.id), await self.place(reply)
        kept = guild.get_channel(old.channel_id) if old else None
        place = channel or kept or reply.interaction.channel
        if not isinstance(place, discord.TextChannel):
            raise Refusal("season-channel")
        if not _may_post(place):
            raise NotPermitted("cannot-post", channel=place.mention)
        chosen = (role.id, admin.id) if role else None
        await self._seasons.set_up(guild.id, place.id, chosen, language)
        outcome, setup = await self._show(guild.id), await self._seasons.setup(guild.id)
        if not (outcome.posted and setup):
            await (self._seasons.save(old, language) if old else self._seasons.turn_off(guild.id))
            raise NotPermitted("cannot-post", channel=place.mention)
        # Told now, while an admin is looking, and not when the month ends.
        prize = roles.prize(guild, setup)
        trouble = outcome.role_trouble or (roles.obstacle(prize) if prize else "gone")
        unchecked = roles.unchecked_channels(guild) if prize else []
        return pages.setup_page(setup, outcome.unpinned, trouble, reply.words, unchecked)

    async def _turn_off(self, reply: Reply) -> Page:
        old = await self._seasons.setup(reply.guild_id)
        await self._seasons.turn_off(reply.guild_id)
        trouble = (await self._show(reply.guild_id)).role_trouble
        note = pages.role_line(old, trouble, reply.words) if old and trouble else None
        return Page("\n\n".join(filter(None, [reply.words("season-off"), note])))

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
                if _may_post(channel):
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


def _may_post(channel: discord.abc.GuildChannel) -> bool:
    """Whether the bot may post here. Without Embed Links an announcement would go out empty."""
    may = channel.permissions_for(channel.guild.me)
    return may.send_messages and may.embed_links
