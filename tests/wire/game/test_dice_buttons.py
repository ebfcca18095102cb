"""The dice as buttons, and what the next player's board owes to the last."""

from tests.wire.staging import EN, die, note, stage


def dice(board):
    return [die(board, at) for at in range(5)]


async def test_each_button_shows_its_die_free_held_or_locked(rig):
    await rig.begin(rig.ann, rules="hungarian")
    board = rig.board()
    assert dice(board) == ["not_rolled"] * 5
    await stage(rig, 0, "66123")
    await rig.tap(rig.ann, ":hold:0")
    assert dice(board) == ["held_6", "dice_6", "dice_1", "dice_2", "dice_3"]
    await rig.tap(rig.ann, ":roll")
    assert dice(board)[0] == "locked_6" and "🔒 **6**" in board.text
    await rig.tap(rig.ann, ":roll")
    last = (await rig.table()).game.seats[0].turn.dice
    assert dice(board) == [f"dice_{face}" for face in last]
    assert f"**{' '.join(map(str, last))}**" in board.text


async def test_undo_is_in_the_language_of_the_one_who_may_use_it(rig):
    rig.bob.locale = "pl"
    people = await rig.begin(rig.ann, rig.bob)
    labels = {rig.ann: ("Undo Ann’s score", "Rzuć"), rig.bob: ("Cofnij zapis: Bob", "Roll")}
    for person in people:
        await rig.turn(person)
        assert tuple(rig.board().control(c)["label"] for c in (":undo", ":roll")) == labels[person]


async def test_a_plain_text_player_is_told_in_text_what_they_scored(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await rig.tap(first, ":plain", note(await rig.command(first, "me")))
    await stage(rig, 0, "44441")
    await rig.choose(first, ":score", "fours")
    board = rig.board()
    assert board.embeds and board.has(":undo") and board.pinged == [second]
    assert board.content.splitlines() == [
        EN("call-turn", mentions=second.mention),
        f"**{first.name}** scored 16 in Fours with 1 4 4 4 4.",
    ]
