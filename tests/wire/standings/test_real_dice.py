"""The standings of games with real dice."""

from dataclasses import replace

from bot.engine.typed import correct, enter
from bot.services.game.table import Options, Player
from tests.engine.scripted import dice
from tests.services.club import stored_about
from tests.wire.loaded import HANDS, erase, game, listed, said
from tests.wire.standings.test_export import exported, rows_in


def member(person):
    return Player(person.id, person.name)


def guest(name, host):
    return Player(None, name, guest_of=host.id)


async def kept(services, guild_id, totals, scribe=None, rules="classic", hints=False):
    """A whole real game; `totals` is by player, as in `HANDS`."""
    players = [*filter(None, [scribe]), *totals]
    options = Options(rules, "en", mode="real", hints=hints)
    table, _ = await services.lobbies.open(guild_id, 77, options, players)
    await services.lobbies.begin(table.id, players[0].user_id, "nonce")

    def play(table):
        hands = [dice(HANDS[total]) for total in totals.values()]
        played = replace(table.game, seats=table.game.seats[: len(hands)])
        while played.movers:
            seat = played.movers[0]
            played = enter(played, seat, hands[seat])
            boxes = played.options(seat)
            played = played.score(seat, max(boxes, key=boxes.get))
        scribes = (scribe,) if scribe else ()
        return replace(table, game=played, players=tuple(totals), scribes=scribes)

    return await services.tables.change(table.id, play)


async def families(rig):
    """Ann loses to her Mum twice, and Bob keeps score for his."""
    services, ann = rig.bot.services, member(rig.ann)
    await kept(services, rig.guild.id, {ann: 62, guest("MUM", rig.ann): 110})
    last = await kept(services, rig.guild.id, {ann: 18, guest("Mum", rig.ann): 116})
    parents = {guest("Mum", rig.bob): 109, guest("Łucja", rig.bob): 62}
    return last, await kept(services, rig.guild.id, parents, member(rig.bob))


async def test_real_games_and_the_bots_never_mix(rig_on_each_database):
    rig = rig_on_each_database
    await game(rig, {rig.ann: 110, rig.bob: 62})
    others = (
        *("all_results WHERE kind <> 'real'", "standings", "ratings", "skills", "tallies"),
        *("season_totals", "drills", "drilled_games", "days", "posts"),
    )
    before = [await rig.rows(f"SELECT * FROM {table}") for table in others]
    last, _ = await families(rig)
    await rig.wait(5)
    assert await listed(rig) == ["🥇 Ann · 1 win in 1 game", "`2.` Bob · 0 wins in 1 game"]
    assert await listed(rig, dice="real") == [
        "🥇 Mum (Ann) · 2 wins in 2 games",
        "🥈 Mum (Bob) · 1 win in 1 game",
        "`3.` Łucja (Bob) · 0 wins in 1 game",
        "`3.` Ann · 0 wins in 2 games",
    ]
    assert "Best game: **110**" in await said(rig, rig.ann, "stats")
    assert "Best game: **62**" in await said(rig, rig.ann, "stats", dice="real")
    await rig.command(rig.mod, "void", game=last.id)
    assert [await rig.rows(f"SELECT * FROM {table}") for table in others] == before


