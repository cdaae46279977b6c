"""YAML and JSON files as people save them, with the line of any value for error messages."""

import codecs
import io
import json
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode
from ruamel.yaml.representer import SafeRepresenter

from worldreplay.timelines.errors import InputError, Location

MAX_VALUES = 2_000_000
"""Aliases let a few lines of YAML stand for billions of values."""


class _Constructor(SafeConstructor):
    """Leaves times as text, since only the scenario knows their zone."""


_Constructor.add_constructor("tag:yaml.org,2002:timestamp", SafeConstructor.construct_yaml_str)


class _Representer(SafeRepresenter):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def read_text(path: Path) -> str:
    """The text of a file in UTF-8, in UTF-16 with its mark, or else in Windows' Western encoding."""
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}.", path) from None
    marked = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if marked else ["utf-8-sig", "cp1252"]:
        try:
            return raw.decode(encoding).replace("\r\n", "\n")
        except UnicodeDecodeError:
            continue
    raise InputError("the file is not text. Save it as UTF-8.", path)


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"not valid JSON: {error.msg}. Is the file cut short?", path, error.lineno) from None
    except (RecursionError, ValueError):
        raise InputError("the JSON is nested too deeply, or holds too long a number.", path) from None


def to_yaml(data: object) -> str:
    yaml = YAML(typ="safe")
    yaml.Representer = _Representer
    yaml.default_flow_style = False
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    yaml.width = 110
    text = io.StringIO()
    yaml.dump(data, text)
    return text.getvalue()


class YamlFile:
    """A parsed YAML file that can point to the line of any of its values."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = read_text(path)
        try:
            self.data: Any = _load(self.text)
            too_large = any(count > MAX_VALUES for count, _ in enumerate(_values(self.data)))
        except (YAMLError, ValueError) as error:
            mark = getattr(error, "problem_mark", None)
            problem = str(getattr(error, "problem", None) or error).splitlines()[0]
            at_tab = mark and "\t" in "".join(self.text.split("\n")[mark.line : mark.line + 1])[: mark.column + 1]
            mend = " Indent with spaces, not tabs." if at_tab else ""
            raise InputError(f"not valid YAML: {problem[:200]}.{mend}", path, mark and mark.line + 1) from None
        except RecursionError:
            raise InputError("the YAML is nested too deeply, or contains itself.", path) from None
        if too_large:
            raise InputError(f"the YAML stands for more than {MAX_VALUES:,} values.", path)

    def error(self, location: Location, cause: str) -> InputError:
        return InputError(cause, self.path, self.line(location))

    def line(self, location: Location) -> int:
        """The line of `location`, or of as much of it as the file has."""
        node, line = self._root, 1
        for step in location:
            if isinstance(node, MappingNode):
                pair = next((pair for pair in node.value if pair[0].value == str(step)), None)
                if pair:
                    node, line = pair[1], pair[0].start_mark.line + 1
            elif isinstance(node, SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line + 1
        return line

    @cached_property
    def _root(self) -> Node:
        try:
            root: Node = YAML(typ="safe").compose(self.text)
        except YAMLError:
            root = YAML(typ="safe", pure=True).compose(self.text)
        return root


def _load(text: str, pure: bool = False) -> Any:
    """The parser in C is much faster, and refuses some valid YAML, such as `{at: 09:30}`."""
    yaml = YAML(typ="safe", pure=pure)
    yaml.Constructor = _Constructor
    try:
        return yaml.load(text)
    except YAMLError:
        if pure:
            raise
        return _load(text, pure=True)


def _values(data: object) -> Iterator[object]:
    yield data
    if isinstance(data, dict | list):
        for child in data.values() if isinstance(data, dict) else data:
            yield from _values(child)
