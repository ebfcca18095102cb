"""Finished tables with their curves, played by the solver on seeded dice and with no database."""

from dataclasses import replace

from bot.engine import Cup, Game, rules_for
from bot.engine.moves import Move
from bot.services.game import placing
from bot.services.game.table import Options, Outcome, Player, Table, Timer
from bot.solver import load_solver
from bot.solver.chances import curve

MOST_WITH_CHANCES = 10


def people(*names):
    return [Player(number, name) for number, name in enumerate(names, 1)]


def played(players, rules="classic", seed=0, mode="turns"):
    """A table after perfect play for points, and its curve if it has one."""
    solver, log = load_solver(rules_for(rules)), []
    game = Game.begin(solver.rules, Cup(b"picture", str(seed)), players=len(players))
    for round_ in range(1, solver.rules.rounds + 1):
        for seat in range(len(players)):
            while len(game.seats[seat].card.boxes) < round_:
                game = game.roll(seat)
                own = game.seats[seat]
                best = solver.rank(own.card, own.turn)[0]
                if best.box:
                    game = game.score(seat, best.box)
                    points = game.seats[seat].card.boxes[best.box]
                    log.append(Move("score", seat, round_, own.turn.dice, (), best.box, points))
                else:
                    game = game.hold(seat, own.turn.positions_of(best.keep))
    options = Options(rules, "en", mode=mode)
    table = Table("K7Q2BC", 1, 1, options, b"", tuple(players), 0, 0, Timer(0), "finished", game)
    table = placed(table)
    if mode != "turns" or not 1 < len(players) <= MOST_WITH_CHANCES:
        return table, None
    aside = set(range(len(players))) - set(placing.contenders(table))
    return table, curve(solver, log, len(players), aside, placing.winners(table))


def placed(table):
    """The table with each player's place worked out."""
    places = placing.places_among(table, placing.placed_seats(table))
    players = (replace(table.players[seat], outcome=Outcome(at)) for seat, at in places.items())
    return replace(table, players=tuple(players))
