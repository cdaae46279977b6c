"""Intervals and rates. Every interval is 95%, and the same data always give the same one."""

import math
from collections.abc import Sequence
from statistics import NormalDist

from worldreplay.scorer.results import Interval

Clusters = Sequence[Sequence[float]]
"""Values in groups. Those of one group may go together, so each group counts as one draw."""

_TAIL = 0.025
_Z = NormalDist().inv_cdf(1 - _TAIL)
_LONGEST_STREAK = 10


def percentile(values: Sequence[float], share: float) -> float:
    ordered = sorted(values)
    place = share * (len(ordered) - 1)
    low, high = ordered[math.floor(place)], ordered[math.ceil(place)]
    return low + (high - low) * (place % 1)


def exact_interval(hits: int, trials: int) -> Interval:
    """Clopper and Pearson's interval for a binomial rate."""
    from scipy.special import betaincinv  # It is slow to import.

    low = float(betaincinv(hits, trials - hits + 1, _TAIL)) if hits else 0.0
    high = float(betaincinv(hits + 1, trials - hits, 1 - _TAIL)) if hits < trials else 1.0
    return low, high


def mean_interval(clusters: Clusters) -> Interval | None:
    """For the mean of values between 0 and 1. This estimator is our own, and simulation alone vouches for it.

    It has the form of Wilson's score interval, with the number of trials set from the clusters' variance and a tuned
    allowance for streaks. A bootstrap would be far too narrow for a few scenarios, or for a rate near 0 or 1.
    """
    values = [value for cluster in clusters for value in cluster]
    if len(set(values)) == 1:  # The exact bound on how many draws could yet turn out otherwise, and by any amount.
        others = 1 - _TAIL ** (1 / len(clusters))
        return values[0] * (1 - others), 1 - (1 - values[0]) * (1 - others)
    if len(clusters) < 2:
        return None
    count, mean = len(values), sum(values) / len(values)
    quantile = _student_t(len(clusters) - 1)
    scatter = sum((value - mean) ** 2 for value in values) / count / (count - 1)
    # Clusters that happen to agree are no proof that there is no noise.
    squared = max(quantile**2 * _jackknife(clusters), _Z**2 * scatter / 4)
    width, together = squared / (mean * (1 - mean)), _typical_size(clusters)
    # A few passes, or failures, cannot show whether they come in streaks, so the width leans towards that. It leans
    # less where t has already widened it. The weight is set by the simulations in the tests.
    lean = 1 / (1 + 2 * count * min(mean, 1 - mean) * (quantile / _Z) ** 4)
    width += lean * max(0, _Z**2 * min(together, _LONGEST_STREAK) / count - width)
    width = min(width, _Z**2 * together / count)  # At worst, each cluster is all or nothing.
    centre, half = mean + width / 2, math.sqrt(width * mean * (1 - mean) + width**2 / 4)
    return max(0.0, (centre - half) / (1 + width)), min(1.0, (centre + half) / (1 + width))


def difference_interval(clusters: Clusters) -> Interval | None:
    """For the mean of paired differences, each between -1 and 1."""
    if len(clusters) < 2:
        return None
    values = [value for cluster in clusters for value in cluster]
    count, mean = len(values), sum(values) / len(values)
    variance, quantile = _jackknife(clusters), _student_t(len(clusters) - 1)
    if variance < 1e-18:  # The clusters all agree, so ask what chance alone would do, as McNemar's test does.
        variance, quantile = sum(value**2 for value in values) / count**2, _Z if len(clusters) > 2 else quantile
    # With this allowance for a disagreement that has not turned up yet, equal runs do not claim a width of zero.
    unseen = min(_typical_size(clusters), _LONGEST_STREAK) / count**2 / (4 if any(values) else 0.5)
    half = math.sqrt(quantile**2 * variance + _Z**2 * unseen)
    return max(-1.0, mean - half), min(1.0, mean + half)


def median_interval(clusters: Clusters) -> Interval | None:
    """Woodruff's interval: the margin of the share that lies below the median, read back through the quantiles."""
    if len(clusters) < 2:
        return None
    values = [value for cluster in clusters for value in cluster]
    median = percentile(values, 0.5)
    below = [[0.5 if value == median else float(value < median) for value in cluster] for cluster in clusters]
    margin = min(0.5, _student_t(len(clusters) - 1) * math.sqrt(_jackknife(below)))
    return percentile(values, 0.5 - margin), percentile(values, 0.5 + margin)


def positive_mean_interval(clusters: Clusters) -> Interval | None:
    """For the mean of amounts such as costs. It is found on a log scale, since they have a long tail and no sign."""
    values = [value for cluster in clusters for value in cluster]
    if len(clusters) < 2 or not any(values):
        return None
    mean = sum(values) / len(values)
    factor = math.exp(min(20, _student_t(len(clusters) - 1) * math.sqrt(_jackknife(clusters)) / mean))
    return mean / factor, mean * factor


def pass_k(passes: int, tries: int, k: int) -> float:
    """The chance that k of the tries, drawn without replacement, all passed."""
    return math.comb(passes, k) / math.comb(tries, k)


def _jackknife(clusters: Clusters) -> float:
    """The variance of the mean, from how it moves as each cluster is left out in turn."""
    parts = [(sum(cluster), len(cluster)) for cluster in clusters]
    total, count = sum(part for part, _ in parts), sum(size for _, size in parts)
    moves = ((total - part) / (count - size) - total / count for part, size in parts)
    return sum(move**2 for move in moves) * (len(parts) - 1) / len(parts)


def _typical_size(clusters: Clusters) -> float:
    """The size of the cluster that a value is in, on average."""
    return sum(len(cluster) ** 2 for cluster in clusters) / sum(map(len, clusters))


def _student_t(freedom: int) -> float:
    """The upper 2.5% point of Student's t."""
    from scipy.special import stdtrit

    return float(stdtrit(freedom, 1 - _TAIL))
