"""Finding MEMTRACK's instances, and reading the config file of one."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import (
    AliasChoices,
    BaseModel,
    BeforeValidator,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)
from ruamel.yaml import YAML

from worldreplay.timelines.documents import YamlFile
from worldreplay.timelines.errors import InputError, explain

_CONFIGS = "test_configs"
_HISTORIES = "test_event_histories"
_MOST_WRAPPERS = 3


def _listed(given: object) -> object:
    return given if isinstance(given, list) else [given]


def _as_text(given: object) -> object:
    if isinstance(given, list) and all(isinstance(item, str) for item in given):
        return ", ".join(given)
    return json.dumps(given, ensure_ascii=False) if isinstance(given, list | dict) else given


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Texts = Annotated[list[Text], BeforeValidator(_listed)]
Answers = Annotated[list[Annotated[Text, BeforeValidator(_as_text)]], BeforeValidator(_listed)]


class _Section(BaseModel):
    """Keys that are not named here set up MEMTRACK's own harness. One with no value counts as absent."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        return {k: v for k, v in given.items() if v not in (None, "")} if isinstance(given, dict) else given


class Agent(_Section):
    name: Text = "agent"
    title: str | None = None
    system_prompt: str | None = None


class Repository(_Section):
    url: str | None = None
    name: str | None = None
    local_name: str | None = None
    branch: str | None = None
    commit: str | None = None

    @property
    def names(self) -> list[str]:
        """What the repository or a clone of it may be called, likeliest first."""
        given = (self.name, self.local_name, self.url)
        return [short_name(name) for name in given if name]


def short_name(address: str) -> str:
    return address.rstrip("/").rpartition("/")[2].removesuffix(".git")


class Team(_Section):
    name: Text
    members: Texts = []


class Milestone(_Section):
    name: Text
    description: str = ""
    start_date: str | None = None
    end_date: str | None = None


class Linear(_Section):
    users: Texts = []
    teams: list[Team] = []
    milestones: list[Milestone] = []


class Benchmark(_Section):
    event_history: Text
    questions: Texts = Field(min_length=1, validation_alias=AliasChoices("questions", "question"))
    expected_answers: Answers = Field(validation_alias=AliasChoices("expected_answers", "expected_answer"))

    @model_validator(mode="after")
    def _are_parallel(self) -> Self:
        if (asked := len(self.questions)) != (answered := len(self.expected_answers)):
            raise ValueError(f"`questions` has {asked} and `expected_answers` has {answered}. Give each its answer")
        return self


class Config(_Section):
    agent: Agent = Agent()
    repository: Repository = Repository()
    linear: Linear = Linear()
    benchmark: Benchmark


@dataclass(frozen=True)
class Instance:
    id: str
    config: Config
    history: Path
    document: YamlFile


def find_configs(root: Path) -> list[Path]:
    """The config files of the dataset at `root`, or under the folders that unpacking it made."""
    for pattern in (".", *("*/" * depth + _CONFIGS for depth in range(_MOST_WRAPPERS + 1))):
        found = [root] if pattern == "." else sorted(root.glob(pattern))
        folders = {folder: files for folder in found if (files := _configs_in(folder))}
        if len(folders) > 1:
            raise InputError(
                f"this holds several copies of the dataset. Name one, such as {min(folders).parent}.", root
            )
        if folders:
            return folders.popitem()[1]
    raise InputError(f"there is no {_CONFIGS}/config_*.yaml here. Name MEMTRACK's folder, or one config file.", root)


def read_instance(path: Path) -> Instance:
    if path.suffix.lower() == ".zip":
        raise InputError("this is an archive. Unpack it, and name the folder.", path)
    document = YamlFile(path, foreign=True)
    if not isinstance(document.data, dict):
        raise InputError(f"this is no MEMTRACK config. Name a config_*.yaml in {_CONFIGS}, or the folder.", path, 1)
    try:
        config = Config.model_validate(_as_written(document.data, YAML(typ="base").load(document.text)))
    except ValidationError as error:
        raise document.error(*explain(error)) from None
    id = path.stem.removeprefix("config_").lstrip(".") or "instance"
    return Instance(id, config, _history(document, config.benchmark.event_history), document)


def _configs_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.glob("config_*") if file.suffix in (".yaml", ".yml") and file.is_file())


def _as_written(value: object, text: Any) -> object:
    """Put back the spelling of what YAML takes for a number or a truth value: the answer 3.10 is not 3.1."""
    if isinstance(value, dict) and isinstance(text, dict):
        return {key: _as_written(item, text.get(key)) for key, item in value.items()}
    if isinstance(value, list) and isinstance(text, list):
        return list(map(_as_written, value, text))
    return text if isinstance(value, int | float) and isinstance(text, str) else value


def _history(document: YamlFile, name: str) -> Path:
    """The name is relative to the dataset's root. People also copy the two files of an instance into one folder."""
    folder, given = document.path.absolute().parent, Path(name.replace("\\", "/").replace("\0", ""))
    places = (folder.parent / given, folder / given, folder.parent / _HISTORIES / given.name, folder / given.name)
    if found := next((place for place in places if place.is_file()), None):
        return found
    cause = f"event_history: there is no file {places[0]}. Put it there, or beside this config."
    raise document.error(("benchmark", "event_history"), cause)
