import discord
import pytest

from bot.demo.interactions import COMPONENT, Interaction
from bot.ui.delivery.router import unknown
from bot.ui.transport import actions, reply
from bot.ui.transport.ids import Action
from bot.ui.transport.page import Button, Menu
from tests.wire.staging import at_once, faces, finish, refused, stage


async def moves(rig):
    return [action for (action,) in await rig.rows("SELECT action FROM moves ORDER BY number")]


async def test_a_hold_or_a_roll_takes_one_request(rig):
    first, _ = await rig.begin(rig.ann, rig.bob)
    for suffix in (":roll", ":hold:0", ":hold:3", ":hold:0", ":roll"):
        rig.discord.requests.clear()
        await rig.tap(first, suffix)
        assert [request.name for request in rig.discord.requests] == ["callback"]


async def test_a_tap_does_not_have_its_message_sent_back(rig):
    first, _ = await rig.begin(rig.ann, rig.bob)
    rig.discord.requests.clear()
    await rig.turn(first)
    answers = [request for request in rig.discord.requests if request.name == "callback"]
    assert [(each.body["type"], "with_response" in each.params) for each in answers] == [
        (7, False),
        (6, False),
    ]


async def test_a_tap_is_answered_with_what_discord_py_would_send(rig, monkeypatch):
    async def hold_and_release():
        await rig.tap(first, ":hold:0")
        await rig.tap(first, ":hold:0")
        return rig.discord.requests[-1].body

    first, _ = await rig.begin(rig.ann, rig.bob)
    await rig.tap(first, ":roll")
    ours = await hold_and_release()
    monkeypatch.setattr(
        reply, "redraw", lambda tap, page: tap.response.edit_message(**page.to_edit())
    )
    theirs = await hold_and_release()
    assert theirs["data"].pop("tts") is False
    assert ours == theirs


def test_a_button_is_sent_as_discord_py_would():
    ours = Button("Roll", "1:roll", discord.ButtonStyle.primary, disabled=True)
    theirs = discord.ui.Button(
        label="Roll", custom_id="1:roll", style=discord.ButtonStyle.primary, disabled=True
    )
    assert ours.to_component_dict() == theirs.to_component_dict()
    ours.label = theirs.label = "Finish"
    assert ours.to_component_dict() == theirs.to_component_dict()
    link = {"label": "Go", "url": "https://discord.com/channels/1/2"}
    assert Button(**link).to_component_dict() == discord.ui.Button(**link).to_component_dict()


@pytest.mark.parametrize(
    "fields", [{}, {"placeholder": "Score", "disabled": True, "min_values": 0, "max_values": 2}]
)
def test_a_menu_is_sent_as_discord_py_would(fields):
    fields = {"custom_id": "1:score", "options": [discord.SelectOption(label="Ones")], **fields}
    assert Menu(**fields).to_component_dict() == discord.ui.Select(**fields).to_component_dict()


