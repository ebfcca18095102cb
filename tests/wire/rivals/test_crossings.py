"""Where ghost games and open challenges meet the older features."""

import pytest

from bot.engine.errors import Refusal
from bot.services.game.table import Player
from tests.wire.loaded import daily, erase, fill_cards
from tests.wire.real import kitchen
from tests.wire.rivals.test_ghost_pages import DAY, attempt, begin, news, result_of
from tests.wire.staging import EN, note, refused


async def settle(rig):
    for _ in range(3):
        await rig.wait(10)


async def test_a_try_has_no_review_and_no_record_before_its_end(rig):
    post = await result_of(rig, {rig.ann: 62})
    board = await begin(rig, rig.bob, post)
    [(game_id,)] = await rig.rows("SELECT game_id FROM ghost_tries")
    for command in ("record", "review"):
        assert refused(await rig.command(rig.bob, command, game=game_id), "still-running")
    await fill_cards(rig, {rig.bob: 110}, board)
    for named in ({"game": game_id}, {}):
        answer = note(await rig.command(rig.bob, "review", **named))
        assert EN("error-ghost-no-review", game=game_id) in answer.text


async def test_real_dice_offer_no_ghost(rig):
    await kitchen.sit_down(rig, guests=None, rules="yacht")
    await kitchen.finish(rig)
    table = await rig.table()
    assert table.phase == "finished"
    assert not rig.board().has(":ghost")
    with pytest.raises(Refusal) as refusal:
        await rig.bot.services.ghosts.attempt(
            table.id, rig.guild.id, rig.channel.id, Player(rig.bob.id, "Bob"), "en"
        )
    assert refusal.value.code == "ghost-gone"


async def test_a_closed_day_gives_its_dice_once_however_many_shared_them(rig_on_each_database):
    rig = rig_on_each_database
    first, second = [
        (await rig.tap(person, ":share", await daily(rig, person, 62))).message
        for person in (rig.ann, rig.cyd)
    ]
    await rig.wait(DAY)
    assert refused(await rig.tap(rig.cyd, ":ghost", first), "ghost-had-dice")
    assert (await begin(rig, rig.bob, first)).has(":roll")
    assert refused(await rig.tap(rig.bob, ":ghost", second), "ghost-had-dice")
    assert (await begin(rig, rig.bob, first)).has(":roll")
    assert (await begin(rig, rig.mod, second)).has(":roll")
    next_day = (await rig.tap(rig.ann, ":share", await daily(rig, rig.ann, 62))).message
    await rig.wait(DAY)
    assert (await begin(rig, rig.bob, next_day)).has(":roll")


@pytest.mark.parametrize("kind", ["daily", "solo"])
@pytest.mark.parametrize("trouble", ["deletion", "void", "ban"])
async def test_a_try_may_outlast_the_result_that_was_shared(rig, kind, trouble):
    rig.ann.name = "Annabelle"
    result = await (daily(rig, rig.ann, 62) if kind == "daily" else result_of(rig, {rig.ann: 62}))
    shared = (await rig.tap(rig.ann, ":share", result)).message
    await rig.wait(DAY)
    board = await begin(rig, rig.bob, shared)
    [(original_id,)] = await rig.rows("SELECT original_id FROM ghost_tries")
    if trouble == "deletion":
        await erase(rig, rig.ann)
    elif trouble == "void":
        await rig.command(rig.mod, "void", game=original_id)
    else:
        await rig.command(rig.mod, "ban", player=rig.ann)
    await fill_cards(rig, {rig.bob: 110}, board)
    await settle(rig)
    assert await rig.rows("SELECT news FROM shared_posts") == [(0,)]
    assert not news(rig.channel)
    assert ("Annabelle" in shared.text) == (trouble != "deletion")


async def test_a_shared_daily_result_keeps_its_words_when_a_try_is_counted(rig):
    shared = (await rig.tap(rig.ann, ":share", await daily(rig, rig.ann, 62))).message
    before = shared.text
    await rig.wait(DAY)
    await daily(rig, rig.ann, 110)
    await rig.wait(3 * DAY)
    await attempt(rig, rig.bob, 18, shared)
    assert shared.text == f"{before}\n👻 1 tried · best: **Bob** 18"


async def test_an_open_challenge_is_plain_text_for_a_maker_who_wants_that(rig):
    await rig.tap(rig.ann, "on:plain", (await rig.command(rig.ann, "me")).message)
    await rig.command(rig.ann, "challenge")
    post = rig.board()
    assert not post.embeds
    assert "**Ann** challenges anyone" in post.content
    assert "Relaxed: 3 days for each roll or score." in post.content
    assert "With company" not in post.content
    await rig.tap(rig.bob, ":join", post)
    assert not rig.board(rig.channel.threads[0]).embeds
