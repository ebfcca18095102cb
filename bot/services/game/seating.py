"""Sitting down and getting up: the lobby, latecomers, leaving, kicking and ending."""

import hmac
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bot.engine.dice import Cup
from bot.engine.errors import Outdated, Refusal
from bot.engine.game import Game
from bot.engine.rulesets import house_rules_for, with_house
from bot.services.game import guests, timing
from bot.services.game.table import Exit, Player, Table

# `timing.turn_number` has two digits for a seat.
_MOST_SEATS = 100


class ChannelBusy(Refusal):
    """Another game has the channel."""


def join(table: Table, player: Player) -> Table:
    """Seat a player in the lobby, or last in the first round."""
    table.require_open()
    seat = table.seat_of(player.user_id) if player.user_id else None
    if seat is not None:
        raise Refusal("cannot-return" if table.players[seat].exit else "already-seated")
    if table.is_for_two:
        raise Refusal("challenge-not-yours")
    if player.user_id and {player.user_id, _hashed(table, player.user_id)} & {*table.barred}:
        raise Refusal("cannot-return")
    if not table.holds_channel or not table.is_early:
        raise Outdated("too-late-to-join")
    players = list(table.players)
    # The seat of someone who has gone keeps its number, and takes nobody's place.
    if sum(not each.exit for each in players) >= table.mode.seats or len(players) >= _MOST_SEATS:
        computers = [other for other in players if other.level]
        if table.game or player.level or not computers:
            raise Refusal("table-full", seats=table.mode.seats)
        players.remove(computers[-1])
    scribes = {each.user_id: each for each in table.scribes}
    players.append(scribes.pop(player.user_id, replace(player, arrival=table.next_arrival)))
    invited = tuple(other for other in table.invited if other != player.user_id)
    game = table.game and table.game.join()
    table = replace(table, game=game, players=tuple(players), invited=invited)
    table = replace(table, scribes=tuple(scribes.values()))
    return guests.in_order(table) if table.mode.real_dice and not game else table


def add_computer(table: Table, user_id: int, level: str) -> Table:
    """The host seats a computer."""
    _require_lobby_host(table, user_id)
    if table.mode.real_dice:
        raise Refusal("real-no-computer")
    return join(table, Player(None, level=level))


def remove_computer(table: Table, user_id: int, arrival: int) -> Table:
    """The host sends a computer away."""
    _require_lobby_host(table, user_id)
    players = tuple(p for p in table.players if not (p.level and p.arrival == arrival))
    if players == table.players:
        raise Outdated("stale")
    return replace(table, players=players)


def choose(table: Table, user_id: int, **options: Any) -> Table:
    """The host changes how the game will be played."""
    _require_lobby_host(table, user_id)
    return replace(table, options=replace(table.options, **options))


def choose_rules(
    table: Table, user_id: int, base: str | None = None, house: Sequence[str] | None = None
) -> Table:
    """The host changes the rule set or the house rules, and the other stays.

    A house rule that a rule set has already, or cannot take, comes back with the next one that can.
    """
    picked = {*(table.rules.house if house is None else house), *table.options.shelved.split()}
    rules = with_house(base or table.rules.base, picked)
    shelved = " ".join(sorted(picked - set(house_rules_for(rules.base))))
    return choose(table, user_id, rules=rules.key, shelved=shelved)


def begin(table: Table, user_id: int, nonce: str, now: float, before: Sequence[Player]) -> Table:
    """Draw the seats and start. `before` is the seating of the game that this is a rematch of."""
    _require_lobby_host(table, user_id, or_anyone=now >= table.touched_at + timing.HOST_PATIENCE)
    cup = Cup(table.seed, nonce, shared=table.mode.shared_dice)
    if table.mode.real_dice:
        if not table.players:
            raise Refusal("nobody-seated")
        game = replace(Game.begin(table.rules, cup, len(table.players)), typed=True)
        return replace(table, phase="playing", game=game)
    drawn = [replace(table.players[i], end_vote=None) for i in cup.order(len(table.players))]
    players = []
    for old in (*before[1:], *before[:1]):
        same = [p for p in drawn if (p.user_id, p.level) == (old.user_id, old.level)]
        if same:
            players.append(same[0])
            drawn.remove(same[0])
    game = Game.begin(table.rules, cup, len(table.players), simultaneous=table.mode.simultaneous)
    return replace(table, phase="playing", game=game, players=(*players, *drawn))


