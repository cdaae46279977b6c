"""Seeded simulations. Each try draws a true rate from its range, since counts make coverage jump from rate to rate."""

import random
from statistics import NormalDist
from typing import NamedTuple

import pytest

from worldreplay.scorer.comparison import finding
from worldreplay.scorer.statistics import (
    difference_interval,
    exact_interval,
    mean_interval,
    median_interval,
    positive_mean_interval,
)

RATES = {"near 0": (0.02, 0.15), "middling": (0.15, 0.85), "near 1": (0.85, 0.98)}


class Design(NamedTuple):
    clusters: int
    """Facts, or the scenarios of a suite."""
    sizes: tuple[int, ...]
    likeness: float
    """The correlation of the tasks in one cluster."""
    repeats: int = 1
    partial: bool = False

    def rates(self, chance, rate):
        """Each task's own chance of passing."""
        sizes = chance.choices(self.sizes, k=self.clusters)
        return [[around(chance, rate, self.likeness)] * size for size in sizes]

    def scores(self, chance, rate):
        if self.partial:
            return [around(chance, rate, 0.5) for _ in range(self.repeats)]
        return [float(chance.random() < rate) for _ in range(self.repeats)]

    def run(self, chance, rates):
        return [[score for rate in cluster for score in self.scores(chance, rate)] for cluster in rates]

    def gaps(self, chance, before, after):
        def mean(rate):
            return sum(self.scores(chance, rate)) / self.repeats

        pairs = zip(before, after, strict=True)
        return [[mean(b) - mean(a) for a, b in zip(*pair, strict=True)] for pair in pairs]


DESIGNS = {
    "12 facts": Design(12, (1, 2, 3), 0.4),
    "30 lone tasks": Design(30, (1,), 0),
    "20 facts, uneven": Design(20, (1, 1, 2, 8), 0.5),
    "40 facts of 5 tasks": Design(40, (5,), 0.5),
    "60 facts, uneven": Design(60, (1, 2, 5, 10), 0.5),
    "15 facts, 3 repeats": Design(15, (1, 2), 0.6, repeats=3),
    "20 facts, repeats all alike": Design(20, (1, 2), 1, repeats=3),
    "25 facts, partial credit": Design(25, (1, 2), 0.2, partial=True),
    "3 scenarios": Design(3, (30,), 0.05),
    "10 scenarios": Design(10, (10, 20), 0.1),
}
TINY = {
    "2 tasks": Design(2, (1,), 0),
    "2 facts, all or nothing": Design(2, (3,), 1),
    "3 facts, all or nothing": Design(3, (2, 4), 1),
    "5 tasks": Design(5, (1,), 0),
    "2 scenarios": Design(2, (20,), 0.05),
}


def around(chance, mean, likeness):
    if likeness == 0 or not 0 < mean < 1:
        return mean
    if likeness == 1:
        return float(chance.random() < mean)
    weight = 1 / likeness - 1
    return chance.betavariate(mean * weight + 1e-9, (1 - mean) * weight + 1e-9)


def share(happens, seed, tries=1000):
    chance = random.Random(seed)
    return sum(happens(chance) for _ in range(tries)) / tries


def holds(interval, truth):
    return interval[0] <= truth <= interval[1]


def rate_coverage(design, rates, tries):
    def covered(chance):
        rate = chance.uniform(*rates)
        return holds(mean_interval(design.run(chance, design.rates(chance, rate))), rate)

    return share(covered, repr((design, rates)), tries)


def difference_coverage(design):
    """The second agent finds the same tasks hard, but forgets some facts that the first one knew."""

    def covered(chance):
        rate, loss = chance.uniform(0.3, 0.98), chance.uniform(0, 0.4)
        before = design.rates(chance, rate)
        after = [[cluster[0] * (1 - around(chance, loss, design.likeness))] * len(cluster) for cluster in before]
        return holds(difference_interval(design.gaps(chance, before, after)), -rate * loss)

    return share(covered, repr(design))


