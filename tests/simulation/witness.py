"""What the players did and saw, to be held against the move log."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from bot.i18n import words_in
from tests.simulation.boards import label_of

ALREADY_ACKNOWLEDGED = 40060


@dataclass(slots=True)
class Tap:
    """A tap on a control of a turn. `what` is a box key, positions of dice, or nothing."""

    id: int
    user_id: int
    moment: tuple[int, int, int]
    """The round, seat and roll that the control was for."""
    action: str
    what: str | None
    after: tuple["Tap | None", ...] = ()
    """Its person's taps at this instant that it may repeat; `None` for one that is no move."""
    answered: bool = False
    note: str | None = None


class Witness:
    def __init__(self, handled):
        self._handled = handled
        self._by_token = {}
        self._bursts = {}
        self.hasty = set()
        """The ids of taps that came at the same instant as an earlier one of their person's."""
        self.taps = defaultdict(list)
        self.shown = defaultdict(set)
        self.unchecked = set()
        # Each of these can also follow a move that was made, in place of its board.
        after_a_move = (
            "error-discord",
            "error-discord-saved",
            "error-not-playing",
            "error-day-closed",
        )
        words = words_in("en", "yahtzee")
        # So can the link that takes the place of a board whose match has moved to a new thread.
        self._moved = words("moved-to-thread", thread="<#0>").partition("<#")[0]
        self._no_verdict = set(map(words, after_a_move))

    def tapped(self, call):
        _, game_id, *parts = call.data["custom_id"].split(":")
        if parts[-1:] == ["take"]:
            parts[3:] = "score", parts[3]
        # The clock moves in steps, so a person's taps are either at one instant or far apart.
        at, burst = self._bursts.get(call.person, (0, ()))
        burst, tap = burst if at == call.id >> 22 else (), None
        follows_holds = "hold" in parts or parts[-1:] == ["roll"]
        earlier = tuple(t for t in burst if not (follows_holds and t and t.action == "hold"))
        if len(parts) > 3 and parts[3] in ("roll", "keep", "hold", "score", "undo"):
            what = next(iter(call.data.get("values", parts[4:])), None)
            tap = Tap(call.id, call.person.id, tuple(map(int, parts[:3])), parts[3], what, earlier)
            self.taps[game_id].append(tap)
            self._by_token[call.token] = tap
        if earlier:
            self.hasty.add(call.id)
        self._bursts[call.person] = call.id >> 22, (*burst, tap)

    def sent(self, request):
        """Take in a request of the bot's, whether or not Discord did."""
        body = request.body if isinstance(request.body, dict) else {}
        body = body.get("data") or body
        rows = [] if "title" in body else body.get("components") or []
        controls = (each for row in rows for each in row["components"])
        if holds := [each for each in controls if ":hold:" in each.get("custom_id", "")]:
            _, game_id, *moment = holds[0]["custom_id"].split(":")[:5]
            dice = "".join(label_of(die).strip("[]🔒–") for die in holds)
            self.shown[game_id].add((*map(int, moment), dice))
            self.unchecked.add(game_id)
        token = request.params.get("interaction_token") or request.params.get("webhook_token")
        if tap := self._by_token.get(token):
            if request.name == "callback":
                tap.answered |= request.status in (200, 204) or request.code == ALREADY_ACKNOWLEDGED
            # Small print is what a chat's old board shrinks to, and no refusal.
            if not (body.get("embeds") or (body.get("content") or "-# ").startswith("-# ")):
                tap.note = body["content"]

    def accepted(self, tap):
        """Whether the bot took a tap or refused it; `None` if its player cannot tell."""
        if not tap.answered or tap.id not in self._handled or tap.note in self._no_verdict:
            return None
        if tap.note is not None:
            return None if tap.note.startswith(self._moved) else False
        if self._is_bounce(tap):
            return False
        # Silence may mean that it was dropped, even after a refusal that redrew a board.
        return None if tap.after else True

    def _is_bounce(self, tap):
        """Whether it is a hold at the instant of a move that was certainly made."""
        return tap.action == "hold" and any(each and self.accepted(each) for each in tap.after)

    def check_shown(self, game_id, log):
        """Every roll that a board has shown is in the log, with the same dice."""
        logged = {(*moment[:2], moment[2] + 1, m.dice) for moment, m in _moments(log, "roll")}
        for seen in self.shown[game_id]:
            if seen[3] and seen not in logged:
                yield "lost", f"{game_id}: a board showed round, seat, roll and dice {seen}"

    def check_taps(self, table, log):
        """Each accepted tap made one move, each move took a tap, and no double tap made two."""
        sure, possible, keeps = Counter(), Counter(), defaultdict(list)
        instants, bounces = defaultdict(set), set()
        for tap in self.taps[table.id]:
            key, accepted = (tap.moment, tap.action, tap.what), self.accepted(tap)
            if tap.action == "keep":
                key = tap.moment, "roll", None
                keeps[tap.moment].append((tap.what, accepted))
            if tap.moment[0] > table.rules.rounds:
                continue  # Finish, which only lets the computers move.
            sure[key] += accepted is True
            if self._is_bounce(tap):
                bounces.add(key)
            own = table.players[tap.moment[1]].user_id in (tap.user_id, None)
            if own and accepted is not False:
                possible[key] += 1
                instants[key].add((tap.user_id, tap.id >> 22))
        made, held = Counter(), {}
        for moment, move in _moments(log, "roll", "score", "undo"):
            if move.timeout or table.players[move.seat].level:
                continue
            made[moment, move.action, move.box if move.action == "score" else None] += 1
            if move.action == "roll":
                before = held.get(moment[:2], "")
                held[moment[:2]] = move.held
                if any(accepted and kept != move.held for kept, accepted in keeps[moment]):
                    yield "lost", f"{table.id}: {keeps[moment]} at {moment} held {move.held!r}"
                if any(
                    kept == move.held and accepted is not False for kept, accepted in keeps[moment]
                ):
                    continue
                for die in "012345":
                    key, toggled = (moment, "hold", die), (die in before) != (die in move.held)
                    if sure[key] == possible[key] and sure[key] % 2 != toggled:
                        check = "twice" if key in bounces else "lost"
                        yield check, f"{table.id}: {sure[key]} of {key} held {move.held!r}"
        for key in {*sure, *made}:
            if key[1] != "hold" and made[key] < sure[key]:
                yield "lost", f"{table.id}: {key} accepted {sure[key]} times, made {made[key]}"
            if made[key] > possible[key]:
                yield "doubled", f"{table.id}: {key} tapped {possible[key]} times, made {made[key]}"
        yield from _check_double_taps(table, made, instants)


def _check_double_taps(table, made, instants):
    """Of the moves that only one person's taps at one instant can have made, there is one."""
    moves = defaultdict(list)
    for key, count in made.items():
        if len(instants[key]) == 1:
            moves[min(instants[key])] += [key] * count
    for keys in moves.values():
        if len(keys) > 1:
            yield "twice", f"{table.id}: one double tap made {keys}"


def _moments(log, *actions):
    """These kinds of move, each with the round, seat and roll of the control that makes it."""
    rolls = Counter()
    for move in log:
        turn = move.round, move.seat
        if move.action in actions:
            yield (*turn, 0 if move.action == "undo" else rolls[turn]), move
        rolls[turn] += move.action == "roll"