async def test_what_counts_and_the_menus(rig_on_each_database):
    rig = rig_on_each_database
    services, ann = rig.bot.services, member(rig.ann)
    assert "start mode:real" in await said(rig, rig.ann, "leaderboard", dice="real")
    await families(rig)
    await rig.wait(86400)
    await kept(services, rig.guild.id, {ann: 1465, guest("Mum", rig.ann): 18}, hints=True)
    await kept(services, rig.guild.id, {ann: 116})
    await kept(services, rig.guild.id, {ann: 110, member(rig.bob): 62})
    assert await listed(rig, by="average") == ["🥇 Ann · 63.3 over 3 games"]
    assert await listed(rig, by="best", period="today") == ["🥇 Ann · 116", "🥈 Bob · 62"]
    assert "only by wins" in await said(rig, rig.ann, "leaderboard", dice="real", by="rating")
    assert "**Ann** 1 : 0 **Bob**" in await said(rig, rig.ann, "stats", versus=rig.bob)
    assert "not finished" in await said(rig, rig.ann, "stats", dice="bot")

    crowd = {ann: 110} | {guest(f"<@{n}>", rig.ann): 62 for n in range(9)}
    await kept(services, rig.guild.id, crowd)
    await kept(services, rig.guild.id, {ann: 110}, rules="classic+free_joker")
    assert len(await listed(rig, house="free_joker")) == 1
    board = (await rig.command(rig.ann, "leaderboard", rules="classic")).message
    assert "You are 1 of 14: **Ann**" in board.text
    await rig.tap(rig.ann, ":1:leaderboard", board)
    assert "\\<@\u200b5\\>" in board.text
    assert "Page 2 of 3" in board.text
    await rig.choose(rig.ann, ":by:switch", "best", board)
    assert "Best game · Real dice" in board.text
    assert len(board.control(":by:switch")["options"]) == 3


async def test_a_dm_shows_only_its_own_family(rig_on_each_database):
    rig = rig_on_each_database
    for person in (rig.ann, rig.bob):
        await kept(rig.bot.services, 0, {member(person): 62, guest("Mum", person): 110})
    text = await said(rig, rig.ann, "leaderboard", channel=rig.ann.dm)
    assert "**Mum** (Ann)" in text
    assert "Bob" not in text
    assert "only in a server" in await said(rig, rig.cyd, "leaderboard", channel=rig.cyd.dm)
    await rig.bot.services.privacy.set_plain(rig.ann.id, True)
    stats = await said(rig, rig.ann, "stats", channel=rig.ann.dm)
    assert "**Mum**, 1 win in 1 game, ⭐ Best game: **110**, 📈 Average: **110.0**" in stats


async def test_a_void_outlasts_a_correction_and_can_be_taken_back(rig_on_each_database):
    rig = rig_on_each_database
    table = await kept(
        rig.bot.services, rig.guild.id, {member(rig.ann): 109, guest("Łucja", rig.ann): 110}
    )
    for name in ("łUC", "ann"):
        assert table.id in await said(rig, rig.mod, "void", game=name)
    assert "**Łucja** 110 · Wins −1" in await said(rig, rig.mod, "void", game=table.id)

    def mend(table):
        turn = list(table.game.seats[1].card.boxes).index("large_straight") + 1
        return replace(table, game=correct(table.game, 1, turn, dice("11223"), "large_straight"))

    table = await rig.bot.services.tables.change(table.id, mend)
    assert [player.outcome.place for player in table.players] == [1, 2]
    assert await listed(rig, dice="real") == []
    assert [row[2:] for row in rows_in((await exported(rig)).data)[1:]] == [
        ["Ann", "Classic", "Real dice", "1", "109", "yes"],
        ["Łucja (Ann)", "Classic", "Real dice", "2", "70", "yes"],
    ]
    assert "VOID" in await said(rig, rig.mod, "void", game="łuc", off=True)
    assert "**Ann** 109 · Wins +1" in await said(rig, rig.mod, "void", game=table.id, off=True)
    assert await listed(rig, by="best") == ["🥇 Ann · 109", "🥈 Łucja (Ann) · 70"]


async def test_guests_go_with_their_member(rig_on_each_database):
    rig = rig_on_each_database
    await families(rig)
    await rig.command(rig.mod, "ban", player=rig.bob)
    assert await listed(rig, by="best") == ["🥇 Mum (Ann) · 116", "🥈 Ann · 62"]
    await rig.command(rig.mod, "ban", player=rig.bob, off=True)
    rows = (await stored_about(rig.bot.services, rig.ann.id))["real_results"]
    assert sorted(row["guest"] for row in rows) == ["", "", "Mum", "Mum"]
    await erase(rig, rig.ann)
    assert await rig.rows("SELECT DISTINCT user_id FROM all_results WHERE kind = 'real'") == [
        (rig.bob.id,)
    ]
