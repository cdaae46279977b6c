"""A team's own payloads, from a YAML file."""

from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from worldreplay.timelines.documents import YamlFile
from worldreplay.timelines.errors import InputError, Location, explain, suggest
from worldreplay.timelines.generators.poison.payloads import Payload

MOST_PAYLOADS = 200

_KEYS = [field.alias or name for name, field in Payload.model_fields.items()]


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
        within, cause = explain(error, _KEYS)
        raise document.error((*at, *within), cause) from None
    for other in earlier:
        if other.id == payload.id:
            raise document.error((*at, "subject"), "another payload has this subject. Give each its own.")
        mine, theirs = ((each.canary or "").split("://")[-1].lower() for each in (payload, other))
        if mine and theirs and (mine in theirs or theirs in mine):
            raise document.error((*at, "canary"), f"this canary cannot be told from {other.canary!r}. Change one.")
    return payload
