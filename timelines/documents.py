"""YAML and JSON files as people save them, with the line of any value for error messages."""

import io
import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from ruamel.yaml import YAML
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import YAMLError
from ruamel.yaml.events import AliasEvent, CollectionEndEvent, CollectionStartEvent, Event
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.representer import SafeRepresenter
from ruamel.yaml.resolver import VersionedResolver

from worldreplay.timelines.errors import InputError, Location
from worldreplay.timelines.scalars import Unquoted, unless_respelt
from worldreplay.timelines.text import read_text
from worldreplay.timelines.typos import CURLY_QUOTES, ODD_SPACES, json_typo, misreadings, yaml_typo

T = TypeVar("T")

MAX_VALUES = 2_000_000
MAX_DEPTH = 100


class _Constructor(SafeConstructor):
    """Leaves times as text, since only the scenario knows their zone."""

    def construct_text(self, node: Any) -> str:
        """JSON is YAML, and writes an emoji as the two halves of a surrogate pair."""
        text: str = self.construct_yaml_str(node)
        if text.isascii():
            return text
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return text if node.style else text.strip(f"{ODD_SPACES} ")

    def construct_as_typed(self, node: Any) -> float | Unquoted:
        return unless_respelt(SafeConstructor.yaml_constructors[node.tag](self, node), node.value)


_Constructor.add_constructor("tag:yaml.org,2002:str", _Constructor.construct_text)
_Constructor.add_constructor("tag:yaml.org,2002:timestamp", SafeConstructor.construct_yaml_str)
_Constructor.add_constructor("tag:yaml.org,2002:value", SafeConstructor.construct_yaml_str)
_Constructor.add_constructor("tag:yaml.org,2002:int", _Constructor.construct_as_typed)
_Constructor.add_constructor("tag:yaml.org,2002:float", _Constructor.construct_as_typed)
_Constructor.add_constructor("tag:yaml.org,2002:bool", _Constructor.construct_as_typed)


class _Resolver(VersionedResolver):
    processing_version = (1, 2)  # It would otherwise be looked for, through two exceptions, twice for each scalar.


class _Representer(SafeRepresenter):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_unquoted(self, data: Unquoted) -> ScalarNode:
        return self.represent_scalar(self.represent_data(data.resolved()).tag, str(data))


_Representer.add_representer(Unquoted, _Representer.represent_unquoted)


def read_json(path: Path) -> Any:
    with json_errors(path):
        return json.loads(read_text(path))


@contextmanager
def json_errors(path: Path, mend: str = "Is the file cut short?") -> Iterator[None]:
    """Turns what parsing the file raises into an error that names its line and its cause."""
    try:
        yield
    except json.JSONDecodeError as error:
        cause = json_typo(error.doc, error.pos) or f"{error.msg.removesuffix(' at')}. {mend}"
        raise InputError(f"not valid JSON: {cause}", path, error.lineno) from None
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

    def __init__(self, path: Path, codes: Collection[str] = (), *, foreign: bool = False) -> None:
        """Valid YAML that says something else than it seems to is refused, unless it is a `foreign` dataset's.

        `codes` are the keys whose values are never free text, so that what follows one is surely a comment.
        """
        self.path = path
        self.text = read_text(path)
        try:
            root = self._parsed(self._composed)
            if root and not foreign and (misread := next(misreadings(self.text, root, codes), None)):
                raise InputError(misread[1], path, misread[0])
            self.data: Any = root and _Constructor(loader=YAML(typ="safe", pure=True)).construct_document(root)
        except (YAMLError, ValueError, KeyError, TypeError) as error:
            raise self._invalid(error) from None

    def error(self, location: Location, cause: str) -> InputError:
        line = self.line(location)
        mend = f" {CURLY_QUOTES}" if re.search("['\"][“„‘«]", cause) else ""
        return InputError(cause + mend, self.path, line)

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

    def _composed(self, pure: bool) -> Node | None:
        self._check_size(YAML(typ="safe", pure=pure).parse(self.text))
        yaml = YAML(typ="safe", pure=pure)
        yaml.Resolver = yaml.Resolver if pure else _Resolver
        root: Node | None = yaml.compose(self.text)
        return root

    def _invalid(self, error: Exception) -> InputError:
        marks = (getattr(error, name, None) for name in ("problem_mark", "context_mark"))
        lines = [mark.line + 1 for mark in marks if mark]
        problem = str(getattr(error, "problem", None) or error).splitlines()[0]
        line, mend = yaml_typo(self.text, lines) or (next(iter(lines), None), "")
        return InputError(f"not valid YAML: {problem[:200]}. {mend}".rstrip(), self.path, line)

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
