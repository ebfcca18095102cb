"""Maxi Yatzy in each mode, and in what is counted afterwards."""

from dataclasses import replace

import pytest

from tests.engine.scripted import throw
from tests.rig import game_id_on
from tests.wire.cups.knockouts import begin_cup, crowns, thread_of
from tests.wire.loaded import game, listed, more_stats, verified
from tests.wire.nights.evenings import begin_night, points_on
from tests.wire.real.kitchen import cards, correct, fill_in, sit_down, told, turn
from tests.wire.staging import EN, faces, note, refused
from tests.wire.watching import ticks

# Four of each face, and then the best hand for each lower box but the last.
GOOD = (
    *("111123", "222213", "333312", "444412", "555512", "666612"),
    *("661234", "665512", "665544", "666123", "666612", "666661"),
    *("123455", "234566", "123456", "666551", "666555", "666655", "666665"),
)


async def fill_card(rig, message, last="666661", *, others="112234"):
    """Fill every card from the top down. The first mover gets the good hands."""

    def play(table):
        played, lucky = table.game, table.movers[0]
        while played.movers:
            seat, at = played.movers[0], played.round - 1
            box = played.rules.open_boxes(played.seats[seat].card)[0].key
            hand = (*GOOD, last)[at] if seat == lucky else others
            played = throw(played, hand, seat).score(seat, box)
        return replace(table, game=replace(played, cup=table.game.cup))

    table = await rig.bot.services.tables.change(game_id_on(message), play)
    await rig.bot.publisher.catch_up(table.id)
    await ticks(rig, 2, 1)
    return table


async def spend_savings(rig, person, board):
    """After a turn of one roll: make the five rolls that there are, and give the dice of each."""
    seen = []
    for _ in range(5):
        await rig.tap(person, ":roll", board)
        seen.append(faces(board))
    assert board.control(":roll").get("disabled")
    assert board.has(":hold:5")
    await rig.choose(person, ":score", board.control(":score")["options"][0]["value"], board)
    return seen


async def play_alone(rig, person, board):
    await rig.turn(person, board)
    seen = await spend_savings(rig, person, board)
    for _ in range(18):
        await rig.turn(person, board)
    return seen


async def test_a_ghost_has_the_saved_rolls_dice_and_twenty_rounds(rig_on_each_database):
    rig = rig_on_each_database
    await rig.begin(rig.ann, rules="maxi")
    seen = await play_alone(rig, rig.ann, rig.board())
    total = (await rig.table()).game.total(0)
    assert (await verified(rig, rig.ann))["rules"] == "maxi"
    board = note(await rig.tap(rig.bob, ":ghost"))
    assert await play_alone(rig, rig.bob, board) == seen
    assert "A tie with **Ann**" in board.text
    assert f"│ 20. {total:>3} {total:>4}" in board.text


async def test_the_daily_game_shares_twenty_squares_and_claims_no_perfection(rig):
    await rig.command(rig.mod, "settings", rules="maxi")
    board = note(await rig.command(rig.ann, "daily"))
    await play_alone(rig, rig.ann, board)
    await rig.wait(10)
    assert "Expert play scored" in board.text
    await rig.tap(rig.ann, ":share", board)
    lines = rig.channel.messages[-1].text.splitlines()
    assert [len(line) for line in lines if line and set(line) <= set("🟩🟨⬜")] == [10, 10]


async def test_in_a_party_each_saves_their_own_rolls_of_the_same_dice(rig):
    await rig.begin(rig.ann, rig.bob, mode="party", rules="maxi")
    boards = {each: note(await rig.tap(each, ":open")) for each in (rig.ann, rig.bob)}
    await rig.turn(rig.ann, boards[rig.ann])
    await rig.tap(rig.bob, ":roll", boards[rig.bob])
    await rig.turn(rig.bob, boards[rig.bob])
    seen = await spend_savings(rig, rig.ann, boards[rig.ann])
    for dice in seen[:4]:
        await rig.tap(rig.bob, ":roll", boards[rig.bob])
        assert faces(boards[rig.bob]) == dice
    assert boards[rig.bob].control(":roll").get("disabled")


async def test_a_night_adds_up_its_games(rig):
    await rig.command(rig.mod, "settings", rules="maxi")
    await begin_night(rig, rig.ann, rig.bob, games=1)
    await fill_card(rig, rig.board())
    [crown] = (each for each in rig.channel.messages if "👑" in each.content)
    assert [points for _, points in points_on(crown)] == [506, 36]


