"""Drills: a person's own mistakes, and other positions, given again until they are mastered."""

import asyncio
import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import orjson
from cachetools import LRUCache

from bot.clock import Clock
from bot.engine.card import Card
from bot.engine.dice import Cup
from bot.engine.errors import Refusal
from bot.engine.game import Game, Seat
from bot.engine.rules import RuleSet
from bot.engine.rulesets import rules_for
from bot.engine.turn import Turn
from bot.services.coaching.coach import RECENT_GAMES, Coach
from bot.services.game.tables import Tables
from bot.services.locks import Locks
from bot.solver.puzzles import puzzles
from bot.solver.reasons import Advice, advise
from bot.solver.review import KINDS, Choice, action_in
from bot.store.drivers.database import Database
from bot.store.queries import drills, results
from bot.store.queries.drills import DrillRow, Progress as Progress

CLOSE_ENOUGH = 0.3
"""An answer that costs less is right."""

_COSTLY = 1.0
# How many other answers come before a drill that was missed, or right once, is given again.
_AFTER_A_MISS, _AFTER_A_HIT = 3, 10
_RUN_TO_RETIRE = 2
_NEW = (-1e9, -1e-9)
# Above every mistake of a person's own, whose places are their costs, negated.
_LAST_OF_THE_NEW = -_COSTLY / 2
_BATCHES_TRIED, _BATCHES_KEPT = 3, 64


@dataclass(frozen=True)
class Drill:
    """A position, as a game of one seat."""

    id: str
    tries: int
    game: Game
    own: bool
    """Whether it is a mistake from the person's own game."""


@dataclass(frozen=True)
class Verdict:
    """What came of an answer."""

    drill: Drill
    advice: Advice
    retired: bool
    progress: Progress

    @property
    def right(self) -> bool:
        """Whether the answer was the best, or as good as."""
        return self.advice.cost < CLOSE_ENOUGH


