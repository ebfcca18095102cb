import gzip
import json
from collections import defaultdict

import pytest

from bot.services.game.timing import MINUTE
from bot.store.drivers.migrate import own_tables
from tests.rig import game_id_on
from tests.services.club import stored_about
from tests.wire.loaded import verified
from tests.wire.staging import EN, finish, half_way, note, results


@pytest.fixture
def rig(rig_on_each_database):
    rig_on_each_database.ann.name = "Annabelle"
    return rig_on_each_database


async def everything(rig):
    """Each table's rows, as text."""
    return {table: str(await rig.rows(f"SELECT * FROM {table}")) for table in own_tables()}


async def traces(rig, person):
    stored = await everything(rig)
    return {
        table for table, rows in stored.items() if str(person.id) in rows or person.name in rows
    }


async def me(rig, person, *suffixes):
    call = await rig.command(person, "me")
    menu = note(call)
    for suffix in suffixes:
        call = await rig.tap(person, suffix, menu)
    return call.message


async def reviewed_game(rig):
    await rig.begin(rig.ann, rig.bob, rules="yacht")
    await rig.play()
    await rig.wait(1)
    return await rig.table()


async def test_pings_go_off_for_one_person_and_on_again(rig):
    assert EN("me-pings-off") in (await me(rig, rig.ann, "off:pings")).text
    for person in await rig.begin(rig.ann, rig.bob):
        assert rig.board().content == f"{person.mention}, your turn"
        assert rig.board().pinged == ([] if person is rig.ann else [person])
        await rig.turn(person)
    await me(rig, rig.ann, "on:pings")
    await rig.play(until_round=3)
    if rig.board().pinged == [rig.bob]:
        await rig.turn(rig.bob)
    assert rig.board().pinged == [rig.ann]


async def test_the_export_has_all_of_mine_and_nothing_of_anyone_else(rig):
    table = await reviewed_game(rig)
    await rig.begin(rig.ann, rig.bob)
    await me(rig, rig.ann, "off:pings")
    message = await me(rig, rig.ann, ":export")
    assert message.ephemeral
    text = message.attachments[0].data.decode()
    export, seat = json.loads(text), table.seat_of(rig.ann.id)
    tables = {table.removeprefix("all_") for table in await traces(rig, rig.ann)}
    assert {key for key, rows in export.items() if rows} == {"user_id", *tables}
    assert [result["score"] for result in export["results"]] == [table.game.total(seat)]
    assert {standing["points"] for standing in export["standings"]} == {table.game.total(seat)}
    assert export["games"][0]["card"]["boxes"] == table.game.seats[seat].card.boxes
    record = await verified(rig, rig.ann, game=table.id)
    own = [move for move in record["moves"] if move.pop("seat") == seat]
    assert export["games"][0]["moves"] == own != []
    for secret in (str(rig.bob.id), "Bob", (await rig.table()).seed.hex()):
        assert secret not in text


async def test_a_large_export_is_paged_and_parted_and_loses_nothing(rig, monkeypatch):
    for _ in range(3):
        await reviewed_game(rig)
    [plain] = (await me(rig, rig.ann, ":export")).attachments
    monkeypatch.setattr("bot.store.queries.people.PAGE_ROWS", 2)
    monkeypatch.setattr("bot.demo.interactions.UPLOAD_BYTES", len(plain.data) - 1)
    [packed] = (await me(rig, rig.ann, ":export")).attachments
    assert (packed.filename, gzip.decompress(packed.data)) == ("dicecup-data.json.gz", plain.data)

    monkeypatch.setattr("bot.demo.interactions.UPLOAD_BYTES", most := 3500)
    call = await rig.tap(rig.ann, ":export", await me(rig, rig.ann))
    *early, last = sent = [message for message in call.messages if message.attachments]
    assert ({each.text for each in early}, last.text) == (
        {EN("me-export-goes-on")},
        EN("me-exported"),
    )
    joined = defaultdict(list)
    for message in sent:
        assert len(message.attachments[0].data) <= most
        part = json.loads(gzip.decompress(message.attachments[0].data))
        assert part.pop("user_id") == rig.ann.id
        for name, rows in part.items():
            joined[name] += rows
    assert {"user_id": rig.ann.id, **joined} == json.loads(plain.data)
    assert len(joined["games"]) == len(joined["results"]) == 3


