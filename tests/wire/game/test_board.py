import re

from tests.wire.recount import UPPER
from tests.wire.staging import (
    EN,
    faces,
    finish,
    held,
    menu,
    note,
    refused,
    results,
    row,
    stage,
    totals,
)

LOWER = ("three_of_a_kind", "four_of_a_kind", "full_house", "small_straight", "large_straight")


async def test_the_board_shows_the_round_the_roll_the_mover_the_last_move_and_the_cards(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await stage(rig, 0, "44441")
    await rig.choose(first, ":score", "fours")
    await stage(rig, 1, "22456")
    await rig.choose(second, ":score", "ones")
    await rig.tap(first, ":roll")
    board = rig.board()
    assert board.content.startswith(first.mention)
    assert "**Round 2 of 13** · Classic" in board.text
    assert f"▸**{first.name}** 16 · {second.name} 0" in board.text
    assert f"{second.name}: Ones +0 `2 2 4 5 6`" in board.text
    assert "Roll 1 of 3" in board.text
    assert (row(board, "Ones"), row(board, "Fours")) == ([f"({faces(board).count(1)})"], ["16"])
    assert row(board, "Bonus") == ["16/63"]
    assert len(menu(board)) == 12
    assert (await rig.table()).seed.hex() not in board.text


async def test_four_held_dice_keep_their_faces_and_places(rig):
    await rig.begin(rig.ann)
    await stage(rig, 0, "61523")
    for at in (0, 1, 3, 4):
        await rig.tap(rig.ann, f":hold:{at}")
    await rig.tap(rig.ann, ":roll")
    dice = faces(rig.board())
    assert dice[:2] + dice[3:] == [6, 1, 2, 3]
    await rig.tap(rig.ann, ":hold:0")
    assert held(rig.board()) == [1, 3, 4]
    await rig.tap(rig.ann, ":roll")
    assert all(rig.board().control(each)["disabled"] for each in (":hold:0", ":hold:4", ":roll"))


async def test_the_board_says_where_a_joker_must_go(rig):
    await rig.begin(rig.ann)
    await stage(rig, 0, "44444", five_of_a_kind=50)
    assert menu(rig.board()) == {"fours": 20}
    assert EN("joker-own", box="Fours") in rig.board().text
    assert "+100" in rig.board().control(":score")["options"][0]["description"]

    await stage(rig, 0, "44444", five_of_a_kind=0, fours=12)
    assert menu(rig.board()) == dict(zip((*LOWER, "chance"), (20, 20, 25, 30, 40, 20), strict=True))
    assert EN("joker-lower") in rig.board().text
    await rig.choose(rig.ann, ":score", "large_straight")
    assert totals(rig.board()) == [52]

    await stage(rig, 0, "44444", five_of_a_kind=50, fours=12, chance=0, **dict.fromkeys(LOWER, 0))
    assert menu(rig.board()) == {box: 0 for box in UPPER if box != "fours"}
    assert EN("joker-upper") in rig.board().text
    await rig.choose(rig.ann, ":score", "ones")
    assert totals(rig.board()) == [162]


async def test_polish_rules_pay_the_hundred_without_a_joker(rig):
    await rig.begin(rig.ann, rules="polish")
    await stage(rig, 0, "44444", five_of_a_kind=50)
    assert "Joker" not in rig.board().text
    await rig.choose(rig.ann, ":score", "large_straight")
    assert row(rig.board(), "Extra +100s") == ["100"]
    assert totals(rig.board()) == [150]


async def test_a_hungarian_hold_locks_at_the_roll_and_the_board_says_so(rig):
    await rig.begin(rig.ann, rules="hungarian")
    await stage(rig, 0, "66123")
    assert EN("locked-next") in rig.board().text
    for at in (0, 1, 2, 2):
        await rig.tap(rig.ann, f":hold:{at}")
    await rig.tap(rig.ann, ":roll")
    await rig.tap(rig.ann, ":hold:4")
    board = rig.board()
    assert EN("locked-now") in board.text
    holds = [board.control(f":hold:{at}") for at in range(5)]
    buttons = [(each["emoji"]["name"][:-2], each["disabled"]) for each in holds]
    assert buttons == [*[("locked", True)] * 2, *[("dice", False)] * 2, ("held", False)]


async def test_each_turn_pings_once_at_the_bottom_and_leaves_no_trail(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    for person in (first, second, first):
        board = rig.board()
        assert rig.boards() == [board] == rig.channel.messages[-1:]
        assert board.pinged == [person]
        rig.cyd.say(rig.channel, "Go on!")
        for _ in range(2):
            await rig.tap(person, ":roll")
            for at in (0, 1, 2, 0, 1):
                await rig.tap(person, f":hold:{at}")
        assert rig.board() is board
        await rig.turn(person)
    assert [request.name for request in rig.discord.requests].count("create_message") == 4


async def test_a_solo_game_stays_in_one_message_and_pings_nobody(rig):
    await rig.begin(rig.ann)
    board = rig.board()
    await rig.play(until_round=3)
    assert rig.channel.messages == [board]
    assert (board.content, board.pinged) == ("", [])


async def test_the_board_command_moves_the_board_down_with_no_ping_and_no_more_time(rig):
    assert refused(await rig.command(rig.ann, "board"), "no-game-here")
    first, _ = await rig.begin(rig.ann, rig.bob)
    await rig.tap(first, ":roll")
    shown, chat = rig.board().text, rig.cyd.say(rig.channel, "Hello")
    await rig.wait(60)
    await rig.command(rig.cyd, "board")
    assert rig.channel.messages == [chat, rig.board()]
    assert (rig.board().text, rig.board().pinged) == (shown, [])
    await rig.tap(first, ":hold:1")
    assert held(rig.board()) == [1]


async def test_a_big_table_shows_the_leaders_and_the_mover_and_the_rest_on_request(rig):
    guests = [rig.discord.add_person(f"Guest{n}") for n in range(5)]
    first, second, *_ = await rig.begin(rig.ann, *guests)
    await stage(rig, 0, "23456")
    await rig.choose(first, ":score", "large_straight")
    assert totals(rig.board()) == [40, 0, 0, 0]
    assert f"{first.name} 40 · ▸**{second.name}** 0" in rig.board().text
    assert row(note(await rig.tap(rig.cyd, ":cards")), "Grand total") == ["40"] + ["0"] * 5


async def test_equal_totals_share_the_place_and_the_win(rig):
    first, second, third = await rig.begin(rig.ann, rig.bob, rig.cyd)
    await finish(rig, 200, 200, 150)
    assert await results(rig) == {first: (200, 1, 1), second: (200, 1, 1), third: (150, 3, 0)}
    assert f"**{first.name}**, **{second.name}** share the win" in rig.board().text
    assert re.findall("[🥇🥈🥉]", rig.board().text) == ["🥇", "🥇", "🥉"]


async def test_the_end_names_new_records_only(rig):
    games = [
        (rig.cyd, 92, None),
        (rig.cyd, 120, None),
        (rig.ann, 200, "server"),
        (rig.bob, 150, None),
        (rig.bob, 160, "personal"),
    ]
    games += [(rig.bob, 160, None), (rig.bob, 201, "server")]
    for person, total, record in games:
        await rig.begin(person)
        await finish(rig, total)
        said = [line for line in rig.board().text.splitlines() if "A new" in line]
        assert said == ([EN(f"record-{record}", name=f"**{person.name}**")] if record else [])


async def test_the_leaderboard_is_worth_reading_after_the_first_game_even_a_solo_one(rig):
    await rig.begin(rig.ann)
    await finish(rig, 187)
    assert "🥇 **Ann** · 187" in (await rig.command(rig.bob, "leaderboard")).message.text
