"""Parties: everyone at once, on private boards, with the same dice."""

import asyncio
import re

import pytest

from bot.store.queries.standings import MEASURES
from tests.wire.loaded import game, listed, verified
from tests.wire.staging import EN, faces

ROUND_SECONDS = 360


async def party(rig, *people, **options):
    """Begin a party, and give each person's private board."""
    await rig.begin(*people, mode="party", **options)
    return await open_boards(rig, people)


async def open_boards(rig, people):
    calls = await all_at_once(rig, [person.tap(rig.board(), ":open") for person in people])
    return {call.person: call.message for call in calls}


async def all_at_once(rig, calls):
    await asyncio.gather(*(call.acknowledged(60) for call in calls))
    await rig.settle()
    return calls


async def take_turns(rig, boards, people):
    """These people roll together, and then each takes a box that depends on who they are."""
    await all_at_once(rig, [person.tap(boards[person], ":roll") for person in people])
    picks = []
    for person in people:
        options = boards[person].control(":score")["options"]
        box = options[(person.id >> 22) % len(options)]["value"]
        picks.append(person.choose(boards[person], ":score", box))
    await all_at_once(rig, picks)


def shown_totals(board):
    found = re.findall(r"\*\*(\w+)\*\* (\d+)$", board.text, re.MULTILINE)
    return {name: int(total) for name, total in found}


def true_totals(table):
    return {player.name: table.game.total(seat) for seat, player in enumerate(table.players)}


def requests(rig, name):
    return [request for request in rig.discord.requests if request.name == name]


@pytest.mark.slow
async def test_fifty_play_a_whole_party_across_a_restart_with_few_edits_and_no_429(rig):
    people = [rig.discord.add_person(f"Player{number}") for number in range(50)]
    await rig.command(people[0], "start", mode="party")
    rig.discord.rate_limits.enabled = True
    # The test plays a round in a moment, so the limits' real seconds are shortened to match.
    rig.discord.rate_limits.channel_seconds = 1
    await all_at_once(rig, [person.tap(rig.board(), ":join") for person in people[1:]])
    assert "All 50 seats" in (await rig.tap(rig.ann, ":join")).message.text
    await rig.tap(people[0], ":begin")
    boards, closed = await open_boards(rig, people), {}

    for round_ in range(1, 14):
        assert f"Round {round_} of 13" in rig.board().text
        assert set(rig.board().pinged) == set(people) or round_ > 1
        await take_turns(rig, boards, people[1:])
        if round_ == 7:
            await rig.restart(down_for=30)
            boards |= await open_boards(rig, people[:5])
        await rig.wait(2)
        assert "Still thinking: 1 of 50" in rig.board().text
        assert shown_totals(rig.board()).items() <= closed.items()
        assert "**Player0**" in rig.board().text
        await take_turns(rig, boards, people[:1])
        closed = true_totals(await rig.table())
    await rig.wait(2)

    assert len(rig.boards()) == 1
    shown = shown_totals(rig.board())
    assert shown.items() <= closed.items()
    assert list(shown.values()) == sorted(closed.values(), reverse=True)[:10]
    assert not [request for request in rig.discord.requests if request.status == 429]
    # The start, the warning to the straggler, the round after the restart, and the result.
    assert len(requests(rig, "create_message")) == 4
    assert len(requests(rig, "edit_message")) <= 3 * 14
    record = await verified(rig, people[0])
    rolls = {(m["round"], *m["dice"]) for m in record["moves"] if m["action"] == "roll"}
    assert len(rolls) == 13
    assert await rig.rows("SELECT COUNT(*), COUNT(luck) FROM results") == [(50, 50)]


async def test_everyone_is_dealt_the_same_dice_so_only_holds_make_them_differ(rig):
    boards = await party(rig, rig.ann, rig.bob)
    for person, board in boards.items():
        await rig.tap(person, ":roll", board)
    first = faces(boards[rig.ann])
    assert faces(boards[rig.bob]) == first

    await rig.tap(rig.ann, ":hold:0", boards[rig.ann])
    for person, board in boards.items():
        await rig.tap(person, ":roll", board)
    assert faces(boards[rig.ann]) == [first[0], *faces(boards[rig.bob])[1:]]