class Drills:
    """Chooses a person's next drill, and judges their answers.

    A `focus` is a kind of choice or a game's id, whose drills come first; or it is empty.
    """

    def __init__(self, db: Database, clock: Clock, tables: Tables, coach: Coach) -> None:
        self._db = db
        self._clock = clock
        self._tables = tables
        self._coach = coach
        self.locks = Locks()
        """By person, held from reading their drills or games to storing what follows."""
        self._batches = LRUCache[tuple[str, int], list[Choice]](_BATCHES_KEPT)

    async def last_rules(self, user_id: int) -> str | None:
        """The rules of a person's latest game whose review is open."""
        for game_id in await drills.newest_games(self._db, user_id, RECENT_GAMES):
            for table in await self._tables.readable([game_id]):
                if table.game and table.mode.is_revealed(table, self._clock.now()):
                    return table.options.rules
        return None

    async def start(self, guild_id: int, user_id: int, rules: RuleSet, focus: str = "") -> Drill:
        """Take in the mistakes of the person's recent games, and give the first drill."""
        here = await results.last_reviewed(self._db, user_id, guild_id, rules.key, RECENT_GAMES)
        anywhere = await drills.newest_games(self._db, user_id, RECENT_GAMES)
        named = [focus] if focus and focus not in KINDS else []
        game_ids = sorted({*anywhere, *(game_id for game_id, _ in here), *named})
        async with self.locks(user_id):
            noted = await drills.noted_among(self._db, user_id, game_ids)
            await self._take_in(user_id, rules, [each for each in game_ids if each not in noted])
        return await self.next(user_id, rules, focus)

    async def next(self, user_id: int, rules: RuleSet, focus: str = "") -> Drill:
        """The next drill: one that is due again, the costliest new mistake, or another position."""
        async with self.locks(user_id):
            progress = await drills.progress(self._db, user_id, rules.key)
            spans = (0, progress.answered), _NEW
            focused = {"kind" if focus in KINDS else "game_id": focus}
            for equal in (focused, {}) if focus else ({},):
                for span in spans:
                    if row := await drills.first_due(self._db, user_id, rules.key, span, **equal):
                        return _drill(row)
            return _drill(await self._puzzle(user_id, rules, progress, focus))

    async def toggle(self, user_id: int, drill_id: str, tries: int, position: int) -> Drill:
        """Hold or release a die."""
        async with self.locks(user_id):
            row = await self._load(user_id, drill_id, tries)
            held = _drill(row).game.toggle(0, position).seats[0].turn.held
            row = row._replace(held=_digits(held))
            await self._db.write(drills.update(row))
            return _drill(row)

    async def answer(
        self, user_id: int, drill_id: str, tries: int, move: Callable[[Game], Game]
    ) -> Verdict:
        """Judge a move, and decide when its position comes back."""
        async with self.locks(user_id):
            row = await self._load(user_id, drill_id, tries)
            drill = _drill(row)
            seat, action = drill.game.seats[0], action_in(move(drill.game).log[-1])
            solver = await self._coach.solver(drill.game.rules, user_id)
            advice = await asyncio.to_thread(advise, solver, seat.card, seat.turn, action)
            right = advice.cost < CLOSE_ENOUGH
            answered, solved, run, batch = await drills.progress(self._db, user_id, row.rules)
            progress = Progress(answered + 1, solved + right, run + 1 if right else 0, batch)
            row = _rescheduled(row, right, progress.answered)
            row = row._replace(held=_digits(seat.turn.locked))
            await self._db.write(
                drills.update(row), drills.set_progress(user_id, row.rules, progress)
            )
            return Verdict(drill, advice, row.due is None, progress)

    async def _load(self, user_id: int, drill_id: str, tries: int) -> DrillRow:
        row = await drills.load(self._db, user_id, drill_id)
        if row is None or row.tries != tries:
            raise Refusal("drill-over")
        return row

    async def _take_in(self, user_id: int, rules: RuleSet, game_ids: Sequence[str]) -> None:
        statements = []
        for table in await self._tables.readable(game_ids):
            seat, is_open = table.seat_of(user_id), table.mode.is_revealed(table, self._clock.now())
            if seat is None or not table.game or not is_open or table.options.rules != rules.key:
                continue
            if not table.mode.has_results:
                continue
            statements.append(drills.note_game(user_id, table.id))
            statements += (
                drills.add(_row(user_id, rules, choice, table.id, due=-choice.cost))
                for choice in (await self._coach.reviews(table, [seat]))[seat].choices
                # A drill shows no other cards, so it cannot ask for the move for the win.
                if choice.cost >= _COSTLY and not choice.timeout and not choice.chances
            )
        if statements:
            await self._db.write(*statements)

    async def _puzzle(
        self, user_id: int, rules: RuleSet, progress: Progress, focus: str
    ) -> DrillRow:
        for batch in range(progress.batch, progress.batch + _BATCHES_TRIED):
            choices = await self._batch(user_id, rules, batch)
            rows = [_row(user_id, rules, each, None, _LAST_OF_THE_NEW) for each in choices]
            known = await drills.known_among(self._db, user_id, [row.id for row in rows])
            if unseen := [row for row in rows if row.id not in known]:
                row = next((row for row in unseen if row.kind == focus), unseen[0])
                reached = drills.set_progress(user_id, rules.key, progress._replace(batch=batch))
                await self._db.write(drills.add(row), reached)
                return row
        raise Refusal("no-drills")

    async def _batch(self, user_id: int, rules: RuleSet, batch: int) -> list[Choice]:
        if (found := self._batches.get((rules.key, batch))) is None:
            solver = await self._coach.solver(rules, user_id)
            found = await asyncio.to_thread(puzzles, solver, batch)
            self._batches[rules.key, batch] = found
        return found


def _rescheduled(row: DrillRow, right: bool, answered: int) -> DrillRow:
    """A drill after an answer, due again later or retired.

    One that was never got wrong, in a game or here, retires at its first answer.
    """
    run = row.run + 1 if right else 0
    retires = run >= (_RUN_TO_RETIRE if row.game_id or row.tries else 1)
    due = None if retires else answered + (_AFTER_A_HIT if right else _AFTER_A_MISS)
    return row._replace(due=due, tries=row.tries + 1, run=run)


def _row(user_id: int, rules: RuleSet, choice: Choice, game_id: str | None, due: float) -> DrillRow:
    card, turn = choice.card, choice.turn
    position = {"boxes": dict(card.boxes), "extra": card.extra, "dice": turn.dice}
    position |= {"locked": turn.locked, "rolls": turn.rolls}
    if turn.saved:  # Only then, since a position's text is its id.
        position["saved"] = turn.saved
    text = orjson.dumps(position, option=orjson.OPT_SORT_KEYS).decode()
    drill_id = hashlib.sha256(f"{rules.key}{text}".encode()).hexdigest()[:12]
    held = _digits(turn.locked)
    return DrillRow(user_id, drill_id, rules.key, text, choice.kind, game_id, due, held)


def _drill(row: DrillRow) -> Drill:
    position = orjson.loads(row.position)
    dice, held, locked = tuple(position["dice"]), tuple(map(int, row.held)), position["locked"]
    turn = Turn(
        dice, held, tuple(locked), ((),) * position["rolls"], saved=position.get("saved", 0)
    )
    seat = Seat(Card(position["boxes"], position["extra"]), turn)
    game = Game(rules_for(row.rules), Cup(b"", ""), (seat,))
    return Drill(row.id, row.tries, game, own=row.game_id is not None)


def _digits(positions: Sequence[int]) -> str:
    return "".join(map(str, positions))
