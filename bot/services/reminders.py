"""Reminders of the daily game, for those who have asked for them."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from bot.clock import Clock
from bot.services.daily import Daily
from bot.store.drivers.database import Database
from bot.store.queries import posts, reminders
from bot.store.queries.reminders import Reminder as Reminder

NOTICE_SECONDS = 3 * 3600
MOST_MENTIONS = 70
"""So many mentions leave room for the words in Discord's 2,000 characters."""


class Evening(NamedTuple):
    """The end of a server's present day."""

    guild_id: int
    day: str
    closes_at: float

    @property
    def begins_at(self) -> float:
        """When its reminders are due."""
        return self.closes_at - NOTICE_SECONDS


class Batch(NamedTuple):
    """The people in one message. It is stored before it is sent, so a retry is the same message."""

    id: str
    channel_id: int
    people: Sequence[Reminder]


class Reminders:
    """Keeps each wish, and who is owed a reminder. A server's post says when to look."""

    def __init__(self, db: Database, clock: Clock, daily: Daily) -> None:
        self._db = db
        self._clock = clock
        self._daily = daily

    async def is_on(self, guild_id: int, user_id: int) -> bool:
        """Whether a person is reminded in this server."""
        return await reminders.has(self._db, guild_id, user_id)

    async def ask(
        self, guild_id: int, user_id: int, channel_id: int, parent_id: int | None, language: str
    ) -> None:
        """Remind a person from the next evening on. One that has begun is left out."""
        evening, now = await self.evening(guild_id), self._clock.now()
        day = evening.day if now >= evening.begins_at else ""
        wish = reminders.add(Reminder(guild_id, user_id, channel_id, parent_id, day))
        await self._db.write(wish, *posts.begin(guild_id, posts.REMINDER, language, now))

    async def stop(self, guild_id: int, user_id: int) -> None:
        """Stop a person's reminders in this server."""
        await self._db.write(reminders.remove(guild_id, user_id))

    async def stop_all(self, guild_id: int) -> None:
        """Stop everyone's."""
        await self._db.write(reminders.remove_all(guild_id))

    async def evening(self, guild_id: int) -> Evening:
        """The evening that is on, or comes next."""
        return Evening(guild_id, *await self._daily.present_day(guild_id))

    async def settle(self, evening: Evening) -> bool:
        """Take note of what the earlier reminders brought, and say whether anyone is left."""
        await self._db.write(*reminders.settle(evening.guild_id, evening.day))
        return await reminders.any_in(self._db, evening.guild_id)

    async def owed(self, evening: Evening) -> list[Reminder]:
        """Those who are to be reminded at this moment: they can still finish the day's game."""
        waiting = await reminders.not_sent(self._db, evening.guild_id, evening.day)
        done = await self._daily.done_among(evening.guild_id, [each.user_id for each in waiting])
        if not evening.begins_at <= self._clock.now() < evening.closes_at:
            return []
        return [each for each in waiting if each.user_id not in done]

    async def unfinished(self, evening: Evening) -> Batch | None:
        """A stored message that is not known to be sent, for those in it who are still owed."""
        owed = await self.owed(evening)
        people = [each for each in owed if each.batch and each.batch.startswith(evening.day)]
        if not people:
            return None
        return Batch(people[0].batch or "", people[0].batch_channel_id or 0, people)

    async def gather(self, evening: Evening, channel_id: int, user_ids: Sequence[int]) -> None:
        """Store the next message, for as many of these people as it holds."""
        batch = f"{evening.day}.{secrets.token_hex(4)}"
        await self._db.write(
            reminders.end_batches(evening.guild_id),
            reminders.begin_batch(evening.guild_id, user_ids[:MOST_MENTIONS], batch, channel_id),
        )

    async def sent(self, evening: Evening, batch: Batch) -> None:
        """Store that a message has been sent."""
        await self._db.write(reminders.set_sent(evening.guild_id, batch.id, evening.day))

    async def refused(self, evening: Evening) -> None:
        """Forget the message that Discord would not take. Its people are still owed one."""
        await self._db.write(reminders.end_batches(evening.guild_id))
