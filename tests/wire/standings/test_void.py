"""`/yahtzee-admin void`."""

import asyncio

import pytest

from bot.services.standings.periods import PERIODS
from bot.store.queries import results, standings
from bot.store.queries.standings import MEASURES
from tests.services.club import stored_about
from tests.wire.loaded import daily, erase, fill_cards, game, listed, said
from tests.wire.staging import finish


async def everything(rig, guild):
    """Every figure that the bot can show of a server."""
    services, people = rig.bot.services, (rig.ann, rig.bob, rig.cyd, rig.mod)
    found = {}
    for by in MEASURES:
        for period in PERIODS:
            found[by, period] = await services.leaderboards.read(
                guild.id, rig.ann.id, "en", by, period, None
            )
    for person in people:
        found[person] = await services.stats.of(guild.id, person.id, None)
        found[person, "versus"] = await services.stats.versus(guild.id, rig.ann.id, person.id, None)
    return found


@pytest.mark.parametrize("struck", [(0,), (3, 1, 5)])
async def test_a_server_stands_exactly_as_one_where_the_games_were_never_played(
    rig_on_each_database, struck
):
    rig = rig_on_each_database
    ann, bob, cyd, mod = rig.ann, rig.bob, rig.cyd, rig.mod
    twin = rig.discord.add_guild().add_channel()
    history = [
        {ann: 1465, bob: 62},
        {bob: 116, cyd: 18},
        {cyd: 110, mod: 62},
        {ann: 109, cyd: 110},
        {ann: 62, bob: 110},
        {bob: 18, mod: 116},
    ]
    ids = []
    for number, totals in enumerate(history):
        await rig.wait(2 * 86400 * (number % 2))
        ids.append(await game(rig, totals))
        if number not in struck:
            await game(rig, totals, channel=twin)
    assert await everything(rig, rig.guild) != await everything(rig, twin.guild)

    for number in struck:
        await rig.command(mod, "void", game=ids[number])
    assert await everything(rig, rig.guild) == await everything(rig, twin.guild)

    for channel in (rig.channel, twin):
        await game(rig, {ann: 116, bob: 18}, channel=channel)
    assert await everything(rig, rig.guild) == await everything(rig, twin.guild)


async def test_voiding_the_only_games_leaves_nothing_of_any_kind(rig):
    nothing = await everything(rig, rig.guild)
    ids = [
        await game(rig, {rig.ann: 110, rig.bob: 62}),
        await game(rig, {rig.ann: 110, rig.bob: 62}, mode="party"),
        await game(rig, {rig.ann: 116, None: 62}, computer="easy"),
        (await rig.table(await daily(rig, rig.ann, 62))).id,
    ]
    for game_id in ids:
        await rig.command(rig.mod, "void", game=game_id)
    assert await everything(rig, rig.guild) == nothing
    assert "An admin has struck this game" in await said(rig, rig.ann, "daily")


async def test_the_final_board_says_so_and_drops_its_ratings_and_records(rig):
    game_id = await game(rig, {rig.ann: 1465, rig.bob: 62})
    assert game_id in await said(rig, rig.mod, "void", game=game_id.lower())
    assert "An admin has struck this game" in rig.board().text
    assert "rating" not in rig.board().text
    assert "record" not in rig.board().text
    await rig.begin(rig.cyd)
    await finish(rig, 200)
    assert "A new server record" in rig.board().text


async def test_a_game_voided_before_its_review_is_stored_gives_no_skill(rig):
    await rig.begin(rig.ann)
    game_id = await fill_cards(rig, {rig.ann: 110}, until_round=13)
    await rig.turn(rig.ann)
    await rig.command(rig.mod, "void", game=game_id)
    await rig.wait(1)
    assert await listed(rig, by="skill") == []


async def test_voiding_brings_back_nothing_of_one_who_has_deleted_their_data(rig):
    game_id = await game(rig, {rig.ann: 110, rig.bob: 62})
    await game(rig, {rig.ann: 62, rig.bob: 110})
    await erase(rig, rig.bob)
    await rig.command(rig.mod, "void", game=game_id)
    assert await listed(rig, by="rating") == ["🥇 Ann · 981? after 1 game"]
    for table in ("standings", "ratings", "skills", "tallies"):
        assert await rig.rows(f"SELECT DISTINCT user_id FROM {table}") == [(rig.ann.id,)]


@pytest.mark.parametrize("erased", ["bob", "cyd"], ids=["a player", "a later rival"])
async def test_a_deletion_in_the_middle_of_a_void_stands(rig_on_each_database, monkeypatch, erased):
    rig = rig_on_each_database
    person, read = getattr(rig, erased), standings.ladder
    game_id = await game(rig, {rig.ann: 62, rig.bob: 110})
    await game(rig, {rig.ann: 110, rig.bob: 62, rig.cyd: 18})

    async def read_and_let_them_delete(*arguments):
        rows = await read(*arguments)
        await rig.bot.services.privacy.erase(person.id)
        return rows

    monkeypatch.setattr(standings, "ladder", read_and_let_them_delete)
    await rig.command(rig.mod, "void", game=game_id)
    stored = await stored_about(rig.bot.services, person.id)
    assert [table for table, rows in stored.items() if rows] == ["user_id", "deletions"]
    assert (await listed(rig))[0] == "🥇 Ann · 1 win in 1 game"