async def test_a_box_is_secret_from_the_board_and_the_cards_until_the_round_closes(rig):
    boards = await party(rig, rig.ann, rig.bob, rig.cyd)
    await take_turns(rig, boards, list(boards))
    totals = shown_totals(rig.board())
    cards = (await rig.tap(rig.mod, ":cards")).message.text

    await rig.turn(rig.ann, boards[rig.ann])
    await rig.turn(rig.cyd, boards[rig.cyd])
    await rig.command(rig.cyd, "leave")
    await rig.wait(2)
    assert re.search(r"✅ `\d.` \*\*Ann", rig.board().text)
    assert shown_totals(rig.board()) == {name: totals[name] for name in ("Ann", "Bob")}
    later = (await rig.tap(rig.bob, ":cards")).message.text
    assert later.split("```")[1:] == cards.split("```")[1:]
    assert EN("cards-out", name="**Cyd**") in later
    assert "-# Ann: " in boards[rig.ann].text

    await rig.turn(rig.bob, boards[rig.bob])
    assert shown_totals(rig.board())["Ann"] == true_totals(await rig.table())["Ann"]
    assert (await rig.tap(rig.bob, ":cards")).message.text != cards


async def test_holds_and_rolls_never_touch_the_public_board(rig):
    boards = await party(rig, rig.ann, rig.bob)
    edits = rig.board().edits
    for suffix in (":roll", ":hold:1", ":roll"):
        await rig.tap(rig.ann, suffix, boards[rig.ann])
    await rig.wait(5)
    assert rig.board().edits == edits


async def test_a_score_made_while_the_board_is_being_edited_is_shown_too(rig):
    boards = await party(rig, rig.ann, rig.bob, rig.cyd)
    await rig.turn(rig.ann, boards[rig.ann])
    await rig.tap(rig.bob, ":roll", boards[rig.bob])
    slow = rig.discord.faults.hold("edit_message")
    rig.clock.advance(2)
    await rig.discord.until(lambda: slow.hits)
    await rig.bob.choose(boards[rig.bob], ":score", "chance")
    await rig.discord.until(lambda: len(rig.bot.tasks.running) == 1)
    slow.release()
    await rig.settle()
    await rig.wait(2)
    assert "Still thinking: 1 of 3" in rig.board().text


async def test_nobody_can_roll_ahead_into_the_next_round(rig):
    boards = await party(rig, rig.ann, rig.bob)
    await rig.turn(rig.ann, boards[rig.ann])
    assert "Waiting for 1 player" in boards[rig.ann].text
    early = await rig.tap(rig.ann, ":roll", boards[rig.ann])
    assert "Others are still playing" in early.message.text

    await rig.turn(rig.bob, boards[rig.bob])
    await rig.tap(rig.ann, ":roll", boards[rig.ann])
    assert "Round 2 of 13" in boards[rig.ann].text
    assert "Roll 1 of 3" in boards[rig.ann].text


@pytest.mark.parametrize("hints", [False, True])
async def test_a_waiting_board_has_the_rows_of_the_turn_that_it_becomes(rig, hints):
    boards = await party(rig, rig.ann, rig.bob, hints=hints)
    layouts = []
    for person in boards:
        await rig.turn(person, boards[person])
        rows = [row["components"] for row in boards[rig.ann].components]
        layouts.append([(len(row), row[0]["custom_id"].endswith(":roll")) for row in rows])
    assert boards[rig.ann].has(":score") and layouts[0] == layouts[1]


async def test_a_round_has_one_deadline_and_the_late_are_scored_and_then_put_out(rig):
    boards = await party(rig, rig.ann, rig.bob, rig.cyd)
    deadline = f"<t:{rig.clock.now() + ROUND_SECONDS:.0f}:R>"
    await rig.wait(ROUND_SECONDS - 3)
    await take_turns(rig, boards, [rig.ann, rig.bob])
    await rig.wait(2)
    assert deadline in rig.board().text
    assert "Round 1 of" in rig.board().text

    await rig.wait(1)
    assert "Round 2 of" in rig.board().text
    assert "Time ran out" in (await rig.tap(rig.cyd, ":open")).message.text
    await take_turns(rig, boards, [rig.ann, rig.bob])
    await rig.wait(ROUND_SECONDS)
    assert "Still thinking: 2 of 2" in rig.board().text
    assert "you are out" in (await rig.tap(rig.cyd, ":open")).message.text


