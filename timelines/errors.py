"""The error for bad input, and the wording that points to its mend."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from pydantic import ValidationError

Location = tuple[str | int, ...]

_MOST_LISTED = 12


class InputError(Exception):
    """Something the user supplied cannot be used. The command line prints it and exits 2."""

    def __init__(self, cause: str, file: Path | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause = cause
        self.file = file
        self.line = line

    def __str__(self) -> str:
        if self.file is None:
            return self.cause
        return f"{self.file}:{self.line}: {self.cause}" if self.line else f"{self.file}: {self.cause}"


def missing_extra(need: str, extra: str) -> InputError:
    return InputError(f"{need}. Install worldreplay with its {extra} extra. In a checkout: pip install -e '.[{extra}]'")


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else lists a few. It starts with a space."""
    options = {option.casefold(): option for option in sorted(known)}
    if close := get_close_matches(word.casefold()[:100], options, n=1):
        return f" Did you mean {options[close[0]]!r}?"
    if not options:
        return ""
    listed = ", ".join(list(options.values())[:_MOST_LISTED])
    return f" Known: {listed}{', ...' if len(options) > _MOST_LISTED else '.'}"


def explain(error: ValidationError, known: Iterable[str] = (), noun: str = "key") -> tuple[Location, str]:
    """The place and plain wording of the most telling fault in `error`.

    A misspelt key is both unknown and missing, and only the first of those says how to mend it.
    """
    fault = min(error.errors(include_url=False), key=lambda found: found["type"] != "extra_forbidden")
    location = fault["loc"]
    name = str(location[-1]) if location else ""
    if fault["type"] == "extra_forbidden":
        return location, f"unknown {noun} {name!r}.{suggest(name, known)}"
    if fault["type"] == "missing":
        return location, f"missing required {noun} {name!r}."
    cause = fault["msg"].removeprefix("Value error, ").rstrip(".")
    if fault["type"] not in ("value_error", "json_invalid"):
        cause = f"{cause[0].lower()}{cause[1:]}, not {repr(fault['input'])[:80]}"
    path = ".".join(str(step) for step in location)
    return location, f"{path + ': ' if path else ''}{cause}{'' if cause.endswith('?') else '.'}"
