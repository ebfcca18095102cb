"""The recorded server's cups, challenges, real dice and bans, which have a cast of their own."""

from datetime import UTC, datetime
from unittest.mock import patch

from tests.released.features import newest
from tests.wire.real import kitchen

CAST = ("Ida", "Jon", "Kim", "Lou")
CHANNELS = (
    *("old cup", "cup", "coming cup", "weekly", "challenge", "duel", "step up"),
    *("kitchen", "old kitchen", "kitchen lobby", "alone"),
)


async def _schedule_cup(recording, name, minutes):
    """A cup that Ida, Jon and Kim have signed up for; gives its start."""
    rig, here = recording.rig, recording.channels[name]
    start = (rig.clock.now() // 60 + minutes) * 60
    await rig.command(rig.mod, "cup", channel=here, time=f"<t:{start:.0f}>", pace="relaxed")
    for person in recording.cast[:3]:
        await rig.tap(person, ":attend", newest(here, ":attend"))
        rig.clock.advance(0.01)
    return start


async def _begin_cup(recording, name):
    rig = recording.rig
    start = await _schedule_cup(recording, name, 5)
    for seconds in (start - rig.clock.now(), 1, 1):
        await rig.wait(seconds)
    return recording.channels[name]


async def old_cup(recording):
    """A cup that has been won."""
    rig, here = recording.rig, await _begin_cup(recording, "old cup")
    for name, loser in (("old semi-final", recording.cast[2]), ("old final", recording.cast[1])):
        await rig.play(thread := here.threads[-1], loser=loser)
        await recording.keep_game(name, rig.board(thread))
        for _ in range(3):
            await rig.wait(1)


async def cups(recording):
    """One in its first match, one that takes sign-ups, and the questions about them."""
    rig, (ida, jon, *_) = recording.rig, recording.cast
    here = await _begin_cup(recording, "cup")
    await rig.turn(jon, rig.board(here.threads[0]))
    await recording.keep_game("match", rig.board(here.threads[0]))
    recording.keep("cup", bracket := newest(here, ":my-match"))
    recording.keep("cup, waiting", status := (await rig.tap(ida, ":my-match", bracket)).message)
    await rig.tap(ida, ":drop-out", status)
    recording.keep("cup, dropping out", status)
    await _schedule_cup(recording, "coming cup", 20 * 60)
    recording.keep("coming cup", newest(recording.channels["coming cup"], ":attend"))
    recording.keep("cups", listed := await recording.answer(rig.mod, "cup"))
    await rig.done(rig.mod.tap(listed, listed.controls[-1]["custom_id"]))
    recording.keep("cups, cancelling", listed)
    in_three_days = datetime.fromtimestamp(rig.clock.now() + 3 * 86400, UTC)
    weekly = await rig.command(
        rig.mod,
        "night",
        channel=recording.channels["weekly"],
        time=f"{in_three_days:%A} 19:00",
        weekly=True,
    )
    await rig.tap(rig.mod, ":night-cancel", weekly.message)
    recording.keep("weekly, cancelling", weekly.message)


async def challenges(recording):
    """One that waits for its answer, one that is played in a thread, and one that was declined."""
    rig, (_, _, kim, lou) = recording.rig, recording.cast
    here = recording.channels["duel"]
    await rig.command(kim, "challenge", channel=here, player=recording.cast[0])
    await rig.tap(recording.cast[0], ":decline", rig.board(here))
    await rig.command(kim, "challenge", channel=here, player=lou, pace="relaxed")
    await rig.tap(lou, ":join", newest(here.threads[0], ":join"))
    await recording.keep_game("duel", rig.board(here.threads[0]))
    here = recording.channels["challenge"]
    await rig.command(lou, "challenge", channel=here, player=recording.cast[1], pace="slow")
    await recording.keep_game("challenge", rig.board(here.threads[0]))
    recording.keep("inbox", await recording.answer(recording.cast[1], "games"))


async def real_dice(recording):
    """Two finished games, of which one is void, and a running one with its forms."""
    rig, (ida, jon, *_) = recording.rig, recording.cast
    with patch.object(rig, "ann", ida):
        with patch.object(rig, "channel", recording.channels["old kitchen"]):
            for name in ("real, void", "real, finished"):
                await kitchen.sit_down(rig, jon, guests="Mamá, D’Arcy", rules="hungarian")
                await kitchen.turn(rig, "66665", "sixes")
                await kitchen.correct(rig, 0, 1, dice="66666")
                await kitchen.finish(rig)
                await recording.keep_game(name, rig.board())
            await rig.command(rig.mod, "void", game=recording.games["real, void"])
        with patch.object(rig, "channel", recording.channels["kitchen"]):
            await _running_real_game(recording)
    recording.keep("real leaderboard", await recording.answer(ida, "leaderboard", dice="real"))


async def real_lobby(recording):
    rig, jon, here = recording.rig, recording.cast[1], recording.channels["kitchen lobby"]
    await rig.command(jon, "start", channel=here, guests="Gran")
    await recording.keep_game("real lobby", rig.board(here))
    recording.keep_form("guests", await rig.tap(jon, ":guests", rig.board(here)))


async def _running_real_game(recording):
    rig, ida = recording.rig, recording.cast[0]
    await kitchen.sit_down(rig, guests="Mum", rules="polish")
    for dice, box in (("66665", "sixes"), ("11234", "ones")):
        await kitchen.turn(rig, dice, box)
    await recording.keep_game("real", rig.board())
    recording.keep_form("dice", await rig.tap(ida, ":enter"))
    recording.keep("real, correcting", page := (await rig.tap(ida, ":correct")).message)
    recording.keep_form("correction", await rig.tap(ida, ":mend", page))
    await rig.tap(ida, ":sit-out", page)
    recording.keep("real, sitting out", page)


async def choices(recording):
    """Bans, plain text, the next level of computer, and putting a solo game aside."""
    rig, (ida, jon, _, lou) = recording.rig, recording.cast
    for person in recording.banned:
        recording.keep("ban", await recording.answer(rig.mod, "ban", player=person))
    recording.keep("bans", await recording.answer(rig.mod, "ban"))
    here = recording.channels["step up"]
    while not (here.messages and here.messages[-1].has(":step-up")):
        await rig.begin(jon, channel=here, computer="easy")
        await rig.play(here)
    await recording.keep_game("step up", rig.board(here))
    here = recording.channels["alone"]
    await rig.begin(ida, channel=here)
    await recording.keep_game("alone", rig.board(here))
    recording.keep("aside", (await rig.command(ida, "start", channel=here, rules="yatzy")).message)
    await rig.tap(lou, ":plain", menu := await recording.answer(lou, "me"))
    recording.keep("me, plain", menu)
