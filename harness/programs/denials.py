"""Which path the sandbox denied a program. Landlock tells only the audit log, so this reads what the program said."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

MARK = "The sandbox "
"""What the line of advice starts with, in a session's detail."""

_DENIED = re.compile(r"permission denied|EACCES|EPERM|operation not permitted", re.IGNORECASE)
_MISSING = re.compile(r"no such file or directory|ENOENT", re.IGNORECASE)
_PATHS = (
    re.compile(r"""['"`‘]([^'"`’\n]+)['"`’]"""),
    re.compile(r"(?<![\w:/])(/[^\s:,'\"`]+)"),
    re.compile(r"([^\s:]+): Permission denied"),
)


def denied_paths(printed: str, folder: Path) -> Iterator[Path]:
    """The last first. `folder` is where the program started."""
    return _paths_in(printed, _DENIED, folder)


def missing_paths(printed: str, folder: Path) -> Iterator[Path]:
    return _paths_in(printed, _MISSING, folder)


def _paths_in(printed: str, error: re.Pattern[str], folder: Path) -> Iterator[Path]:
    for line in filter(error.search, reversed(printed.replace("\0", "").splitlines())):
        found = next(filter(None, (pattern.findall(line[:2000]) for pattern in _PATHS)), [])
        yield from (Path(os.path.realpath(folder / name)) for name in reversed(found))
