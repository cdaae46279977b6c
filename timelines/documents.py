"""YAML and JSON files as people save them, with the line of any value for error messages."""

import codecs
import io
import json
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from ruamel.yaml import YAML
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import YAMLError
from ruamel.yaml.events import AliasEvent, CollectionEndEvent, CollectionStartEvent, Event
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode
from ruamel.yaml.representer import SafeRepresenter

from worldreplay.timelines.errors import InputError, Location

T = TypeVar("T")

MAX_VALUES = 2_000_000
MAX_DEPTH = 100


class _Constructor(SafeConstructor):
    """Leaves times as text, since only the scenario knows their zone."""

    def construct_text(self, node: Any) -> str:
        """JSON is YAML, and writes an emoji as the two halves of a surrogate pair."""
        text: str = self.construct_yaml_str(node)
        return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


_Constructor.add_constructor("tag:yaml.org,2002:str", _Constructor.construct_text)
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
            self.data: Any = self._parsed(self._load)
        except (YAMLError, ValueError, KeyError, TypeError) as error:
            mark = getattr(error, "problem_mark", None)
            problem = str(getattr(error, "problem", None) or error).splitlines()[0]
            at_tab = mark and "\t" in "".join(self.text.split("\n")[mark.line : mark.line + 1])[: mark.column + 1]
            mend = " Indent with spaces, not tabs." if at_tab else ""
            raise InputError(f"not valid YAML: {problem[:200]}.{mend}", path, mark and mark.line + 1) from None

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
        root: Node = self._parsed(lambda pure: YAML(typ="safe", pure=pure).compose(self.text))
        return root

    def _parsed(self, parse: Callable[[bool], T]) -> T:
        """The parser in C is much faster than the pure one, and refuses some valid YAML, such as `{at: 09:30}`."""
        try:
            return parse(False)
        except YAMLError:
            return parse(True)

    def _load(self, pure: bool) -> Any:
        self._check_size(YAML(typ="safe", pure=pure).parse(self.text))
        yaml = YAML(typ="safe", pure=pure)
        yaml.Constructor = _Constructor
        return yaml.load(self.text)

    def _check_size(self, events: Iterable[Event]) -> None:
        """Before anything is built, since deep nesting crashes the parser in C, and aliases can fill any memory."""
        values, sizes = 0, dict[str, int]()
        opened: list[tuple[str | None, int]] = []
        for event in events:
            if isinstance(event, CollectionStartEvent):
                opened.append((event.anchor, values))
                sizes |= {event.anchor: MAX_VALUES + 1} if event.anchor else {}  # Until it ends, it would hold itself.
            elif isinstance(event, CollectionEndEvent):
                anchor, before = opened.pop()
                sizes |= {anchor: values - before} if anchor else {}
            values += sizes.get(event.anchor, 1) if isinstance(event, AliasEvent) else 1
            if len(opened) > MAX_DEPTH or values > MAX_VALUES:
                limits = f"{MAX_VALUES:,} values, with its aliases written out, nested {MAX_DEPTH} deep"
                raise InputError(f"a YAML file may hold at most {limits}.", self.path, event.start_mark.line + 1)
