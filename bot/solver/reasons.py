"""Why the best option is best, as numbers that a page can put into words."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from typing import Literal

import numpy as np

from bot.engine.boxes import FIVE_OF_A_KIND, UPPER
from bot.engine.card import Card
from bot.engine.dice import FACES, Dice
from bot.engine.turn import Turn
from bot.solver._odds import Ending, Endings
from bot.solver.keeps import Values, keeps
from bot.solver.solver import Action, Option, Solver
from bot.solver.winning import Chances, best_action

TIE = 0.05
"""Options closer than this count as equal, since the gap would be shown as 0.0."""

_SURE = 1 - 1e-9
# Aims are ranked by their chance times how far they lift the final total. Without this cap on the
# lift, a remote five of a kind would be the reason for every pair.
_MOST_LIFT = 8
_REMOTE = 0.01


@dataclass(frozen=True)
class Aim:
    """A box that a keep goes for, and the chance of ending the turn there under best play."""

    box: str
    """The box's key. Once it is filled, `five_of_a_kind` means a further one, in any box."""
    chance: float
    least: int = 0
    """The fewest points that count, or 0 if any do."""
    rival: float | None = None
    """The same chance after the keep that this one is compared with."""
    extra: int = 0
    """The extra bonus that a further five of a kind would earn."""
    joker: bool = False
    """Whether a further five of a kind would be a joker."""


@dataclass(frozen=True)
class Trade:
    """Why a box beats another option: its lead, split into points `now` and points `later`."""

    now: float
    later: float
    rival: str | None
    """The other box, or `None` for rolling on."""
    cause: Literal["earns", "bonus", "spares", "saves", "rolls"] | None = None
    """The main reason for the lead, if there is one.

    `earns`: the box earns the upper bonus now. `bonus`: most of `later` comes from its points
    toward that bonus. `spares`: most comes from sparing the other box a score that would hurt the
    bonus. `saves`: the lead comes from leaving the other box open. `rolls`: rolling on would be
    better, but for the rolls that stopping saves.
    """
    rolls: int = 0
    rolls_worth: float = 0
    """With the cause `rolls`: how many are saved, and what they add to later turns."""


@dataclass(frozen=True)
class Win:
    """Why an option that is not the best for points is best: its chance to win the game."""

    chance: float
    for_points: float
    """The chance after the option that is best for points."""


@dataclass(frozen=True)
class Advice:
    """The best option and its reason: `aims` for a keep, `trade` for a box, or else `win`."""

    best: Option
    chosen: Option | None = None
    aims: tuple[Aim, ...] = ()
    otherwise: str | None = None
    """The box that gets points whenever the first aim is missed."""
    trade: Trade | None = None
    win: Win | None = None

    @property
    def cost(self) -> float:
        """What the chosen option gave away."""
        return self.best.expected - self.chosen.expected if self.chosen else 0.0


def advise(
    solver: Solver,
    card: Card,
    turn: Turn,
    action: Action | None = None,
    chances: Chances | None = None,
) -> Advice:
    """Explain the best option, against the action taken if that was worse.

    With `chances` the win comes before points, as in `best_action`.
    """
    ranked = solver.rank(card, turn)
    chosen = next((each for each in ranked if each.action == action), None)
    if action is not None and chosen is None:
        raise ValueError(f"{action} is not open to these dice")
    aim = best_action({each.action: each.expected for each in ranked}, chances, action)
    if chances and aim != ranked[0].action:
        best = next(each for each in ranked if each.action == aim)
        return Advice(best, chosen, win=Win(chances[aim], chances[ranked[0].action]))
    tie = max(TIE, solver.error)
    worse = [each for each in ranked if ranked[0].expected - each.expected >= tie]
    rival = chosen if chosen in worse else None
    best = ranked[0] if rival else chosen or ranked[0]
    position = _Position(solver, card, turn)
    if best.keep is not None:
        aims, otherwise = position.aims(best.keep, rival)
        return Advice(best, chosen, aims, otherwise)
    return Advice(best, chosen, trade=position.why_box(best, [rival] if rival else worse))