async def test_roll_and_score_tapped_twice_happen_once(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    board = rig.board()
    rolls = await at_once(rig, first.tap(board, ":roll"), first.tap(board, ":roll"))
    scores = await at_once(rig, *(first.choose(board, ":score", box) for box in ("ones", "twos")))
    assert [refused(call, "stale") for call in rolls + scores if call.messages] == [True, True]
    assert await moves(rig) == ["roll", "score"]
    assert [board.pinged for board in rig.channel.messages] == [[second]]


async def test_a_roll_behind_five_holds_throws_nothing(rig):
    await rig.begin(rig.ann)
    await rig.tap(rig.ann, ":roll")
    lagging = rig.board().snapshot()
    for at in range(5):
        await rig.tap(rig.ann, f":hold:{at}", lagging)
    assert refused(await rig.tap(rig.ann, ":roll", lagging), "all-held")
    assert await moves(rig) == ["roll"]


async def test_a_hold_or_a_box_meant_for_the_roll_before_changes_nothing(rig):
    await rig.begin(rig.ann)
    await rig.tap(rig.ann, ":roll")
    lagging = rig.board().snapshot()
    await rig.tap(rig.ann, ":roll")
    before = await rig.table()
    assert refused(await rig.tap(rig.ann, ":hold:2", lagging), "hold-too-late")
    assert refused(await rig.choose(rig.ann, ":score", "chance", lagging), "stale")
    assert await rig.table() == before


async def test_a_spectator_or_a_player_out_of_turn_gets_a_private_note(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await rig.tap(first, ":roll")
    before, shown = await rig.table(), rig.board().text
    for person, code in ((second, "not-your-turn"), (rig.cyd, "not-playing")):
        assert refused(await rig.tap(person, ":roll"), code)
        assert refused(await rig.tap(person, ":hold:0"), code)
        assert refused(await rig.choose(person, ":score", "chance"), code)
    assert await rig.table() == before
    assert [message.text for message in rig.channel.messages] == [shown]


async def test_holds_and_boxes_wait_for_the_first_roll(rig):
    await rig.begin(rig.ann)
    board = rig.board()
    for suffix in (":hold:0", ":score"):
        control = board.control(suffix)
        assert control["disabled"]
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        early = Interaction(rig.ann, rig.channel, COMPONENT, data | {"values": ["ones"]}, board)
        assert refused(await rig.done(early), "roll-first")
    assert await moves(rig) == []


async def test_a_board_from_an_earlier_turn_or_a_finished_game_moves_nothing(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    old = rig.board().snapshot()
    await rig.turn(first)
    await rig.turn(second)
    assert refused(await rig.tap(first, ":roll", old), "stale")
    assert await moves(rig) == ["roll", "score"] * 2
    await finish(rig, 20, 10)
    assert refused(await rig.tap(first, ":roll", old), "game-over")
    [final] = rig.channel.messages
    assert "Game over" in final.text


@pytest.mark.parametrize("seconds", [50 * 60, 7 * 86400])
async def test_a_tap_much_later_works(rig, seconds):
    await rig.begin(rig.ann)
    await stage(rig, 0, "66612")
    await rig.wait(seconds)
    await rig.tap(rig.ann, ":hold:0")
    await rig.tap(rig.ann, ":roll")
    assert faces(rig.board())[0] == 6
    assert "Roll 2 of 3" in rig.board().text


async def test_a_control_from_another_release_is_answered(rig):
    await rig.begin(rig.ann)
    for custom_id in ("2:ABCDEF:roll", "1:ABCDEF:shake", "1"):
        data = {"custom_id": custom_id, "component_type": 2}
        call = Interaction(rig.ann, rig.channel, COMPONENT, data, rig.board())
        assert refused(await rig.done(call), "unknown")


@pytest.mark.parametrize(
    "custom_id",
    [
        "1:{}:roll",
        "1:{}:1:0:0:0:roll",
        "1:{}:one:0:0:roll",
        "1:{}:1:0:0:hold",
        "1:{}:last:cards",
        "1:{}:someday:attend",
        "1:{}:confirm",
        "1:drill:{}:open",
        "1:{}:accept",
    ],
)
async def test_an_id_whose_arguments_do_not_fit_its_action_is_unknown(rig, custom_id):
    await rig.begin(rig.ann)
    before = await rig.table(rig.board())
    data = {"custom_id": custom_id.format(before.id), "component_type": 2}
    call = Interaction(rig.ann, rig.channel, COMPONENT, data, rig.board())
    assert refused(await rig.done(call), "unknown")
    assert await rig.table(rig.board()) == before


async def test_an_action_without_a_handler_stops_the_start(rig, monkeypatch):
    monkeypatch.setattr(actions, "SHAKE", Action[str]("shake"), raising=False)
    with pytest.raises(LookupError, match="SHAKE"):
        await rig.restart()


async def test_an_action_cannot_have_two_handlers(rig):
    with pytest.raises(LookupError, match="two handlers"):
        rig.bot.router.bind(actions.JOIN, unknown)