async def test_a_deletion_that_a_restart_cuts_short_ends_by_itself(rig):
    await reviewed_game(rig)
    await rig.begin(rig.ann, rig.bob, rig.cyd)
    await rig.bot.services.erasure.begin(rig.ann.id, rig.guild.id)
    await rig.restart()
    for seconds in (1, 10):
        await rig.wait(seconds)
    assert await traces(rig, rig.ann) == set()
    assert "Annabelle" not in rig.board().text


async def test_deleting_asks_first(rig):
    await rig.begin(rig.ann)
    assert (await me(rig, rig.ann, ":delete")).text == EN("me-confirm")
    assert EN("me-kept") in (await me(rig, rig.ann, ":delete", ":me")).text
    assert await traces(rig, rig.ann) == {"games", "seats"}


async def test_privacy_says_what_is_kept_and_what_outlasts_a_deletion(rig):
    told = (await me(rig, rig.ann, ":privacy")).text
    assert all(EN(key) in told for key in ("me-kept", "me-backups", "me-deletion-noted"))


async def test_deleting_leaves_no_trace_and_the_others_results_whole(rig):
    table = await reviewed_game(rig)
    lobby, kicked = rig.guild.add_channel("lobby"), rig.guild.add_channel("kicked")
    await rig.begin(rig.ann)
    await rig.wait(10 * MINUTE)
    for channel in (rig.channel, lobby, kicked):
        await rig.command(rig.bob, "start", channel=channel)
        await rig.tap(rig.ann, ":join", rig.board(channel))
    await rig.tap(rig.bob, ":begin")
    await rig.command(rig.bob, "kick", player=rig.ann, channel=kicked)
    await rig.begin(rig.ann, channel=rig.ann.dm)
    await rig.command(rig.ann, "daily")
    await me(rig, rig.ann, "off:pings")
    bobs = await stored_about(rig.bot.services, rig.bob.id)

    assert (await me(rig, rig.ann, ":delete", ":erase")).text == EN("me-erased")
    await rig.wait(1)
    assert await traces(rig, rig.ann) == set()
    in_dm = {rig.ann.dm.id, *rig.ann.dm.history}
    assert not [each for each in in_dm if str(each) in str(await everything(rig))]
    assert await stored_about(rig.bot.services, rig.bob.id) | {"seats": bobs["seats"]} == bobs
    assert "Annabelle" not in rig.board().text + rig.board(lobby).text
    assert "Annabelle" not in (await rig.command(rig.bob, "leaderboard")).message.text
    [record] = (await rig.command(rig.bob, "record", game=table.id)).message.attachments
    assert b"Former player" in record.data
    await rig.command(rig.mod, "void", game=table.id)
    assert await results(rig) == {}
    assert await traces(rig, rig.ann) == set()


async def test_deleting_mid_game_hands_the_other_the_win(rig):
    await rig.begin(rig.ann, rig.bob)
    await half_way(rig, 20, 20)
    await me(rig, rig.ann, ":delete", ":erase")
    await rig.command(rig.bob, "leave")
    assert await results(rig) == {rig.bob: (20, 1, 1), None: (20, 2, 0)}
    assert await traces(rig, rig.ann) == set()


async def test_deleting_reaches_a_game_that_cannot_be_read(rig):
    rig.expect_errors = True
    await rig.begin(rig.ann)
    await finish(rig, 100)
    damage = "UPDATE games SET state = state || '}' WHERE id = ?", (game_id_on(rig.board()),)
    await rig.bot.services.db.write(damage)
    await me(rig, rig.ann, ":delete", ":erase")
    assert await traces(rig, rig.ann) == set()
