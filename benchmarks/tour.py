"""Every command, suggestion and page, as the heavy player and an admin go through them.

Each part is given the world, and `do(row, call)`, which times the call under that row's name and
gives it back once it is answered.
"""

from bot.demo.commands import runnable
from bot.services.standings.leaderboards import MEASURES, REAL_MEASURES
from bot.services.standings.periods import PERIODS

LONG = ("`void`, the oldest game", "Admin `export`", "`me`: Export", "`me`: Delete")
"""Rows that take seconds, and so run only once, beside the bystander."""


def ask(world, name, place=None, **options):
    """A player's command by Ann, or an admin's by Mod."""
    channel = place or world.channel
    if name.startswith("admin "):
        return world.mod.command(channel, f"yahtzee-{name}", **options)
    return world.ann.command(channel, f"yahtzee {name}", **options)


def ids_on(message, action):
    """The ids of the controls with this action that can be used."""
    usable = (each for each in message.controls if not each.get("disabled"))
    return [id for each in usable if f":{action}:" in (id := each.get("custom_id", "")) + ":"]


async def tap(do, row, call, action, nth=-1):
    """Tap a button on the answer to a call."""
    return await do(row, call.person.tap(call.message, ids_on(call.message, action)[nth]))


async def suggestions(world, do):
    for command in runnable(world.discord.commands):
        person = world.mod if "admin" in command.name else world.ann
        for option in (key for key, each in command.options.items() if each.get("autocomplete")):
            by_name = command.name.endswith(("void", "review", "record"))
            row = (
                f"Suggestions for `{command.path[-1]['name']}`" if by_name else "Other suggestions"
            )
            for typed in ("", "B", "BCD", "Player", "Player 1007", "Mum", world.ann.mention):
                await do(row, person.autocomplete(world.channel, command.name, **{option: typed}))


async def leaderboards(world, do):
    for dice, measures in (("bot", MEASURES), ("real", REAL_MEASURES)):
        row = "`leaderboard`" if dice == "bot" else "`leaderboard`, real dice"
        for by in measures:
            await do(row, ask(world, "leaderboard", by=by, dice=dice))
        for period in PERIODS:
            await do(row, ask(world, "leaderboard", period=period, dice=dice))
        board = await do(row, ask(world, "leaderboard", dice=dice))
        await tap(do, row, board, "leaderboard")
        await do(row, world.ann.choose(board.message, ":by:switch", "average"))
    await do("`leaderboard`", ask(world, "leaderboard"))
    await do("`leaderboard`", ask(world, "leaderboard", by="season", period="last_month"))


async def stats(world, do):
    page = await do("`stats`", ask(world, "stats"))
    games = await tap(do, "`stats`: games, boxes", page, "stats")
    await tap(do, "`stats`: games, boxes", games, "boxes")
    await tap(do, "`stats`: games, boxes", games, "faces")
    chart = await tap(do, "`stats`: charts", page, "scores")
    await tap(do, "`stats`: charts", chart, "skill")
    await tap(do, "`stats`: What to improve", page, "weakness")
    await tap(do, "`stats`: Milestones", page, "milestones")
    await do("`stats`, versus", ask(world, "stats", versus=world.bob))
    await do("`stats`, real dice", ask(world, "stats", dice="real"))
    await do("`stats`, real dice", ask(world, "stats", dice="real", versus=world.bob))


async def coach(world, do):
    await do("`review`", ask(world, "review"))
    review = await do("`review`", ask(world, "review", game=world.newest))
    await tap(do, "`review`", review, "review")
    await do("`record`", ask(world, "record"))
    drill = await do("`drill`, the first", ask(world, "drill"))
    for _ in range(3):
        box = drill.message.control(":score")["options"][0]["value"]
        await do("`drill`: an answer, Next", world.ann.choose(drill.message, ":score", box))
        await tap(do, "`drill`: an answer, Next", drill, "next")


async def manual(world, do):
    row = "`help`, `rules` and their pages"
    page = await do(row, ask(world, "help"))
    for topic in ids_on(page.message, "help"):
        await do(row, world.ann.tap((await do(row, ask(world, "help"))).message, topic))
    await tap(do, row, await do(row, ask(world, "rules")), "rules")
    page = await do(row, ask(world, "help", world.guild.add_channel()))
    await tap(do, "`start`, `challenge`, Rematch", page, "practice")


async def _turn(world, do, board, row, person=None):
    """Roll and score. A seat's last box is timed under `row`."""
    person = person or (world.bob if world.bob.mention in board().content else world.ann)
    await do("A move", person.tap(board(), ":roll"))
    boxes = board().control(":score")["options"]
    call = person.choose(board(), ":score", boxes[0]["value"])
    await do(row if len(boxes) == 1 else "A move", call)


