"""The world's data files, and filling the templates in them."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from worldreplay.timelines.documents import YamlFile

WORDS = Path(__file__).parent / "words"


@cache
def table(name: str) -> Any:
    return YamlFile(WORDS / f"{name}.yaml").data


def filled(template: Any, slots: Mapping[str, object]) -> Any:
    """At any depth, and in one pass, so that a user's text stays text. Braces that name no slot stay too."""
    if isinstance(template, dict):
        return {filled(key, slots): filled(part, slots) for key, part in template.items()}
    if isinstance(template, str):
        return re.sub(r"\{(\w+)\}", lambda found: str(slots.get(found[1], found[0])), template)
    return [filled(part, slots) for part in template] if isinstance(template, list) else template
