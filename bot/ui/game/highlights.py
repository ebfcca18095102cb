"""A line for each big moment."""

from functools import lru_cache

from bot.engine.card import Card
from bot.engine.game import Game
from bot.engine.rules import RuleSet
from bot.services.game import placing
from bot.services.game.table import STRIKES_TO_GO
from bot.ui.game.scene import Scene
from bot.ui.text.boxes import box_name

_WORDINGS = 3
_LATE_ROUNDS = 4


def last_chance(scene: Scene, seat: int) -> str | None:
    """The warning for a player whom one more timeout would put out."""
    table, player = scene.table, scene.table.players[seat]
    at_risk = player.strikes == STRIKES_TO_GO - 1 and not (player.exit or table.has_full_card(seat))
    return scene.words("last-chance") if at_risk and table.timer.deadline else None


def five_rolled(scene: Scene, seat: int) -> str | None:
    """The cheer for dice that are all alike, unless no box would pay for it."""
    game = scene.game
    card, dice = game.seats[seat].card, game.seats[seat].turn.dice
    if len(set(dice)) != 1:
        return None
    if extra := game.rules.extra(card, dice):
        return scene.words("moment-five-again", points=extra)
    if any(game.rules.options(card, dice).values()):
        return scene.words(f"moment-five-{_wording(scene, seat)}")
    return None


def five_scored(scene: Scene, seat: int) -> str | None:
    """The cheer for a seat's last box, if dice that were all alike paid there."""
    if (last := scene.game.seats[seat].last) is None:
        return None
    if last.extra:
        key = "extra"
    elif last.points and scene.game.rules.was_five(last.turn.dice, last.box, last.points):
        key = "scored-five"
    else:
        return None
    name = scene.short_name(seat)
    return scene.words(f"moment-{key}-{_wording(scene, seat)}", name=name, points=last.extra)


def about_the_joker(scene: Scene, seat: int) -> str | None:
    """Where a joker must go."""
    words, game = scene.words, scene.game
    card, dice = game.seats[seat].card, game.seats[seat].turn.dice
    if not game.rules.is_joker(card, dice):
        return None
    if game.rules.free_joker:
        return words("joker-free")
    first = next(box for box in game.rules.boxes if box.key in game.options(seat))
    where = "own" if first.face == dice[0] else "upper" if first.face else "lower"
    return words(f"joker-{where}", box=box_name(first.key, words))


def about_scores(scene: Scene, seats: list[int], *, warn: bool = False) -> list[str]:
    """What these seats' last boxes brought: a timeout, a +100, five of a kind, the bonus.

    With `warn`, a timeout is followed by any `last_chance`.
    """
    words, game, lines = scene.words, scene.game, []
    for seat in seats:
        card, last = game.seats[seat].card, game.seats[seat].last
        if last is None:
            continue
        name, wording = scene.short_name(seat), _wording(scene, seat)
        if last.timeout:
            warning = last_chance(scene, seat) if warn else None
            lines.append("\n".join(filter(None, [words("moment-timeout", name=name), warning])))
        if cheer := five_scored(scene, seat):
            lines.append(cheer)
        if game.rules.bonus(card) and not game.rules.bonus(_card_before(game, seat)):
            lines.append(words(f"moment-bonus-{wording}", name=name, points=game.rules.upper_bonus))
    return lines


def about_the_lead(scene: Scene, scorers: list[int]) -> list[str]:
    """A new leader in the last rounds, now that these seats have scored."""
    game = scene.game
    if game.round <= game.rules.rounds - _LATE_ROUNDS + 1:
        return []
    now = {number: game.total(number) for number, seat in enumerate(game.seats) if seat.playing}
    before = now | {s: game.rules.total(_card_before(game, s)) for s in scorers if s in now}
    leader = _leader(now)
    if leader is None or leader == _leader(before):
        return []
    return [scene.words(f"moment-lead-{_wording(scene, leader)}", name=scene.short_name(leader))]


def about_the_last_turn(scene: Scene, seat: int) -> list[str]:
    """What a seat's last box has to pay, if that can still change who wins."""
    table, game = scene.table, scene.game
    if len(game.seats[seat].card.boxes) != game.rules.rounds - 1:
        return []
    shown = [other for other, each in enumerate(game.seats) if other != seat and each.playing]
    rivals = [other for other in placing.contenders(table) if other in shown]
    if not rivals or not table.players[seat].may_win:
        return []
    # Between people a computer takes no win, but its total is on the board, so what is said has to
    # be true with it and without it.
    claim = _last_turn_against(scene, seat, rivals)
    return [claim] if claim and claim == _last_turn_against(scene, seat, shown) else []


def _last_turn_against(scene: Scene, seat: int, rivals: list[int]) -> str | None:
    game = scene.game
    card, rules = game.seats[seat].card, game.rules
    behind, gains = max(map(game.total, rivals)) - game.total(seat), gains_of(rules, card)
    to_come = [s for s in rivals if len(game.seats[s].card.boxes) < rules.rounds]
    reach = max(
        (game.total(s) + max(gains_of(rules, game.seats[s].card)) for s in to_come), default=0
    )
    threat = reach - game.total(seat)
    if max(gains) == behind > min(gains):
        aim, gain = "tie", behind
    elif min(gains) <= behind:
        aim, gain = "lead" if threat > behind else "win", behind + 1
    else:
        aim, gain = "be-safe", threat + 1
    if not min(gains) < gain <= max(gains):
        return None
    return needs(scene, seat, aim, gain)


def needs(scene: Scene, seat: int, aim: str, gain: int) -> str:
    """The line that says what a seat's last box has to pay, for its total to grow by `gain`."""
    gains = gains_of(scene.game.rules, scene.game.seats[seat].card)
    # A box that brings the bonus with it needs fewer points than the gap.
    points = min(gain, *(shown for each, shown in gains.items() if each >= gain))
    return scene.words(f"moment-needs-to-{aim}", name=scene.short_name(seat), points=points)


@lru_cache(maxsize=256)
def gains_of(rules: RuleSet, card: Card) -> dict[int, int]:
    """Maps each amount that a turn can add to the total to that amount less any upper bonus."""
    # Of the points on a card, only those for five of a kind decide what dice can pay.
    blank = {box: points * (box == rules.top_box) for box, points in card.boxes.items()}
    total = rules.total(card)
    return {
        rules.total(card.fill(box, points, extra)) - total: points + extra
        for box, points, extra in _ways_to_score(rules, Card(blank))
    }


@lru_cache(maxsize=256)
def _ways_to_score(rules: RuleSet, card: Card) -> set[tuple[str, int, int]]:
    hands = rules.hands
    return {(*way, rules.extra(card, h)) for h in hands for way in rules.options(card, h).items()}


def _card_before(game: Game, seat: int) -> Card:
    card, last = game.seats[seat].card, game.seats[seat].last
    return card.erase(last.box, last.extra) if last else card


def _leader(totals: dict[int, int]) -> int | None:
    best = max(totals.values())
    leaders = [seat for seat, total in totals.items() if total == best]
    return leaders[0] if len(leaders) == 1 else None


def _wording(scene: Scene, seat: int) -> int:
    """Which of a message's wordings to use. It depends only on the game, so a redraw keeps it."""
    filled = len(scene.game.seats[seat].card.boxes)
    return 1 + (sum(scene.table.id.encode()) + seat + filled) % _WORDINGS
