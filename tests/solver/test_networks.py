"""Maxi Yatzy's shipped estimates, and the script that makes them."""

import statistics
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from benchmarks.maxi import OPTIMUM, POSITIONS, compare
from bot.engine.rulesets import MAXI
from bot.solver.networks import features, load_networks, weights_file
from bot.solver.saving import Search
from scripts.fit_maxi import MOST_SAVED, UNITS, gradients, made_up_cards
from tests.solver.support import solver_for


@pytest.mark.skipif(not POSITIONS.exists(), reason="../shared/data is absent")
def test_it_gives_away_little_and_knows_its_error():
    solver = solver_for(MAXI)
    found = compare(solver)
    assert len(found.given_away) == 50
    assert statistics.mean(found.given_away) <= 1.5
    assert np.percentile(found.gap_errors, 99) <= solver.error
    # No perfect move is called a mistake, and the allowance is no wider than that needs.
    assert solver.error / 2 < max(found.blame) <= solver.error


def test_an_empty_card_is_worth_the_optimum():
    assert solver_for(MAXI).mean == pytest.approx(OPTIMUM, abs=0.3)


def test_the_weights_are_under_a_megabyte():
    assert weights_file(MAXI).stat().st_size < 1_000_000


@pytest.mark.parametrize("share_of_upper_sum", [1, 0.6], ids=["good play", "poor play"])
def test_every_round_agrees_with_a_search_over_the_next_on_fresh_cards(share_of_upper_sum):
    networks, search, rng = load_networks(MAXI), Search(MAXI), np.random.default_rng(1)
    for filled in range(MAXI.rounds):
        masks, uppers = made_up_cards(filled, 50, rng)
        faces = (masks[:, None] >> np.arange(6) & 1) * np.arange(1, 7)
        if share_of_upper_sum < 1:
            uppers = (faces * rng.binomial(4, share_of_upper_sum, faces.shape)).sum(1)
        searched = search.turn_values(networks, masks, uppers, MOST_SAVED + 1)
        assert np.abs(networks(masks, uppers) - searched).mean() < 0.3, filled


def test_the_slopes_are_those_of_the_squared_error():
    rng = np.random.default_rng(0)
    given, wanted = rng.normal(size=(8, 5)), rng.normal(size=(8, 3))
    layers = [rng.normal(0, 0.2, size) for size in [(5, UNITS), (5 + UNITS, UNITS), (5 + UNITS, 3)]]

    def error():
        return ((features(layers[:-1], given) @ layers[-1] - wanted) ** 2).sum(1).mean() / 2

    for weights, slope in zip(layers, gradients(layers, given, wanted), strict=True):
        before, nudge = error(), rng.normal(0, 1e-8, weights.shape)
        weights += nudge
        assert error() - before == pytest.approx((slope * nudge).sum(), rel=1e-3)


def test_the_script_makes_the_same_weights_from_the_same_seed(tmp_path):
    def fit(name, seed):
        out = tmp_path / f"{name}.npz"
        flags = ["--cards=20", "--steps=10", f"--seed={seed}", f"--out={out}"]
        command = [sys.executable, "-m", "scripts.fit_maxi", *flags]
        subprocess.run(command, cwd=Path(__file__).parents[2], check=True, capture_output=True)
        return out.read_bytes()

    first = fit("first", 0)
    assert fit("again", 0) == first != fit("other", 1)
    assert len(first) == weights_file(MAXI).stat().st_size
