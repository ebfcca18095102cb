"""Players who choose as perfect play does, and take the fewest taps that the board offers."""

import asyncio
import re
from collections import Counter
from itertools import combinations

from bot.engine.card import Card
from bot.engine.turn import Turn
from bot.solver.keeps import HAND

_TABLES_IN_A_SERVER = 50


class PerfectTable:
    """One channel's games. It knows of the bot only what its boards show."""

    def __init__(self, discord, number, people, solver):
        if number % _TABLES_IN_A_SERVER == 0:
            discord.add_guild()
        self.channel = discord.guilds[-1].add_channel()
        self.people = [discord.add_person(f"Player {seat}") for seat in range(people)]
        self.turns = solver.rules.rounds * people
        self.actions = Counter()
        """This game's holds, rolls, keeps, takes and picks."""
        self._discord = discord
        self._solver = solver

    @property
    def taps(self):
        """A pick is two: one opens the menu."""
        return self.actions.total() + self.actions["pick"]

    @property
    def limit(self):
        """One tap for each roll, and one for each box."""
        return self.actions["roll"] + self.actions["keep"] + self.turns

    async def begin(self):
        host, *guests = self.people
        self.channel.history.clear()
        self.actions.clear()
        self._cards, self._turn = [Card()] * len(self.people), 0
        await host.command(self.channel, "yahtzee start", rules=self._solver.rules.key)
        for guest in guests:
            await guest.tap(await self._board(":join"), ":join")
        await host.tap(await self._board(":begin"), ":begin")

    async def play_turn(self):
        round_, seat = divmod(self._turn, len(self.people))
        rules, card, moment = self._solver.rules, self._cards[seat], f":{round_ + 1}:{seat}:"
        board = await self._board(moment + "0:roll")
        called = (each for each in self.people if each.mention in board.content)
        mover, turn, held = next(called, self.people[0]), Turn(), ()
        [outlook] = self._solver.outlooks([card])
        steps = [("roll", ":roll")]
        while True:
            for kind, suffix in steps:
                await self.act(kind, mover.tap(board, suffix))
            board = await self._board(f"{moment}{turn.rolls + 1}:hold:0")
            turn = Turn(turn.dice, held, (), turn.keeps).roll(
                _dice_on(board).__getitem__, lock=rules.locked_holds
            )
            assert turn.dice == _dice_on(board), "A held die has changed"
            values = outlook.values(turn)
            if isinstance(best := max(values, key=values.get), str):
                break
            held, steps = _fewest_taps(board, turn, best)
        if _offers(board, f":{best}:take"):
            await self.act("take", mover.tap(board, f":{best}:take"))
        else:
            await self.act("pick", mover.choose(board, ":score", best))
        points = rules.options(card, turn.dice)[best]
        self._cards[seat] = card.fill(best, points, rules.extra(card, turn.dice))
        self._turn += 1
        if self._turn == self.turns:
            await self._board(":rematch")

    async def act(self, kind, call):
        await call
        self.actions[kind] += 1

    async def _board(self, suffix):
        """Wait for a message with this control."""
        async with asyncio.timeout(self._discord.patience):
            while True:
                for message in reversed(self.channel.messages):
                    if message.has(suffix):
                        return message
                # Polling is cheaper than many waiters that all wake at every change.
                await asyncio.sleep(0.005)


def _dice_on(board):
    dice = (board.control(f":hold:{position}") for position in range(HAND))
    labels = (die.get("label") or die["emoji"]["name"] for die in dice)
    return tuple(int(re.search("[1-6]", label)[0]) for label in labels)


def _offers(board, suffix):
    return board.has(suffix) and not board.control(suffix).get("disabled")


def _fewest_taps(board, turn, faces):
    """Positions that show these faces, and the taps that hold just them and roll."""
    ways = []
    for held in combinations(range(HAND), len(faces)):
        if tuple(sorted(turn.dice[at] for at in held)) == faces and set(turn.locked) <= set(held):
            holds = [("hold", f":hold:{at}") for at in sorted(set(held) ^ set(turn.held))]
            ways.append((held, [*holds, ("roll", ":roll")]))
            if _offers(board, shortcut := ":keep:" + "".join(map(str, held))):
                ways.append((held, [("keep", shortcut)]))
    return min(ways, key=lambda way: len(way[1]))
