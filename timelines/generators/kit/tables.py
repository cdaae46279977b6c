"""A world's YAML files, and filling the templates in them."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from worldreplay.timelines.documents import YamlFile


def tables_in(folder: Path) -> Callable[[str], Any]:
    """Gives a file's data by its name, and reads each once."""
    return cache(lambda name: YamlFile(folder / f"{name}.yaml").data)


def map_texts(fill: Callable[[str], object], template: Any) -> Any:
    """A copy in which `fill` has been applied to every text, keys included, at any depth."""
    if isinstance(template, dict):
        return {map_texts(fill, key): map_texts(fill, part) for key, part in template.items()}
    if isinstance(template, list):
        return [map_texts(fill, part) for part in template]
    return fill(template) if isinstance(template, str) else template
