import pytest
from discord import ButtonStyle

from bot.engine.dice import commitment
from tests.wire.staging import EN, at_once, finish, note, refused, results


async def seated(rig):
    return [player.name or player.level for player in (await rig.table()).players]


async def test_start_seats_the_caller_as_host_and_commits_to_the_dice(rig):
    await rig.command(rig.ann, "start")
    lobby = rig.board()
    assert "New game · Classic" in lobby.text
    assert "**Ann** (host)" in lobby.text
    assert all(map(lobby.has, (":join", ":begin", ":add-computer", ":options")))
    seed = (await rig.table()).seed
    fair = note(await rig.tap_option(rig.bob, ":fair"))
    assert commitment(seed) in fair.text
    assert commitment(seed) not in lobby.text
    assert seed.hex() not in lobby.text + fair.text


async def test_the_host_role_passes_on_and_the_last_to_leave_closes_the_lobby(rig):
    await rig.command(rig.ann, "start")
    await rig.tap(rig.bob, ":join")
    await rig.tap(rig.cyd, ":join")
    await rig.tap_option(rig.ann, ":leave")
    assert "**Bob** (host)" in rig.board().text
    assert "Ann" not in rig.board().text
    await rig.tap_option(rig.bob, ":leave")
    await rig.command(rig.cyd, "leave")
    assert EN("ending-empty") in rig.board().text
    assert not rig.board().has(":join")
    await rig.command(rig.bob, "start")
    assert await seated(rig) == ["Bob"]


async def test_only_the_host_begins_until_the_lobby_has_sat_idle(rig):
    await rig.command(rig.ann, "start")
    await rig.tap(rig.bob, ":join")
    await rig.wait(119)
    assert refused(await rig.tap(rig.bob, ":begin"), "host-only")
    await rig.wait(1)
    assert refused(await rig.tap(rig.cyd, ":begin"), "not-playing")
    await rig.tap(rig.bob, ":begin")
    assert "Round 1 of 13" in rig.board().text


async def test_ten_people_fit_and_the_eleventh_is_told(rig):
    await rig.command(rig.ann, "start")
    crowd = [rig.discord.add_person(f"Guest {n}") for n in range(10)]
    calls = await at_once(rig, *(person.tap(rig.board(), ":join") for person in crowd))
    [turned_away] = (call for call in calls if call.messages)
    assert refused(turned_away, "table-full", seats=10)
    assert "Seated: 10 of 10" in (await rig.options(rig.ann)).text


async def test_join_and_begin_tapped_twice_happen_once(rig):
    await rig.command(rig.ann, "start")
    lobby = rig.board()
    joins = await at_once(rig, rig.bob.tap(lobby, ":join"), rig.bob.tap(lobby, ":join"))
    assert [refused(call, "already-seated") for call in joins if call.messages] == [True]
    begins = await at_once(rig, rig.ann.tap(lobby, ":begin"), rig.ann.tap(lobby, ":begin"))
    assert [refused(call, "already-begun") for call in begins if call.messages] == [True]
    assert sorted(await seated(rig)) == ["Ann", "Bob"]
    assert (await rig.table()).game.cup.nonce in [str(call.id) for call in begins]
    assert len(rig.channel.messages) == 1


async def test_a_lobby_leave_that_arrives_after_begin_forfeits_nothing(rig):
    await rig.command(rig.ann, "start")
    await rig.tap(rig.bob, ":join")
    options = await rig.options(rig.bob)
    await rig.tap(rig.ann, ":begin")
    assert refused(await rig.tap(rig.bob, ":leave", options), "already-begun")
    assert len((await rig.table()).people) == 2


async def test_a_latecomer_sits_last_in_round_one_and_no_later(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await rig.turn(first)
    await rig.tap(rig.cyd, ":join")
    await rig.turn(second)
    last_chance = rig.board().snapshot()
    assert last_chance.pinged == [rig.cyd]
    assert "Round 1 of 13" in last_chance.text
    await rig.turn(rig.cyd)
    assert not rig.board().has(":join")
    assert refused(await rig.tap(rig.mod, ":join", last_chance), "too-late-to-join")
    assert await seated(rig) == [first.name, second.name, "Cyd"]


async def test_a_rematch_keeps_the_settings_seats_its_tapper_and_rotates(rig):
    first, second, third = await rig.begin(rig.ann, rig.bob, rig.cyd, rules="yacht", pace="slow")
    await finish(rig, 30, 20, 10)
    final, options = rig.board(), (await rig.table()).options
    await rig.tap(third, ":rematch")
    assert (await rig.table()).options == options
    assert await seated(rig) == [third.name]
    assert "Game over" in final.text
    assert note(await rig.tap(first, ":rematch", final)).text == EN("rematch-joined")
    await rig.tap(second, ":join")
    await rig.tap(third, ":begin")
    assert await seated(rig) == [second.name, third.name, first.name]


async def test_rematch_tapped_twice_opens_one_lobby(rig):
    await rig.begin(rig.ann)
    await finish(rig, 30)
    final = rig.board()
    await at_once(rig, rig.ann.tap(final, ":rematch"), rig.ann.tap(final, ":rematch"))
    assert len(rig.boards()) == 2
    assert await seated(rig) == ["Ann"]
    assert await results(rig) == {rig.ann: (30, 1, 0)}


async def test_channels_play_side_by_side(rig):
    other = rig.guild.add_channel("other")
    await rig.begin(rig.ann)
    await rig.begin(rig.ann, channel=other, rules="yatzy")
    await rig.turn(rig.ann, rig.board(other))
    assert "Round 1 of 13" in rig.board().text
    assert "Round 2 of 15" in rig.board(other).text


async def test_begin_is_green_only_once_everyone_asked_for_is_in(rig):
    await rig.command(rig.ann, "start", opponent=rig.cyd)
    for person in (rig.bob, rig.cyd):
        assert rig.board().control(":begin")["style"] == ButtonStyle.secondary.value
        assert EN("lobby-gather") in rig.board().text
        await rig.tap(person, ":join")
    assert rig.board().control(":begin")["style"] == ButtonStyle.success.value
    assert EN("lobby-begin") in rig.board().text


async def test_the_lobby_and_the_help_lead_to_hints(rig):
    await rig.tap(rig.ann, ":practice", note(await rig.command(rig.ann, "help")))
    assert (await rig.table()).options.hints
    await rig.tap(rig.bob, ":join")
    assert not (await rig.options(rig.bob)).has(":computers")
    for choice in ("hints-off", "hints-on"):
        await rig.choose_option(rig.ann, ":computers", choice)
        assert (EN("lobby-hints") in rig.board().text) == (choice == "hints-on")


@pytest.mark.parametrize(("house", "detour"), [("locked", "hungarian"), ("free_joker", "yatzy")])
async def test_a_house_rule_outlasts_a_rule_set_that_cannot_take_it(rig, house, detour):
    await rig.command(rig.ann, "start")
    await rig.choose_option(rig.ann, ":set-house", house)
    await rig.choose_option(rig.ann, ":set-rules", detour)
    await rig.restart()
    await rig.choose_option(rig.ann, ":set-house", "full_five")
    await rig.choose_option(rig.ann, ":set-rules", "classic")
    assert set((await rig.table()).rules.house) == {house, "full_five"}
    await rig.choose_option(rig.ann, ":set-house", "full_five")
    assert (await rig.table()).rules.house == ("full_five",)
