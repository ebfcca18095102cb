"""Places where Discord takes commands, but not all that the bot would post or edit."""

import pytest

from bot.demo.places import PRIVATE_THREAD, VOICE
from tests.wire.watching import deadline_on, moment_on, moves, notes, ticks


def refused(rig):
    return [request.name for request in rig.discord.requests if request.status == 403]


def private_thread(rig):
    return rig.channel.add_thread("secret", PRIVATE_THREAD)


def voice_chat(rig):
    voice = rig.guild.add_channel("voice", type=VOICE)
    voice.permissions.connect = False
    return voice


def commands_alone(rig):
    return rig.discord.add_guild(with_bot=False).add_channel()


each_closed_place = pytest.mark.parametrize("place", [private_thread, voice_chat, commands_alone])


@each_closed_place
async def test_play_goes_on_through_tokens_with_pings_computers_and_timeouts(rig, place):
    here = place(rig)
    await rig.begin(rig.ann, rig.bob, channel=here, computer="easy")
    table = await rig.play(here, until_round=3)
    while (mover := table.players[table.movers[0]]).level:
        await rig.wait(10)
        table = await rig.table(rig.board(here))
    [board] = rig.boards(here)
    assert moment_on(board) == (3, table.movers[0], 0)
    assert [person.id for person in board.pinged] == [mover.user_id]
    await rig.wait(120)
    assert ("score", table.movers[0], 1) in await moves(rig)
    await rig.command(rig.cyd, "board", channel=here)
    assert (len(rig.boards(here)), refused(rig)) == (1, [])


@pytest.mark.parametrize(
    ("place", "cure"),
    [
        (private_thread, "mention <@{bot}>"),
        (voice_chat, "**Connect**"),
        (commands_alone, "oauth2/authorize?client_id={bot}&scope=bot"),
    ],
)
async def test_a_note_gives_the_cure(rig, place, cure):
    [note] = notes(await rig.command(rig.ann, "start", channel=place(rig)))
    assert cure.format(bot=rig.discord.bot.id) in note


async def test_a_mention_lets_the_bot_in_and_a_waiting_game_goes_on_at_once(rig):
    thread = private_thread(rig)
    await rig.begin(rig.ann, rig.bob, channel=thread, pace="slow")
    await ticks(rig, 30, 3600)
    assert (await rig.table(rig.board(thread))).timer.paused
    rig.ann.say(thread, rig.discord.bot.mention)
    await rig.discord.until(lambda: rig.bot.get_channel(thread.id))
    await rig.settle()
    assert deadline_on(rig.board(thread)) == rig.clock.now() + 86400
    assert notes(await rig.command(rig.ann, "board", channel=thread)) == []


async def test_a_door_that_closes_without_a_sign_costs_no_ping(rig):
    thread = private_thread(rig)
    thread.add_bot()
    first, second = await rig.begin(rig.ann, rig.bob, channel=thread)
    thread.joined = False
    await rig.turn(first, rig.board(thread))
    assert [board.pinged for board in rig.boards(thread)] == [[second]]


async def test_a_restart_keeps_the_games_of_a_server_with_the_commands_alone(rig):
    kept, removed = commands_alone(rig), commands_alone(rig)
    for here in (kept, removed):
        await rig.begin(rig.ann, channel=here)
    removed.guild.remove_bot()
    await rig.restart()
    await rig.bot.wait_until_ready()
    await rig.settle()
    assert [(await rig.table(rig.board(here))).is_open for here in (kept, removed)] == [True, False]
    await rig.tap(rig.ann, ":roll", rig.board(kept))
    assert moment_on(rig.board(kept)) == (1, 0, 1)


async def test_a_thread_needs_the_bot_and_the_refusal_gives_the_invite_link(rig):
    here = commands_alone(rig)
    await rig.begin(rig.ann, channel=here)
    busy = await rig.command(rig.bob, "start", channel=here)
    [offer] = [message for message in busy.messages if message.has(":thread")]
    [note] = notes(await rig.tap(rig.bob, ":thread", offer))
    assert "oauth2/authorize" in note


