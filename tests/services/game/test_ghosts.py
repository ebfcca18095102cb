"""Ghost games: whose dice, who may try, and what a try leaves behind."""

import asyncio
import json
from dataclasses import replace

import pytest

from bot.engine.record import BadRecord
from bot.engine.record_reader import read_record
from bot.engine.replay import replay
from bot.services.game import play, seating
from bot.services.game.table import Player, Tries
from bot.services.game.timing import DAY
from bot.services.ghosts import seat_to_beat, turns_so_far
from bot.services.hub import Services
from tests.rig import ManualClock
from tests.services.club import ANN, BOB, CHAT, CYD, DEE, DMS, person, refused, stored_about


@pytest.fixture
async def services(database, seeded_games):
    return Services(database, ManualClock())


COUNTED = ("all_results", "standings", "ratings", "skills", "tallies", "feats", "season_points")


async def attempt(club, original, user_id, total=None):
    ghosts = club.services.ghosts
    table = await ghosts.attempt(original.id, original.guild_id, 7, person(user_id), "en")
    return table if total is None else await club.fill(table, {user_id: total})


async def tries_at(club, original):
    job = club.services.ghosts.job
    for original_id in await job.find(club.shards, 9):
        await job.run(original_id)
    assert not await job.find(club.shards, 9)
    return (await club.services.tables.reload(original.id)).tries


async def play_fairly(club, table, keen_seat):
    """With the cup's own dice: one seat takes the best box, and any other the worst."""

    def played(table):
        while table.movers:
            table = play.roll(table, club.tap(table))
            table = play.keep(table, club.tap(table), [0, 3])
            options = table.game.options(table.movers[0])
            pick = max if table.movers[0] == keen_seat else min
            table = play.score(table, club.tap(table), pick(options, key=options.get))
        return table

    return await club.services.tables.change(table.id, played)


@pytest.mark.parametrize(
    ("mode", "seat", "version"), [("turns", 0, 1), ("turns", 1, 4), ("party", 1, 1)]
)
async def test_the_same_choices_give_the_same_card_and_a_record_that_verifies(
    club, mode, seat, version
):
    original = await play_fairly(club, await club.begin(ANN, BOB, mode=mode), seat)
    assert seat_to_beat(original) == seat
    ghost = await play_fairly(club, await attempt(club, original, CYD), 0)
    assert ghost.game.seats[0].card == original.game.seats[seat].card
    assert ghost.ghost.total == original.game.total(seat)
    text = (await club.services.archive.record(ghost, ["Cyd"])).to_json()
    assert json.loads(text)["version"] == version
    assert replay(read_record(text.encode())).total(0) == ghost.ghost.total
    if version == 4:
        with pytest.raises(BadRecord, match="the seed gives"):
            replay(read_record(text.replace('"first_seat": 1', '"first_seat": 0').encode()))
    assert not (await tries_at(club, original)).beaten


async def test_an_open_try_shows_nothing_ahead(club):
    original = await club.play({ANN: 300})
    table = await attempt(club, original, BOB)
    assert turns_so_far(table) == ()
    table = await club.fill(table, {BOB: 200}, rounds=6)
    card = original.game.seats[0].card
    upper = list(card.boxes.items())[:6]
    assert [(turn.box, turn.points) for turn in turns_so_far(table)] == upper
    assert turns_so_far(table)[-1].total == sum(dict(upper).values()) + table.rules.bonus(card)
    with refused("still-running"):
        await club.services.archive.look_up(table.guild_id, BOB, table.id)
    exported = await stored_about(club.services, BOB)
    assert [row["original_id"] for row in exported["ghost_tries"]] == [original.id]
    assert not any(secret in str(exported) for secret in (table.seed.hex(), "Ann", "chance"))


async def test_which_results_offer_a_ghost(club):
    assert seat_to_beat(await club.play({ANN: 200, BOB: 200})) == 0
    assert seat_to_beat(await club.play({ANN: 200}, guild=CHAT)) == 0
    original = await club.play({ANN: 200})
    for table in (
        await club.begin(ANN),
        await club.play({ANN: 200}, guild=DMS),
        await attempt(club, original, BOB, 210),
    ):
        with refused("ghost-gone"):
            await attempt(club, table, CYD)
    with refused("ghost-elsewhere"):
        await club.services.ghosts.attempt(original.id, CHAT, 7, person(CYD), "en")


async def test_a_computers_win_offers_the_persons_dice(club):
    lobby = await club.lobby(ANN)
    await club.services.tables.change(lobby.id, lambda t: seating.add_computer(t, ANN, "easy"))
    table = await club.services.lobbies.begin(lobby.id, ANN, "nonce")

    def played(table):
        game = table.game
        while not game.over:
            seat = game.movers[0]
            options = (game := game.roll(seat)).options(seat)
            pick = max if table.players[seat].level else min
            game = game.score(seat, pick(options, key=options.get))
        return replace(table, game=game)

    table = await club.services.tables.change(table.id, played)
    assert table.players[table.seat_of(ANN)].outcome.place == 2
    assert seat_to_beat(table) == table.seat_of(ANN)


