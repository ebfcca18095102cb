"""The story that a review tells, and the milestone for a comeback."""

import io
import re
from dataclasses import replace

import pytest
from PIL import Image

from bot.engine.boxes import FIVE_OF_A_KIND
from bot.engine.dice import Cup
from tests.engine.scripted import throw
from tests.rig import game_id_on
from tests.services.club import stored_about
from tests.wire.loaded import erase, fill_cards, game, more_stats

COMEBACK = "A comeback from under 10%"
# Ann trails all game and has only five of a kind to hope for, which her last turn brings.
FIVE = FIVE_OF_A_KIND.key
HANDS = ["11123", "22213", "33312", "44412", "55512", "66612"]
HANDS += ["66612", "66661", "22333", "12346", "23456", "66554"]


@pytest.fixture(autouse=True)
def seats_in_order_of_arrival(monkeypatch):
    monkeypatch.setattr(Cup, "order", lambda _, players: list(range(players)))


async def play(rig, last, *, until_round=99, late=(), poor=(0,)):
    """Play on with like dice, but for a `poor` Chance in round 12 and the `last` hands, by seat.

    The clock scores for the seats and rounds in `late`.
    """

    def change(table):
        played = table.game
        boxes = sorted((box.key for box in table.rules.boxes), key=lambda key: key == FIVE)
        while played.movers and played.round < until_round:
            seat, number = played.movers[0], played.round
            hand = [*HANDS, last[seat]][number - 1]
            played = throw(played, "11223" if seat in poor and number == 12 else hand, seat)
            played = played.score(seat, boxes[number - 1], timeout=(seat, number) in late)
        return replace(table, game=replace(played, cup=table.game.cup))

    table = await rig.bot.services.tables.change(game_id_on(rig.board()), change)
    await rig.bot.publisher.catch_up(table.id)
    await rig.wait(1)
    return table.id


async def comeback(rig, *others, **options):
    await rig.begin(rig.ann, rig.bob, *others, rules="classic", **options)
    return await play(rig, ["66666", *["12346"] * (1 + len(others))])


async def review_for(rig, person):
    return (await rig.command(person, "review")).message


async def has_it(rig, person):
    page = (await more_stats(rig, person, ":milestones")).text
    return page.index(COMEBACK) < page.index("Still to get")


async def test_a_review_has_the_curve_then_the_turning_point_then_the_mistakes(rig):
    await comeback(rig)
    # Five of a kind in three rolls comes 4.6% of the time, and Bob has the same chance to reply.
    told = (
        "Round 13 was the turning point: **Ann** scored 50 in Five of a kind,"
        " and their chance to win went from **4%** to **95%**."
    )
    for person in (rig.ann, rig.bob):
        review = await review_for(rig, person)
        text = review.embeds[0]["description"]
        assert text.startswith(told)
        assert re.search(rf"{person.name}\*\* scored .*\n.*luck.*\n.*Choices cost(?s:.*)❌", text)
        [picture] = review.attachments
        assert Image.open(io.BytesIO(picture.data)).format == "PNG"
        assert picture.description == (
            "A chart of Ann’s chance to win, turn by turn: 50% at the start, 4% at its lowest"
            f" and 100% at the end. {told.replace('*', '')}"
        )


async def test_the_full_review_has_all_three_mistakes_and_leads_to_the_rivals(rig):
    await comeback(rig)
    review = await review_for(rig, rig.bob)
    await rig.tap(rig.bob, ":0:review", review)
    assert review.embeds[0]["description"].startswith("**Bob** scored")
    assert review.text.count("❌") == 3 and review.has(":1:review")


async def test_a_rivals_turn_can_be_the_turning_point(rig):
    await rig.begin(rig.ann, rig.bob)
    await play(rig, ["12346", "12346"])
    assert re.search(
        r"Round 12 was the turning point: \*\*Ann\*\* scored 9 in Chance, and \*\*Bob\*\*’s chance"
        r" to win went from \*\*50%\*\* to \*\*9\d%\*\*",
        (await review_for(rig, rig.ann)).text,
    )
    assert COMEBACK not in rig.board().text


async def test_plain_text_tells_the_story_once_and_describes_the_curve(rig):
    await comeback(rig)
    await rig.tap(rig.ann, "on:plain", (await rig.command(rig.ann, "me")).message)
    review = await review_for(rig, rig.ann)
    assert not review.embeds
    assert review.content.count("Round 13 was the turning point") == 1
    assert "4% at its lowest" in review.content


async def test_a_tie_is_told_as_half_a_win(rig):
    await game(rig, {rig.ann: 110, rig.bob: 110})
    review = await review_for(rig, rig.bob)
    assert "turning point" in review.text and "ended in a tie" in review.text
    assert "and 50% at the end" in review.attachments[0].description


async def test_a_forfeit_is_told_as_what_decided_the_game_and_makes_no_comeback(rig):
    await rig.begin(rig.ann, rig.bob)
    await play(rig, ["12346", "12346"], until_round=13)
    await rig.command(rig.bob, "leave")
    await play(rig, ["66666", ""])
    text = (await review_for(rig, rig.ann)).text
    assert "A rival dropped out, and **Ann**’s chance to win went from **4%** to **100%**." in text
    assert "turning point" not in text
    assert not await has_it(rig, rig.ann)


@pytest.mark.parametrize("kind", ["alone", "party", "no result"])
async def test_other_games_keep_the_chart_of_expected_scores(rig, kind):
    people = [rig.ann] if kind == "alone" else [rig.ann, rig.bob]
    await rig.begin(*people, **({"mode": "party"} if kind == "party" else {}))
    await fill_cards(rig, dict.fromkeys(people, 110), until_round=9 if kind == "no result" else 99)
    if kind == "no result":
        await rig.command(rig.mod, "end")
    review = await review_for(rig, rig.ann)
    assert "expected final score" in review.attachments[0].description
    assert "Perfect play averages" in review.text and "turning point" not in review.text


async def test_a_comeback_is_named_once_and_follows_a_void_an_export_and_a_deletion(rig):
    game_id = await comeback(rig)
    assert COMEBACK in rig.board().text
    assert [await has_it(rig, person) for person in (rig.ann, rig.bob)] == [True, False]
    await rig.command(rig.mod, "void", game=game_id)
    assert not await has_it(rig, rig.ann)
    await rig.bot.services.voids.change(rig.guild.id, game_id, off=True)
    assert await has_it(rig, rig.ann)
    await comeback(rig)
    assert COMEBACK not in rig.board().text
    assert "comeback" in str((await stored_about(rig.bot.services, rig.ann.id))["feats"])
    await erase(rig, rig.ann)
    assert await rig.rows("SELECT * FROM feats WHERE feat = 'comeback'") == []


async def test_practice_makes_no_comeback(rig):
    await comeback(rig, hints=True)
    assert "from **4%** to **95%**" in (await review_for(rig, rig.ann)).text
    assert not await has_it(rig, rig.ann)


@pytest.mark.parametrize(("late", "counts"), [(0, True), (3, True), (12, False), (13, True)])
async def test_a_rivals_timeout_spoils_only_a_comeback_that_it_helped(rig, late, counts):
    # Bob's poor twelfth turn lets Ann back in, and by his last he is as good as beaten.
    await rig.begin(rig.ann, rig.bob)
    await play(rig, ["66666", "12346"], late=[(1, late)], poor=(0, 1))
    assert await has_it(rig, rig.ann) == counts
