"""Going on without someone in a chat, which must gain nothing over someone who is only slow."""

from dataclasses import replace

import pytest

from bot.services.game.timing import DAY, MINUTE
from tests.wire.chatting import exits, get_up, menu, rest
from tests.wire.screens import put
from tests.wire.watching import notes


async def seated(chat, *people, ahead=None, **options):
    """Round 3 with the first seat to move, and `ahead` in the lead by that seat's number."""
    order = await chat.begin(*people, **options)
    await put(chat, 2)
    if ahead is not None:

        def lead(table):
            seats = list(table.game.seats)
            card = seats[ahead].card.erase("chance", 0).fill("chance", 30)
            seats[ahead] = replace(seats[ahead], card=card)
            return replace(table, game=replace(table.game, seats=tuple(seats)))

        await chat.bot.services.tables.change((await chat.table()).id, lead)
    return order


async def nudge(chat, person):
    page = await menu(chat, person)
    await chat.tap(person, ":nudge", page)
    return page


async def go_on(chat, person):
    """Tap Go on, and give who is out."""
    await chat.tap(person, ":go-on", await menu(chat, person))
    return exits(await chat.table())


async def test_someone_who_never_scored_is_left_out_with_no_result_and_gives_no_win(chat):
    absent, present = await chat.begin(chat.ann, chat.bob)
    assert not (await menu(chat, absent)).has(":nudge")
    page = await nudge(chat, present)
    *_, call, board = chat.channel.messages
    assert (call.pinged, board.pinged, "we are waiting" in board.text) == ([absent], [], True)
    await chat.wait(10 * MINUTE - 1)
    assert "Not yet" in notes(await chat.tap(present, ":go-on", page))[0]
    await chat.wait(1)
    await chat.tap(present, ":go-on", page)
    assert exits(await chat.table()) == {absent.name: "excused"}
    await chat.play()
    assert await chat.rows("SELECT user_id, won FROM results") == [(present.id, 0)]
    assert len(chat.boards()) == 1


@pytest.mark.parametrize(("people", "ahead"), [(2, 0), (2, None), (2, 1), (3, 0), (3, None)])
async def test_it_takes_two_days_wherever_a_loss_could_be_dodged(chat, people, ahead):
    absent, present, *_ = await seated(chat, *[chat.ann, chat.bob, chat.cyd][:people], ahead=ahead)
    await rest(chat, 7 * DAY)
    await nudge(chat, present)
    await chat.wait(2 * DAY - 1)
    assert await go_on(chat, present) == {}
    await chat.wait(1)
    assert await go_on(chat, present) == {absent.name: "forfeit"}
    await chat.play()
    assert await chat.rows("SELECT place FROM results WHERE user_id = ?", absent.id) == [(people,)]


async def test_someone_behind_can_be_left_out_that_evening_at_the_price_of_the_win(chat):
    absent, leader, third = await seated(chat, chat.ann, chat.bob, chat.cyd, ahead=1)
    assert "you cannot win" in (await nudge(chat, leader)).text
    await chat.wait(10 * MINUTE)
    assert await go_on(chat, third) == {}
    assert await go_on(chat, leader) == {absent.name: "excused"}
    await chat.play(loser=third)
    found = await chat.rows("SELECT won, for_wins FROM results WHERE user_id = ?", leader.id)
    assert found == [(0, 1)]


async def test_a_roll_ends_the_notice_and_a_button_from_before_does_nothing(chat):
    slow, waiting = await seated(chat, chat.ann, chat.bob)
    await nudge(chat, waiting)
    await chat.wait(2 * DAY)
    page = await menu(chat, waiting)
    await chat.tap(slow, ":roll")
    assert "moved on" in notes(await chat.tap(waiting, ":vanished:go-on", page))[0]
    await nudge(chat, waiting)
    assert chat.channel.messages[-2].pinged == [slow]
    assert await go_on(chat, waiting) == {}


async def test_the_notice_survives_a_restart_and_does_not_count_the_downtime(chat):
    absent, present = await seated(chat, chat.ann, chat.bob)
    await nudge(chat, present)
    await chat.wait(DAY)
    await chat.restart(down_for=5 * DAY, shard_count=3)
    assert await go_on(chat, present) == {}
    await chat.wait(DAY)
    assert await go_on(chat, present) == {absent.name: "forfeit"}


async def test_a_nudge_that_did_not_arrive_begins_no_notice(chat):
    _, present = await seated(chat, chat.ann, chat.bob)
    page = await menu(chat, present)
    chat.discord.faults.fail("followup", status=403, code=50013)
    await chat.tap(present, ":nudge", page)
    assert (await menu(chat, present)).has(":nudge")


async def test_a_party_goes_on_but_a_nudge_counts_against_no_latecomer(chat):
    await chat.begin(chat.ann, chat.bob, mode="party")
    await chat.turn(chat.ann, (await chat.tap(chat.ann, ":open")).message)
    await nudge(chat, chat.ann)
    await chat.wait(DAY)
    await chat.tap(chat.cyd, ":join")
    await nudge(chat, chat.ann)
    await chat.turn(chat.cyd, (await chat.tap(chat.cyd, ":open")).message)
    await chat.wait(10 * MINUTE)
    assert await go_on(chat, chat.cyd) == {"Bob": "excused"}
    assert ["Round 2" in board.text for board in chat.boards()] == [True]


async def test_kick_leads_to_the_same_terms_and_a_bystander_has_none(chat):
    await chat.begin(chat.ann, chat.bob)
    if (await chat.table()).players[0].name == "Ann":
        await chat.turn(chat.ann)
    assert (await chat.command(chat.ann, "kick", player=chat.bob)).message.has(":nudge")
    assert "not playing" in (await menu(chat, chat.cyd)).text


@pytest.mark.parametrize("idle", [10 * MINUTE, DAY])
async def test_a_winner_who_never_collects_gets_the_win_from_the_next_start(chat, idle):
    first, second = await seated(chat, chat.ann, chat.bob)
    await put(chat, 7)
    await get_up(chat, first)
    await chat.wait(idle)
    await chat.command(chat.ann, "start")
    await rest(chat, 1)
    assert await chat.rows("SELECT user_id FROM results WHERE won = 1") == [(second.id,)]
    *_, result, lobby = chat.boards()
    assert f"**{second.name}** wins" in result.text and lobby.has(":begin")


async def test_a_second_nudge_leads_to_the_notice_that_the_first_began(chat):
    _, second, third = await seated(chat, chat.ann, chat.bob, chat.cyd)
    page = await menu(chat, third)
    await nudge(chat, second)
    await chat.tap(third, ":nudge", page)
    assert page.has(":go-on")


async def test_a_roll_answers_a_nudge_however_many_came_before_it(chat):
    mover, waiting = await chat.begin(chat.ann, chat.bob, rules="maxi")
    await put(chat, 6, "123466", 7, saved=12)
    await nudge(chat, waiting)
    await chat.tap(mover, ":roll", chat.board())
    await chat.wait(2 * DAY)
    assert "we are waiting" not in chat.board().text
    assert (await menu(chat, waiting)).has(":nudge")
    assert not (await chat.table()).timer.warned
