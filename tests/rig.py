"""The real bot over the wire against the stand-in, on a clock that only tests move."""

import asyncio
import logging
import re
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache, lru_cache
from unittest.mock import patch

import pytest

from bot.client import Dicecup
from bot.clock import Clock
from bot.config import Settings
from bot.demo.loopback import point_discord_py_at
from bot.demo.standin import Discord
from bot.demo.web.page import Page
from bot.solver.model import Model
from bot.ui.game import dice

# A Wednesday.
NOON = datetime(2026, 3, 11, 12, tzinfo=UTC).timestamp()
# Seconds between one person's taps, from which on they are never taken for a double tap.
TAP_GAP = 0.8
# Each page of a game has one of these controls.
_GAME_CONTROL = re.compile(
    r"1:(?:[a-z_+]+:)?([2-9A-Z]{6}):(?:\d+:)*(?:join|score|cards|rematch|fair|play|drill)"
)

# Drawing the dice again for every test's bot would take most of the suite's time.
dice.draw_die = cache(dice.draw_die)
# A solver's table is still read from its file, but deriving its model takes longer than a start.
_model_of = lru_cache(16)(Model)
# What the first bot uploaded, for later ones to find there.
_uploaded_emoji = []


class ManualClock(Clock):
    def __init__(self, now=NOON):
        self._now = now
        self._moved = asyncio.Event()
        self._frozen_for = 0

    def now(self):
        return self._now

    async def sleep(self, seconds):
        until = self._now + seconds
        while self._now < until:
            await self._moved.wait()
        overslept, self._frozen_for = self._frozen_for, 0
        return overslept

    def freeze(self, seconds):
        """Let time pass with the machine suspended."""
        self._frozen_for = seconds
        self.advance(seconds)

    def advance(self, seconds):
        self._now += seconds
        self._moved.set()
        self._moved.clear()


class HastyDicecup(Dicecup):
    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skip discord.py's five seconds between shards."""

    async def _keep_warm(self):
        """Most tests need no solver. `test_warm_tables.py` puts this back."""


