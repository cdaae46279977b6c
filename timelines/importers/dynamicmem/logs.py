"""The recorded calls of one DynamicMem user, and how an app declares their translation into events."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from worldreplay.timelines.documents import read_json
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.importers.dynamicmem.fields import Fields, Unreadable
from worldreplay.timelines.times import parse_instant


@dataclass(frozen=True)
class Log:
    """One recorded call. Its time has no zone, and is read as UTC."""

    id: str
    at: datetime
    app_name: str
    api_name: str
    request: Fields
    response: Fields
    raw: dict[str, Any]

    @classmethod
    def of(cls, raw: object) -> "Log":
        """Raises `Unreadable` for a log with no id or no time, which has no place in a timeline."""
        fields = Fields(raw)
        try:
            at = parse_instant(fields.need("timestamp"), UTC)
        except ValueError as error:
            raise Unreadable(f"its timestamp {error}") from None
        names = fields.text("app_name") or "", fields.text("api_name") or ""
        return cls(fields.need("app_log_id"), at, *names, fields.part("request"), fields.part("response"), fields.raw)


def read_logs(path: Path) -> list[Log]:
    """The logs of an app_log_large.json in the file's order, which is that of `log_index`."""
    data = read_json(path)
    listed = data.get("app_logs") if isinstance(data, dict) else data
    if not isinstance(listed, list):
        raise InputError('expected a list of app logs, or an object with one under "app_logs".', path)
    logs: dict[str, Log] = {}
    for index, raw in enumerate(listed):
        try:
            log = Log.of(raw)
        except Unreadable as error:
            raise InputError(f"the log at index {index} cannot be placed: {error}.", path) from None
        if logs.setdefault(log.id, log) is not log:
            raise InputError(f"the log at index {index} repeats the app_log_id {log.id!r}. Give each its own.", path)
    return list(logs.values())


class Step(NamedTuple):
    """One event of the translator's app, done by the user at the log's time."""

    op: str
    args: dict[str, Any]


def step(op: str, /, **args: object) -> Step:
    """Arguments are plain JSON. Those that are None are left out, so that the op's defaults apply."""
    return Step(op, {name: value for name, value in args.items() if value is not None})


Translation = Callable[[Log], Iterable[Step]]


class Translator:
    """Maps each API of one app to a function from a log to steps.

    A function sees one log and no other, and its steps must compile whatever came before. So it first upserts
    whatever it refers to. If it raises `Unreadable`, none of its steps is kept.
    """

    def __init__(self, app_name: str, app: str) -> None:
        self.app_name = app_name
        """The app as the logs name it, such as "Google Maps"."""
        self.app = app
        """The app as we name it, such as "maps"."""
        self.apis: dict[str, Translation] = {}

    def api(self, *api_names: str) -> Callable[[Translation], Translation]:
        def register(function: Translation) -> Translation:
            self.apis.update(dict.fromkeys(api_names, function))
            return function

        return register

    def translate(self, log: Log) -> list[Step]:
        if log.api_name not in self.apis:
            raise Unreadable("the API is unknown")
        return list(self.apis[log.api_name](log))
