"""Seeded random walks over every action at a table, held against the principles of fair results.

The referee keeps its own account of what has happened, and uses none of the table's shortcuts.
"""

import random
from collections import Counter
from dataclasses import replace

import pytest

from bot.engine.errors import Refusal
from bot.services.game import Mode, play, seating, tables, timing
from bot.services.game.lobbies import new_table
from bot.services.game.table import Options, Player, Table
from bot.services.standings import counting

PEOPLE, MODERATORS = (1, 2, 3, 4), (2, 9)
# How often each action is tried in the first rounds, the middle and the last two.
WEIGHTS = {
    "turn": (12, 200, 8),
    "timeout": (4, 3, 5),
    "undo": (4, 1, 1),
    "join": (2, 0.2, 0.2),
    "leave": (1, 0.3, 1),
    "kick": (2, 1, 3),
    "end": (0.3, 0.2, 0.3),
    "forget": (0.8, 0.1, 0.5),
    "fiddle": (1, 1, 1),
    "start": (1, 1, 1),
}
IN_THE_LOBBY = {"join": 8, "begin": 4, "leave": 1, "kick": 1, "end": 1, "fiddle": 3, "start": 1}
IN_THE_LOBBY |= {"forget": 1}


class Referee:
    def __init__(self, seed, seen):
        self.random, self.seen, self.now, self.moved_at = random.Random(seed), seen, 0.0, 0.0
        options = Options("yacht", "en", mode=self.random.choice(("turns", "turns", "party")))
        computers = [Player(None, level="easy")] * self.random.choice((0, 0, 0, 1, 9))
        table = new_table(1, 1, options, [Player(1, "P"), *computers], 0)
        self.table = replace(table, seed=bytes([seed % 256]))
        self.barred, self.boxes = set(), Counter()
        self.chose, self.first_round_over, self.trace = set(), False, [seed]

    def walk(self):
        while self.table.is_open and len(self.trace) < 400:
            stage = (self.table.round > 2) + (self.table.round > self.table.rules.rounds - 2)
            odds = {name: each[stage] for name, each in WEIGHTS.items()}
            odds["leave"] += 20 * self.table.decided  # As a second account's owner would.
            odds = odds if self.table.game else IN_THE_LOBBY
            [action] = self.random.choices(list(odds), list(odds.values()))
            self.now += self.random.choice((1, 1, 400))
            self.trace.append(action)
            before = self.table
            try:
                after = getattr(self, action)(before, self.random.choice((*PEOPLE, 9)))
            except Refusal:
                continue
            self.commit(action, before, after)
            while seats := timing.waiting_computers(self.table):
                game = self.table.game.time_out(seats[0])
                self.commit("computer", self.table, replace(self.table, game=game))
        self.check_results()

    def commit(self, action, before, after):
        self.table = after = tables._advance(before, after, self.now)
        self.seen[action] += 1
        self.barred |= {player.user_id for player in after.players if player.exit}
        if action not in ("fiddle", "end", "forget", "start") or before.people != after.people:
            self.moved_at = self.now
        if len(after.people) > 1 and after.is_open:
            self.hold(timing.due_at(after) is not None, "nothing stalls")
        if not before.game:
            return
        for seat in self.at(before):
            exit_ = after.players[seat].exit
            if self.is_full(after, seat) and self.has_half(seat):
                self.seen["full card through " + action] += 1
                stands = after.phase != "abandoned" or action == "end"
                self.hold(stands and exit_ in (None, "retired"), "a full card stands")
            if exit_ == "excused" and seat in self.chose and action != "kick":
                self.hold(not self.first_round_over, "leaving is not free again")
        self.first_round_over |= after.round > 1

    def check_results(self):
        if self.table.phase != "finished":
            return
        results = counting.results_of(self.table, [], self.now, "2026-03-11")
        self.seen["results"] += 1
        self.seen["absentees"] += len(results) < sum(not p.level for p in self.table.players)
        self.hold({result.seat for result in results} <= self.chose, "no result without a box")
        self.hold(len(results) > 1 or not any(r.for_wins for r in results), "no win by absence")
        for seat in (result.seat for result in results if result.for_wins and result.won):
            self.hold(self.has_half(seat), "a win takes half a card")
        full = [s for s in self.chose if self.is_full(self.table, s) and self.has_half(s)]
        scores = {result.seat: result for result in results}
        for seat in full:
            ahead = sum(other.score > scores[seat].score for other in results)
            fair = scores[seat].complete and (len(results) == 1 or scores[seat].place <= 1 + ahead)
            self.hold(fair, "a full card stands")

    def hold(self, true, principle):
        assert true, f"{principle}: {self.trace}"

    def at(self, table):
        return [seat for seat, p in enumerate(table.players) if not p.level and not p.exit]

    def is_full(self, table, seat):
        return len(table.game.seats[seat].card.boxes) == table.rules.rounds

    def has_half(self, seat):
        return 2 * self.boxes[seat] >= self.table.rules.rounds

    def tap(self, table, seat, round_):
        rolls = table.game.seats[seat].turn.rolls
        return play.Tap(table.players[seat].user_id, self.now, round_, seat, rolls)

    def turn(self, table, _):
        seat = self.random.choice(table.movers)
        if not table.game.seats[seat].turn.dice:
            table = play.roll(table, self.tap(table, seat, table.round))
        box = self.random.choice(list(table.game.options(seat)))
        self.chose.add(seat)
        self.boxes[seat] += 1
        return play.score(table, self.tap(table, seat, table.round), box)

    def undo(self, table, _):
        if (seat := table.game.last_scorer) is None or table.players[seat].user_id is None:
            raise Refusal("cannot-undo")
        tap = self.tap(table, seat, len(table.game.seats[seat].card.boxes))
        after = play.undo(table, tap._replace(now=table.timer.started_at))
        self.boxes[seat] -= 1
        return after

    def timeout(self, table, _):
        if table.timer.deadline is None:
            raise Refusal("no clock")
        return play.time_out(table)

    def begin(self, table, person):
        return seating.begin(table, person, "", self.now, ())

    def join(self, table, person):
        try:
            after = seating.join(table, Player(person, "P"))
        except Refusal as refusal:
            self.hold(table.game or refusal.code != "table-full", "a computer gives up its seat")
            seated = sum(not player.exit for player in table.players)
            self.hold(refusal.code != "table-full" or seated >= 10, "no dead seat is in the way")
            raise
        self.hold(not self.first_round_over, "joining is not open again")
        self.hold(person not in self.barred, "deletion lifts no kick")
        return after

    def leave(self, table, person):
        return seating.leave(table, person)

    def forget(self, table, person):
        if table.game and table.seat_of(person) is not None:
            self.barred.add(person)
        return seating.forget(table, person)

    def end(self, table, person):
        after = seating.end(table, person, moderator=person in MODERATORS)
        seats = self.at(table) if table.game else []
        if table.seat_of(person) in seats and any(self.is_full(table, seat) for seat in seats):
            agreed = all(after.players[seat].end_vote for seat in seats)
            self.hold(after.phase != "abandoned" or agreed, "a full card stands")
        return after

    def kick(self, table, person):
        other = self.random.choice([each for each in PEOPLE if each != person])
        after = seating.kick(table, person, other, moderator=person in MODERATORS)
        kicker, target = table.seat_of(person), table.seat_of(other)
        self.barred.add(other)
        if table.game and kicker in self.at(table):
            self.seen["kicks by a player"] += 1
            total = table.game.revealed_total
            self.hold(total(kicker) > total(target), "no kick of someone ahead")
        elif table.game and kicker is not None and table.players[kicker].exit == "forfeit":
            self.hold(after.phase != "abandoned", "a kick keeps the kicker's forfeit")
        return after

    def fiddle(self, table, person):
        """Whatever changes the table and gets the game no further."""
        if table.game:
            return replace(table, game=table.game.toggle(table.movers[0], 0))
        if computers := [player for player in table.players if player.level]:
            table = seating.remove_computer(table, person, computers[0].arrival)
        return seating.choose(seating.add_computer(table, person, "easy"), person, pace="slow")

    def start(self, table, _):
        """Someone else wants the channel."""
        if table.parked:
            raise Refusal("free")
        try:
            return seating.yield_channel(table, self.now)
        except Refusal:
            idle = len(self.at(table)) == 1 and self.now - self.moved_at >= 600
            self.hold(not idle, "one person makes way")
            raise


def walks(count):
    seen = Counter()
    for seed in range(count):
        Referee(seed, seen).walk()
    return seen


def test_the_principles_hold_whatever_anyone_does():
    seen = walks(1000)
    rare = ("kicks by a player", "full card through timeout", "full card through leave")
    assert min(seen[each] for each in (*WEIGHTS, *rare, "results", "absentees")) >= 5, seen


@pytest.mark.parametrize(
    ("owner", "name", "fault", "principle"),
    [
        (Table, "has_full_card", lambda *_: False, "a full card stands"),
        (Table, "has_played", lambda *_: True, "no result without a box"),
        (Table, "short_of_half", lambda *_: 0, "a win takes half a card"),
        (seating, "_hashed", lambda *_: random.random(), "deletion lifts no kick"),
        (Mode, "lead", lambda *_: 1, "no kick of someone ahead"),
        (Table, "is_early", property(lambda table: table.round <= 1), "not (open|free) again"),
        (tables, "_is_a_real_move", lambda *_: True, "one person makes way"),
    ],
)
def test_a_planted_fault_is_noticed(monkeypatch, owner, name, fault, principle):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError, match=principle):
        walks(1000)
