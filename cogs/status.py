"""`/yahtzee-admin status`."""

from collections import defaultdict
from collections.abc import Iterable

import discord

from bot.cog import Cog
from bot.i18n import Words
from bot.services.standings.seasons import Setup
from bot.ui.seasons import roles
from bot.ui.status import event_lines, lacking_lines, status_page
from bot.ui.transport.obstacles import cure, lacks_bot
from bot.ui.transport.permissions import INVITE
from bot.ui.transport.reply import Reply

_PERIODS = {"week": 7, "month": 30}
_FOR_GAMES = {name for name, asked in INVITE if asked}
_FOR_POSTS = {"view_channel", "send_messages", "embed_links", "read_message_history"}


class Status(Cog):
    """The `status` command."""

    async def cog_load(self) -> None:
        """Add the command."""
        self.bot.slash.add(self.status, admin=True)

    async def status(self, reply: Reply) -> None:
        """Show how much is played, what is scheduled, and what the bot is not permitted."""
        services, guild_id, words = self.services, reply.guild_id, reply.words
        played = {key: await services.activity.in_last(guild_id, n) for key, n in _PERIODS.items()}
        settings = await services.guilds.settings(guild_id)
        events = await services.nights.of_server(guild_id)
        season = await services.seasons.setup(guild_id)
        daily_id, season_id = settings.daily_channel, season.channel_id if season else None
        guild = None if lacks_bot(reply.interaction) else reply.interaction.guild
        scheduled = [
            *event_lines(events, words),
            words("server-daily", where=_where(guild, daily_id, words)),
            words("server-season", where=_where(guild, season_id, words)),
        ]
        if guild is None:
            lacking = [cure(reply.interaction, words)]
        else:
            for_games = [each.plan.channel_id for each in events] + [*settings.allowed_channels]
            if not settings.channels and reply.channel_id not in settings.barred_channels:
                for_games.insert(0, reply.channel_id)
            needs = [(daily_id, _FOR_POSTS), (season_id, _FOR_POSTS | {"pin_messages"})]
            needs += ((channel_id, _FOR_GAMES) for channel_id in for_games)
            lacking = lacking_lines(_missing(guild, needs), words)
            lacking += _role_lines(guild, season, words)
        await reply.private(status_page(played, scheduled, lacking, words))


def _where(guild: discord.Guild | None, channel_id: int | None, words: Words) -> str:
    if channel_id is None:
        return words("server-off")
    is_gone = guild and not guild.get_channel(channel_id)
    return words("server-channel-gone") if is_gone else f"<#{channel_id}>"


def _role_lines(guild: discord.Guild, season: Setup | None, words: Words) -> list[str]:
    """What keeps the bot from giving the champion's role, if one was chosen."""
    if not (season and season.role_id):
        return []
    role = roles.prize(guild, season)
    trouble = roles.obstacle(role) if role else "gone"
    return [words("server-role", reason=words(f"role-{trouble}"))] if trouble else []


def _missing(
    guild: discord.Guild, needs: Iterable[tuple[int | None, set[str]]]
) -> dict[int, list[str]]:
    """The permissions that each channel lacks, of those that it is needed for."""
    missing = defaultdict[int, set[str]](set)
    for channel_id, names in needs:
        if channel := guild.get_channel_or_thread(channel_id or 0):
            missing[channel.id] |= _lacked(channel, names)
    return {channel_id: sorted(names) for channel_id, names in missing.items() if names}


def _lacked(channel: discord.abc.GuildChannel | discord.Thread, names: set[str]) -> set[str]:
    """Those of a text channel's needs that apply to this kind of channel and are not granted."""
    if isinstance(channel, discord.Thread | discord.ForumChannel):
        names = names - {"send_messages", "create_public_threads"}
    elif isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        names = names - {"send_messages_in_threads", "create_public_threads"} | {"connect"}
    granted = channel.permissions_for(channel.guild.me)
    # Without these, others read as denied though they may be allowed.
    if not granted.view_channel:
        return {"view_channel"}
    if not granted.send_messages:
        names = names - {"embed_links", "attach_files"}
    return {name for name in names if not getattr(granted, name)}
