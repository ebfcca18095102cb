"""The services with no bot, and games that go as a test says. The `club` fixture gives one."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from itertools import count

import pytest

from bot.engine.boxes import UPPER
from bot.engine.errors import Refusal
from bot.services.game import play
from bot.services.game.table import Options, Player
from tests.engine.scripted import throw

SERVER, CHAT, DMS = 1, -2, 0
ANN, BOB, CYD, DEE = 101, 102, 103, 104

_NAMES = {ANN: "Ann", BOB: "Bob", CYD: "Cyd", DEE: "Dee"}


def person(user_id):
    return Player(user_id, _NAMES.get(user_id, f"Person {user_id}"))


def mover(table):
    """The id of the person whose turn it is."""
    return table.players[table.movers[0]].user_id


def player(table, user_id):
    return table.players[table.seat_of(user_id)]


async def stored_about(services, user_id):
    """A person's export, as one object."""
    stored = {"user_id": user_id}
    async for name, rows in services.privacy.pages(user_id):
        stored.setdefault(name, []).extend(rows)
    return stored


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code


class Club:
    """Dice are loaded, so a game's record does not verify. No job runs unless a test calls it."""

    def __init__(self, services):
        self.services = services
        self.clock = services.clock
        self._channels = count(1000)
        services.uptime.connected(0, 1)
        self.shards = services.uptime.shards

    def go_to(self, moment):
        """Set the clock to a time in UTC, such as `2026-04-01` or `2026-04-01 20:00`."""
        then = datetime.fromisoformat(moment).replace(tzinfo=UTC)
        self.clock.advance(then.timestamp() - self.clock.now())

    async def lobby(self, *people, guild=SERVER, channel=None, invited=(), **options):
        """Open a lobby, in a new channel unless one is given. The first person hosts."""
        channel = channel or (-guild if guild < 0 else next(self._channels))
        options = Options(**{"rules": "classic", "language": "en", **options})
        table, _ = await self.services.lobbies.open(
            guild, channel, options, list(map(person, people)), invited=invited
        )
        return table

    async def begin(self, *people, **options):
        """Begin a game. Its seats are drawn, so ask `mover` who is first."""
        table = await self.lobby(*people, **options)
        return await self.services.lobbies.begin(table.id, people[0], "nonce")

    def tap(self, table):
        """A tap by the mover on an up-to-date board."""
        seat = table.movers[0]
        rolls = table.game.seats[seat].turn.rolls
        return play.Tap(mover(table), self.clock.now(), table.round, seat, rolls)

    async def roll(self, table, hand):
        """The mover rolls these dice, such as `66612`."""
        return await self.services.tables.change(table.id, lambda t: _rolled(t, hand))

    async def turn(self, table, hand, box):
        """The mover rolls these dice and fills a box."""
        return await self.services.tables.change(table.id, lambda t: self._turn(t, hand, box))

    async def fill(self, table, totals, *, rounds=99):
        """Play empty cards from the top down to each person's total, or stop after some rounds."""

        def played(table):
            while table.movers and table.round <= rounds:
                hand = _hands_by_total(table.rules)[totals[mover(table)]][table.round - 1]
                table = self._turn(table, hand, table.rules.boxes[table.round - 1].key)
            return table

        return await self.services.tables.change(table.id, played)

    async def play(self, totals, **options):
        """A whole game, such as `{ANN: 250, BOB: 180}`."""
        return await self.fill(await self.begin(*totals, **options), totals)

    async def daily(self, user_id, total=None, *, guild=SERVER):
        """Open a person's daily game and, given a total, finish it."""
        table = await self.services.daily.attempt(guild, 1, person(user_id), "en")
        return table if total is None else await self.fill(table, {user_id: total})

    async def time_out(self, table):
        """Let the clock run out on whoever has to move."""
        self.clock.advance(table.timer.deadline - self.clock.now())
        return await self.upkeep(table)

    async def upkeep(self, table, board_is_up=None):
        """Do what is due at a table."""
        await self.services.deadlines.run(table.id, board_is_up or _always)
        return await self.services.tables.reload(table.id)

    def _turn(self, table, hand, box):
        table = _rolled(table, hand)
        return play.score(table, self.tap(table), box)


async def _always(_):
    return True


def _rolled(table, hand):
    # A loaded cup cannot be stored, so the game gets its own back.
    game = throw(table.game, hand, table.movers[0])
    return replace(table, game=replace(game, cup=table.game.cup))


@cache
def _hands_by_total(rules):
    """For each total, a hand for each box. Five alike go in their own box, so none is a joker."""
    cards = {0: ()}
    for box in rules.boxes:
        usable = (h for h in rules.hands if h not in rules.fives or box.key == rules.top_box)
        hands = {box.score(hand): "".join(map(str, hand)) for hand in usable}
        cards = {
            total + points: (*card, hand)
            for total, card in cards.items()
            for points, hand in hands.items()
        }
        if box == UPPER[-1]:
            cards = {
                total + rules.upper_bonus * (total >= rules.bonus_threshold): card
                for total, card in cards.items()
            }
    return cards
