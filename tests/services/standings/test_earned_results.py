"""Seeded months of play with second accounts, against what a referee says that each has earned."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from bot.engine.errors import Refusal
from bot.services.game import seating
from bot.services.game.table import Table
from bot.services.standings.night_awards import standings
from bot.store.queries import moves
from tests.services.club import ANN, BOB, CYD, DEE, SERVER, mover, player
from tests.simulation import recount

PEOPLE = (ANN, BOB, CYD, DEE)
ZONES = ("Pacific/Auckland", "UTC", "America/Los_Angeles", "Pacific/Honolulu")
HALF, FULL = 7, 13


class Referee:
    """It counts boxes itself, and reads from a table only who is where, and their totals."""

    def __init__(self, club, seed):
        self.club, self.services, self.random = club, club.services, random.Random(seed)
        self.points, self.wins, self.seen = Counter(), Counter(), Counter()
        self.ended = ""

    async def walk(self):
        self.club.go_to("2026-03-31 02:00")
        odds = {self.game: 10, self.move_zone: 5, self.daily: 2, self.delete: 0.5}
        for _ in range(60):
            self.club.clock.advance(3600)
            await self.note_month()
            await self.random.choices(list(odds), list(odds.values()))[0]()
            if self.random.random() < 0.5:
                await self.services.seasons.decide(SERVER)
            await self.check()
        return self.seen

    async def note_month(self):
        settings = await self.services.guilds.settings(SERVER)
        self.month = f"{settings.date_at(self.club.clock.now()):%Y-%m}"
        day = await self.services.daily.open_day(SERVER)
        if self.month == "2026-04" and not (day and day.day < "2026-04"):
            self.ended = "2026-03"

    async def move_zone(self):
        zone = self.random.choice(ZONES)
        await self.services.guilds.change(
            SERVER, lambda old: replace(old, time_zone=zone), self.club.clock.now()
        )

    async def delete(self):
        person = self.random.choice(PEOPLE)
        await self.services.privacy.erase(person)
        self.points = Counter({key: n for key, n in self.points.items() if key[1] != person})
        self.wins.pop(person, 0)

    async def daily(self):
        with suppress(Refusal):
            table = await self.club.daily(self.random.choice(PEOPLE), 100)
            self.seen["daily games"] += 1
            if table.day[:7] <= self.ended:
                sql = "SELECT for_season FROM results WHERE game_id = ?"
                assert await self.rows(sql, table.id) in ([(0,)], []), "an ended month is closed"

    async def game(self):
        """A game or a night's game, in which each quits after some boxes, or plays to the end."""
        people = self.random.sample(PEOPLE, self.random.randint(2, 4))
        quits_at = {each: self.random.choice((1, 1, 2, 6, 7, 8, 99, 99)) for each in people}
        mode = self.random.choice(("turns", "turns", "night"))
        table, chosen = await self.club.begin(*people, mode=mode), Counter()
        while table.is_open:
            person = mover(table)
            if chosen[person] >= quits_at[person]:
                table = await self.services.tables.change(
                    table.id, lambda t, person=person: seating.leave(t, person)
                )
            elif chosen[person] and table.timer.deadline and self.random.random() < 0.08:
                table = await self.services.tables.change(table.id, _timed_out)
            else:
                box = table.rules.open_boxes(table.game.seats[table.movers[0]].card)[0].key
                hand = self.random.choice(("12346", "66652", "23455"))
                table = await self.club.turn(table, hand, box)
                chosen[person] += 1
        self.judge(table, chosen)

    def judge(self, table, chosen):
        seats = {player.user_id: seat for seat, player in enumerate(table.players)}
        exits = {person: table.players[seat].exit for person, seat in seats.items()}
        full = {p for p, seat in seats.items() if len(table.game.seats[seat].card.boxes) == FULL}
        half = {person for person in seats if chosen[person] >= HALF}
        assert all(exits[person] for person in full - half) or table.ending, "half a card"
        full &= half
        merit = {p: -1 if exits[p] == "forfeit" else table.game.total(s) for p, s in seats.items()}
        stayed = {person for person in seats if exits[person] != "forfeit"}
        if table.options.mode == "night":
            sums = {line.player.user_id: line for line in standings([table])}
            assert all(line.points == 0 for p, line in sums.items() if p not in stayed), "a night"
            if len(stayed) == 1:
                self.seen["nights left to one"] += 1
                assert {p for p, line in sums.items() if line.place == 1} == stayed, "a night"
        if not half & (stayed or seats.keys()):
            self.seen["unearned"] += 1
            assert table.phase == "abandoned", "a win takes half a card"
            return
        self.seen["earned by forfeits"] += len(stayed) == 1 and not full
        self.wins.update(p for p in stayed if merit[p] == max(merit.values()))
        self.seen["in an ended month"] += self.month <= self.ended
        for person in full if self.month > self.ended else ():
            below = sum(merit[other] < merit[person] for other in half)
            self.points[table.id, person] = 1 + below

    async def check(self):
        sql = "SELECT contest, user_id, points FROM season_points WHERE contest NOT LIKE '2026%'"
        stored = {(game, user): points for game, user, points in await self.rows(sql)}
        assert stored == self.points, "season points are earned"
        sql = "SELECT user_id, wins FROM standings WHERE period = 'all' AND wins > 0"
        assert dict(await self.rows(sql)) == self.wins, "a win takes half a card"

    async def rows(self, sql, *values):
        return [tuple(row) for row in await self.services.db.read(sql, *values)]


