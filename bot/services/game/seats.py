"""Who sits where with real dice: guests, and the order of play."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.engine import typed
from bot.engine.errors import Outdated, Refusal
from bot.i18n.guest_names import guest_key
from bot.services.game import seating
from bot.services.game.table import Player, Table

Party = Sequence[str | None]
"""A member's guests in the order of play, with None where the member sits, if they play."""

_Who = tuple[int | None, str | None]


def order_of(table: Table) -> list[int]:
    """The seats that are still in, in the order of play."""
    return [s for s in table.game.lineup if s in table.people] if table.game else table.people


def party_of(players: Sequence[Player], user_id: int) -> list[str | None]:
    """A member's party among these players."""
    return [name for owner, name in map(_who, players) if owner == user_id]


def with_member(party: Party) -> Party:
    """A party in which the member plays: first, unless it has a place for them."""
    return party if None in party else [None, *party]


def set_party(lobby: Table, user_id: int, party: Party) -> Table:
    """Seat a member's party in place of the one they had. Nobody else's order changes."""
    require_lobby(lobby, user_id)
    [member] = (each for each in lobby.members if each.user_id == user_id)
    order = [(user_id, name) for name in party]
    there = {_who(player): player for player in lobby.players}
    staying = (there[who] for who in order if who in there)
    players = [
        next(staying) if player.owner == user_id else player
        for player in lobby.players
        if player.owner != user_id or _who(player) in order
    ]
    for arrival, name in enumerate(party, lobby.next_arrival):
        if (user_id, name) not in there:
            new = Player(None, name, arrival=arrival, guest_of=user_id) if name else member
            players = _with_place(players, new, order)
    lobby.mode.check_players(players)
    scribes = [each for each in lobby.scribes if each is not member]
    if None not in party:
        scribes.append(member)
    return replace(lobby, players=tuple(players), scribes=tuple(scribes))


def require_lobby(table: Table, user_id: int) -> None:
    """Refuse anyone but a member, and everyone after Begin."""
    table.require_member(user_id)
    if table.game:
        raise Outdated("already-begun")


def require_early(table: Table, user_id: int) -> None:
    """Refuse anyone but a member, and everyone after the first round."""
    table.require_member(user_id)
    if not table.is_early:
        raise Outdated("too-late-to-join")


def add_guests(table: Table, user_id: int, party: Party) -> Table:
    """Seat latecomers last in the first round. A member who only kept score may be among them."""
    require_early(table, user_id)
    for name in party:
        still_in = (table.players[seat] for seat in table.people)
        seated = {guest_key(each.name) for each in still_in if each.guest_of == user_id}
        if name is None:
            if table.seat_of(user_id) is None:
                table = seating.join(table, Player(user_id))
        elif guest_key(name) in seated:
            raise Refusal("guest-twice", name=name)
        else:
            table = seating.join(table, Player(None, name, guest_of=user_id))
    return table


def join(table: Table, member: Player, kept: Sequence[Player]) -> Table:
    """Seat a member. In a rematch they bring the guests and take the place that were `kept`."""
    if table.has_seen(member.id):
        kept = [member, *(each for each in table.players if each.guest_of == member.id)]
        guests = []
    else:
        guests = [each.name for each in kept if each.guest_of == member.id]
    order = list(map(_who, kept))
    table = _placed(seating.join(table, member), order)
    with suppress(Refusal):  # As many come as there are seats for.
        for name in guests:
            table = _placed(seating.join(table, Player(None, name, guest_of=member.id)), order)
    return table


def move_to(table: Table, user_id: int, arrival: int, place: int) -> Table:
    """Give the player with this `arrival` a place in the order of play, counted from 0.

    Once the game has begun, seats keep their numbers, which the log and posted controls name.
    """
    table.require_member(user_id)
    order = order_of(table)
    picked = [seat for seat in order[place:] if table.players[seat].arrival == arrival]
    if not picked:
        raise Outdated("stale")
    if picked[0] == order[place]:
        return table
    later = [seat for seat in order[place:] if seat not in picked]
    if table.game is None:
        players = (table.players[seat] for seat in (*order[:place], *picked, *later))
        return replace(table, players=tuple(players))
    game, [mover] = table.game, table.movers
    for seat in later:
        game = typed.play_last(game, seat)
    if game.movers == table.movers:
        game = game.with_seat(mover, turn=table.game.seats[mover].turn)
    return replace(table, game=game)


def _who(player: Player) -> _Who:
    """What is the same about a player in another game."""
    return player.owner, player.name if player.guest_of else None


def _placed(table: Table, order: Sequence[_Who]) -> Table:
    """A lobby with its last player moved to where `order` has them. In a game they stay last."""
    *players, new = table.players
    return table if table.game else replace(table, players=tuple(_with_place(players, new, order)))


def _with_place(players: Sequence[Player], new: Player, order: Sequence[_Who]) -> list[Player]:
    """The players with one more: after whoever is before them in `order`, or before the next."""
    place = len(players)
    if _who(new) in order:
        seats, at = {_who(each): n for n, each in enumerate(players)}, order.index(_who(new))
        after = [seats[who] + 1 for who in reversed(order[:at]) if who in seats]
        before = [seats[who] for who in order[at:] if who in seats]
        place = [*after, *before, place][0]
    return [*players[:place], new, *players[place:]]