def false_alarms(design):
    """Two runs of one agent, in which even the luck of each fact is drawn afresh."""

    def alarmed(chance):
        rate = chance.uniform(0.05, 0.95)
        before = design.rates(chance, rate)
        after = [[around(chance, rate, design.likeness)] * len(cluster) for cluster in before]
        return finding(difference_interval(design.gaps(chance, before, after))) == "regression"

    return share(alarmed, repr(design))


@pytest.mark.soak
@pytest.mark.parametrize("rates", RATES)
@pytest.mark.parametrize("design", DESIGNS)
def test_the_interval_of_a_rate_covers_the_truth_92_to_98_times_in_100(design, rates):
    assert 0.92 <= rate_coverage(DESIGNS[design], RATES[rates], 4000) <= 0.98


@pytest.mark.soak
@pytest.mark.parametrize("design", DESIGNS)
def test_the_interval_of_a_paired_difference_covers_the_truth(design):
    assert 0.92 <= difference_coverage(DESIGNS[design]) <= 0.98


@pytest.mark.parametrize("design", TINY)
def test_with_a_handful_of_outcomes_an_interval_errs_on_the_wide_side(design):
    assert rate_coverage(TINY[design], (0.02, 0.98), 1000) >= 0.92


@pytest.mark.parametrize("design", DESIGNS | TINY)
def test_an_agent_compared_with_itself_is_rarely_called_a_regression(design):
    assert false_alarms((DESIGNS | TINY)[design]) <= 0.05


def test_a_real_drop_is_found():
    design = DESIGNS["40 facts of 5 tasks"]

    def found(chance):
        before = design.rates(chance, 0.8)
        after = [[rate * 0.75 for rate in cluster] for cluster in before]
        return finding(difference_interval(design.gaps(chance, before, after))) == "regression"

    assert share(found, 0) > 0.95


@pytest.mark.parametrize(("clusters", "size"), [(5, 20), (15, 2), (40, 3)])
def test_the_interval_of_median_latency_covers_the_truth(clusters, size):
    def covered(chance):
        paces = [chance.lognormvariate(0, 0.4) for _ in range(clusters)]
        return holds(
            median_interval([[pace * chance.lognormvariate(0, 0.8) for _ in range(size)] for pace in paces]), 1
        )

    assert 0.92 <= share(covered, clusters) <= 0.98


@pytest.mark.parametrize("runs", [3, 10, 30])
def test_the_interval_of_mean_cost_covers_the_truth(runs):
    def covered(chance):
        return holds(positive_mean_interval([[chance.gammavariate(4, 0.25)] for _ in range(runs)]), 1)

    assert 0.92 <= share(covered, runs) <= 0.98


def test_none_out_of_48_is_not_zero():
    assert mean_interval([[0.0]] * 48) == pytest.approx(exact_interval(0, 48)) == (0, 0.0739728)
    assert mean_interval([[1.0]] * 48) == pytest.approx(exact_interval(48, 48))


def test_two_equal_values_are_no_proof_that_all_are_equal():
    low, high = mean_interval([[1 / 3], [1 / 3]])
    assert low < 0.1
    assert high > 0.8


def test_lone_tasks_get_wilsons_interval():
    z, rate, count = NormalDist().inv_cdf(0.975), 0.3, 20
    for bound in mean_interval([[1.0]] * 6 + [[0.0]] * 14):
        assert abs(bound - rate) == pytest.approx(z * (bound * (1 - bound) / count) ** 0.5)


def test_asking_the_same_thing_again_buys_no_certainty():
    assert mean_interval([[1.0] * 9] * 6 + [[0.0] * 9] * 14) == pytest.approx(mean_interval([[1.0]] * 6 + [[0.0]] * 14))


def test_equal_runs_are_too_small_to_tell_until_they_are_large():
    assert finding(difference_interval([[0.0]] * 10)) == "too_small"
    assert finding(difference_interval([[0.0]] * 100)) == "no_difference"


@pytest.mark.parametrize("interval", [mean_interval, difference_interval, median_interval, positive_mean_interval])
def test_one_cluster_has_no_interval(interval):
    assert interval([]) is None
    assert interval([[0.0, 1.0]]) is None
