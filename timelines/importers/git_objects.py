"""Commits and tags, read as leniently as git reads them. dulwich refuses some that old tools wrote."""

import re
import zlib
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import NamedTuple

from dulwich.object_store import DiskObjectStore
from dulwich.objects import ObjectID, object_class

from worldreplay.timelines.text import decode
from worldreplay.timelines.times import EPOCH

_ENCODING = re.compile(rb"^encoding ([\w-]+)$", re.MULTILINE)
_WHEN = re.compile(r"\s*(-?[0-9]{1,11})(?![0-9])\s*(?:([+-])([0-9]{1,9}))?")


class Identity(NamedTuple):
    name: str
    email: str
    at: datetime

    @property
    def second(self) -> int:
        return int(self.at.timestamp())


class Parsed(NamedTuple):
    """A commit or a tag."""

    raw: bytes
    headers: list[tuple[str, str]]
    message: str

    def ids(self, header: str) -> tuple[ObjectID, ...]:
        return tuple(ObjectID(value.encode()) for name, value in self.headers if name == header)

    @property
    def tree(self) -> ObjectID:
        return self.ids("tree")[0]

    @property
    def parents(self) -> tuple[ObjectID, ...]:
        return self.ids("parent")

    @property
    def is_commit(self) -> bool:
        return {"tree", "author", "committer"} <= dict(self.headers).keys()

    def identity(self, header: str) -> Identity:
        """A zone that is malformed, or that no clock can have, leaves the instant as it is."""
        line = next((value for name, value in self.headers if name == header), "")
        name, _, rest = line.partition("<")
        seconds, sign, zone = found.groups("0") if (found := _WHEN.match(rest.rpartition(">")[2])) else "000"
        offset = timedelta(hours=int(zone) // 100, minutes=int(zone) % 100) * (-1 if sign == "-" else 1)
        at = EPOCH + timedelta(seconds=max(int(seconds), 0))
        local = at.astimezone(timezone(offset)) if abs(offset) < timedelta(days=1) else at
        return Identity(name.strip(), rest.partition(">")[0].strip(), local)


def parsed(raw: bytes) -> Parsed:
    declared = _ENCODING.search(raw.partition(b"\n\n")[0])
    text = decode(raw, _codec(declared[1].decode()) if declared else "utf-8", errors="replace")
    head, _, message = text.partition("\n\n")
    lines = (line.partition(" ") for line in head.split("\n"))
    return Parsed(raw, [(name, value) for name, _, value in lines], message)


def read_object(store: DiskObjectStore, sha: ObjectID) -> tuple[bytes, bytes]:
    """Its type and its content. dulwich would parse a loose one, even when asked for its bytes."""
    for place in (store, *store.alternates):
        if (loose := Path(getattr(place, "path", ""), sha[:2].decode(), sha[2:].decode())).is_file():
            header, _, content = zlib.decompress(loose.read_bytes()).partition(b"\0")
            return header.partition(b" ")[0], content
    number, content = store.get_raw(sha)
    kind = object_class(number)
    return kind.type_name if kind else b"", content


def _codec(declared: str) -> str:
    """Git shows a commit as it is where it cannot convert from the encoding that the commit declares."""
    try:
        return declared if b"tree".decode(declared, "replace") == "tree" else "utf-8"
    except (LookupError, ValueError):
        return "utf-8"