def leave(table: Table, user_id: int) -> Table:
    """Take a person out at their own wish. One whose card is full has to wait for the result."""
    table.require_member(user_id)
    if table.reserved:
        return abandon(table, "withdrawn")
    seats = [seat for seat in table.people if table.players[seat].user_id == user_id]
    if any(map(table.has_full_card, seats)) and not table.decided:
        raise Refusal("card-full")
    return guests.remove(table, user_id) if table.mode.real_dice else depart(table, seats)


def depart(table: Table, seats: Sequence[int], *, excused: bool = False) -> Table:
    """Take these seats out together, and end the game if no person is left.

    A seat with a full card stays for the result.
    """
    if table.game is None:
        stay = tuple(player for seat, player in enumerate(table.players) if seat not in seats)
        table = replace(table, players=stay)
        return _count_votes(table) if table.people else abandon(table, "empty")
    going = [seat for seat in seats if table.decided or not table.has_full_card(seat)]
    table = _take_out(table, {seat: _cost_of_going(table, seat, excused) for seat in going})
    # In a cup, whoever outlasts a player goes through, even if they have yet to choose a box.
    players = range(len(table.players)) if table.cup_id else table.people
    if not table.is_early and not any(map(table.has_played, players)):
        table = _take_out(table, dict.fromkeys(table.people, "excused"))
    return _count_votes(table) if table.people else _end_deserted(table)


def finish(table: Table) -> Table:
    """End a game with no box left to fill. Whoever chose less than half a card counts as gone."""
    short = [seat for seat in table.people if table.short_of_half(seat)]
    table = _take_out(table, {seat: _cost_of_going(table, seat, False) for seat in short})
    return replace(table, phase="finished") if table.people else _end_deserted(table)


def kick(table: Table, by_id: int, target_id: int, *, moderator: bool) -> Table:
    """Remove someone else, in a way that cannot hand the kicker a win or spare them a loss."""
    table.require_open()
    if table.mode.real_dice:
        if not moderator and by_id != table.members[0].user_id:
            raise Refusal("kick-not-allowed")
        if not (table.has_member(target_id) if table.game else table.has_seen(target_id)):
            raise Refusal("target-not-playing")
        return guests.remove(replace(table, barred=(*table.barred, target_id)), target_id)
    kicker, target = table.seat_of(by_id), table.seat_of(target_id)
    if target is None or table.players[target].exit:
        raise Refusal("target-not-playing")
    if not moderator and (kicker is None or kicker != table.host):
        raise Refusal("kick-not-allowed")
    if table.game is None:
        return depart(replace(table, barred=(*table.barred, target_id)), [target])
    if table.has_full_card(target):
        raise Refusal("kick-card-full")
    if kicker is None or kicker not in table.people:
        after = depart(table, [target], excused=True)
        if kicker is not None and _has_lost(table, kicker) and not _has_lost(after, kicker):
            raise Refusal("end-after-forfeit")
        return after
    if not is_ahead(table, kicker, target):
        raise Refusal("kick-not-ahead")
    if table.players[target].strikes:
        return depart(table, [target])
    if not moderator:
        raise Refusal("kick-needs-timeout")
    return depart(table.with_player(kicker, may_win=False), [target], excused=True)


