"""The promises of `Database`, on both kinds."""

import asyncio

import pytest

from bot.store.drivers.connect import locate
from bot.store.drivers.database import Conflict, Unavailable
from bot.store.drivers.group_commit import GroupCommit
from bot.store.drivers.postgres import merge_statements

NOTES = "CREATE TABLE notes (id BIGINT PRIMARY KEY, version INTEGER NOT NULL, text TEXT)"


def insert(number, text=None):
    return "INSERT INTO notes VALUES (?, 1, ?)", (number, text)


def update(number, seen):
    sql = "UPDATE notes SET version = CASE WHEN version = ? THEN version + 1 END WHERE id = ?"
    return sql, (seen, number)


async def ids(database):
    return [number for (number,) in await database.read("SELECT id FROM notes ORDER BY id")]


@pytest.fixture
async def notes(database):
    await database.write((NOTES, ()))
    return database


async def test_values_come_back_as_they_went_in(notes):
    await notes.write(insert(2**63 - 1, "Żółć? 🎲 '"), insert(-1))
    for query in (notes.read, notes.report):
        rows = await query("SELECT id, text, '?' FROM notes WHERE version = ? ORDER BY id", 1)
        assert rows == [(-1, None, "?"), (2**63 - 1, "Żółć? 🎲 '", "?")]


async def test_a_slow_report_holds_up_no_other(notes):
    counting = (
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000)"
        " SELECT COUNT(*) FROM n"
    )
    await asyncio.gather(notes.report("SELECT 1"), notes.report("SELECT 1"))  # Connects them.
    reports = asyncio.as_completed(
        [asyncio.create_task(notes.report(sql)) for sql in (counting, "SELECT 1")]
    )
    assert [await report for report in reports] == [[(1,)], [(1_000_000,)]]


async def test_sums_and_averages_are_plain_numbers(notes):
    await notes.write(insert(1), insert(2))
    assert repr(await notes.report("SELECT SUM(id), AVG(id) FROM notes")) == "[(3, 1.5)]"


async def test_only_the_guilty_writes_of_a_group_fail_and_leave_nothing(notes):
    await notes.write(insert(0))
    guilty = {3, 4, 17}
    outcomes = await asyncio.gather(
        *(notes.write(insert(n), insert(0 if n in guilty else -n)) for n in range(1, 21)),
        return_exceptions=True,
    )
    assert {n for n, outcome in enumerate(outcomes, 1) if isinstance(outcome, Conflict)} == guilty
    assert await ids(notes) == [n for n in range(-20, 21) if abs(n) not in guilty]


async def test_a_value_that_cannot_be_stored_fails_alone(notes):
    good, bad = await asyncio.gather(
        notes.write(insert(1)), notes.write(insert(2**70)), return_exceptions=True
    )
    assert good is None
    assert isinstance(bad, Exception) and not isinstance(bad, Unavailable | Conflict)
    assert await ids(notes) == [1]


async def test_the_first_of_two_updates_from_one_version_wins(notes):
    await notes.write(insert(1))
    first, second = await asyncio.gather(
        notes.write(update(1, seen=1)), notes.write(update(1, seen=1)), return_exceptions=True
    )
    assert first is None
    assert isinstance(second, Conflict)
    assert await notes.read("SELECT version FROM notes") == [(2,)]


async def test_each_write_keeps_its_own_order_in_a_group(notes):
    await asyncio.gather(
        notes.write(insert(1), update(1, seen=1)), notes.write(update(2, seen=1), insert(2))
    )
    assert await notes.read("SELECT id, version FROM notes ORDER BY id") == [(1, 2), (2, 1)]


async def test_a_cancelled_write_is_whole_and_spares_its_group(notes):
    cancelled = asyncio.create_task(notes.write(insert(1), insert(2)))
    asyncio.get_running_loop().call_soon(cancelled.cancel)
    await notes.write(insert(3))
    assert cancelled.cancelled()
    assert await ids(notes) == [1, 2, 3]


async def test_closing_finishes_waiting_writes_and_refuses_later_calls(notes, database_url):
    await asyncio.gather(notes.write(insert(1)), notes.close())
    with pytest.raises(Unavailable):
        await notes.write(insert(2))
    with pytest.raises(Unavailable):
        await notes.read("SELECT 1")
    reopened = await locate(database_url).open()
    try:
        assert await ids(reopened) == [1]
    finally:
        await reopened.close()


async def test_writes_that_wait_for_a_commit_share_the_next_one():
    groups, late = [], []

    async def commit(writes):
        groups.append(writes)
        if not late:
            late.extend(commits.submit([insert(number)]) for number in (2, 3))

    commits = GroupCommit(commit)
    await commits.submit([insert(1)])
    await asyncio.gather(*late)
    assert groups == [[[insert(1)]], [[insert(2)], [insert(3)]]]


def test_equal_sql_shares_a_round_trip():
    writes = [[("a", [1]), ("b", [2]), ("b", [3])], [("a", [4])], [("b", [5]), ("a", [6])]]
    assert merge_statements(writes) == [("a", [[1], [4]]), ("b", [[2], [3], [5]]), ("a", [[6]])]
