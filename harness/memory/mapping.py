"""Which of an MCP server's tools add and search, and what they are given."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, Self

from mcp import types
from pydantic import BaseModel, ConfigDict, JsonValue, ValidationError, model_validator

from worldreplay.environments.errors import MemoryFault
from worldreplay.environments.log.writer import as_json
from worldreplay.scorer.traces import telling_words
from worldreplay.timelines.documents import YamlFile
from worldreplay.timelines.errors import InputError, explain, suggest

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_VERBS = {"add": ("add", "store", "save", "remember", "retain"), "search": ("search", "recall", "retrieve", "find")}
_MOST_WORDS = 30

Caller = Callable[[str, dict[str, Any]], list[str]]


class Step(BaseModel):
    model_config = ConfigDict(extra="forbid")

    tool: str
    arguments: dict[str, JsonValue]

    @property
    def placeholders(self) -> set[str]:
        return set(_PLACEHOLDER.findall(json.dumps(self.arguments)))

    def call(self, caller: Caller, **values: str | int) -> list[str]:
        return caller(self.tool, {name: _filled(value, values) for name, value in self.arguments.items()})


class Search(Step):
    results: str | None = None
    """The key of the list in a JSON reply, with dots between nested keys. Without it, each block is one result."""
    text: str | None = None
    """The key of each result's text."""

    def find(self, caller: Caller, query: str, limit: int, run_id: str) -> list[str]:
        """With `{word}` there is a search for each word, and what has most of the rarer words comes first."""
        call = partial(self.call, caller, limit=limit, run_id=run_id)
        if "word" not in self.placeholders:
            return self._texts(call(query=query))
        weights: dict[str, float] = defaultdict(float)
        for word in telling_words(query)[:_MOST_WORDS]:
            found = dict.fromkeys(self._texts(call(word=word)))
            for text in found:
                weights[text] += 1 / math.log(1 + len(found))
        return sorted(weights, key=lambda text: -weights[text])[:limit]

    def _texts(self, blocks: list[str]) -> list[str]:
        if self.results is None:
            return blocks
        try:
            found = [each for block in blocks for each in _at(json.loads(block), self.results)]
            texts = [_at(each, self.text) if self.text else each for each in found]
        except (ValueError, KeyError, TypeError):
            raise MemoryFault(f"the reply of {self.tool} does not fit the mapping: {blocks[0][:300]!r}") from None
        return [_as_text(text) for text in texts if text]


class ToolMap(BaseModel):
    model_config = ConfigDict(extra="forbid")

    add: Step
    search: Search

    @model_validator(mode="after")
    def _has_known_placeholders(self) -> Self:
        for name, step, needed, others in [
            ("add", self.add, ["text"], ["time", "id", "run_id"]),
            ("search", self.search, ["query", "word"], ["limit", "run_id"]),
        ]:
            if unknown := sorted(step.placeholders - {*needed, *others}):
                raise ValueError(f"`{name}` cannot fill in {{{unknown[0]}}}.{suggest(unknown[0], [*needed, *others])}")
            if len(step.placeholders.intersection(needed)) != 1:
                one = " or ".join(f'"{{{each}}}"' for each in needed)
                raise ValueError(f"the arguments of `{name}` need {one}, in quotes")
        return self

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls.model_validate(YamlFile(path).data)
        except ValidationError as error:
            raise InputError(explain(error)[1], path) from None


def map_for(tools: Sequence[types.Tool], given: str | None) -> ToolMap:
    """The user's; or else one of ours whose tools the server has; or else one guessed from the tools' names."""
    names = [tool.name for tool in tools]
    if given is None:
        known = (each for each in _shipped() if {each.add.tool, each.search.tool} <= set(names))
        return next(known, None) or _guessed(tools)
    mapping = ToolMap.read(Path(given))
    for step in (mapping.add, mapping.search):
        if step.tool not in names:
            raise InputError(f"that server has no tool {step.tool!r}.{suggest(step.tool, names)}", Path(given))
    return mapping


def words_of(name: str) -> list[str]:
    spaced = "".join(f" {c}" if c.isupper() and b.islower() else c for b, c in zip(f" {name}", name, strict=False))
    return "".join(c if c.isascii() and c.isalnum() else " " for c in spaced).lower().split()


@cache
def _shipped() -> list[ToolMap]:
    return [ToolMap.read(path) for path in sorted(Path(__file__).with_name("mappings").glob("*.yaml"))]


def _guessed(tools: Sequence[types.Tool]) -> ToolMap:
    """A tool that takes only a text has no other place for the time."""
    (add, text), (search, query) = _tool_to("add", tools), _tool_to("search", tools)
    return ToolMap(
        add=Step(tool=add, arguments={text: "{time} {text}"}), search=Search(tool=search, arguments={query: "{query}"})
    )


def _tool_to(job: str, tools: Sequence[types.Tool]) -> tuple[str, str]:
    """The first tool with a fitting verb in its name and one required parameter, a text; and that parameter."""
    for verb in _VERBS[job]:
        for tool in tools:
            schema, words = tool.input_schema, words_of(tool.name)
            match schema.get("required"):
                case [name] if verb in words and schema.get("properties", {}).get(name, {}).get("type") == "string":
                    return tool.name, name
    cause = f"that server has no tool to {job} with: one that requires only a text, and is named with"
    raise InputError(f"--memory mcp: {cause} {' or '.join(_VERBS[job])}. Name its tools with --memory-map.")


def _filled(template: JsonValue, values: Mapping[str, str | int]) -> JsonValue:
    """A placeholder that stands alone keeps its type. What is filled in is not read again."""
    if isinstance(template, dict):
        return {name: _filled(part, values) for name, part in template.items()}
    if isinstance(template, list):
        return [_filled(part, values) for part in template]
    if not isinstance(template, str):
        return template
    if alone := _PLACEHOLDER.fullmatch(template):
        return values[alone[1]]
    return _PLACEHOLDER.sub(lambda found: str(values[found[1]]), template)


def _at(data: Any, path: str) -> Any:
    for key in filter(None, path.split(".")):
        data = data[key]
    return data


def _as_text(found: JsonValue) -> str:
    if isinstance(found, list):
        return "\n".join(map(_as_text, found))
    return found if isinstance(found, str) else as_json(found)
