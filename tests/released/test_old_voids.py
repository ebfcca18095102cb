"""A game that a release voided. The first two releases deleted its results."""

from tests.services.standings.test_voids import stored


async def test_it_is_exported_and_suggested_and_can_count_again(old, release):
    rig, game_id = old.rig, old.games["void"]
    db, table = rig.bot.services.db, await old.table("void")
    [file] = (await rig.command(rig.mod, "export")).message.attachments
    rows = [row for row in file.data.decode().splitlines() if game_id in row]
    assert [row.endswith(",yes") for row in rows] == [True, True]
    typing = await rig.mod.autocomplete(rig.channel, "yahtzee-admin void", off=True, game="bo")
    assert [choice["value"] for choice in typing.choices] == [game_id]

    before = await stored(db)
    await rig.command(rig.mod, "void", game=game_id, off=True)
    sql = "SELECT user_id, score, luck, half FROM results WHERE game_id = ? ORDER BY seat"
    half = None if release.name < "release-0.3.0" else 1
    assert await rig.rows(sql, game_id) == [
        (player.user_id, table.game.total(seat), player.outcome.luck, half)
        for seat, player in enumerate(table.players)
        if not player.level
    ]
    counted = await stored(db)
    assert all(counted[name] != before[name] for name in ("standings", "ratings", "tallies"))
    await rig.command(rig.mod, "void", game=game_id)
    assert await stored(db) == before
