"""The text above a public board, and whom a call pings."""

from bot.services.game import timing
from bot.services.game.table import Table
from bot.ui.game.highlights import last_chance
from bot.ui.game.scene import Scene
from bot.ui.transport.page import mentions_of


def called_people(table: Table) -> list[int]:
    """The ids of the people whom a new board pings."""
    if table.phase == "lobby":
        return list(table.invited)
    if not table.is_open:
        return table.user_ids(timing.pinged_at_the_end(table))
    return table.user_ids([*table.mode.called_seats(table), *_just_timed_out(table)])


def invitation(scene: Scene) -> str | None:
    """The mention of the invited people who have not sat down yet."""
    table = scene.table
    if not (guests := called_people(table)):
        return None
    key = "call-rematch" if table.rematch_of else "call-invited"
    key = "call-challenge" if table.reserved else key
    return scene.words(key, mentions=mentions_of(guests), name=scene.member_name(table.members[0]))


def ending_call(scene: Scene) -> str | None:
    """The mention of the players of a slow game that has ended."""
    mentions = mentions_of(called_people(scene.table))
    key = "call-ended" if scene.table.game or scene.table.reserved else "call-ask-again"
    return scene.words(key, mentions=mentions) if mentions else None


def call_line(scene: Scene) -> str | None:
    """The mention that calls players to their turn, and tells whoever has just timed out."""
    table, words = scene.table, scene.words
    seats, lines = table.mode.called_seats(table), []
    mentions = scene.mentions(seats)
    if gone := _timed_out(table):
        lines.append(words("call-timed-out", mentions=scene.mentions(gone)))
    if table.timer.warned and seats:
        key = "call-reminder" if table.venue.has_clock else "chat-nudged"
        lines.append(words(key, mentions=mentions))
    elif table.is_private and seats:
        lines.append(words("call-round", mentions=mentions))
    elif timing.call(table):
        lines.append(words("call-turn", mentions=mentions))
    if timing.call(table) % 2 and not table.is_private:
        # A roll ends a reminder. Both texts get two lines, as only one of them might wrap.
        lines[-1] = lines[-1].replace(f"{mentions}, ", f"{mentions},\n")
    if lines and seats and not table.is_private and (warning := last_chance(scene, seats[0])):
        lines.append(warning)
    return "\n".join(lines) or None


def _timed_out(table: Table) -> list[int]:
    """Those whom the last turn's timeout put out. This holds all through the next turn."""
    out = [seat for seat, player in enumerate(table.players) if player.timed_out and player.user_id]
    if not out or not table.movers:
        return []
    game = table.begun()
    if game.simultaneous:
        late = [seat for seat in out if len(game.seats[seat].card.boxes) == game.round - 1]
        return [] if table.timer.warned else late
    return [seat for seat in out if seat == game.last_scorer]


def _just_timed_out(table: Table) -> list[int]:
    """The same people, while that is news."""
    if table.timer.warned or not (out := _timed_out(table)):
        return []
    game = table.begun()
    return out if game.simultaneous or not game.seats[table.movers[0]].turn.dice else []
