"""Plain searches for a payoff on the final total, which share no code with the solver."""

from collections import Counter
from functools import cache
from itertools import combinations, product


@cache
def throws(count):
    ways = Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=count))
    return [(faces, number / 6**count) for faces, number in ways.items()]


@cache
def holds(locked, free):
    """The faces of every hold, with all five first."""
    parts = (part for size in range(len(free), -1, -1) for part in combinations(free, size))
    return list(dict.fromkeys(tuple(sorted(locked + part)) for part in parts))


@cache
def rolls(keep, locked_holds):
    """For each throw of the other dice: its chance, the hand, and the holds that may follow."""
    found = []
    for faces, chance in throws(5 - len(keep)):
        hand = tuple(sorted(keep + faces))
        found.append((chance, hand, holds(keep, faces) if locked_holds else holds((), hand)))
    return found


def turn_search(rules, worth):
    """Given each hand's worth, a function for the worth of a keep with some rolls left."""

    @cache
    def after(keep, rolls_left):
        if len(keep) == 5:
            return worth(keep)
        return sum(
            chance * (best(tuple(choices), rolls_left - 1) if rolls_left > 1 else after(hand, 0))
            for chance, hand, choices in rolls(keep, rules.locked_holds and rolls_left < 3)
        )

    @cache
    def best(choices, rolls_left):
        return max(after(keep, rolls_left) for keep in choices)

    return after


def fills(rules, card, hand):
    options, extra = rules.options(card, hand), rules.extra(card, hand)
    return {box: card.fill(box, points, extra) for box, points in options.items()}


class PayoffSearch:
    """Expectimax to the end of a card."""

    def __init__(self, rules, payoff):
        self.rules, self.payoff = rules, payoff
        self.turn = cache(self.turn)

    def turn(self, card):
        return turn_search(self.rules, lambda hand: max(self.boxes(card, hand).values()))

    def start(self, card):
        full = len(card.boxes) == self.rules.rounds
        return self.payoff(self.rules.total(card)) if full else self.turn(card)((), 3)

    def boxes(self, card, hand):
        return {box: self.start(after) for box, after in fills(self.rules, card, hand).items()}

    def values(self, card, turn):
        locked = tuple(turn.dice[at] for at in turn.locked)
        free = tuple(face for at, face in enumerate(turn.dice) if at not in turn.locked)
        keeps = holds(locked, free)[1:] if turn.rolls_left else ()
        rolled = {keep: self.turn(card)(keep, turn.rolls_left) for keep in keeps}
        return self.boxes(card, turn.dice) | rolled


def last_round(rules, cards):
    """Each seat's chance, trying every final total of every seat in turn."""

    @cache
    def final(seat, hand):
        [card] = fills(rules, cards[seat], hand).values()
        return rules.total(card)

    @cache
    def chances(totals):
        seat = len(totals)
        if seat == len(cards):
            share = 1 if totals.count(max(totals)) == 1 else 0.5
            return [share * (total == max(totals)) for total in totals]
        if len(cards[seat].boxes) == rules.rounds:
            return chances((*totals, rules.total(cards[seat])))
        own = turn_search(rules, lambda hand: chances((*totals, final(seat, hand)))[seat])
        points = turn_search(rules, lambda hand: final(seat, hand))
        kept = Counter({(): 1})
        for left in (2, 1, 0):
            before, kept = kept, Counter()
            liking = cache(lambda k, n=left: (round(own(k, n), 11), round(points(k, n), 9)))
            for keep, odds in before.items():
                if len(keep) == 5:
                    kept[keep] += odds
                    continue
                for chance, hand, choices in rolls(keep, rules.locked_holds and left < 2):
                    kept[max(choices, key=liking) if left else hand] += odds * chance
        ends = [(odds, chances((*totals, final(seat, hand)))) for hand, odds in kept.items()]
        return [sum(odds * end[each] for odds, end in ends) for each in range(len(cards))]

    return chances(())
