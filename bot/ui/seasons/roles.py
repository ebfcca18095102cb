"""The champion's role: which roles may be one, and moving it from one champion to the next."""

from contextlib import suppress

import discord

from bot.services.standings.seasons import Holder, Seasons, Setup
from bot.ui.transport.errors import TWO_FACTOR, means
from bot.ui.transport.internals import set_role

_POWERS = discord.Permissions.elevated() | discord.Permissions(
    view_audit_log=True,
    view_guild_insights=True,
    mention_everyone=True,
    manage_nicknames=True,
    manage_events=True,
    create_events=True,
    create_expressions=True,
    pin_messages=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
)


def prize(guild: discord.Guild, setup: Setup | None) -> discord.Role | None:
    """The champion's role, if one was chosen and it is still there."""
    return guild.get_role(setup.role_id) if setup and setup.role_id else None


def objection(role: discord.Role, admin: discord.Member | None) -> str | None:
    """Why this role must not be given out in this admin's name, if it must not."""
    if role.is_default() or role.managed:
        return "fixed"
    if is_powerful(role):
        return "powerful"
    return None if admin and _can_give(admin, role) else "not-yours"


def is_powerful(role: discord.Role) -> bool:
    """Whether a role can moderate or manage, in the server or in any channel that the bot sees."""
    grants = (channel.overwrites_for(role).pair()[0] for channel in role.guild.channels)
    return any((granted & _POWERS).value for granted in (role.permissions, *grants))


def unchecked_channels(guild: discord.Guild) -> list[int]:
    """The channels that the bot cannot view, whose names and overwrites Discord hides from it."""
    return [each.id for each in guild.channels if not each.permissions_for(guild.me).view_channel]


def obstacle(role: discord.Role) -> str | None:
    """What the bot itself lacks to give a role out."""
    if not role.guild.me.guild_permissions.manage_roles:
        return "permission"
    return None if _can_give(role.guild.me, role) else "too-high"


async def hand_over(seasons: Seasons, guild: discord.Guild, client: discord.Client) -> str:
    """Take the role from those who no longer reign and give it to those who do.

    Gives what was in the way, if anything. What is left undone is found again at the next call.
    """
    role = prize(guild, await seasons.setup(guild.id))
    if withheld := bool(role and is_powerful(role)):
        await seasons.withhold(guild.id)
    losing, gaining = await seasons.role_changes(guild.id, withheld=withheld)
    trouble = "powerful" if withheld else ""
    for holder in losing:
        if lacking := await _take(guild, holder, client):
            trouble = lacking
            await seasons.forget_holders(guild.id)
        else:
            await seasons.release(holder)
    if gaining and (refused := await _check_again(seasons, guild)):
        return refused
    for holder in gaining:
        await seasons.hold(holder, given=False)
        if refused := await _set(client, guild, holder, held=True):
            return refused
        await seasons.hold(holder, given=True)
    return trouble


async def _take(guild: discord.Guild, holder: Holder, client: discord.Client) -> str | None:
    role = guild.get_role(holder.role_id)
    if role is None:
        return None
    return obstacle(role) or await _set(client, guild, holder, held=False)


async def _set(
    client: discord.Client, guild: discord.Guild, holder: Holder, *, held: bool
) -> str | None:
    """Give or take the role, and return the cause if Discord forbids it."""
    try:
        with suppress(discord.NotFound):  # They have left the server.
            await set_role(client, guild.id, holder.user_id, holder.role_id, held=held)
    except discord.Forbidden as error:
        return "two-factor" if means(error, TWO_FACTOR) else "permission"
    return None


async def _check_again(seasons: Seasons, guild: discord.Guild) -> str | None:
    """Why the role cannot be given out now, if it cannot.

    It may have gained powers since it was chosen, and its admin may have lost theirs.
    """
    setup = await seasons.setup(guild.id)
    role = prize(guild, setup)
    if setup is None or role is None:
        return "gone"
    if lacking := obstacle(role):
        return lacking
    admin = None
    if setup.user_id:
        with suppress(discord.NotFound):
            admin = await guild.fetch_member(setup.user_id)
    found = objection(role, admin)
    return "orphaned" if found == "not-yours" else found


def _can_give(member: discord.Member, role: discord.Role) -> bool:
    # An interaction's own permissions will not do: in a channel, that bit means Manage Permissions.
    outranks = member.id == role.guild.owner_id or member.top_role > role
    return member.guild_permissions.manage_roles and outranks
