"""Sitting down and getting up: the lobby, latecomers, leaving, kicking and ending."""

import hmac
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bot.engine.errors import Outdated, Refusal
from bot.engine.rulesets import house_rules_for, with_house
from bot.services.game import timing
from bot.services.game.exits import abandon, close
from bot.services.game.table import Player, Table

# `Mode.turn_number` has two digits for a seat.
_MOST_SEATS = 100


class ChannelBusy(Refusal):
    """Another game has the channel."""


def join(table: Table, player: Player) -> Table:
    """Seat a player in the lobby, or last in the first round."""
    _require_may_join(table, player)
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
    return replace(table, scribes=tuple(scribes.values()))


def add_computer(table: Table, user_id: int, level: str) -> Table:
    """The host seats a computer."""
    _require_lobby_host(table, user_id)
    computer = Player(None, level=level)
    table.mode.check_players([computer])
    return join(table, computer)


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
    return replace(table.mode.deal(table, nonce, before), phase="playing")


def leave(table: Table, user_id: int) -> Table:
    """Take a person out at their own wish. One whose card is full has to wait for the result."""
    table.require_member(user_id)
    if table.is_challenge:
        return abandon(table, "withdrawn")
    seat = table.seat_of(user_id)
    if seat in table.people and table.has_full_card(seat) and not table.decided:
        raise Refusal("card-full")
    return table.mode.remove(table, user_id)


def kick(table: Table, by_id: int, target_id: int, *, moderator: bool) -> Table:
    """Remove someone else."""
    table.require_open()
    return table.mode.kick(table, by_id, target_id, moderator)


def end(table: Table, user_id: int, *, moderator: bool) -> Table:
    """End the game, or ask to."""
    table.require_open()
    return table.mode.end(table, user_id, moderator)


def expel(table: Table, user_id: int) -> Table:
    """Take a banned member out, and off the list of those whom the lobby calls."""
    table = _uninvited(table, user_id)
    stays = not table.is_open or table.mode.keeps_banned
    return table if stays else table.mode.expel(table, user_id)


def yield_channel(table: Table, now: float) -> Table:
    """An idle table makes way for a new game: a lobby closes, a solo game goes private."""
    if table.game and table.mode.parks_after:
        if now < table.touched_at + table.mode.parks_after:
            raise ChannelBusy("channel-busy", game=table.id)
        return replace(table, parked=True)
    if table.reserved and now < table.touched_at + timing.LOBBY_IDLE:
        raise ChannelBusy("channel-busy", game=table.id)
    alone = table.mode.headcount(table) <= 1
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
    if table.is_open:
        table = table.mode.forget(table, user_id)
    table = table.mode.unname(table, user_id)
    table, seat = _uninvited(table, user_id), table.seat_of(user_id)
    if table.is_open and (seat is not None or user_id in table.barred):
        others = (other for other in table.barred if other != user_id)
        table = replace(table, barred=(*others, _hashed(table, user_id)))
    if not table.has_seen(user_id):
        return table
    if not table.guild_id:  # The id of a DM's channel is as good as its person's.
        table = replace(table, channel_id=0)
    nobody = partial(replace, user_id=None, guest_of=None, name="", novice=False, language=None)
    players = tuple(nobody(each) if each.owner == user_id else each for each in table.players)
    scribes = tuple(each for each in table.scribes if each.user_id != user_id)
    return replace(table, players=players, scribes=scribes)


def _require_may_join(table: Table, player: Player) -> None:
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


def _uninvited(table: Table, user_id: int) -> Table:
    if table.reserved and table.reserved.user_id == user_id:
        table = replace(abandon(table, "withdrawn") if table.is_open else table, reserved=None)
    if user_id not in table.invited:
        return table
    return replace(table, invited=tuple(other for other in table.invited if other != user_id))


def _hashed(table: Table, user_id: int) -> int:
    """What stands for an id in `barred`. The seed is secret for as long as that list is kept."""
    return int.from_bytes(hmac.digest(table.seed, f"barred:{user_id}".encode(), "sha256")[:7])


def _chat_gives_way_at(table: Table) -> float:
    """When a new game may close a chat's idle table of several people, which no clock ends."""
    if table.game is None:
        return table.touched_at + timing.LOBBY_IDLE
    # A nudge counts, or whoever is losing could close the game before their notice is up.
    since = max(table.touched_at, table.timer.started_at)
    return since + (timing.SOLO_IDLE if table.decided else timing.CHAT_IDLE)


def _require_lobby_host(table: Table, user_id: int, *, or_anyone: bool = False) -> None:
    table.require_member(user_id)
    if table.phase != "lobby":
        raise Outdated("already-begun")
    if user_id != table.host_id and not or_anyone:
        raise Refusal("host-only")