async def test_a_cup_is_played_to_its_crown(rig):
    await rig.command(rig.mod, "settings", rules="maxi")
    await begin_cup(rig)
    for person in (rig.bob, rig.ann):
        table = await fill_card(rig, rig.board(await thread_of(rig, person)))
        assert table.rules.key == "maxi"
    assert len(crowns(rig)) == 1


async def test_open_challenges_meet_under_it(rig):
    for person in (rig.ann, rig.bob):
        await rig.command(person, "challenge", rules="maxi")
    [thread] = rig.channel.threads
    assert rig.board(thread).has(":hold:5")
    await fill_card(rig, rig.board(thread))
    assert "wins by 470 points" in rig.board(thread).text


@pytest.mark.parametrize(("last", "total"), [("666661", 506), ("666666", 606)])
async def test_it_earns_no_milestone_for_points_or_fives(rig_on_each_database, last, total):
    rig = rig_on_each_database
    await game(rig, {rig.ann: 110})
    await rig.begin(rig.ann, rules="maxi")
    table = await fill_card(rig, rig.board(), last)
    six_alike = last == "666666"
    assert table.game.total(0) == total
    assert "ive of a kind" not in rig.board().text
    feats = await rig.rows("SELECT feat FROM feats WHERE feat <> 'flawless'")
    assert feats == ([("no-zero",)] if six_alike else [])
    page = await more_stats(rig, rig.ann, ":milestones")
    assert ("110" in page.text, str(total) in page.text) == (True, False)
    assert EN("milestones-five-dice") in page.text
    games = await more_stats(rig, rig.ann, rules="maxi")
    boxes = note(await rig.tap(rig.ann, ":boxes:profile", games)).text
    assert f"Six alike: **{six_alike:d}**" in boxes
    assert EN("stats-bonus", percent=100) in boxes
    assert str(total) in (await listed(rig, by="best", rules="maxi"))[0]


async def test_its_only_house_rule_is_in_order(rig):
    await rig.command(rig.mod, "settings", house="locked")
    refusal = await rig.command(rig.ann, "start", rules="maxi", house="extra")
    assert "Its only house rule is In order." in told(refusal)
    unknown = told(await rig.command(rig.ann, "start", rules="maxi", house="blue"))
    assert (EN("house-in_order") in unknown, EN("house-locked") in unknown) == (True, False)
    await rig.command(rig.ann, "start", rules="maxi")
    assert (await rig.table()).rules.key == "maxi"
    [option] = (await rig.options(rig.ann)).control(":set-house")["options"]
    assert (option["value"], "at 63" in option["description"]) == ("in_order", True)


async def test_real_dice_take_six_digits_or_points_and_can_be_corrected(rig_on_each_database):
    rig = rig_on_each_database
    await sit_down(rig, guests="", rules="maxi")
    assert refused(
        await fill_in(rig, rig.ann, ":enter", dice="66655"), "dice-count", count=5, dice=6
    )
    await turn(rig, "222555", "castle")
    await turn(rig, "100", "six_of_a_kind")
    await correct(rig, 0, 2, dice="336666", box="tower")
    assert await cards(rig) == {"Ann": {"castle": 21, "tower": 30}}
    while rig.board().has(":enter"):
        await turn(rig, "123456")
    assert (await rig.table()).game.total(0) == 21 + 30 + 21 + 15 + 20 + 21 + 21
    await verified(rig, rig.ann)


async def test_with_real_dice_the_coach_is_told_the_rolls_left(rig):
    async def expected():
        return (await rig.tap(rig.ann, ":enter")).form.fields["left"]["value"]

    async def advice():
        return (await rig.table()).players[0].lesson.advice.best

    await sit_down(rig, guests="", rules="maxi", hints=True)
    assert await expected() == "2"
    await fill_in(rig, rig.ann, ":enter", dice="112456", left="0")
    assert (await advice()).box
    await fill_in(rig, rig.ann, ":enter", dice="112456", left="9")
    assert ("rolls left: 9" in rig.board().text, (await advice()).box) == (True, None)
    assert await expected() == "8"
    await rig.choose(rig.ann, ":score", "sixes")
    assert await expected() == "11"


async def test_with_real_dice_the_rolls_left_can_be_all_that_a_game_can_save(rig):
    await sit_down(rig, guests="", rules="maxi", hints=True)
    await fill_in(rig, rig.ann, ":enter", dice="112456", left=" 40 ")
    assert "rolls left: 40" in rig.board().text
    for left in ("41", "-1", "two", "2.5", "²"):
        call = await fill_in(rig, rig.ann, ":enter", dice="112456", left=left)
        assert refused(call, "rolls-left", most=40)
    await rig.choose(rig.ann, ":score", "sixes")
    assert (await rig.tap(rig.ann, ":enter")).form.fields["left"]["value"] == "40"
