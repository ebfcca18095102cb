"""Answers in a server whose uploads Discord has limited."""

import pytest

from tests.wire.loaded import game
from tests.wire.staging import refused


@pytest.fixture
async def played(rig):
    for points in (110, 62, 116):
        await game(rig, {rig.ann: points, rig.bob: 18})
    await rig.wait(1)


@pytest.mark.parametrize("command", ["stats", "review"])
async def test_a_page_comes_without_its_picture(rig, played, command):
    async def ask():
        call = await rig.command(rig.ann, command)
        return (
            await rig.tap(rig.ann, ":scores:profile", call.message) if command == "stats" else call
        )

    whole = (await ask()).message
    rig.guild.uploads_limited = True
    [bare] = (await ask()).messages
    assert (len(whole.attachments), len(bare.attachments)) == (1, 0)
    assert bare.embeds[0]["description"] == whole.embeds[0]["description"]
    assert bare.ephemeral == whole.ephemeral
    assert "image" not in bare.embeds[0]


async def test_a_tap_opens_and_turns_a_review_without_its_picture(rig, played):
    rig.guild.uploads_limited = True
    review = (await rig.tap(rig.ann, ":review")).message
    assert "**116** points" in review.text
    for page in (0, 1):
        await rig.tap(rig.ann, f":{page}:review", review)
    assert "**18** points" in review.text


async def test_where_the_file_is_the_answer_the_cause_is_given(rig, played):
    rig.guild.uploads_limited = True
    menu = (await rig.command(rig.ann, "me")).message
    for call in (
        await rig.command(rig.ann, "record"),
        await rig.command(rig.mod, "export"),
        await rig.tap(rig.ann, ":export", menu),
    ):
        assert refused(call, "uploads-limited")
        assert len(call.messages) == 1
    menu = (await rig.command(rig.ann, "me", channel=rig.ann.dm)).message
    assert (await rig.tap(rig.ann, ":export", menu)).message.attachments
