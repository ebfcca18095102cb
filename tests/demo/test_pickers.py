"""Selects of channels and roles."""

import pytest

from bot.demo.limits import CHANNEL_SELECT, ROLE_SELECT, check_message
from bot.demo.wire import Refusal
from tests.demo.test_limits import button, rows


def picker(kind=CHANNEL_SELECT, **parts):
    return {"type": kind, "custom_id": "pick"} | parts


def defaults(kind, *ids):
    return [{"id": str(id), "type": kind} for id in ids]


@pytest.mark.parametrize(
    "row",
    [
        [picker(), button()],
        [picker(options=[])],
        [picker(placeholder="x" * 151)],
        [picker(max_values=26)],
        [picker(min_values=0, max_values=0)],
        [picker(min_values=2)],
        [picker(default_values=defaults("channel", 1, 2))],
        [picker(default_values=defaults("channel", 1), min_values=2, max_values=2)],
        [picker(default_values=defaults("role", 1))],
        [picker(default_values=defaults("channel", None))],
        [picker(channel_types=[0, 0])],
        [picker(channel_types=[99])],
        [picker(ROLE_SELECT, channel_types=[0])],
    ],
)
def test_a_malformed_picker_is_refused(row):
    check_message(rows([picker(channel_types=[0, 5], default_values=defaults("channel", 1))]), ())
    with pytest.raises(Refusal):
        check_message(rows(row), ())


async def test_a_pick_is_resolved_and_only_what_is_offered_can_be_picked(
    standin, channel, ann, heard, toy
):
    hall, role = channel.guild.add_channel("hall"), channel.guild.add_role("Champion")
    channels = picker(channel_types=[0], default_values=defaults("channel", channel.id))
    body = rows([channels], [picker(ROLE_SELECT, custom_id="role")])
    message = channel.post(standin.bot, body, {})
    for wrong in ([role], [hall.add_thread("aside")], [standin.add_guild().add_channel()], []):
        with pytest.raises(ValueError, match="does not"):
            ann.pick(message, "pick", *wrong)
    assert ann.pick(message, "pick", channel).token not in standin.interactions
    data = (await heard(ann.pick(message, "pick", hall))).data
    assert (data["component_type"], data["values"]) == (8, [str(hall.id)])
    assert data["resolved"]["channels"][str(hall.id)]["name"] == "hall"
    data = (await heard(ann.pick(message, "role", role))).data
    assert data["resolved"] == {"roles": {str(role.id): role.payload()}}