async def test_a_private_board_works_long_after_its_token_has_expired(rig):
    boards = await party(rig, rig.ann, rig.bob, pace="slow")
    await rig.wait(86400)
    await rig.tap(rig.ann, ":roll", boards[rig.ann])
    assert "Roll 1 of 3" in boards[rig.ann].text


async def test_a_box_can_be_undone_until_the_round_closes(rig):
    boards = await party(rig, rig.ann, rig.bob)
    await rig.turn(rig.ann, boards[rig.ann])
    await rig.tap(rig.ann, ":undo", boards[rig.ann])
    await rig.wait(2)
    assert "Still thinking: 2 of 2" in rig.board().text

    await rig.turn(rig.bob, boards[rig.bob])
    waiting = boards[rig.bob].snapshot()
    await rig.choose(rig.ann, ":score", "chance", boards[rig.ann])
    late = await rig.tap(rig.bob, ":undo", waiting)
    assert "no longer be undone" in late.message.text
    assert "Round 2 of" in boards[rig.bob].text


@pytest.mark.parametrize(
    "mishap", [None, "long wait", "restart", "dismissed", "dead token", "reopened"]
)
async def test_whoever_scored_first_sees_the_next_round_open_or_is_called(rig, mishap):
    boards = await party(rig, rig.ann, rig.bob)
    await rig.turn(rig.ann, boards[rig.ann])
    if mishap == "long wait":
        await rig.wait(100)
    elif mishap == "restart":
        await rig.restart()
    elif mishap == "reopened":
        boards[rig.ann] = (await rig.tap(rig.ann, ":open")).message
    elif mishap == "dismissed":
        boards[rig.ann].delete()
    elif mishap == "dead token":
        rig.discord.faults.fail("edit_reply", code=50027)
    await rig.turn(rig.bob, boards[rig.bob])
    moved_on = "Round 2 of" in boards[rig.ann].text and boards[rig.ann].has(":score")
    called = "Round 2 of" in rig.board().text and rig.board().edits == 0
    assert (moved_on, called) == (
        mishap in (None, "long wait", "reopened"),
        mishap not in (None, "reopened"),
    )
    assert rig.board().pinged == [rig.ann] or not called


async def test_a_latecomer_joins_in_round_one_and_a_spectator_gets_no_board(rig):
    await party(rig, rig.ann, rig.bob)
    assert "not playing" in (await rig.tap(rig.cyd, ":open")).message.text
    board = (await rig.tap(rig.cyd, ":join")).message
    assert board.ephemeral
    assert board.has(":roll")
    await rig.wait(2)
    assert "Still thinking: 3 of 3" in rig.board().text


async def test_a_computer_plays_along_without_showing_its_dice(rig):
    boards = await party(rig, rig.ann, computer="perfect")
    await rig.wait(2)
    await rig.wait(2)
    assert "✅ **🤖 Perfect**\n" in rig.board().text
    assert "Perfect" not in (await rig.tap(rig.ann, ":open")).message.text
    await rig.turn(rig.ann, boards[rig.ann])
    assert "Round 2 of" in rig.board().text


async def test_a_party_counts_for_wins_and_nothing_else(rig):
    for _ in range(3):
        await game(rig, {rig.ann: 110, rig.bob: 62}, mode="party")
    assert "rating" not in rig.board().text
    assert "record" not in rig.board().text
    assert [by for by in MEASURES if await listed(rig, by=by)] == ["wins", "season"]
    assert (await listed(rig))[0] == "🥇 Ann · 3 wins in 3 games"


async def test_fifty_awkward_names_fit_every_message_of_a_party(rig):
    people = [rig.discord.add_person("_*" * 16, locale="hu") for _ in range(50)]
    await rig.command(rig.mod, "settings", rules="classic")
    await game(rig, dict.fromkeys(people[:48], 1465) | dict.fromkeys(people[48:], 18), mode="party")
    assert rig.board().text.count("🥇") == 10
    assert "48" in rig.board().text
    assert (await rig.tap(people[0], ":cards")).message.embeds
    assert (await rig.tap(people[0], ":review")).message.attachments
