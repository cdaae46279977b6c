"""How long to wait before asking a provider again."""

import random

RETRIES = 6
FIRST_WAIT_S = 1.0
_LONGEST_WAIT_S = 60.0


def wait_before(retry: int, asked_s: float | None) -> float:
    """What the provider asked for, or else twice as long each time. Jitter keeps parallel runs out of step."""
    if asked_s is not None and asked_s >= 0:
        return min(asked_s, _LONGEST_WAIT_S)
    return FIRST_WAIT_S * 2.0**retry * random.uniform(0.75, 1)