async def test_nobody_gets_dice_that_they_have_had(club):
    turns = await club.play({ANN: 250, BOB: 200})
    with refused("ghost-own"):
        await attempt(club, turns, ANN)
    assert (await attempt(club, turns, BOB)).ghost.owner == person(ANN)
    with refused("ghost-had-dice"):
        await attempt(club, await club.play({ANN: 250, BOB: 200}, mode="party"), BOB)


async def test_a_daily_game_opens_when_its_day_closes_to_those_who_missed_it(club):
    original = await club.daily(ANN, 250)
    await club.daily(BOB, 200)
    with refused("ghost-too-early"):
        await attempt(club, original, CYD)
    club.clock.advance(DAY)
    await club.services.daily.close_all(original.guild_id, club.clock.now())
    with refused("ghost-had-dice"):
        await attempt(club, original, BOB)
    assert (await attempt(club, original, CYD)).game.cup == original.game.cup


async def test_one_try_also_from_two_processes_and_after_leaving_or_a_deletion(club):
    original = await club.play({ANN: 250})
    other = Services(club.services.db, ManualClock()).ghosts
    first, second = await asyncio.gather(
        attempt(club, original, BOB),
        other.attempt(original.id, original.guild_id, 7, person(BOB), "en"),
    )
    assert first.id == second.id
    assert len(await club.services.inbox.open(BOB)) == 1
    await club.services.tables.change(first.id, lambda t: seating.leave(t, BOB))
    await attempt(club, original, CYD, 200)
    await club.services.privacy.erase(CYD)
    for user_id in (BOB, CYD):
        with refused("ghost-used"):
            await attempt(club, original, user_id)


async def test_a_try_that_is_left_alone_lapses(club):
    table = await attempt(club, await club.play({ANN: 250}), BOB)
    club.clock.advance(29 * DAY)
    assert (await club.upkeep(table)).is_open
    club.clock.advance(DAY)
    assert (await club.upkeep(table)).ending == "ghost-lapsed"
    assert not await club.services.inbox.open(BOB)


async def test_a_try_counts_for_nothing(club):
    async def counted():
        return [await club.services.db.read(f"SELECT * FROM {name}") for name in COUNTED]

    original = await club.play({ANN: 200})
    before = await counted()
    table = await club.upkeep(await attempt(club, original, BOB, 300))
    assert await counted() == before
    assert (await club.lobby(BOB)).players[0].novice
    assert await club.services.drills.last_rules(BOB) is None
    await club.services.drills.start(table.guild_id, BOB, table.rules, table.id)
    assert not await club.services.db.read("SELECT 1 FROM drilled_games")
    with refused("nothing-to-void"):
        await club.services.voids.change(table.guild_id, table.id, off=False)


async def test_the_original_counts_its_tries_and_owes_one_ping(club):
    ghosts, original = club.services.ghosts, await club.play({ANN: 200})
    await attempt(club, original, BOB, 200)
    assert await tries_at(club, original) == Tries(1, person(BOB), 200)
    assert original.id in await club.services.tables.unshown(club.shards)
    assert not await ghosts.owing_pings(club.shards, 9)
    first = await attempt(club, original, CYD, 210)
    assert await tries_at(club, original) == Tries(2, person(CYD), 210, beaten=True)
    assert await ghosts.owing_pings(club.shards, 9) == [first.id]
    await ghosts.pinged(first.id)
    await attempt(club, original, DEE, 220)
    assert await tries_at(club, original) == Tries(3, person(DEE), 220, beaten=True)
    assert not await ghosts.owing_pings(club.shards, 9)


async def test_a_banned_or_deleted_trier_leaves_the_tally(club):
    services, original = club.services, await club.play({ANN: 250})
    await attempt(club, original, BOB, 200)
    await attempt(club, original, CYD, 210)
    both = await tries_at(club, original)
    await services.bans.ban(original.guild_id, CYD)
    assert await tries_at(club, original) == Tries(1, person(BOB), 200)
    await services.bans.lift(original.guild_id, CYD)
    assert await tries_at(club, original) == both
    await services.privacy.erase(CYD)
    assert "Cyd" not in str(await services.db.read("SELECT state FROM games"))
    assert not (await stored_about(services, CYD))["ghost_tries"]
    assert await tries_at(club, original) == Tries(1, person(BOB), 200)


@pytest.mark.parametrize("how", ["deletion", "ban", "void"])
async def test_new_tries_end_with_the_original_and_open_ones_go_on(club, how):
    services, original = club.services, await club.play({ANN: 250})
    begun = await attempt(club, original, BOB)
    if how == "deletion":
        await services.privacy.erase(ANN)
    elif how == "ban":
        await services.bans.ban(original.guild_id, ANN)
    else:
        await services.voids.change(original.guild_id, original.id, off=False)
    with refused("ghost-gone"):
        await attempt(club, original, CYD)
    table = await attempt(club, original, BOB, 200)
    assert (table.id, table.phase) == (begun.id, "finished")


async def test_a_deletion_takes_the_owners_name_out_of_every_try(club):
    original = await club.play({ANN: 250})
    tables = [await attempt(club, original, BOB), await attempt(club, original, CYD, 200)]
    await club.services.privacy.erase(ANN)
    for table in tables:
        assert (await club.services.tables.get(table.id)).ghost.owner == Player(None)
    assert "Ann" not in str(await club.services.db.read("SELECT state FROM games"))