class Rig:
    """A server with one channel, three players and `mod`, who is its admin and moderator."""

    def __init__(self, discord, clock, database_url):
        self.discord = discord
        discord.tap_gap = TAP_GAP
        self.clock = clock
        self.database_url = database_url
        self.guild = discord.add_guild()
        self.channel = self.guild.add_channel()
        self.ann, self.bob, self.cyd = map(discord.add_person, ("Ann", "Bob", "Cyd"))
        self.mod = discord.add_person("Mod", manage_messages=True, manage_guild=True)
        self.expect_errors = False
        self.expect_unanswered = False

    async def start_bot(self, **settings):
        point_discord_py_at(self.discord.url)
        settings = Settings(database_url=self.database_url, **settings)
        self.bot = await HastyDicecup(settings, self.clock).__aenter__()
        await self.bot.login(self.discord.token)
        self._connection = asyncio.create_task(self.bot.connect())
        await self.discord.until(lambda: self.bot.services.uptime.shards == self.bot.own_shards)
        await self.settle()

    async def stop_bot(self):
        await self.bot.close()
        await self._connection

    async def restart(self, *, down_for=0, **settings):
        await self.stop_bot()
        self.clock.advance(down_for)
        await self.start_bot(**settings)

    async def settle(self):
        """Wait until the bot has nothing in progress."""
        while True:
            for _ in range(3):
                await asyncio.sleep(0)
            if not self.bot.tasks.running:
                return
            async with asyncio.timeout(60):
                await asyncio.wait(self.bot.tasks.running)

    async def wait(self, seconds):
        """Move the clock, and let the upkeep tick once."""
        self.clock.advance(seconds)
        await self.settle()

    async def done(self, call):
        """Wait until an interaction has been handled to the end, and give it back."""
        await call
        await self.settle()
        return call

    async def command(self, person, name, /, *, channel=None, **options):
        for_admins = name in ("settings", "void", "night", "cup", "season", "ban", "export")
        group = "yahtzee-admin" if for_admins else "yahtzee"
        return await self.done(
            person.command(channel or self.channel, f"{group} {name}", **options)
        )

    async def tap(self, person, suffix, message=None):
        return await self.done(person.tap(message or self.board(), suffix))

    async def choose(self, person, suffix, value, message=None):
        return await self.done(person.choose(message or self.board(), suffix, value))

    async def options(self, person, lobby=None):
        """The page with a lobby's menus, Leave and Fair dice, as this person gets it."""
        return (await self.tap(person, ":options", lobby)).message

    async def tap_option(self, person, suffix, lobby=None):
        """Open a lobby's Options, and tap a button there."""
        return await self.tap(person, suffix, await self.options(person, lobby))

    async def choose_option(self, person, suffix, value, lobby=None):
        """Open a lobby's Options, and pick from a menu there."""
        return await self.choose(person, suffix, value, await self.options(person, lobby))

    @contextmanager
    def tapping_after(self, gap):
        """Within this, a tap comes `gap` seconds after its person's last one."""
        with patch.object(self.discord, "tap_gap", gap):
            yield

    async def double_tap(self, person, suffix, message=None, *, gap=0.15, then=None):
        """Tap a button, and then the redrawn message; gives both taps.

        The second lands on the button whose id ends in `then`, which by default is `suffix`.
        """
        message = message or self.board()
        first = await self.tap(person, suffix, message)
        with self.tapping_after(gap):
            return first, await self.tap(person, then or suffix, message)

    def boards(self, channel=None):
        """The public messages that show a game."""
        messages = (channel or self.channel).messages
        return [message for message in messages if game_id_on(message)]

    def board(self, channel=None):
        return self.boards(channel)[-1]

    async def table(self, message=None):
        """The game on a board, as the database has it."""
        return await self.bot.services.tables.reload(game_id_on(message or self.board()))

    async def begin(self, host, *others, channel=None, **options):
        """Start a game, and give its people in seat order."""
        await self.command(host, "start", channel=channel, **options)
        for person in others:
            await self.tap(person, ":join", self.board(channel))
        await self.tap(host, ":begin", self.board(channel))
        players = (await self.table(self.board(channel))).players
        return [self.discord.people[player.user_id] for player in players if player.user_id]

    async def turn(self, person, message=None, *, pick=0):
        """Roll once and take a box: the best paying is 0, and the worst -1."""
        message = message or self.board()
        await self.tap(person, ":roll", message)
        box = message.control(":score")["options"][pick]["value"]
        return await self.choose(person, ":score", box, message)

    async def play(self, channel=None, *, until_round=99, loser=None):
        """Play a game in turns to its end or a round. `loser` always takes the worst box."""
        while (table := await self.table(self.board(channel))).movers and table.round < until_round:
            person = self.discord.people.get(table.players[table.movers[0]].user_id)
            if person is None:
                await self.wait(7)
            else:
                await self.turn(person, self.board(channel), pick=-1 if person is loser else 0)
        return table

    async def rows(self, sql, *values):
        return [tuple(row) for row in await self.bot.services.db.read(sql, *values)]


def game_id_on(message):
    """The id of the game that a message shows, from its controls' ids; else `None`."""
    matches = (_GAME_CONTROL.fullmatch(each.get("custom_id", "")) for each in message.controls)
    return next((found[1] for found in matches if found), None)


@asynccontextmanager
async def running_rig(database_url, caplog, *, page=False, now=NOON, prepare=None, emoji=True):
    """Also fails a test for a malformed request, an unanswered interaction or a logged error.

    `prepare(rig)` runs before the bot starts. Without `emoji`, the bot has to upload its own.
    """
    clock = ManualClock(now)
    discord = Discord(clock.now)
    if page:
        Page(discord).serve()
    async with discord:
        rig = Rig(discord, clock, database_url)
        if prepare:
            prepare(rig)
        for each in _uploaded_emoji if emoji else ():
            # Dice depend on ids, so this takes as many as the uploads would.
            each = replace(each, id=discord.new_id())
            discord.emoji[each.id] = each
        await rig.start_bot()
        _uploaded_emoji[:] = _uploaded_emoji or discord.emoji.values()
        try:
            with patch("bot.solver.cache.Model", _model_of):
                yield rig
        finally:
            discord.faults.clear()
            await rig.stop_bot()
    assert not discord.bad_requests
    if not rig.expect_unanswered:
        assert not [call for call in discord.interactions.values() if call.response is None]
    if not rig.expect_errors:
        records = [*caplog.get_records("call"), *caplog.records]
        assert not [record.getMessage() for record in records if record.levelno >= logging.ERROR]


@pytest.fixture
async def rig(sqlite_url, caplog):
    async with running_rig(sqlite_url, caplog) as rig:
        yield rig


@pytest.fixture
async def new_rig(sqlite_url, caplog):
    """The first start of a new application, which has no emoji yet."""
    async with running_rig(sqlite_url, caplog, emoji=False) as rig:
        yield rig


@pytest.fixture
async def rig_on_each_database(database_url, caplog):
    async with running_rig(database_url, caplog) as rig:
        yield rig