def _timed_out(table):
    seat = table.movers[0]
    player = table.players[seat]
    table = replace(table, game=table.game.time_out(seat))
    return table.with_player(seat, timeouts=player.timeouts + 1)


@pytest.mark.parametrize("seed", range(4))
async def test_nothing_is_won_that_was_not_played_for(club, seed):
    seen = await Referee(club, seed).walk()
    assert min(seen[each] for each in ("unearned", "earned by forfeits", "daily games")) > 0, seen


async def test_a_win_without_half_a_card_is_noticed(club, monkeypatch):
    monkeypatch.setattr(Table, "short_of_half", lambda *_: 0)
    with pytest.raises(AssertionError, match=r"half a card|are earned"):
        await Referee(club, 0).walk()


@pytest.mark.parametrize("decided", [True, False])
async def test_a_month_stays_closed_when_the_zone_moves_west(club, services, decided):
    club.go_to("2026-03-31 12:00")
    await club.play({ANN: 200, BOB: 100})
    club.go_to("2026-04-01 00:30")
    if decided:
        await services.seasons.decide(SERVER)
    await services.guilds.change(
        SERVER, lambda old: replace(old, time_zone="America/New_York"), club.clock.now()
    )
    assert (await club.daily(BOB, 200)).day == "2026-03-31"
    await club.daily(CYD, 100)
    await club.play({BOB: 200, CYD: 100})
    club.go_to("2026-04-02 12:00")
    await services.seasons.decide(SERVER)
    march = await services.seasons.season(SERVER, "2026-03")
    assert [(each.user_id, each.value) for each in march.ranking.entries] == [(ANN, 2), (BOB, 1)]
    assert [title.user_id for title in march.champions] == [ANN]


async def test_boxes_that_the_clock_filled_are_no_part_of_half_a_card(club, services):
    table = await club.begin(ANN, BOB)
    await club.fill(table, {ANN: 100, BOB: 100}, rounds=1)
    table = await services.tables.change(table.id, lambda t: seating.leave(t, BOB))
    seat = table.seat_of(ANN)
    for left in range(5, 0, -1):
        table = await club.time_out(table)
        box = table.rules.open_boxes(table.game.seats[seat].card)[0].key
        table = await club.turn(table, "12346", box)
        assert table.short_of_half(seat) == left
    table = await services.tables.change(table.id, lambda t: seating.leave(t, ANN))
    assert (table.phase, table.ending) == ("abandoned", "unearned")


async def play_with_the_clock(club, table, timeouts, leaves=None):
    """Play to the end. The clock fills boxes in the `timeouts` rounds, and Ann's dice are best."""
    while table.is_open:
        person = mover(table)
        if (person, table.round) == leaves:
            table = await club.services.tables.change(
                table.id, lambda t, person=person: seating.leave(t, person)
            )
        elif table.round in timeouts.get(person, ()):
            table = await club.time_out(table)
        else:
            box = table.rules.open_boxes(table.game.seats[table.movers[0]].card)[0].key
            table = await club.turn(table, "66655" if person == ANN else "11223", box)
    return table


SEVEN_ROUNDS = [(1, 3, 5, 7, 9, 11, 13), (2, 4, 6, 8, 10, 12, 13)]


@pytest.mark.parametrize("rounds", SEVEN_ROUNDS)
@pytest.mark.parametrize("leaves_in", [3, 13])
async def test_a_card_that_the_clock_filled_wins_nothing_by_a_forfeit(club, rounds, leaves_in):
    table = await club.begin(ANN, BOB)
    table = await play_with_the_clock(club, table, {ANN: rounds}, (BOB, leaves_in))
    assert table.has_full_card(table.seat_of(ANN))
    assert (table.phase, table.ending) == ("abandoned", "unearned")
    for name in ("results", "ratings", "season_points"):
        assert not await club.services.db.read(f"SELECT * FROM {name}")


@pytest.mark.parametrize("rounds", SEVEN_ROUNDS)
async def test_it_is_last_and_earns_no_season_point_when_the_others_play_on(club, rounds):
    table = await play_with_the_clock(club, await club.begin(ANN, BOB), {ANN: rounds})
    assert table.game.total(table.seat_of(ANN)) > table.game.total(table.seat_of(BOB))
    read = club.services.db.read
    rows = await read("SELECT user_id, place, won FROM results ORDER BY place")
    assert list(map(tuple, rows)) == [(BOB, 1, 1), (ANN, 2, 0)]
    assert player(table, ANN).outcome.rating_change < 0
    log = await moves.of_game(club.services.db, table.id)
    assert recount.scores(table, log, ())[table.seat_of(ANN)] == 0, "the simulation agrees"
    assert list(map(tuple, await read("SELECT user_id, points FROM season_points"))) == [(BOB, 1)]


async def test_two_such_cards_have_no_result(club):
    timeouts = dict.fromkeys((ANN, BOB), SEVEN_ROUNDS[0])
    table = await play_with_the_clock(club, await club.begin(ANN, BOB), timeouts)
    assert (table.phase, table.ending) == ("abandoned", "unearned")


async def test_six_timeouts_leave_half_a_card_and_the_win(club):
    timeouts = {ANN: SEVEN_ROUNDS[0][1:]}
    await play_with_the_clock(club, await club.begin(ANN, BOB), timeouts, (BOB, 3))
    rows = await club.services.db.read("SELECT user_id FROM results WHERE won = 1")
    assert list(map(tuple, rows)) == [(ANN,)]
