"""A family keeps a whole Hungarian game on one small phone, and mends it the next day."""

import random

from bot.services.game.timing import DAY
from tests.browser import SMALL_PHONE, choose, send, submit, tap
from tests.wire.loaded import listed
from tests.wire.recount import Tally
from tests.wire.screens import FITS, answered, misfits, screen as screen, shot

NAMES = ["Anya", "Ann", "Apa", "Nagyi"]


def evening():
    """Each seat's turns, as dice and box. Seat 0 begins with no full house, in that box."""
    rng, turns = random.Random(3), [[([1, 2, 2, 4, 6], "full_house")], [], [], []]
    for own in turns:
        while len(own) < 13:
            dice = [rng.randint(1, 6) for _ in range(5)]
            offers = tallied(own).offers(dice)
            own.append((dice, max(offers, key=offers.get)))
    return turns


def tallied(turns):
    tally = Tally("hungarian")
    for dice, box in turns:
        tally.fill(box, dice)
    return tally


async def test_four_at_a_table_by_points_with_a_rename_and_a_late_correction(screen, open_page):
    page, rig, turns = await open_page(screen.discord.url, **SMALL_PHONE), screen, evening()

    async def do(action):
        return await answered(rig, page, action)

    await do(send(page, '/yahtzee start rules:hungarian guests:"Anya, én, Apa és Nagyu"'))
    await shot(page, "family-lobby")
    await do(tap(page, ":begin"))
    for round_ in range(13):
        for seat, own in enumerate(turns):
            dice, box = own[round_]
            points = tallied(own).boxes[box]
            typed = "".join(map(str, dice)) if round_ == 4 else str(points or "x")
            await do(tap(page, f":{round_ + 1}:{seat}:0:enter"))
            await do(submit(page, dice=typed))
            assert await misfits(page, rig.board()) == FITS
            if (round_, seat) in ((0, 0), (6, 1)):
                await shot(page, f"family-turn-{round_}")
            await do(choose(page, ":score", box))
            assert await misfits(page, rig.board()) == FITS
        if round_ == 1:
            await do(tap(page, ":correct"))
            await shot(page, "family-correct")
            await do(tap(page, ":rename"))
            await do(submit(page, guest=f"{rig.ann.id}:Nagyu", name="Nagyi"))
    result = rig.board()
    assert [player.name for player in (await rig.table()).players] == NAMES

    await rig.restart(down_for=DAY)
    await do(send(page, "/yahtzee games"))
    await shot(page, "family-games")
    await do(tap(page, ":correct"))
    await do(choose(page, ":whose", "0"))
    await do(choose(page, ":which", "1"))
    await do(tap(page, ":mend"))
    await do(submit(page, dice="25"))
    await shot(page, "family-corrected")
    assert "Corrected: Anya, round 1" in result.text

    turns[0][0] = [2, 2, 6, 6, 6], "full_house"
    totals = {name: tallied(own).total for name, own in zip(NAMES, turns, strict=True)}
    ranked = sorted(totals, key=totals.get, reverse=True)
    bests = await listed(rig, dice="real", rules="hungarian", by="best")
    for line, name in zip(bests, ranked, strict=True):
        assert line.split()[1] == name
        assert str(totals[name]) in line
    [winner] = [
        line for line in await listed(rig, dice="real", rules="hungarian") if "1 win" in line
    ]
    assert winner.split()[1] == ranked[0]
