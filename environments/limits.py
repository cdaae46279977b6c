"""Bounds on what any call may carry, whatever its tool's schema says."""

import math

from worldreplay.environments.errors import BadArguments

MAX_TEXT = 1_000_000
MAX_ITEMS = 1_000
MAX_DEPTH = 20
LONGEST_MEMORY = 20_000
"""The characters that `memory_add` takes."""
_INT64 = range(-(1 << 63), 1 << 63)


def check_bounds(value: object, name: str = "arguments", depth: int = 0) -> None:
    if isinstance(value, str):
        _check_text(value, name)
    elif isinstance(value, int) and value not in _INT64:
        raise BadArguments(f"{name}: the integer does not fit in 64 bits.")
    elif isinstance(value, float) and not math.isfinite(value):
        raise BadArguments(f"{name}: a number must be finite.")
    elif isinstance(value, dict | list | tuple):
        if len(value) > MAX_ITEMS or depth > MAX_DEPTH:
            raise BadArguments(f"{name}: at most {MAX_ITEMS:,} items, nested {MAX_DEPTH} deep, are accepted.")
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            check_bounds(key, name)
            check_bounds(item, name if depth else str(key)[:100], depth + 1)


def _check_text(text: str, name: str) -> None:
    if len(text) > MAX_TEXT:
        raise BadArguments(f"{name}: at most {MAX_TEXT:,} characters are accepted.")
    try:
        text.encode()
    except UnicodeEncodeError:
        raise BadArguments(f"{name}: the text is not valid Unicode.") from None
