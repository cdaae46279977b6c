"""Writing a scenario by hand: `new` and `schema`."""

import json
from pathlib import Path
from typing import Any

from worldreplay.authoring.schema import scenario_schema
from worldreplay.timelines.loading import FILE_NAMES, STARTER
from worldreplay.timelines.writing import new_folder


def new(folder: str | Path) -> Path:
    """Start a scenario of your own, from a small one that passes `check`. Returns the file to edit."""
    with new_folder(Path(folder)) as draft:
        name = json.dumps(draft.name[:100], ensure_ascii=False)
        text = STARTER.read_text(encoding="utf-8").replace("name: starter", f"name: {name}", 1)
        (draft / FILE_NAMES[0]).write_text(text, encoding="utf-8", errors="replace")
        (draft / "scenario.schema.json").write_text(json.dumps(schema()), encoding="utf-8")
    return Path(folder, FILE_NAMES[0])


def schema() -> dict[str, Any]:
    """The JSON Schema of scenario.yaml."""
    return scenario_schema()
