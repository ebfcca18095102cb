"""What a restore must not undo: deletions, bans, and the ends of games whose dice are known."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from bot.clock import Clock
from bot.services.hub import Services
from bot.store.drivers.database import Row, Statement, Unavailable
from bot.store.drivers.migrate import migrate, pending_migrations
from bot.store.drivers.snapshot import reading
from bot.store.drivers.sqlite import SqliteConnection, SqliteDatabase
from bot.store.queries.privacy import erasures, restoring


@dataclass
class _Since:
    """What has happened since the backup."""

    notes: set[Row] = field(default_factory=set)
    ownerless: Sequence[Row] = ()
    banned: set[Row] = field(default_factory=set)
    lifted: set[Row] = field(default_factory=set)
    ended: Sequence[str] = ()
    attempts: Sequence[Row] = ()
    tries: Sequence[Row] = ()
    ghost_pings: Sequence[Statement] = ()
    reminders: Sequence[Statement] = ()
    follows: bool = False
    unread: list[str] = field(default_factory=list)

    @contextmanager
    def trying(self, part: str) -> Iterator[None]:
        try:
            yield
        except (Unavailable, sqlite3.Error, UnicodeError, OSError):
            self.unread.append(part)


async def carry_over(replaced: Path, copy: SqliteConnection) -> list[str]:
    """Bring the copy of a backup up to date in these things, and give the lines that tell of it.

    The copy keeps its schema, for a host who goes back a release, unless a deletion or a ban needs
    the present one.
    """
    since = await _read(replaced, copy) if replaced.exists() else _Since()  # noqa: ASYNC240
    people = await restoring.owners(copy, since.ownerless) | await _named(copy, since.notes)
    of_people = bool(people or since.notes or since.banned or since.lifted)
    is_old = bool(await pending_migrations(copy))
    if of_people:
        await migrate(copy)
    # An older release has no words for any new ending.
    ending = "ended" if is_old and not of_people else "restored"
    closing = await restoring.closing(copy, since.ended, ending)
    tries = await restoring.using_tries(copy, since.tries)
    attempts = map(restoring.use_attempt, since.attempts)
    await copy.commit([[*closing, *since.reminders, *since.ghost_pings, *tries, *attempts]])
    if of_people:
        await _redo(copy, since, people)
    lines = _told(since, len(people))
    if is_old and of_people:
        lines.append(
            "That took an upgrade of the database. To go back to an older release, check it out"
            " and run its own restore, which may undo these."
        )
    return lines


async def _read(path: Path, backup: SqliteConnection) -> _Since:
    """Each part is read by itself, since most of a damaged file is often whole."""
    since = _Since()
    with since.trying("deletions"):
        async with reading(path) as replaced:
            since.notes = await restoring.notes(replaced) - await restoring.notes(backup)
            since.ownerless = await restoring.ownerless(replaced)
    with since.trying("bans"):
        async with reading(path) as replaced:
            now, before = await restoring.bans(replaced), await restoring.bans(backup) or set()
            since.banned = (now or set()) - before
            since.follows = await restoring.follows(replaced, backup)
            if since.follows and now is not None:
                since.lifted = before - now
    # Unless it can be read, any of them may have shown its seed.
    since.ended = await restoring.open_games(backup)
    with since.trying("which games have ended"):
        async with reading(path) as replaced:
            since.ended = await restoring.closed_among(replaced, since.ended)
    with since.trying("who has had today's daily game or a ghost game"):
        async with reading(path) as replaced:
            since.attempts = await restoring.attempts(replaced)
            since.tries = await restoring.tries(replaced)
            since.ghost_pings = await restoring.ghost_pings(replaced, backup)
    with since.trying("who has stopped their reminders"):
        async with reading(path) as replaced:
            since.reminders = await restoring.reminders(replaced, backup) if since.follows else ()
    return since


async def _named(copy: SqliteConnection, notes: set[Row]) -> set[int]:
    """The people in the backup whom these notes are about."""
    hashes, keys = {note[0] for note in notes}, {note[2] for note in notes}
    everyone = await restoring.everyone(copy) if notes else ()
    return {each for each in everyone for key in keys if erasures.hashed(key, each) in hashes}


async def _redo(copy: SqliteConnection, since: _Since, people: set[int]) -> None:
    db = SqliteDatabase(copy, copy, [copy], AsyncExitStack())
    services = Services(db, Clock())
    await db.write(*(erasures.note(*note) for note in since.notes))
    for guild_id, user_id in since.lifted:
        await services.bans.lift(guild_id, user_id)
    for guild_id, user_id in since.banned:
        await services.bans.ban(guild_id, user_id)
    for user_id in people:
        await db.write(*erasures.begin(user_id, 0))
        await services.erasure.finish(user_id)
    await services.tables.save_boards()


def _told(since: _Since, people: int) -> list[str]:
    counts = {
        "Deletions carried over": people,
        "Bans carried over": len(since.banned),
        "Bans lifted again": len(since.lifted),
        "Games closed with no result, as their dice may be known": len(since.ended),
    }
    lines = [f"{what}: {count:,}." for what, count in counts.items() if count]
    if since.unread:
        lines.append(
            "The replaced database could not be read, so these were not carried over: "
            f"{'; '.join(since.unread)}. Tell your servers."
        )
    elif not since.follows:
        lines.append(
            "No database with all of this backup's games was here, so any deletions, bans and ends"
            " of games that only a later one has were not carried over."
        )
    return lines
