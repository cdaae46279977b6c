"""Asking a provider again: after which statuses, how often, and how long to wait."""

import random
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt

RETRIES = 6
FIRST_WAIT_S = 1.0
_LONGEST_WAIT_S = 60.0


def retrying(is_passing: Callable[[BaseException], bool], **options: Any) -> AsyncRetrying:
    """An error may say how long to wait in `retry_after`. The last error is raised."""
    return AsyncRetrying(
        retry=retry_if_exception(is_passing), stop=stop_after_attempt(RETRIES + 1), wait=wait, reraise=True, **options
    )


def wait_before(retry: int, asked_s: float | None) -> float:
    """What the provider asked for, or else twice as long each time. Jitter keeps parallel runs out of step."""
    if asked_s is not None and asked_s >= 0:
        return min(asked_s, _LONGEST_WAIT_S)
    return FIRST_WAIT_S * 2.0**retry * random.uniform(0.75, 1)


def wait(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    return wait_before(state.attempt_number - 1, getattr(error, "retry_after", None))


def is_retried(status: int) -> bool:
    return status in (408, 429) or status >= 500


def asked_wait(headers: Mapping[str, str]) -> float | None:
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            return float(headers[name]) / per_second
    return None