def end(table: Table, user_id: int, *, moderator: bool) -> Table:
    """End the game on a moderator's word, or count a player's vote to."""
    table.require_open()
    if table.mode.real_dice:
        if not moderator and user_id != table.members[0].user_id:
            raise Refusal("end-not-allowed")
        return close(table, "ended")
    seat = table.seat_of(user_id)
    if moderator and (seat is None or not _has_a_stake(table, seat)):
        return close(table, "ended")
    if moderator and seat not in table.people:
        raise Refusal("end-after-forfeit")
    table = table.with_player(table.active_seat(user_id), end_vote=table.round)
    return close(table, "ended") if table.end_voters == table.people else table


def close(table: Table, why: str) -> Table:
    """Stop the game with no result, unless it is already won."""
    table.require_open()
    return depart(table, table.people) if table.decided else abandon(table, why)


def abandon(table: Table, why: str) -> Table:
    """Stop the game with no result."""
    return replace(table, phase="abandoned", ending=why)


def yield_channel(table: Table, now: float) -> Table:
    """An idle table makes way for a new game: a lobby closes, a solo game goes private."""
    if table.game and table.mode.real_dice:
        if now < table.touched_at + timing.REAL_IDLE:
            raise ChannelBusy("channel-busy", game=table.id)
        return replace(table, parked=True)
    if table.reserved and now < table.touched_at + timing.LOBBY_IDLE:
        raise ChannelBusy("channel-busy", game=table.id)
    alone = len(table.members if table.mode.real_dice else table.people) <= 1
    untimed = not table.venue.has_clock and (table.decided or not alone)
    if untimed and now >= _chat_gives_way_at(table):
        return close(table, "idle" if table.game else "expired")
    # Each change of settings keeps a lobby open, even if all but its host have long gone quiet.
    patience = timing.SOLO_IDLE if alone else timing.DAY
    if (table.game and not alone) or now < table.touched_at + patience:
        raise ChannelBusy("channel-busy", game=table.id)
    return replace(table, parked=True) if table.game else abandon(table, "expired")


def forget(table: Table, user_id: int) -> Table:
    """Take a person out of the game if they are in it, and their id and name off it.

    Whoever could not have come back before still cannot.
    """
    was_here = table.has_seen(user_id)
    if table.is_open and table.mode.real_dice:
        table = guests.remove(table, user_id, guests_too=True)
    elif table.is_open and table.seat_of(user_id) in table.people:
        table = depart(table, [table.active_seat(user_id)])
    table, seat = _uninvited(table, user_id), table.seat_of(user_id)
    if table.is_open and (seat is not None or user_id in table.barred):
        others = (other for other in table.barred if other != user_id)
        table = replace(table, barred=(*others, _hashed(table, user_id)))
    if not table.has_seen(user_id) and not (was_here and table.mode.real_dice):
        return table
    if not table.guild_id:  # The id of a DM's channel is as good as its person's.
        table = replace(table, channel_id=0)
    nobody = partial(replace, user_id=None, guest_of=None, name="", novice=False, language=None)
    players = tuple(nobody(each) if each.owner == user_id else each for each in table.players)
    scribes = tuple(each for each in table.scribes if each.user_id != user_id)
    return replace(table, players=players, scribes=scribes)


def expel(table: Table, user_id: int) -> Table:
    """Take a banned member out with no result, full card or not, so that a ban makes no win.

    Their daily game holds nobody up and is their only attempt, so it waits for the ban's end.
    """
    table, seat = _uninvited(table, user_id), table.seat_of(user_id)
    if table.is_open and table.mode.real_dice:
        return guests.remove(table, user_id, guests_too=True)
    if not table.is_open or table.mode.all_day or seat is None or seat not in table.people:
        return table
    return depart(_take_out(table, {seat: "excused"}), []) if table.game else depart(table, [seat])


def is_ahead(table: Table, seat: int, rival: int) -> bool:
    """Whether a seat has more points than a rival, after as many turns."""
    return _lead(table.begun(), seat, rival) > 0


def _uninvited(table: Table, user_id: int) -> Table:
    if table.reserved and table.reserved.user_id == user_id:
        table = replace(abandon(table, "withdrawn") if table.is_open else table, reserved=None)
    if user_id not in table.invited:
        return table
    return replace(table, invited=tuple(other for other in table.invited if other != user_id))


