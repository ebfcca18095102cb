"""The two formats' steps, on values alone, and the upgrade of events that are in flight."""

import json
import shutil
from dataclasses import replace
from datetime import date, time

import pytest

from bot.engine.errors import Refusal
from bot.services.game.timing import DAY, HOUR
from bot.services.nights.event import POST_AGAIN, THREAD_AGAIN, Plan
from bot.services.nights.night import Night
from bot.services.nights.schedule import decode
from bot.services.nights.tournament import Field, Tournament
from bot.store.drivers.connect import locate
from bot.store.drivers.migrate import MIGRATIONS, VERSION_TABLE, migrate

PLAN = Plan(1, 2, "en", time(20), games=1, weekly=False)
DATE = date(2026, 3, 11)
NIGHT = Night.planned("a", PLAN, DATE, "UTC")
CUP = Tournament.planned("b", replace(PLAN, cup_pace="live"), DATE, "UTC")
HOUR_LATE = NIGHT.starts_at + HOUR


def field(signed_up, present=()):
    return Field(signed_up, set(present), set(), {})


def announced(event):
    now = event.starts_at - DAY
    return event.led_up(now, anyone=False).posted(20, now)


def begun():
    return announced(CUP).step(field(4), "UTC", CUP.starts_at)


def test_with_no_sign_up_a_night_is_missed_and_a_tournament_is_put_off():
    assert NIGHT.step((), None, 0, HOUR_LATE).news == "missed"
    later = CUP.step(field(0), "UTC", HOUR_LATE)
    assert (later.starts_at, later.news) == (CUP.starts_at + DAY, "sign-up")


def test_an_hour_late_a_night_is_missed_and_a_tournament_begins():
    assert announced(NIGHT).step((1, 2, 3, 4), None, 0, HOUR_LATE).news == "missed"
    assert announced(CUP).step(field(4), "UTC", HOUR_LATE).unopened == [2, 3]


def test_a_refused_reminder_does_not_hold_up_a_tournaments_matches():
    reminded = announced(CUP).led_up(CUP.starts_at - 60, anyone=True).posted(None, CUP.starts_at)
    assert reminded.is_held_up
    seeded = reminded.step(field(4), "UTC", CUP.starts_at)
    assert (seeded.is_held_up, seeded.due_at(CUP.starts_at)) == (False, CUP.starts_at)


def test_a_refused_thread_holds_up_the_matches_but_not_a_cancellation():
    now = CUP.starts_at
    refused = begun().denied_thread(Refusal("no-thread"), now)
    assert refused.due_at(now) == now + THREAD_AGAIN
    assert refused.ended("cancelled").due_at(now) == now


def test_a_refused_crown_is_tried_for_a_week():
    cup, now = begun().step(field(4, present=[3]), "UTC", CUP.starts_at), CUP.starts_at
    assert (cup.news, cup.begun().champion) == ("crowned", 3)
    assert cup.kept((), now) is None
    while cup := replace(cup, barred=True).kept((), now):
        assert cup.due_at(now) == now + POST_AGAIN
        now += POST_AGAIN
    assert now == CUP.starts_at + 7 * DAY


BRACKET = {"entrants": 4, "winners": [-1] * 4, "gone": [], "ties": []}


@pytest.mark.parametrize(
    ("pace", "stored", "expected"),
    [
        (None, {"stage": "playing", "misses": 2}, {"barred": True, "misses": 2}),
        ("live", {"stage": "planned"}, {"barred": True, "refused_thread": False}),
        (
            "live",
            {"stage": "playing", "bracket": BRACKET},
            {"barred": False, "refused_thread": True},
        ),
        (
            "live",
            {"stage": "over", "bracket": BRACKET, "misses": 9},
            {"barred": True, "refused_endings": 9},
        ),
    ],
    ids=["a night", "a refused sign-up", "a refused thread", "a refused crown"],
)
async def test_an_upgrade_gives_each_stored_fact_its_own_field(
    database_url, tmp_path, pace, stored, expected
):
    plan = {**vars(PLAN), "at": "20:00:00", "cup_pace": pace}
    state = {"id": "a", "plan": plan, "day": str(DATE), "starts_at": 1.0, "next_at": 1}
    state |= {"misses": 0, "barred": True, "bracket": None, "game_ids": [], **stored}
    folder = tmp_path / "migrations"
    folder.mkdir()
    shutil.copy(MIGRATIONS / "029_tournaments.sql", folder)
    async with locate(database_url).exclusive() as connection:
        await migrate(connection)
        stored = "INSERT INTO nights (id, guild_id, state) VALUES ('a', 1, ?)", (json.dumps(state),)
        await connection.commit([[stored, (f"DELETE FROM {VERSION_TABLE} WHERE version > 28", ())]])
        await migrate(connection, folder)
        [(upgraded,)] = await connection.fetch("SELECT state FROM nights")
    event = decode(upgraded)
    assert {name: getattr(event, name) for name in expected} == expected