async def test_a_game_can_end_while_the_ladder_is_replayed_and_is_rated_too(rig, monkeypatch):
    game_id = await game(rig, {rig.ann: 110, rig.bob: 62})
    await rig.begin(rig.ann, rig.bob)
    read = results.rated_since

    async def read_and_let_the_game_end(*arguments):
        monkeypatch.undo()
        rows = await read(*arguments)
        await fill_cards(rig, {rig.ann: 62, rig.bob: 110})
        return rows

    monkeypatch.setattr(results, "rated_since", read_and_let_the_game_end)
    async with asyncio.timeout(60):
        await rig.bot.services.voids.change(rig.guild.id, game_id, off=False)
    assert await listed(rig, by="rating") == [
        "🥇 Bob · 1019? after 1 game",
        "🥈 Ann · 981? after 1 game",
    ]


async def test_two_admins_at_once_void_a_game_once(rig):
    await game(rig, {rig.ann: 110, rig.bob: 62})
    game_id = await game(rig, {rig.ann: 110, rig.bob: 62})
    calls = [rig.mod.command(rig.channel, "yahtzee-admin void", game=game_id) for _ in range(2)]
    answers = [(await rig.done(call)).message.text for call in calls]
    assert sum("no result to strike" in answer for answer in answers) == 1
    assert (await listed(rig))[0] == "🥇 Ann · 1 win in 1 game"


async def test_only_this_servers_admin_can_void_and_only_a_result(rig):
    game_id = await game(rig, {rig.ann: 110, rig.bob: 62})
    elsewhere = rig.discord.add_guild().add_channel()
    assert "Manage Server" in await said(rig, rig.bob, "void", game=game_id)
    assert "no game with" in await said(rig, rig.mod, "void", game=game_id, channel=elsewhere)
    assert len(await listed(rig)) == 2

    await rig.begin(rig.ann)
    running = (await rig.table()).id
    assert "no result to strike" in await said(rig, rig.mod, "void", game=running)
    await rig.command(rig.ann, "end")
    assert "no result to strike" in await said(rig, rig.mod, "void", game=running)


async def suggested(rig, typed, person=None, **options):
    asker = person or rig.mod
    typing = await asker.autocomplete(rig.channel, "yahtzee-admin void", **options, game=typed)
    return [choice["value"] for choice in typing.choices]


async def test_anyones_game_is_found_by_name_or_id_and_a_void_one_with_off(rig_on_each_database):
    rig, zaneta = rig_on_each_database, rig_on_each_database.discord.add_person("Żaneta_%")
    first = await game(rig, {rig.ann: 110, zaneta: 62})
    today = (await rig.table(await daily(rig, zaneta, 62))).id
    other = await game(rig, {rig.bob: 110})
    await game(rig, {zaneta: 110}, channel=rig.discord.add_guild().add_channel())
    await rig.begin(rig.mod)
    await rig.command(rig.mod, "end")
    assert await suggested(rig, "") == [other, today, first]
    for typed in ("żAN", "@Żaneta", "%", f"<@{zaneta.id}>"):
        assert await suggested(rig, typed) == [today, first]
    assert await suggested(rig, other[:5].lower()) == [other]
    assert await suggested(rig, "nobody") == await suggested(rig, "", rig.bob) == []
    await rig.command(rig.mod, "void", game=today)
    assert await suggested(rig, "żan") == [first]
    assert await suggested(rig, "żan", off=True) == [today]


async def test_a_name_that_is_sent_without_a_pick_lists_its_games_and_voids_none(rig):
    game_id = await game(rig, {rig.ann: 110, rig.bob: 62})
    answer = await said(rig, rig.mod, "void", game="bob")
    assert "Nothing was changed" in answer
    assert game_id in answer
    assert not (await rig.table()).void


async def test_the_answer_says_what_changed_each_way(rig):
    game_id = await game(rig, {rig.ann: 110, rig.bob: 62})
    await game(rig, {rig.bob: 110, rig.cyd: 62, rig.mod: 18})
    await game(rig, {rig.ann: 110, rig.mod: 62, rig.cyd: 18})
    await rig.wait(31 * 86400)
    board, before = rig.boards()[0], await everything(rig, rig.guild)
    lines = (await said(rig, rig.mod, "void", game=game_id)).splitlines()
    assert lines[1].startswith("**Ann** 110 · Wins −1 · Rating 10")
    assert lines[1].endswith("Season points 5 → 3")
    assert lines[2].startswith("**Bob** 62 · Rating 10")
    assert lines[-1] == "👑 March 2026 · **Ann** → **Ann**, **Bob**"
    lines = (await said(rig, rig.mod, "void", game=game_id, off=True)).splitlines()
    assert lines[0] == f"Game {game_id} counts again."
    assert "Wins +1" in lines[1]
    assert lines[-1].endswith("→ **Ann**")
    assert await everything(rig, rig.guild) == before
    assert "struck" not in board.text


async def test_the_answer_for_fifty_players_names_ten(rig):
    crowd = [rig.discord.add_person(f"{n}{'_' * 30}") for n in range(50)]
    game_id = await game(rig, dict.fromkeys(crowd, 110), mode="party")
    assert (await said(rig, rig.mod, "void", game=game_id)).endswith("…and 40 more")
