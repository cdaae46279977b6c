"""What is kept between calls, as JSON."""

import json
from pathlib import Path
from typing import Any


def read_json(path: Path, default: Any) -> Any:
    return json.loads(path.read_text()) if path.exists() else default


def write_json(path: Path, value: object) -> None:
    (draft := path.with_suffix(".new")).write_text(json.dumps(value))
    draft.replace(path)


def read_lines(path: Path) -> list[Any]:
    return list(map(json.loads, path.read_text().splitlines())) if path.exists() else []


def append_line(path: Path, value: object) -> None:
    with path.open("a") as lines:
        lines.write(json.dumps(value) + "\n")