async def _play(world, do, board, row, person=None):
    while board().has(":roll"):
        await _turn(world, do, board, row, person)


async def games(world, do):
    ann, bob, channel = world.ann, world.bob, world.guild.add_channel()
    opening, others = "`start`, `challenge`, Rematch", "`board`, `leave`, `end`, `kick`"

    def board():
        return world.board(channel)

    await do(opening, ask(world, "start", channel))
    await do("A move", bob.tap(board(), ":join"))
    await do("A move", ann.tap(board(), ":begin"))
    await do(others, ask(world, "board", channel))
    await _play(world, do, board, "A game's last move, and its review")
    await do(opening, ann.tap(board(), ":rematch"))
    await do("A move", bob.tap(board(), ":join"))
    await do(others, ask(world, "kick", channel, player=bob))
    await do(others, ask(world, "end", channel))
    await do(opening, ask(world, "start", channel, mode="real", guests="Mum, Dad"))
    await do(others, ask(world, "leave", channel))
    await do(opening, ask(world, "challenge", channel, player=bob))
    await do(opening, ann.use_app(channel, "Challenge to dice", world.mod))
    for place in (world.channel, ann.dm):
        await tap(do, "`games`", await do("`games`", ask(world, "games", place)), "games")


async def rivals(world, do):
    row, channel = "An open challenge, More time, Beat this", world.guild.add_channel()
    offer = await do(row, ask(world, "challenge", channel))
    await do(row, world.bob.tap(offer.message, ":join"))
    thread = await world.discord.until(lambda: next((t for t in channel.threads if t.messages), 0))
    for _ in range(2):  # More time is not offered in the first round.
        await _turn(world, do, lambda: world.board(thread), "A move")
    waiting = world.ann if world.bob.mention in world.board(thread).content else world.bob
    await do(row, waiting.tap(world.board(thread), ":more-time"))
    await _play(world, do, lambda: world.board(thread), "A game's last move, and its review")
    ghost = await do(row, world.mod.tap(world.board(thread), ":ghost"))
    await _play(world, do, lambda: ghost.message, "A ghost game's last move", world.mod)


async def maxi(world, do):
    row, channel = "Maxi Yatzy with 40 rolls saved: last move, `review`", world.guild.add_channel()
    await do("`start`, `challenge`, Rematch", ask(world, "start", channel, rules="maxi"))
    await do("A move", world.bob.tap(world.board(channel), ":join"))
    await do("A move", world.ann.tap(world.board(channel), ":begin"))
    await _play(world, do, lambda: world.board(channel), row)
    await do(row, ask(world, "review"))


async def daily(world, do):
    game = await do("`daily`", ask(world, "daily"))
    await _play(world, do, lambda: game.message, "A daily game's last move, and its review")
    await tap(do, "`daily`", await do("`daily`", ask(world, "daily")), "share")


async def admin(world, do):
    row, channel = "`settings`, `season`, and their posts' buttons", world.guild.add_channel()
    await do(row, ask(world, "admin settings"))
    await do(row, ask(world, "admin settings", daily_channel=channel))
    await do(row, ask(world, "admin season", channel=channel))
    for action in ("day", "season"):
        post = await world.discord.until(
            lambda wanted=action: next((m for m in channel.messages if ids_on(m, wanted)), None)
        )
        await do(row, world.ann.tap(post, ids_on(post, action)[0]))
    for name, day in (("night", "monday"), ("cup", "tuesday")):
        await do("`night`, `cup`", ask(world, f"admin {name}", day=day, time="20:00"))
        listed = await do("`night`, `cup`", ask(world, f"admin {name}"))
        await tap(do, "`night`, `cup`", listed, "night-cancel")
    await do("`status`", ask(world, "admin status"))
    banned = await do("`ban`", ask(world, "admin ban", player=world.ann))
    await do("`ban`", ask(world, "admin ban"))
    await tap(do, "`ban`", banned, "unban")


async def voids(world, do):
    await do("`void`, by a name", ask(world, "admin void", game="Player 1007"))
    for off in (False, True):
        await do("`void`, a new game", ask(world, "admin void", game=world.newest, off=off))
    if world.beside:
        await do(LONG[0], ask(world, "admin void", game=world.oldest))


async def data(world, do):
    menu = await do("`me`", ask(world, "me"))
    for action in ("pings", "remind", "plain", "plain"):
        await tap(do, "`me`", menu, action)
    if world.beside:
        await do(LONG[1], ask(world, "admin export"))
        await tap(do, LONG[2], menu, "export")
        await tap(do, "`me`", menu, "delete")
        await tap(do, LONG[3], menu, "erase")


PARTS = {
    part.__name__: part
    for part in (
        *(suggestions, leaderboards, stats, coach, manual),
        *(games, rivals, maxi, daily),
        *(admin, voids, data),
    )
}
