"""Intervals and rates. Every interval is 95%, and the same data always give the same one."""

import math
import random
from collections.abc import Callable, Sequence
from statistics import NormalDist

from worldreplay.scorer.results import Interval

_TAIL = 0.025
_RESAMPLES = 2_000


def percentile(values: Sequence[float], share: float) -> float:
    ordered = sorted(values)
    place = share * (len(ordered) - 1)
    low, high = ordered[math.floor(place)], ordered[math.ceil(place)]
    return low + (high - low) * (place % 1)


def exact_interval(hits: int, trials: int) -> Interval:
    """Clopper and Pearson's interval for a binomial rate."""
    low = _solve(lambda rate: _at_most(hits - 1, trials, rate), 1 - _TAIL) if hits else 0.0
    high = _solve(lambda rate: _at_most(hits, trials, rate), _TAIL) if hits < trials else 1.0
    return low, high


def mean_interval(clusters: Sequence[Sequence[float]]) -> Interval | None:
    """For the mean of values between 0 and 1, of which those in one cluster may go together."""
    values = [value for cluster in clusters for value in cluster]
    if not values:
        return None
    if set(values) in ({0}, {1}):
        return exact_interval(len(clusters) * int(values[0]), len(clusters))
    return resampled_interval(clusters)


def resampled_interval(clusters: Sequence[Sequence[float]]) -> Interval | None:
    """A bootstrap over clusters, with the tails widened as Hesterberg's expanded percentile interval has them."""
    count = len(clusters)
    if count < 2:
        return None
    totals, chance = [(sum(cluster), len(cluster)) for cluster in clusters], random.Random(0)
    means = []
    for _ in range(_RESAMPLES):
        sums, sizes = zip(*chance.choices(totals, k=count), strict=True)
        means.append(sum(sums) / sum(sizes))
    tail = NormalDist().cdf(-math.sqrt(count / (count - 1)) * _student_t(count - 1))
    return percentile(means, tail), percentile(means, 1 - tail)


def pass_k(passes: int, tries: int, k: int) -> float:
    """The chance that k of the tries, drawn without replacement, all passed."""
    return math.comb(passes, k) / math.comb(tries, k)


def _student_t(freedom: int) -> float:
    """The upper 2.5% point of Student's t, by the Cornish-Fisher series."""
    z = NormalDist().inv_cdf(1 - _TAIL)
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def _at_most(hits: int, trials: int, rate: float) -> float:
    def log_chance(k: int) -> float:
        ways = math.lgamma(trials + 1) - math.lgamma(k + 1) - math.lgamma(trials - k + 1)
        return ways + k * math.log(rate) + (trials - k) * math.log1p(-rate)

    return sum(math.exp(log_chance(k)) for k in range(hits + 1))


def _solve(falling: Callable[[float], float], target: float) -> float:
    low, high = 0.0, 1.0
    for _ in range(45):
        middle = (low + high) / 2
        low, high = (middle, high) if falling(middle) > target else (low, middle)
    return (low + high) / 2