@dataclass
class _Position:
    solver: Solver
    card: Card
    turn: Turn

    def aims(self, keep: Dice, rival: Option | None) -> tuple[tuple[Aim, ...], str | None]:
        """The keep's one or two aims, and the box that scores if the first is missed."""
        aims = self._ranked_aims(keep, rival)
        if not aims:
            return (), None
        first, *rest = map(self._with_prize, aims)
        if otherwise := self._fallback(keep, first):
            return (first,), otherwise
        rest = [aim for aim in rest if aim.chance >= _REMOTE]
        return (first,) if first.chance > _SURE else (first, *rest[:1]), None

    def _ranked_aims(self, keep: Dice, rival: Option | None) -> list[Aim]:
        """All of a keep's aims, most telling first."""
        endings = self._endings
        chances = endings.chances(keep)
        others = None if rival is None or rival.keep is None else endings.chances(rival.keep)
        fair = max(_modest(endings.worth.ravel(), chances.ravel()), rival.expected if rival else 0)
        lift = np.clip(endings.worth - fair - TIE, 0, _MOST_LIFT)
        # The upper box of a face that is thrown away is filled by accident, unless no die is kept
        # by choice.
        by_choice = len(keep) > len(self.turn.locked)
        unkept = [box.key for box in UPPER if by_choice and box.face not in keep]

        def telling(lift: Values, others: Values | None = None) -> list[Aim]:
            return [aim for aim in self._telling(chances, lift, others) if aim.box not in unkept]

        aims = telling(lift, others)[:1] if others is not None else []
        aims += (aim for aim in telling(lift) if not aims or aim.box != aims[0].box)
        # Where only such accidents lift the total, the dice are kept for the likeliest other box.
        return aims or telling(np.ones_like(lift))[:1]

    def _fallback(self, keep: Dice, aim: Aim) -> str | None:
        """The other box in which every miss of this aim ends with points, if there is one."""
        endings, possible = self._endings, self._endings.chances(keep) > 0
        if aim.box == FIVE_OF_A_KIND.key:
            possible[:, self._further_fives] = False
        missed = {
            box if points else None
            for box, points in (endings.endings[row] for row in np.unique(endings.rows[possible]))
            if box != aim.box or points < max(aim.least, 1)
        }
        return missed.pop() if len(missed) == 1 and aim.box not in missed else None

    def why_box(self, best: Option, worse: list[Option]) -> Trade | None:
        """A box's lead over the most tempting of some worse options, which come best first."""
        if not worse:
            return None
        rolling_on = next((each for each in worse if each.keep is not None), None)
        if rolling_on and (thrift := self._thrift(best, rolling_on)):
            return thrift
        richest = max(worse, key=lambda option: option.points)
        return self._trade(best, richest if richest.points > best.points else worse[0])

    def _thrift(self, best: Option, rival: Option) -> Trade | None:
        """A box's lead over rolling on, if it is owed to the rolls that it saves."""
        if rival.keep is None or not self.solver.rules.saves_rolls:
            return None
        rolls = self.turn.rolls_left
        worth = best.expected - self.solver.expected(self.card.fill(best.box or "", best.points))
        ahead = worth - np.vdot(self._endings.chances(rival.keep), self._endings.for_rolls)
        if ahead <= best.expected - rival.expected:
            return None
        return replace(self._trade(best, rival), cause="rolls", rolls=rolls, rolls_worth=worth)

    def _trade(self, best: Option, rival: Option) -> Trade:
        """Split a box's lead into this turn's points and the later ones."""
        now = self._gain(best) - self._gain(rival)
        later = best.expected - rival.expected - now
        if rival.box is None:
            return Trade(now, later, None)
        if now > 0 and self._bonus_earned(best) and not self._bonus_earned(rival):
            return Trade(now, later, rival.box, "earns")
        if later <= max(now, 0):
            return Trade(now, later, rival.box)
        gained, spared = self._ahead_for_bonus(best), -self._ahead_for_bonus(rival)
        if 2 * (gained + spared) <= later:
            return Trade(now, later, rival.box, "saves")
        return Trade(now, later, rival.box, "bonus" if gained > spared else "spares")

    @cached_property
    def _endings(self) -> Endings:
        return Endings(self.solver, self.card, self.turn.rolls_left)

    @cached_property
    def _further_fives(self) -> list[int]:
        """The hands of five of a kind, if they now earn an extra bonus or a joker's fixed price."""
        rules, card = self.solver.rules, self.card
        fives = rules.fives
        joker = rules.is_joker(card, fives[0]) and any(box.fixed for box in rules.open_boxes(card))
        pays = joker or rules.extra(card, fives[0])
        return [keeps(rules.dice)[each] for each in fives] if pays else []

    def _with_prize(self, aim: Aim) -> Aim:
        """The aim, saying what it would bring if it is a further five of a kind."""
        if aim.box not in self.card.boxes:
            return aim
        extra = self.solver.rules.extra(self.card, self.solver.rules.fives[0])
        return replace(aim, extra=extra, joker=self.solver.rules.has_joker)

    def _telling(self, chances: Values, lift: Values, others: Values | None) -> list[Aim]:
        """One aim for each box, ranked by chance times lift.

        With `others`, the chances after a rival keep, only the gain over those chances counts.
        """
        theirs = np.zeros_like(chances) if others is None else others
        columns = np.stack([chances, theirs, (chances - theirs) * lift], -1)
        # A further five of a kind counts in its box's odds, but is an aim of its own.
        so_far = {FIVE_OF_A_KIND.key: columns[:, self._further_fives].sum((0, 1))}
        columns[:, self._further_fives, -1] = 0
        rows, endings = self._endings.rows.ravel(), self._endings.endings
        by_row = np.column_stack([np.bincount(rows, each) for each in columns.reshape(-1, 3).T])
        sums = {endings[row]: each for row, each in enumerate(by_row) if each[0] or each[1]}
        if self._further_fives:
            sums[Ending(FIVE_OF_A_KIND.key, 1)] = np.zeros(3)
        paying = sorted((ending for ending in sums if ending.points), reverse=True)
        lowest = dict(paying) | {box.key: 0 for box in UPPER}
        found: dict[str, tuple[float, Aim]] = {}
        for box, points in paying:
            so_far[box] = so_far.get(box, 0) + sums[Ending(box, points)]
            chance, rival, edge = so_far[box].tolist()
            shows = others is None or round(100 * chance) > round(100 * rival)
            if shows and edge > found.get(box, (0,))[0]:
                least = 0 if points == lowest[box] else points
                found[box] = edge, Aim(box, chance, least, None if others is None else rival)
        return [aim for _, aim in sorted(found.values(), key=lambda pair: -pair[0])]

    def _gain(self, option: Option) -> float:
        """The points that this turn adds to the total, or adds on average."""
        if option.keep is not None:
            return float(np.vdot(self._endings.chances(option.keep), self._endings.gains))
        extra = self.solver.rules.extra(self.card, self.turn.dice)
        return option.points + extra + self._bonus_earned(option)

    def _bonus_earned(self, option: Option) -> int:
        filled = self.card.fill(option.box or "", option.points)
        return self.solver.rules.bonus(filled) - self.solver.rules.bonus(self.card)

    def _ahead_for_bonus(self, option: Option) -> float:
        """How much this score is worth in later turns, compared with a par score in its box.

        The difference can come only from the upper bonus.
        """
        box = next(box for box in self.solver.rules.boxes if box.key == option.box)
        if not box.face or not self.solver.rules.upper_bonus:
            return 0.0
        par = box.face * ceil(self.solver.rules.bonus_threshold / sum(FACES))
        actual, at_par = (self.card.fill(box.key, points) for points in (option.points, par))
        saved = self.turn.rolls_left if self.solver.rules.saves_rolls else 0
        ahead = self.solver.expected(actual, saved) - self.solver.expected(at_par, saved)
        return ahead - option.points + par


def _modest(worth: Values, chances: Values) -> float:
    """The worth of a modest end to the turn: midway between the mean and the lower quartile."""
    order = worth.argsort()
    quartile = worth[order[chances[order].cumsum().searchsorted(0.25)]]
    return float(quartile + chances @ worth) / 2
