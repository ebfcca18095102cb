"""Routes about a server's members and their roles."""

from bot.demo.people import Person
from bot.demo.places import Guild
from bot.demo.roles import Role, permissions_of, roles_of
from bot.demo.wire import Json, Problem, Request, refusal
from bot.demo.world import World


def get_member(discord: World, request: Request) -> Json:
    guild = _guild(discord, request)
    member = _member(guild, request).member_payload(guild)
    del member["permissions"]  # Only an interaction has them.
    return member


def add_role(discord: World, request: Request) -> None:
    role = _role_in_reach(discord, request)
    role.give(_member(role.guild, request))


def remove_role(discord: World, request: Request) -> None:
    role = _role_in_reach(discord, request)
    role.take(_member(role.guild, request))


def _guild(discord: World, request: Request) -> Guild:
    wanted = int(request.params["guild_id"])
    guild = next((each for each in discord.guilds if each.id == wanted and each.has_bot), None)
    if guild is None:
        raise refusal(Problem.UNKNOWN_GUILD)
    return guild


def _member(guild: Guild, request: Request) -> Person:
    person = guild.discord.people.get(int(request.params["user_id"]))
    if person is None or person in guild.departed:
        raise refusal(Problem.UNKNOWN_MEMBER)
    return person


def _role_in_reach(discord: World, request: Request) -> Role:
    """The role that a request names, refused unless the bot may give it out.

    Not even an administrator may give a role that is as high as their own highest.
    """
    guild = _guild(discord, request)
    role = guild.roles.get(int(request.params["role_id"]))
    if role is None:
        raise refusal(Problem.UNKNOWN_ROLE)
    highest = max((own.position for own in roles_of(discord.bot, guild)), default=0)
    allowed = permissions_of(discord.bot, guild).manage_roles
    if not allowed or role.managed or role.position >= highest:
        raise refusal(Problem.NO_PERMISSION)
    if guild.requires_two_factor:
        raise refusal(Problem.TWO_FACTOR)
    return role