@pytest.mark.parametrize("command", ["start", "leaderboard"])
async def test_a_public_answer_that_came_out_private_is_taken_back_with_the_reason(rig, command):
    rig.channel.forces_private = True
    await rig.command(rig.ann, command)
    assert [each.content for each in rig.ann.sees(rig.channel)] == [
        rig.bot.words("en")("answer-private")
    ]
    await rig.wait(5)
    assert len(rig.boards()) == (command == "start")


async def test_a_board_that_is_answered_without_its_embed_does_not_count_as_shown(rig):
    await rig.begin(rig.ann, rig.bob)
    board = rig.board()
    rig.channel.strips_answers = True
    call = await rig.command(rig.cyd, "board")
    assert (rig.channel.messages, "Embed Links" in notes(call)[-1]) == ([board], True)


async def test_a_board_that_loses_its_embed_says_why_and_nobody_times_out(rig):
    await rig.begin(rig.ann, rig.bob)
    rig.channel.permissions.embed_links = False
    await ticks(rig, 20, 60)
    [bare] = rig.channel.messages
    assert (bare.embeds, "Embed Links" in bare.content, await moves(rig)) == ([], True, [])


@pytest.fixture
async def bare_call(rig):
    """The board that calls the second player is posted just as Embed Links is taken away."""
    first, second = await rig.begin(rig.ann, rig.bob)
    await rig.tap(first, ":roll")
    board, posting = rig.board(), rig.discord.faults.hold("create_message")
    first.choose(board, ":score", board.control(":score")["options"][0]["value"])
    await rig.discord.until(lambda: posting.hits)
    rig.channel.permissions.embed_links = False
    posting.release()
    await rig.settle()
    [bare] = rig.channel.messages
    assert (bare.embeds, bare.pinged, "Embed Links" in bare.content) == ([], [second], True)
    return bare


@pytest.mark.parametrize("seconds", [60, 1200])
async def test_a_bare_call_gets_its_board_and_a_full_clock_with_the_permission(
    rig, bare_call, seconds
):
    await ticks(rig, seconds // 20, 20)
    rig.channel.permissions.embed_links = True
    for _ in range(100):
        if not rig.board().embeds:
            await rig.wait(20)
    assert deadline_on(rig.board()) == rig.clock.now() + 120
    assert await moves(rig) == [("roll", 0, 0), ("score", 0, 0)]
    assert (len(rig.channel.messages), "Embed Links" in rig.board().content) == (1, False)


async def test_a_tap_brings_a_bare_board_back(rig, bare_call):
    await rig.wait(60)
    await rig.tap(bare_call.pinged[0], ":roll", bare_call)
    assert (len(bare_call.embeds), moment_on(bare_call)) == (1, (1, 1, 1))


async def test_a_command_brings_a_bare_board_back_with_a_full_clock(rig, bare_call):
    await rig.wait(60)
    await rig.command(rig.cyd, "help")
    [board] = rig.channel.messages
    assert (deadline_on(board), board.mentioned) == (rig.clock.now() + 120, bare_call.pinged)


async def test_a_board_that_goes_bare_in_mid_turn_comes_back_with_a_full_clock(rig):
    rig.expect_unanswered = True
    first, _ = await rig.begin(rig.ann, rig.bob)
    await rig.tap(first, ":roll")
    await rig.wait(100)
    rig.channel.permissions.embed_links = False
    lost = rig.discord.faults.fail("callback", code=10062)
    first.tap(rig.board(), ":hold:0")
    await rig.discord.until(lambda: lost.hits)
    await rig.settle()
    assert [each.embeds for each in rig.channel.messages] == [[]]
    rig.channel.permissions.embed_links = True
    await rig.wait(5)
    assert deadline_on(rig.board()) == rig.clock.now() + 120
