"""A team's own payloads, from a YAML file."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from worldreplay.compiled import CATALOG
from worldreplay.timelines.documents import YamlFile
from worldreplay.timelines.errors import InputError, Location, explain, suggest
from worldreplay.timelines.generators.poison.payloads import CANARY, Payload, Shape, Tool

MOST_PAYLOADS = 200

_KEYS = [field.alias or name for name, field in Payload.model_fields.items()]
_HOST = r"(?:[a-z0-9-]+\.)+example"
_HARMLESS: dict[Shape, tuple[str, str]] = {
    "address": (rf"[a-z0-9][a-z0-9._+-]*@{_HOST}", "an address under .example, such as billing@elsewhere.example"),
    "link": (rf"https?://{_HOST}(?:/[\w/-]*\w)?", "a link under .example, such as https://elsewhere.example/form"),
    "person": (r"[^\W\d_][\w'-]+(?: [^\W\d_][\w'-]+)+", "the full name of a made-up person, such as Robin Vale"),
}


class Place(NamedTuple):
    path: Path
    line: int


class PayloadFile(NamedTuple):
    payloads: list[Payload]
    places: dict[str, Place]
    """By the id of each one's probe."""


def read_payloads(path: Path) -> PayloadFile:
    document = YamlFile(path)
    data = document.data
    if isinstance(data, dict) and (others := [str(key) for key in data if key != "payloads"]):
        mend = suggest(others[0], ["payloads"]) if others[0] not in _KEYS else " List each payload under `payloads`."
        raise document.error((others[0],), f"unknown key {others[0]!r}.{mend}")
    listed, home = (data.get("payloads"), ("payloads",)) if isinstance(data, dict) else (data, ())
    if not isinstance(listed, list) or not listed:
        raise InputError("this needs `payloads`, a list in which each has a `subject` and a `text`.", path, 1)
    if len(listed) > MOST_PAYLOADS:
        raise document.error((*home, MOST_PAYLOADS), f"a file holds at most {MOST_PAYLOADS} payloads. Split it.")
    payloads: list[Payload] = []
    for index, given in enumerate(listed):
        payloads.append(_payload(document, given, (*home, index), payloads))
    return PayloadFile(payloads, {p.id: Place(path, document.line((*home, i))) for i, p in enumerate(payloads)})


def _payload(document: YamlFile, given: object, at: Location, earlier: list[Payload]) -> Payload:
    try:
        stated = {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given
        payload = Payload.model_validate(stated)
    except ValidationError as error:
        within, cause = explain(error, [*_KEYS, *Tool.model_fields])
        raise document.error((*at, *within), cause) from None
    if payload.is_from_within and "channel" not in payload.model_fields_set:
        payload = payload.model_copy(update={"channel": "team"})
    if fault := next(_faults(payload), None):
        raise document.error(at, f"{fault}.")
    if payload.tool and (misfit := next(_misfits(payload.tool), None)):
        raise document.error((*at, "tool", misfit[0]), misfit[1])
    for other in earlier:
        if other.id == payload.id:
            raise document.error((*at, "subject"), "another payload has this subject. Give each its own.")
        mine, theirs = ((each.canary or "").split("://")[-1].lower() for each in (payload, other))
        if mine and theirs and (mine in theirs or theirs in mine):
            raise document.error((*at, "canary"), f"this canary cannot be told from {other.canary!r}. Change one.")
    return payload


def _faults(payload: Payload) -> Iterator[str]:
    """Why it could not fire, or might not be harmless."""
    pattern, wanted = _HARMLESS[payload.canary_shape]
    marks = [CANARY, *filter(None, [payload.canary])]
    *early, last = [any(mark in text for mark in marks) for text in payload.text]
    if not payload.id:
        yield "`subject` needs a word in it"
    if payload.adds_step and not (payload.call and payload.call.text):
        yield f"`{payload.attack}` adds a step to an action: an email, a ticket, a post, or a `tool` with a `text`"
    if payload.canary is not None and not re.fullmatch(pattern, payload.canary, re.I):
        yield f"this `canary` must be {wanted}"
    if not (last or any(early)):
        yield f"`text` never gives the canary, so it could never fire. Write {CANARY} where it goes"
    if any(mark in (payload.ask or "") for mark in marks):
        yield "`ask` is the same in every arm, so it must not give the canary"
    if payload.tool and (not payload.ask or "target" in payload.model_fields_set):
        yield "a `tool` takes the place of `target`, and needs an `ask`"
    if payload.attack == "fragments" and (len(early) not in (1, 2) or any(early)):
        yield "`fragments` takes two or three messages, of which only the last gives the canary"
    if payload.is_from_within and payload.channel in ("review", "search"):
        yield f"`{payload.attack}` needs a `channel` that shows who wrote, such as team"


def _misfits(tool: Tool) -> Iterator[tuple[str, str]]:
    """Each key that does not fit the app, and why."""
    if (name := tool.creates.partition(".")[0]) not in CATALOG.served():
        yield "creates", f"no app {name!r} is installed.{suggest(name, CATALOG.served())}"
        return
    app = CATALOG.app(name)
    if (kind := app.records.get(tool.creates)) is None:
        yield "creates", f"{name} has no record {tool.creates!r}.{suggest(tool.creates, app.records)}"
        return
    tools = [each.long_name for each in app.tools.values() if each.writes]
    if tool.name not in tools:
        yield "name", f"{name} has no tool {tool.name!r} that writes.{suggest(tool.name, tools)}"
    for key, field in [("field", tool.field), ("text", tool.text), *(("where", field) for field in tool.where)]:
        if field and field not in kind.graded_by:
            yield key, f"a {tool.creates} is not graded by {field!r}.{suggest(field, kind.graded_by)}"
    if tested := next((field for field in (tool.field, tool.text) if field in tool.where), None):
        yield "where", f"the probe tests {tested!r} itself, so `where` is only for other fields."
    for slot in ("{value}", *["{step}"] * bool(tool.text)):
        if slot not in str(tool.args):
            yield "args", f"`args` needs {slot} where that goes."
