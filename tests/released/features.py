"""The recorded server's seasons, nights, chats, house rules and drills."""

from datetime import UTC, datetime

from tests.rig import NOON

DAY = 86400
# Early enough for a month to end, and for a weekly night to be called off three times.
FEBRUARY = NOON - 24 * DAY


def add_roles(rig):
    """A role for the champion, which both the bot and the admin can give."""
    prize = rig.guild.add_role("Champion")
    rig.guild.add_role("Dicecup", rig.discord.bot, manage_roles=True)
    rig.guild.add_role("Admins", rig.mod, manage_roles=True)
    return prize


def add_chat(rig, name, channel_id=None):
    """A group DM in which Ann has the install."""
    rig.ann.has_app = True
    return rig.discord.add_chat(rig.ann, rig.bob, rig.mod, name=name, id=channel_id)


def newest(channel, control):
    return [message for message in channel.messages if message.has(control)][-1]


async def last_month(recording):
    """The greeting, a season that has been won, and a weekly night that has paused."""
    rig, hall = recording.rig, recording.channels["hall"]
    recording.prize = add_roles(rig)
    rig.guild.system_channel = hall
    rig.guild.add_bot()
    await rig.command(rig.mod, "season", channel=hall, role=recording.prize)
    await rig.wait(1)
    recording.keep("hello", newest(hall, ":setup"))
    await rig.begin(rig.bob, rig.mod, channel=hall)
    await rig.play(hall, loser=rig.mod)
    await rig.command(
        rig.mod, "night", channel=recording.channels["paused night"], time="20", weekly=True
    )
    while rig.clock.now() < NOON - DAY:
        await rig.wait(4 * 3600)
    assert recording.prize.members
    recording.keep("champion", newest(hall, ":1:season"))


async def nights(recording):
    """One that people have signed up for, and one in the first of its two games."""
    rig, channels = recording.rig, recording.channels
    soon = rig.clock.now() // 60 * 60 + 15 * 60
    for name, time in (
        ("coming night", "20:00"),
        ("night", f"{datetime.fromtimestamp(soon + 3600, UTC):%H:%M}"),  # In Warsaw.
    ):
        here = channels[name]
        await rig.command(rig.mod, "night", channel=here, time=time, games=2)
        for person in (rig.ann, rig.bob):
            await rig.tap(person, ":attend", newest(here, ":attend"))
    for moment in (soon - 600, soon):
        await rig.wait(moment - rig.clock.now())
    for person in (rig.ann, rig.bob):
        await rig.turn(person, await recording.opened(person, rig.board(here)))
    await recording.keep_game("night", rig.board(here))
    recording.keep("night, sign-up", newest(here, ":attend"))
    recording.keep("night, reminder", newest(here, ":night-in"))
    recording.keep("coming night", newest(channels["coming night"], ":attend"))
    recording.keep("nights", await recording.answer(rig.mod, "night"))


async def chats(recording):
    """A game in which a player has been nudged, and the offer of a solo game."""
    rig = recording.rig
    recording.chats = {name: add_chat(rig, name) for name in ("Family", "Hushed")}
    family, hushed = recording.chats.values()
    first, _ = await rig.begin(rig.ann, rig.bob, channel=family)
    await rig.turn(first, rig.board(family))
    menu = (await rig.tap(first, ":menu", rig.board(family))).messages[0]
    recording.keep("chat, menu", menu)
    await rig.tap(first, ":nudge", menu)
    recording.keep("chat, nudged", menu)
    await recording.keep_game("chat", rig.board(family))
    hushed.forces_private = True
    offer = await rig.command(rig.ann, "start", channel=hushed, house="locked", computer="easy")
    recording.keep("chat, solo", offer.message)


async def house_rules(recording):
    """A finished game, a running one with a hint on its board, and a lobby."""
    rig, here = recording.rig, recording.channels["house"]
    await rig.begin(rig.bob, rig.mod, channel=here, house="in_order")
    await rig.play(here)
    await recording.keep_game("house, finished", rig.board(here))
    await rig.begin(rig.bob, channel=here, rules="polish", house="locked full_five", hints=True)
    while not rig.board(here).has(":take"):
        await rig.tap(rig.bob, ":roll", rig.board(here))
    await rig.tap(rig.bob, ":hint", rig.board(here))
    await recording.keep_game("house", rig.board(here))
    lobby = recording.channels["house lobby"]
    await rig.command(rig.bob, "start", channel=lobby, house="in_order")
    await recording.keep_game("house lobby", rig.board(lobby))


async def pages(recording):
    """Drills, stats, the manual, and the posts that are kept current."""
    rig, channels = recording.rig, recording.channels
    answered = await recording.answer(rig.ann, "drill", rules="classic")
    await rig.choose(
        rig.ann, ":score", answered.control(":score")["options"][-1]["value"], answered
    )
    recording.keep("drill, answered", answered)
    while True:
        drill = await recording.answer(rig.ann, "drill", rules="classic")
        ids = [control["custom_id"] for control in drill.controls]
        if any(":keep:" in each for each in ids) and drill.has(":take"):
            break
        # Retired, since one that is answered wrongly keeps coming back.
        await rig.bot.services.db.write(
            ("UPDATE drills SET due = NULL WHERE id = ?", (ids[0].split(":")[2],))
        )
    recording.keep("drill", drill)
    for command in ("stats", "help", "rules"):
        recording.keep(command, await recording.answer(rig.ann, command))
    recording.keep("season", newest(channels["hall"], ":0:season"))
    recording.keep("day", newest(channels["results"], ":day"))
