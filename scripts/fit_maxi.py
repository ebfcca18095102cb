"""Make the weights in `bot/solver/maxi.npz`: `python -m scripts.fit_maxi`.

The networks are fitted from the last round backwards. Each learns, on made-up cards, what the exact
search of one turn gives when the next round's network values what follows.
"""

import argparse
import os
from pathlib import Path

# More threads are no quicker on such small arrays, and would add up in another order.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from bot.engine.dice import FACES
from bot.engine.rulesets import rules_for
from bot.solver.keeps import Indexes, Values
from bot.solver.networks import Layers, Networks, features, gate, inputs, weights_file
from bot.solver.saving import Search

RULES = rules_for("maxi")
MOST_SAVED = 24
UNITS = 96
BATCH = 256
RATE = 0.01
# Without a pull toward 0, the weights grow from round to round until most units never fire.
DECAY = 0.02
# The points in one unit of a network's output while it learns.
SCALE = 30
# How often an upper box holds 0 to 6 dice. Good play mostly gets the four that the bonus asks for.
HITS = (0.04, 0.04, 0.07, 0.17, 0.42, 0.21, 0.05)
# The coach judges weak players too, who get under half of the dice on the face.
WEAK_SHARE, WEAK_AIM = 0.2, 0.45
# Boxes that are hard to score in tend to stay open. The rest have 0.
LATENESS = {"six_of_a_kind": 1.0, "five_of_a_kind": 0.5, "chance": 0.3}


def made_up_cards(filled: int, count: int, rng: np.random.Generator) -> tuple[Indexes, Indexes]:
    """Cards with this many filled boxes, as bits for those boxes and capped upper sums."""
    times = rng.normal([LATENESS.get(box.key, 0) for box in RULES.boxes], 1, (count, RULES.rounds))
    # Some players hurry to fill the upper section, and some put it off.
    times[:, : len(FACES)] += rng.normal(0, 0.5, (count, 1))
    is_filled = times.argsort(1).argsort(1) < filled
    good = rng.choice(len(HITS), (count, len(FACES)), p=HITS)
    weak = rng.binomial(RULES.dice, WEAK_AIM, good.shape)
    hits = np.where(rng.random((count, 1)) < WEAK_SHARE, weak, good)
    uppers = (hits * is_filled[:, : len(FACES)]) @ FACES
    return is_filled @ (1 << np.arange(RULES.rounds)), np.minimum(uppers, RULES.bonus_threshold)


def targets(search: Search, later: Networks, masks: Indexes, uppers: Indexes) -> Values:
    """By card and saved rolls, the points still to come and any bonus already won."""
    distinct, twin = np.unique([masks, uppers], axis=1, return_inverse=True)
    points = search.turn_values(later, *distinct, saved=MOST_SAVED + 1).T[twin.ravel()]
    points[uppers >= RULES.bonus_threshold] += RULES.upper_bonus
    return points


def last_layer(hidden: Layers, given: Values, wanted: Values) -> Values:
    """The best last layer by least squares, with a slight pull toward small weights."""
    read = features(hidden, given).astype(np.float64)
    pull = 1e-6 * len(read) * np.eye(read.shape[1])
    return np.linalg.solve(read.T @ read + pull, read.T @ wanted).astype(np.float32)


def gradients(layers: Layers, given: Values, wanted: Values) -> list[Values]:
    """For each layer, the slope of half the mean squared error."""
    reads, slopes = [given], []
    for weights in layers[:-1]:
        sums = reads[-1] @ weights
        opened = gate(sums)
        passed = sums * opened
        reads.append(np.hstack([given, passed]))
        slopes.append(opened + 2 * passed * (1 - opened))
    blame = (reads[-1] @ layers[-1] - wanted) / len(given)
    found = [reads[-1].T @ blame]
    for at in reversed(range(len(slopes))):
        blame = blame @ layers[at + 1][-UNITS:].T * slopes[at]
        found.insert(0, reads[at].T @ blame)
    return found


def train(
    layers: Layers, given: Values, wanted: Values, steps: int, rng: np.random.Generator
) -> None:
    """Improve the layers in place with AdamW, at a rate that rises briefly and then falls to 0."""
    means = [np.zeros_like(weights) for weights in layers]
    squares = [np.zeros_like(weights) for weights in layers]
    for step in range(steps):
        rate = RATE * min(step / 200, 1 - step / steps)
        batch = rng.integers(len(given), size=BATCH)
        slopes = gradients(layers, given[batch], wanted[batch])
        for weights, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
            mean += 0.05 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            weights -= rate * (mean / (np.sqrt(square) + 1e-8) + DECAY * weights)


def fit(cards: int, steps: int, seed: int) -> list[Values]:
    """An array for each layer, with the number of filled boxes first."""
    rng, search = np.random.default_rng(seed), Search(RULES)
    width = inputs(RULES, *made_up_cards(0, 1, rng)).shape[1]
    hidden = [rng.normal(0, n**-0.5, (n, UNITS)).astype(np.float32) for n in (width, width + UNITS)]
    last = np.zeros((width + UNITS, MOST_SAVED + 1), np.float32)
    fitted: dict[int, Layers] = {}
    for filled in reversed(range(RULES.rounds)):
        masks, uppers = made_up_cards(filled, cards, rng)
        given = inputs(RULES, masks, uppers)
        wanted = targets(search, Networks(RULES, fitted), masks, uppers)
        scaled = (wanted - wanted.mean(0)) / SCALE
        # Each round starts from the layers of the round after it.
        train([*hidden, last], given, scaled, steps, rng)
        # Half precision halves the file, and the last layer makes up for the rounding.
        rounded = [weights.astype(np.float16).astype(np.float32) for weights in hidden]
        fitted[filled] = [*rounded, last_layer(rounded, given, wanted)]
        misses = features(rounded, given) @ fitted[filled][-1] - wanted
        print(f"{filled:2} boxes filled: off by {misses.std():.3f} points", flush=True)
    *stacks, lasts = map(np.array, zip(*(fitted[n] for n in range(RULES.rounds)), strict=True))
    return [*(stack.astype(np.float16) for stack in stacks), lasts]


def main() -> None:
    """Fit the networks and save them. The defaults make the weights that ship."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=40_000, help="made-up cards for each round")
    parser.add_argument("--steps", type=int, default=12_000, help="steps of Adam for each round")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=weights_file(RULES))
    options = parser.parse_args()
    np.savez(options.out, *fit(options.cards, options.steps, options.seed))


if __name__ == "__main__":
    main()
