"""Who takes which place at a table, and who wins."""

from collections.abc import Sequence

from bot.engine.game import places
from bot.services.game.table import Table
from bot.solver.chances import Field, field_of


def places_among(table: Table, seats: Sequence[int]) -> dict[int, int]:
    """The place of each of these seats; those who forfeited share the last."""
    game = table.begun()
    totals = [-1 if table.players[seat].exit == "forfeit" else game.total(seat) for seat in seats]
    return dict(zip(seats, places(totals), strict=True))


def placed_seats(table: Table) -> list[int]:
    """The seats that get a place."""
    return [seat for seat, player in enumerate(table.players) if player.exit != "excused"]


def placed_people(table: Table) -> list[int]:
    """The same, without computers."""
    return [seat for seat in placed_seats(table) if not table.players[seat].level]


def has_completed(table: Table, seat: int) -> bool:
    """Whether a seat has a full card, and has not forfeited it."""
    return table.has_full_card(seat) and table.players[seat].exit != "forfeit"


def contenders(table: Table) -> list[int]:
    """The seats whose places count. Between people, computers take none."""
    people = placed_people(table)
    return people if len(people) > 1 else placed_seats(table)


def winners(table: Table) -> list[int]:
    """The seats that get a win."""
    field = places_among(table, contenders(table))
    first = (seat for seat, place in field.items() if place == 1 and len(field) > 1)
    return [s for s in first if table.players[s].may_win and table.players[s].exit != "forfeit"]


def bystanders(table: Table) -> list[int]:
    """The seats that play and cannot win: computers, in a game between people."""
    placed = contenders(table)
    return [seat for seat, p in enumerate(table.players) if p.level and seat not in placed]


def racing(table: Table) -> list[int]:
    """The seats that have had a chance to win, which is none at a table without chances."""
    aside = bystanders(table)
    seats = [seat for seat in range(len(table.players)) if seat not in aside]
    return seats if table.mode.has_chances(table) else []


def field_at(table: Table) -> Field:
    """The cards of the seats that have a chance to win now."""
    return field_of(table.begun(), bystanders(table)) if table.mode.has_chances(table) else {}
