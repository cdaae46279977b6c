"""`worldreplay new` and `worldreplay schema`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument

from worldreplay.cli.terminal import say

SCHEMA_NAME = "scenario.schema.json"


def new(folder: Annotated[Path, Argument(metavar="DIR", help="A new folder for the scenario.")]) -> None:
    """Start a scenario of your own, from a small one that passes `check`."""
    from worldreplay.authoring.schema import scenario_schema
    from worldreplay.timelines.loading import FILE_NAMES, STARTER
    from worldreplay.timelines.writing import new_folder

    with new_folder(folder) as draft:
        name = json.dumps(draft.name[:100], ensure_ascii=False)
        text = STARTER.read_text(encoding="utf-8").replace("name: starter", f"name: {name}", 1)
        (draft / FILE_NAMES[0]).write_text(text, encoding="utf-8", errors="replace")
        (draft / SCHEMA_NAME).write_text(json.dumps(scenario_schema()), encoding="utf-8")
    say(f"Wrote {folder / FILE_NAMES[0]}. Edit it, then: worldreplay check {folder}")


def schema() -> None:
    """Print the JSON Schema of scenario.yaml, for your editor."""
    from worldreplay.authoring.schema import scenario_schema

    say(json.dumps(scenario_schema(), indent=2))
