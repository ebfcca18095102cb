"""The rules written out a second time, sharing nothing with the engine."""

from collections import Counter

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
BONUS = {"classic": 35, "polish": 35, "hungarian": 35, "yatzy": 50, "yacht": 0}


class Tally:
    """One player's card, kept with a pencil."""

    def __init__(self, rules):
        self.rules = rules
        self.boxes = {}
        self.hundreds = 0

    def offers(self, dice):
        points = _points(self.rules, dice)
        empty = {box: value for box, value in points.items() if box not in self.boxes}
        if self.rules != "classic" or len(set(dice)) > 1 or "five_of_a_kind" in empty:
            return empty
        if (own := UPPER[dice[0] - 1]) in empty:
            return {own: sum(dice)}
        full = {"full_house": 25, "small_straight": 30, "large_straight": 40}
        return {box: full.get(box, empty[box]) for box in empty if box not in UPPER} or empty

    def fill(self, box, dice):
        further = len(set(dice)) == 1 and self.boxes.get("five_of_a_kind") == 50
        self.hundreds += 100 * (further and self.rules in ("classic", "polish"))
        self.boxes[box] = self.offers(dice)[box]

    @property
    def upper(self):
        return sum(self.boxes.get(box, 0) for box in UPPER)

    @property
    def total(self):
        return sum(self.boxes.values()) + BONUS[self.rules] * (self.upper >= 63) + self.hundreds


def _points(rules, dice):
    counts, total, hand = Counter(dice), sum(dice), "".join(map(str, sorted(set(dice))))
    [(commonest, most)] = counts.most_common(1)
    house = sorted(counts.values()) == [2, 3]
    points = {box: face * counts[face] for face, box in enumerate(UPPER, 1)}
    points |= {"chance": total, "five_of_a_kind": 50 * (most == 5)}
    if rules not in ("yatzy", "yacht"):
        return points | {
            "three_of_a_kind": total * (most >= 3),
            "four_of_a_kind": total * (most >= 4),
            "full_house": 25 * house,
            "small_straight": 30 * any(run in hand for run in ("1234", "2345", "3456")),
            "large_straight": 40 * (hand in ("12345", "23456")),
        }
    points |= {
        "four_of_a_kind": 4 * commonest * (most >= 4),
        "full_house": total * house,
        "small_straight": (15 if rules == "yatzy" else 30) * (hand == "12345"),
        "large_straight": (20 if rules == "yatzy" else 30) * (hand == "23456"),
    }
    if rules == "yacht":
        return points
    pairs = [face for face, count in counts.items() if count >= 2]
    return points | {
        "one_pair": 2 * max(pairs, default=0),
        "two_pairs": 2 * sum(pairs) * (len(pairs) == 2),
        "three_of_a_kind": 3 * commonest * (most >= 3),
    }