def _hashed(table: Table, user_id: int) -> int:
    """What stands for an id in `barred`. The seed is secret for as long as that list is kept."""
    return int.from_bytes(hmac.digest(table.seed, f"barred:{user_id}".encode(), "sha256")[:7])


def _end_deserted(table: Table) -> Table:
    """End a game that has no person left in it."""
    placed = [player for player in table.players if player.exit != "excused"]
    if len(placed) <= 1 or all(player.level for player in placed):
        return abandon(table, "empty")
    return replace(table, phase="finished") if _is_earned(table) else abandon(table, "unearned")


def _is_earned(table: Table) -> bool:
    """Whether a game that everyone has left was played far enough to count.

    Between people, its winner must have half a card, or with no winner anyone.
    """
    exits = [(seat, player.exit) for seat, player in enumerate(table.players)]
    winners = [seat for seat, exit_ in exits if exit_ == "retired"]
    seats = winners or [seat for seat, exit_ in exits if exit_ == "forfeit"]
    alone = not winners and len(seats) == 1
    return alone or any(not table.short_of_half(seat) for seat in seats)


def _count_votes(table: Table) -> Table:
    """End the game if all who are left have voted to. A lone voter's wish was about the others."""
    if table.end_voters != table.people:
        return table
    if len(table.people) > 1:
        return abandon(table, "ended")
    return table.with_player(table.people[0], end_vote=None)


def _chat_gives_way_at(table: Table) -> float:
    """When a new game may close a chat's idle table of several people, which no clock ends."""
    if table.game is None:
        return table.touched_at + timing.LOBBY_IDLE
    # A nudge counts, or whoever is losing could close the game before their notice is up.
    since = max(table.touched_at, table.timer.started_at)
    return since + (timing.SOLO_IDLE if table.decided else timing.CHAT_IDLE)


def _cost_of_going(table: Table, seat: int, excused: bool) -> Exit:
    if not table.has_played(seat):
        return "excused"
    if table.decided:
        return "retired"
    return "excused" if excused or table.is_early else "forfeit"


def _take_out(table: Table, exits: Mapping[int, Exit]) -> Table:
    for seat, exit_ in exits.items():
        game = table.begun()
        table = replace(table, game=game if game.over else game.leave(seat))
        table = table.with_player(seat, exit=exit_)
    return table


def _has_lost(table: Table, seat: int) -> bool:
    """Whether a seat has forfeited, and there is a person for that to be a loss to."""
    people = (n for n, p in enumerate(table.players) if not p.level and p.exit != "excused")
    rivals = [other for other in people if other != seat and table.has_played(other)]
    return table.players[seat].exit == "forfeit" and bool(rivals) and table.phase != "abandoned"


def _has_a_stake(table: Table, seat: int) -> bool:
    """Whether a seat would gain from a game with no result: it is behind, or a card is full."""
    game, exit_ = table.game, table.players[seat].exit
    if game is None or table.is_early or exit_:
        return exit_ == "forfeit"
    return any(_lead(game, seat, each) < 0 or table.has_full_card(each) for each in table.people)


def _lead(game: Game, seat: int, rival: int) -> int:
    """How far a seat is ahead, leaving out a box that it has only for moving earlier."""
    if game.simultaneous:
        return game.revealed_total(seat) - game.revealed_total(rival)
    card, last = game.seats[seat].card, game.seats[seat].last
    if last and len(card.boxes) > len(game.seats[rival].card.boxes):
        card = card.erase(last.box, last.extra)
    return game.rules.total(card) - game.total(rival)


def _require_lobby_host(table: Table, user_id: int, *, or_anyone: bool = False) -> None:
    table.require_member(user_id)
    if table.phase != "lobby":
        raise Outdated("already-begun")
    if user_id != table.members[0].user_id and not or_anyone:
        raise Refusal("host-only")
