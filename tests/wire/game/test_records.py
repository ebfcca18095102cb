"""Checkable dice: the hash before, the seed after, and records that `verify` accepts."""

import hashlib

import pytest

from bot.cli import main
from tests.wire.loaded import daily, erase, game, said, verified


async def test_the_hash_in_the_lobby_is_that_of_the_seed_that_the_end_reveals(rig):
    await rig.command(rig.ann, "start")
    fair = (await rig.tap_option(rig.ann, ":fair")).message
    promised = fair.embeds[0]["fields"][0]["value"].strip("`")
    begin = await rig.tap(rig.ann, ":begin")
    seed = (await rig.table()).seed.hex()
    await rig.play(until_round=13)
    cards = (await rig.tap(rig.bob, ":cards")).message
    assert promised in (await rig.tap(rig.bob, ":fair", cards)).message.text
    assert seed not in repr([request.body for request in rig.discord.requests])

    await rig.play()
    assert seed in (await rig.tap(rig.bob, ":fair", cards)).message.text
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() == promised
    record = await verified(rig, rig.ann)
    assert (record["seed"], record["nonce"]) == (seed, str(begin.id))


@pytest.mark.parametrize("rules", ["classic", "polish", "hungarian", "yatzy", "yacht"])
async def test_a_record_with_every_kind_of_move_holds(rig, rules):
    first, second = await rig.begin(rig.ann, rig.bob, rules=rules)
    await rig.tap(rig.cyd, ":join")
    for suffix in (":roll", ":hold:1", ":roll", ":hold:3"):
        await rig.tap(first, suffix)
    await rig.turn(first)
    await rig.tap(first, ":undo")
    await rig.choose(first, ":score", "ones")
    await rig.wait(121)
    await rig.play(until_round=2)
    await rig.command(rig.cyd, "leave")
    await erase(rig, second)
    await rig.command(first, "leave")

    record = await verified(rig, first)
    assert {m["action"] for m in record["moves"]} == {"join", "roll", "score", "undo", "leave"}
    assert any(move.get("timeout") for move in record["moves"])
    assert [player["name"] for player in record["players"]] == [first.name, "Former player", "Cyd"]


async def test_a_party_that_everyone_sleeps_through_has_a_record_that_holds(rig):
    await rig.begin(rig.ann, rig.bob, mode="party", computer="easy")
    await rig.tap(rig.cyd, ":join")
    for seconds in (2, 360, 2, 360):
        await rig.wait(seconds)
    record = await verified(rig, rig.cyd)
    assert (record["shared"], record["simultaneous"]) == (True, True)


async def test_an_abandoned_game_reveals_its_seed_and_the_command_line_accepts_it(
    rig, tmp_path, capsys
):
    first, _ = await rig.begin(rig.ann, rig.bob)
    await rig.turn(first)
    table = await rig.table()
    assert "still running" in await said(rig, rig.ann, "record", game=table.id)
    await rig.command(rig.mod, "end")
    assert table.seed.hex() in (await rig.tap(rig.bob, ":fair")).message.text

    answer = (await rig.command(rig.cyd, "record", game=table.id)).message
    [file] = answer.attachments
    assert f"`dicecup verify {file.filename}`" in answer.text
    (tmp_path / file.filename).write_bytes(file.data)
    assert not main(["verify", str(tmp_path / file.filename)])
    assert "stopped in round 1): every die and score holds" in capsys.readouterr().out


async def test_a_lobby_that_expired_reveals_its_seed_and_has_no_record(rig):
    await rig.command(rig.ann, "start")
    options = await rig.options(rig.bob)
    await rig.wait(901)
    table = await rig.table()
    assert table.seed.hex() in (await rig.tap(rig.bob, ":fair", options)).message.text
    assert "has not begun" in await said(rig, rig.ann, "record", game=table.id)
    assert "not finished a game" in await said(rig, rig.ann, "record")
    assert "no game with that id" in await said(rig, rig.ann, "record", game="'; --")


async def test_the_game_option_suggests_ones_own_games_first_as_one_types(rig_on_each_database):
    rig = rig_on_each_database

    async def suggested(typed):
        call = await rig.done(rig.ann.autocomplete(rig.channel, "yahtzee record", game=typed))
        return [choice["name"] for choice in call.choices]

    own = await game(rig, {rig.ann: 62})
    other = await game(rig, {rig.bob: 62})
    await game(rig, {rig.bob: 62}, channel=rig.discord.add_guild().add_channel())
    labels = [
        f"{own} · 2026-03-11 12:00 · Solo · Classic · Ann 62",
        f"{other} · 2026-03-11 12:00 · Solo · Classic · Bob 62",
    ]
    assert await suggested("") == labels
    assert await suggested(other.lower()) == labels[1:]
    assert f"The record of game {other}." in await said(rig, rig.ann, "record", game=labels[1])

    await rig.command(rig.mod, "settings", time_zone="Europe/Warsaw")
    party = await game(rig, {rig.ann: 62, rig.bob: 110}, mode="party")
    await rig.command(rig.mod, "void", game=party)
    assert await suggested(party) == [
        f"{party} · VOID · 2026-03-11 13:00 · Party · Classic · Bob 110, Ann 62"
    ]
    await rig.begin(rig.ann, rig.bob, rig.cyd)
    left = (await rig.table()).id
    await rig.command(rig.ann, "leave")
    assert "In turns · Classic · still running · " in (await suggested(left))[0]


@pytest.mark.parametrize("command", ["review", "record"])
async def test_an_earlier_game_is_not_passed_off_as_the_daily_game_just_played(rig, command):
    earlier = await game(rig, {rig.ann: 62})
    assert "earlier one" not in await said(rig, rig.ann, command)
    later = (await rig.table(await daily(rig, rig.ann, 110))).id
    answer = await said(rig, rig.ann, command)
    assert answer.startswith(f"Your last game ({later}) is a daily game")
    assert f"This is an earlier one: {earlier}." in answer
    assert "earlier one" not in await said(rig, rig.ann, command, game=earlier)
