"""Who gets a seat at a weekly night, and what comes of nights that nobody plays."""

from dataclasses import replace
from datetime import time

import pytest

from bot.services.game.timing import DAY, MINUTE
from bot.services.nights.event import Plan
from bot.store.queries import bans
from bot.store.queries.nights import unawarded
from tests.services.club import ANN, SERVER, person, refused

CHANNEL, MESSAGE = 10, 20


@pytest.fixture
async def night(club):
    """Tonight at eight and every week, with its sign-up posted."""
    plan = Plan(SERVER, CHANNEL, "en", time(20), games=3, weekly=True)
    night = await club.services.nights.parties.schedule(plan, None)
    return await step(club, night, at=club.clock.now())


async def step(club, night, at):
    """Take the step that is due at a moment, and have its news posted."""
    nights = club.services.nights.parties
    club.clock.advance(at - club.clock.now())
    night = await nights.step(night)
    if night.news:
        await nights.mark_posted(night, MESSAGE)
    return await nights.get(night.id)


async def sign_up(services, night, user_id):
    return (await services.nights.parties.attend(night.id, str(night.day), person(user_id), True))[
        1
    ]


async def test_last_weeks_sign_up_takes_nobody_for_this_week(club, services, night):
    following = await step(club, night, at=night.starts_at)
    following = await step(club, following, at=following.starts_at - DAY)
    with refused("night-over"):
        await sign_up(services, night, ANN)
    assert await sign_up(services, following, ANN) == "in"


async def test_a_ban_refuses_a_sign_up_and_lifting_it_overfills_no_game(club, services, night):
    await sign_up(services, night, ANN)
    await services.db.write(bans.add(SERVER, ANN))
    with refused("banned"):
        await sign_up(services, night, ANN)
    for user_id in range(1000, 1050):
        await sign_up(services, night, user_id)
    await services.db.write(bans.lift(SERVER, ANN))
    night = await step(club, night, at=night.starts_at)
    table = await services.tables.get(night.game_ids[0])
    assert (len(table.people), table.seat_of(ANN) in table.people) == (50, True)


async def test_fifty_who_are_playing_leave_no_seat_in_the_next_game(club, services, night):
    for user_id in range(1000, 1050):
        await sign_up(services, night, user_id)
    night = await step(club, night, at=night.starts_at)
    assert night.stage == "playing"
    with refused("night-full"):
        await sign_up(services, night, ANN)


@pytest.mark.parametrize(
    ("late_by", "stage", "misses"),
    [(30 * MINUTE, "paused", 3), (30 * MINUTE + 1, "planned", 0)],
    ids=["nobody came", "the bot was down"],
)
async def test_three_called_off_nights_pause_it_and_skipped_ones_do_not(
    club, night, late_by, stage, misses
):
    for _ in range(3):
        night = await step(club, night, at=max(club.clock.now(), night.starts_at - DAY))
        night = await step(club, night, at=night.starts_at + late_by)
    assert (night.stage, night.misses) == (stage, misses)


@pytest.mark.parametrize("for_good", [True, False], ids=["cancelled", "skipped"])
async def test_calling_off_a_begun_night_needs_a_word_though_its_sign_up_was_never_stored(
    club, services, night, for_good
):
    parties = services.nights.parties
    for user_id in (1000, 1001):
        await sign_up(services, night, user_id)
    night = await step(club, replace(night, post_id=None), at=night.starts_at)
    assert await (parties.cancel(night, ANN) if for_good else parties.skip(night, str(night.day)))
    assert (await parties.get(night.id)).news == "cancelled"
    assert await unawarded(services.db, night.game_ids) == {night.game_ids[0]}
