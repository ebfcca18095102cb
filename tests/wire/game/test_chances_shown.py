"""Each seat's chance to win, on the page behind Scores."""

import asyncio
import re
import threading

import pytest

from bot.services.coaching import solvers
from tests.wire.screens import put
from tests.wire.staging import EN, finish, near_the_end, note


async def scores(rig, person):
    return note(await rig.tap(person, ":cards"))


def shares(page):
    found = re.findall(r"(\d+)%` \*\*(.+)\*\*", page.text)
    return {name: int(share) for share, name in found}


async def test_players_and_onlookers_see_chances_that_move_only_with_a_box(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    page = await scores(rig, first)
    assert shares(page) == {first.name: 50, second.name: 50}
    assert EN("scores-assume") in page.text
    await put(rig, 0, "66666")
    assert shares(await scores(rig, rig.cyd)) == shares(page)
    await rig.choose(first, ":score", "five_of_a_kind")
    after = shares(await scores(rig, rig.cyd))
    assert after[first.name] > 65
    assert sum(after.values()) == 100
    assert shares(await scores(rig, second)) == after
    await rig.tap(first, ":undo")
    assert shares(await scores(rig, second)) == shares(page)


@pytest.mark.parametrize(("lead", "share"), [(4, 99), (6, 100)])
async def test_only_a_certain_win_reads_a_hundred(rig, lead, share):
    first, second = await rig.begin(rig.ann, rig.bob)
    await near_the_end(rig, 100 + lead, 100)
    assert shares(await scores(rig, rig.cyd)) == {first.name: share, second.name: 100 - share}


async def test_plain_text_has_the_chances_in_words(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await rig.tap(rig.cyd, ":plain", note(await rig.command(rig.cyd, "me")))
    page = await scores(rig, rig.cyd)
    assert not page.embeds
    assert f"Chance to win\n**{first.name}** 50%\n**{second.name}** 50%\nIf all" in page.text


async def test_one_who_left_has_no_chance_listed(rig):
    await rig.begin(rig.ann, rig.bob, rig.cyd)
    await put(rig, 3)
    await rig.command(rig.mod, "kick", player=rig.bob)
    assert shares(await scores(rig, rig.bob)) == {"Ann": 50, "Cyd": 50}


async def test_a_game_alone_a_finished_one_and_a_party_have_none(rig):
    await rig.begin(rig.ann)
    assert "%" not in (await scores(rig, rig.ann)).text
    await rig.command(rig.mod, "end")
    await rig.begin(rig.ann, rig.bob)
    await finish(rig, 100, 90)
    assert "%" not in (await scores(rig, rig.ann)).text
    await rig.begin(rig.ann, rig.bob, mode="party")
    assert "%" not in (await scores(rig, rig.ann)).text


async def test_the_cards_come_without_chances_while_the_solver_is_late(rig, monkeypatch):
    await rig.begin(rig.ann, rig.bob)
    reading, go_on, read = threading.Event(), threading.Event(), solvers.saved_solver

    def slowly(rules):
        reading.set()
        go_on.wait(30)
        return read(rules)

    monkeypatch.setattr(solvers, "saved_solver", slowly)
    call = rig.cyd.tap(rig.board(), ":cards")
    assert await asyncio.to_thread(reading.wait, 30)
    rig.clock.advance(1)
    await rig.discord.until(lambda: call.messages)
    assert "Grand total" in note(call).text
    assert not shares(note(call))
    go_on.set()
    await rig.done(call)
    assert shares(await scores(rig, rig.cyd)) == {"Ann": 50, "Bob": 50}
