from dataclasses import replace

from tests.simulation.witness import Witness
from tests.wire.cups.knockouts import begin_cup, thread_of
from tests.wire.staging import EN


async def test_a_roll_that_is_answered_with_its_matchs_new_thread_is_not_taken_as_refused(rig):
    await begin_cup(rig, pace="slow")
    board = rig.board(await thread_of(rig, rig.bob))
    table, thread = await rig.table(board), rig.channel.add_thread("new")
    await rig.bot.services.tables.change(table.id, lambda t: replace(t, channel_id=thread.id))
    call = await rig.tap(rig.bob, ":roll", board)
    assert board.content == EN("moved-to-thread", thread=f"<#{thread.id}>")
    assert (await rig.bot.services.tables.get(table.id)).moves == 1

    witness = Witness({call.id})
    witness.tapped(call)
    for request in rig.discord.requests:
        witness.sent(request)
    [tap] = witness.taps[table.id]
    assert tap.answered
    assert witness.accepted(tap) is None
