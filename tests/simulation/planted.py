"""Faults to plant in the bot, each named for the check that has to notice it."""

from dataclasses import replace

from bot.services.game import play, real, timing
from bot.services.nights.bracket import Bracket
from bot.services.standings import counting
from bot.store.queries import moves, nights, seasons
from bot.ui.delivery import double_taps
from bot.ui.delivery.server_courier import ServerCourier


def lost():
    """The second die's holds are acknowledged and not kept."""
    hold = play.hold
    play.hold = lambda table, tap, position: (
        replace(table) if position == 1 else hold(table, tap, position)
    )


def volatile():
    """A game's first move is shown, and never reaches the disk."""
    append = moves.append
    moves.append = lambda game, number, move: (
        append(game, number, move) if number else ("SELECT 1", ())
    )


def doubled():
    """A tap counts whichever roll it was meant for."""
    current_game = play.current_game

    def careless(table, tap, **words):
        rolls = table.begun().seats[tap.seat].turn.rolls
        return current_game(table, tap._replace(roll=rolls), **words)

    play.current_game = careless


def twice():
    """No tap is taken for the second of a double tap."""
    double_taps._WINDOW_MS = 0


def stalled():
    """People never time out."""
    due_at = timing.due_at
    timing.due_at = lambda table: None if table.mode.awaited(table) else due_at(table)


def untrue():
    """The board of a game that is over is not edited."""
    edit = ServerCourier.edit

    async def lazy(self, table, *rest):
        if table.is_open:
            await edit(self, table, *rest)

    ServerCourier.edit = lazy


def trail():
    """Old boards are not deleted."""

    async def leave(*_):
        return True

    ServerCourier.retire = leave


def standings():
    """Everyone comes first."""
    counting.places = lambda totals: [1] * len(totals)


def night():
    """A night that is over stays stored."""
    nights.delete = lambda night_id: [("UPDATE nights SET due_at = NULL WHERE id = ?", (night_id,))]


def cup():
    """The loser of a match goes through."""
    decided = Bracket.decided
    Bracket.decided = lambda self, match, winner: decided(
        self, match, winner and sum(self.sides(match)) - winner
    )


def season():
    """That a champion has been announced is not stored."""
    seasons.set_announced = lambda month: seasons.set_due(*month[:2], None)


def misfiled():
    """A form counts for whichever turn is in play."""
    enter = real.enter

    def careless(table, tap, *dice):
        [seat] = table.movers or [tap.seat]
        now = tap._replace(round=table.round, seat=seat, roll=table.mode.roll_mark(table, seat))
        return enter(table, now, *dice)

    real.enter = careless


_ALL = misfiled, lost, volatile, doubled, twice, stalled, untrue, trail, standings, night, season
PLANTED = {each.__name__: each for each in (*_ALL, cup)}
