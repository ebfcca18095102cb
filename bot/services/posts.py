"""When each post that the bot makes unasked is due, and which message it is."""

import secrets

from bot.clock import Clock
from bot.store.drivers.database import Database
from bot.store.queries import posts
from bot.store.queries.posts import (
    CHAMPION as CHAMPION,
    DAILY as DAILY,
    HELLO as HELLO,
    REMINDER as REMINDER,
    ROLE as ROLE,
    SEASON as SEASON,
    Post as Post,
)
from bot.store.shards import Shards


class Posts:
    """Stores each post's message and the time when it is next due.

    A send is noted before it is made, so that the next try knows to look for it.
    """

    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock

    async def due(self, kind: str, shards: Shards, limit: int) -> list[int]:
        """The servers whose post of this kind is to be drawn."""
        return await posts.due(self._db, kind, shards, self._clock.now(), limit)

    async def get(self, guild_id: int, kind: str) -> Post | None:
        """A server's post of one kind."""
        return await posts.load(self._db, guild_id, kind)

    async def channels(self, guild_id: int) -> list[int]:
        """The channels that have a server's posts."""
        return await posts.channels(self._db, guild_id)

    async def begin(self, guild_id: int, kind: str, language: str) -> None:
        """Have a post made now, in this language unless the server has one."""
        await self._db.write(*posts.begin(guild_id, kind, language, self._clock.now()))

    async def wake(self, guild_id: int, kind: str) -> None:
        """Have a post drawn again within a minute, which brings it back if it was deleted."""
        await self._db.write(posts.wake(guild_id, kind))

    async def arrive(self, guild_id: int, language: str) -> None:
        """The bot has joined a server: greet it if it is new, and else take up its posts again."""
        hello = posts.add(guild_id, HELLO, language, self._clock.now())
        await self._db.write(hello, posts.wake_all(guild_id))

    async def about(self, guild_id: int, kind: str, subject: str) -> Post:
        """The post about this subject, added if it is new. It has no channel until it is sent."""
        await self._db.write(posts.set_subject(guild_id, kind, subject))
        post = await self.get(guild_id, kind)
        assert post
        return post

    async def trying(self, post: Post) -> str:
        """Note a send, and give the nonce that all its tries share."""
        nonce = post.nonce or secrets.token_hex(8)
        await self._db.write(posts.set_trying(post, nonce, self._clock.now()))
        return nonce

    async def sent(self, post: Post) -> None:
        """Store a post's message."""
        await self._db.write(posts.set_message(post))

    async def drawn(self, post: Post, until: float | None) -> None:
        """Leave a post alone until this moment, or until something changes."""
        await self._db.write(posts.set_drawn(post, self._clock.now(), until))

    async def end(self, post: Post) -> None:
        """Forget a post."""
        await self._db.write(posts.delete(post))
