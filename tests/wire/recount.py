"""The rules written out a second time, sharing nothing with the engine."""

from collections import Counter

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
BONUS = {"classic": 35, "polish": 35, "hungarian": 35, "german": 35, "yatzy": 50, "yacht": 0}
BONUS |= {"yacht_dice": 35, "maxi": 100}
_KINDS, _RUNS = ("three_of_a_kind", "four_of_a_kind"), ("small_straight", "large_straight")
_LOWER = {
    "yatzy": ("one_pair", "two_pairs", *_KINDS, *_RUNS, "full_house", "chance", "five_of_a_kind"),
    "yacht": ("full_house", "four_of_a_kind", *_RUNS, "chance", "five_of_a_kind"),
    "yacht_dice": ("chance", "four_of_a_kind", "full_house", *_RUNS, "five_of_a_kind"),
    "maxi": (
        *("one_pair", "two_pairs", "three_pairs", *_KINDS, "five_of_a_kind", *_RUNS),
        *("full_straight", "full_house", "castle", "tower", "chance", "six_of_a_kind"),
    ),
}
_THIRTEEN = (*_KINDS, "full_house", *_RUNS, "five_of_a_kind", "chance")


class Tally:
    """One player's card, kept with a pencil."""

    def __init__(self, rules):
        self.rules, *self.house = rules.split("+")
        self.locked = self.rules == "hungarian" or "locked" in self.house
        self.pays_extra = self.rules in ("classic", "polish") or "extra" in self.house
        self.boxes = {}
        self.hundreds = 0

    def offers(self, dice):
        points, five = _points(self.rules, dice), len(set(dice)) == 1
        if five and "full_five" in self.house:
            points["full_house"] = sum(dice) if self.rules in _LOWER else 25
        empty = {box: value for box, value in points.items() if box not in self.boxes}
        if "in_order" in self.house:
            box = (*UPPER, *_LOWER.get(self.rules, _THIRTEEN))[len(self.boxes)]
            return {box: points[box]}
        free = "free_joker" in self.house
        if not (free or self.rules == "classic") or not five or "five_of_a_kind" in empty:
            return empty
        if (own := UPPER[dice[0] - 1]) in empty:
            return empty if free else {own: sum(dice)}
        full = {"full_house": 25, "small_straight": 30, "large_straight": 40}
        return {
            box: full.get(box, empty[box]) for box in empty if free or box not in UPPER
        } or empty

    def fill(self, box, dice):
        further = len(set(dice)) == 1 and self.boxes.get("five_of_a_kind") == 50
        self.hundreds += 100 * (further and self.pays_extra)
        self.boxes[box] = self.offers(dice)[box]

    @property
    def upper(self):
        return sum(self.boxes.get(box, 0) for box in UPPER)

    @property
    def total(self):
        of_each_face = (4 if self.rules == "maxi" else 3) - ("in_order" in self.house)
        earned = self.upper >= 21 * of_each_face
        return sum(self.boxes.values()) + BONUS[self.rules] * earned + self.hundreds


def _points(rules, dice):
    counts, total, hand = Counter(dice), sum(dice), "".join(map(str, sorted(set(dice))))
    [(commonest, most)] = counts.most_common(1)
    house = sorted(counts.values()) == [2, 3]
    points = {box: face * counts[face] for face, box in enumerate(UPPER, 1)}
    points |= {"chance": total, "five_of_a_kind": 50 * (most == 5)}
    if rules == "maxi":
        return points | _maxi_points(counts, total, hand)
    if rules == "yacht_dice":
        return points | {
            "four_of_a_kind": total * (most >= 4),
            "full_house": total * (house or most == 5),
            "small_straight": 15 * any(run in hand for run in ("1234", "2345", "3456")),
            "large_straight": 30 * (hand in ("12345", "23456")),
        }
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


def _maxi_points(counts, total, hand):
    shape = sorted(counts.values())
    pairs = sorted((face for face in counts if counts[face] >= 2), reverse=True)
    houses = [3 * a + 2 * b for a in pairs for b in pairs if a != b and counts[a] >= 3]

    def alike(size):
        return size * max((face for face in counts if counts[face] >= size), default=0)

    return {
        "one_pair": alike(2),
        "two_pairs": 2 * sum(pairs[:2]) * (len(pairs) >= 2),
        "three_pairs": total * (shape == [2, 2, 2]),
        "three_of_a_kind": alike(3),
        "four_of_a_kind": alike(4),
        "five_of_a_kind": alike(5),
        "small_straight": 15 * ("12345" in hand),
        "large_straight": 20 * ("23456" in hand),
        "full_straight": 21 * (hand == "123456"),
        "full_house": max(houses, default=0),
        "castle": total * (shape == [3, 3]),
        "tower": total * (shape == [2, 4]),
        "six_of_a_kind": 100 * (shape == [6]),
    }
