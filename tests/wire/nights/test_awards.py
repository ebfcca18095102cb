"""A night's award follows its sums, whichever game is voided."""

from tests.wire.nights.evenings import MINUTE, begin_night, cancel, listing, play_out
from tests.wire.staging import note


async def holders(rig):
    held = rig.bot.services.stats.milestones
    people = rig.ann, rig.bob
    return [
        each.name
        for each in people
        if "night" in (await held(rig.guild.id, each.id, each.id)).reached
    ]


async def two_games(rig, games=2):
    """Ann leads by her first game, though Bob wins the second."""
    await begin_night(rig, rig.ann, rig.bob, games=games)
    first = await play_out(rig, {rig.ann: 116, rig.bob: 18})
    await rig.wait(MINUTE)
    return first, await play_out(rig, {rig.ann: 62, rig.bob: 110})


async def void(rig, game_id, **options):
    return note(await rig.command(rig.mod, "void", game=game_id, **options)).text


async def test_the_award_moves_with_each_void_and_the_answer_says_so(rig_on_each_database):
    rig = rig_on_each_database
    first, second = await two_games(rig)
    assert await holders(rig) == ["Ann"]
    assert "👑 Game night · **Ann** → **Bob**" in await void(rig, first)
    assert await holders(rig) == ["Bob"]
    assert "👑 Game night · **Bob** → no champion" in await void(rig, second)
    assert await holders(rig) == []
    assert "👑 Game night · no champion → **Ann**" in await void(rig, first, off=True)
    assert "Game night" not in await void(rig, second, off=True)
    assert "Game night" not in await void(rig, second)
    assert await holders(rig) == ["Ann"]


async def test_a_void_gives_no_award_for_a_night_that_is_on_or_was_cancelled(rig):
    first, second = await two_games(rig, games=3)
    assert "Game night" not in await void(rig, first)
    await cancel(rig, await listing(rig))
    await rig.wait(1)
    await void(rig, first, off=True)
    await void(rig, second)
    assert await holders(rig) == []
