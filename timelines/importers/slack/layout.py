"""Where things lie in an export: its lists of people and conversations, and each conversation's day files."""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from worldreplay.timelines.documents import json_errors
from worldreplay.timelines.errors import InputError, suggest
from worldreplay.timelines.importers.exports.accounts import digest
from worldreplay.timelines.importers.exports.archive import Files
from worldreplay.timelines.importers.exports.fields import Json, text_at, whole
from worldreplay.timelines.importers.exports.tally import Tally
from worldreplay.timelines.text import text_of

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
_FILE_COMMENTS = re.compile(r"FC[\W_]?F[A-Z0-9]{6,}(?![A-Za-z0-9])")
_ESCAPED = re.compile(r"#U([0-9a-f]{4})|#L([0-9a-f]{6})")
_NO_FILE_NAME = re.compile(r'[\s_<>:"/\\|?*\uf000-\uf0ff]')
_ZIP_ENCODINGS = ("cp437", "cp850", "cp866", "cp1252", "latin-1", "mac_roman")
"""Slack does not mark its zip's names as UTF-8, so each program that opens it garbles them in its own way."""
_MOST_BLANKS = 10_000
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
        self._by_folder: defaultdict[tuple[PurePosixPath | None, str], list[Conversation]] = defaultdict(list)
        self._blanks_over = 0
        """By how many the entries that say nothing outnumber the others."""
        days: defaultdict[PurePosixPath, list[PurePosixPath]] = defaultdict(list)
        for path in files:
            if path.name.lower() in _USER_LISTS:
                self.users += self._listed(path)
            elif path.name.lower() in _LISTS:
                self._read_list(path)
            elif any(map(_FILE_COMMENTS.match, path.parent.parts)):
                tally.remark("Files of comments on a canvas or a file, which were not read", whole(str(path)))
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
        text = text_of(self._files[path](), self._source / path)
        if text.isspace() or not text:
            self._tally.remark("Empty files", whole(str(path)))
            return
        with json_errors(self._source / path, "Is the file cut short? Mend it, or remove it."):
            for entry in _elements(text):
                says_something = isinstance(entry, dict) and (entry.get("ts") or entry.get("id") or entry.get("name"))
                self._blanks_over = max(self._blanks_over + (-1 if says_something else 1), 0)
                if self._blanks_over > _MOST_BLANKS:
                    cause = f"this is no Slack export: over {_MOST_BLANKS:,} entries have no ts, id or name."
                    raise InputError(cause, self._source / path)
                yield entry

    def _listed(self, path: PurePosixPath) -> Iterator[Json]:
        for entry in self.entries(path):
            if isinstance(entry, dict) and text_at(entry, "id", "name"):
                yield entry
            else:
                self._tally.skip("entries of a list with no id or name", whole(str(path)))

    def _read_list(self, path: PurePosixPath) -> None:
        for entry in self._listed(path):
            id, name, kind = text_at(entry, "id", "name"), text_at(entry, "name", "id"), _LISTS[path.name.lower()]
            if _FILE_COMMENTS.match(name):
                continue
            if entry.get("is_im") or entry.get("is_mpim"):
                kind = "direct"
            elif kind == "public" and any(map(entry.get, ("is_private", "is_group", "is_file"))):
                kind = "private"
            conversation = self._by_id.setdefault(id, Conversation(id, name, kind, entry))
            if conversation.kind == "public" != kind:
                conversation.kind, conversation.listing = kind, entry
            for root in (path.parent, None):
                for spelling in dict.fromkeys([id, name, _folded(name), *_as_folders(name)]):
                    self._by_folder[root, spelling].append(conversation)

    def _owner(self, folder: PurePosixPath) -> Conversation:
        """Nothing is public unless a list says so, and says so of no other conversation that the folder could be."""
        name = whole(folder.name or self._source.resolve().stem)
        meant = _ESCAPED.sub(lambda found: chr(min(int(found[1] or found[2], 16), 0x10FFFF)), name)
        for root in (folder.parent, None):
            for spelling in (name, _folded(name), _as_folder(meant)):
                if found := self._by_folder.get((root, spelling)):
                    return min(found, key=lambda conversation: conversation.kind == "public")
        self._tally.remark("Folders that no list names, taken as private to those who wrote in them", name)
        if _DIRECT_FOLDER.fullmatch(name):
            return self._by_id.setdefault(name, Conversation(name, name, "direct", {}))
        id = f"C{digest(name)[:10].upper()}"
        return self._by_id.setdefault(id, Conversation(id, name, "private", {}))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _as_folder(name: str) -> str:
    """What is left of a name on any file system, each of which replaces or drops some characters."""
    return _NO_FILE_NAME.sub("", unicodedata.normalize("NFKC", name).casefold()).rstrip(".")


def _as_folders(name: str) -> Iterator[str]:
    yield _as_folder(name)
    for form in () if name.isascii() else ("NFC", "NFD"):
        raw = unicodedata.normalize(form, name).encode()
        yield from (_as_folder(raw.decode(encoding, "replace")) for encoding in _ZIP_ENCODINGS)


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
