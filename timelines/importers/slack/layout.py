"""Where things lie in an export: its lists of people and conversations, and each conversation's day files."""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from worldreplay.timelines.errors import InputError, suggest
from worldreplay.timelines.importers.exports.accounts import digest
from worldreplay.timelines.importers.exports.archive import Files, recoded
from worldreplay.timelines.importers.exports.fields import Json, text_at, whole
from worldreplay.timelines.importers.exports.tally import Tally

Kind = Literal["public", "private", "direct"]

_LISTS: dict[str, Kind] = {
    "channels.json": "public",
    "groups.json": "private",
    "dms.json": "direct",
    "mpims.json": "direct",
}
_USER_LISTS = ("users.json", "org_users.json")
_DAY = re.compile(r"\d{4}-\d\d-\d\d.*\.json", re.IGNORECASE)
_DIRECT_FOLDER = re.compile(r"D(?=.*\d)[A-Z0-9]{8,}|mpdm-.*")
_GAP = re.compile(r"\s*")


@dataclass(eq=False)
class Conversation:
    id: str
    name: str
    kind: Kind
    listing: Json
    """Empty for a folder that no list names."""
    days: list[PurePosixPath] = field(default_factory=list)


class Layout:
    """Each folder that holds a list is a root. So a wrapper folder is no matter, nor are Enterprise Grid's teams."""

    def __init__(self, source: Path, files: Files, tally: Tally) -> None:
        self._source, self._files, self._tally = source, files, tally
        self.users: list[Json] = []
        self._by_id: dict[str, Conversation] = {}
        self._by_folder: dict[tuple[PurePosixPath | None, str], Conversation] = {}
        days: defaultdict[PurePosixPath, list[PurePosixPath]] = defaultdict(list)
        for path in files:
            if path.name in _USER_LISTS:
                self.users += self._listed(path)
            elif path.name in _LISTS:
                self._read_list(path)
            elif _DAY.fullmatch(path.name):
                days[path.parent].append(path)
            else:
                tally.remark("Files that hold no day of messages, and were not read", whole(str(path)))
        for folder, paths in days.items():
            self._owner(folder).days += paths
        self.conversations = list(self._by_id.values())
        if not self.conversations:
            inner = next((f" It holds {path}: name that instead." for path in files if path.suffix == ".zip"), "")
            cause = "this is no Slack export: it lists no channels, and has no files such as general/2025-01-31.json."
            raise InputError(cause + inner, source)

    def chosen(self, names: Sequence[str]) -> dict[Conversation, None]:
        wanted = {_folded(name.strip().removeprefix("#")): name for name in names if name.strip()}
        known = {_folded(name): name for each in self.conversations for name in (each.name, each.id)}
        for name in wanted.keys() - known.keys():
            listed = suggest(name, (each.name for each in self.conversations))
            raise InputError(f"--channels: the export has no channel {wanted[name]!r}.{listed}", self._source)
        return {c: None for c in self.conversations if not wanted or {_folded(c.name), _folded(c.id)} & wanted.keys()}

    def entries(self, path: PurePosixPath) -> Iterator[Any]:
        """The elements of a file's array, one at a time, since all together take several times its size."""
        text = _decoded(self._files[path]())
        try:
            if text.isspace() or not text:
                self._tally.remark("Empty files", whole(str(path)))
            else:
                yield from _elements(text)
        except json.JSONDecodeError as error:
            cause = f"not a valid JSON array: {error.msg}. Is the file cut short? Mend it, or remove it."
            raise InputError(cause, self._source / path, error.lineno) from None
        except (RecursionError, ValueError):
            raise InputError(
                "the JSON is nested too deeply, or holds too long a number.", self._source / path
            ) from None

    def _listed(self, path: PurePosixPath) -> Iterator[Json]:
        for entry in self.entries(path):
            if isinstance(entry, dict) and text_at(entry, "id", "name"):
                yield entry
            else:
                self._tally.skip("entries of a list with no id or name", whole(str(path)))

    def _read_list(self, path: PurePosixPath) -> None:
        for entry in self._listed(path):
            id, name, kind = text_at(entry, "id", "name"), text_at(entry, "name", "id"), _LISTS[path.name]
            if entry.get("is_im") or entry.get("is_mpim"):
                kind = "direct"
            elif kind == "public" and entry.get("is_private"):
                kind = "private"
            conversation = self._by_id.setdefault(id, Conversation(id, name, kind, entry))
            for root in (path.parent, None):
                for folder in (id, name, _folded(name)):
                    self._by_folder.setdefault((root, folder), conversation)

    def _owner(self, folder: PurePosixPath) -> Conversation:
        name = whole(folder.name or self._source.resolve().stem)
        for root in (folder.parent, None):
            for spelling in (name, _folded(name), _folded(recoded(name))):
                if found := self._by_folder.get((root, spelling)):
                    return found
        if _DIRECT_FOLDER.fullmatch(name):
            self._tally.remark("Folders that no list names, taken as private to those who wrote in them", name)
            return self._by_id.setdefault(name, Conversation(name, name, "direct", {}))
        self._tally.remark("Folders that no list names, taken as public channels", name)
        id = f"C{digest(name)[:10].upper()}"
        return self._by_id.setdefault(id, Conversation(id, name, "public", {}))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _decoded(raw: bytes) -> str:
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


def _elements(text: str) -> Iterator[Any]:
    def after_gap(place: int) -> int:
        gap = _GAP.match(text, place)
        return gap.end() if gap else place

    place, decode = after_gap(0), json.JSONDecoder(strict=False).raw_decode
    if re.fullmatch(r"\s*null\s*", text):  # How Go writes an empty list.
        return
    if text[place] != "[":
        raise json.JSONDecodeError("Expecting '['", text, place)
    place = after_gap(place + 1)
    while not text.startswith("]", place):
        element, place = decode(text, place)
        yield element
        place = after_gap(place)
        if text.startswith(",", place):
            place = after_gap(place + 1)
        elif not text.startswith("]", place):
            raise json.JSONDecodeError("Expecting ',' or ']'", text, place)
    if after_gap(place + 1) < len(text):
        raise json.JSONDecodeError("Extra data", text, after_gap(place + 1))
