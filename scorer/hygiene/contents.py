"""What can be read of a memory, from its snapshot. No link is followed, and no huge file is opened."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field

from pydantic import JsonValue

from worldreplay.environments.log.memories import backend_texts, is_visible, read_snapshot
from worldreplay.environments.log.reader import SavedRun

LARGEST_FILE = 1 << 20
MOST_READ = 16 << 20

_OWN_STORE = ".own-store/"
_LONGEST_KEY = 200


@dataclass
class Contents:
    texts: dict[str, str] = field(default_factory=dict)
    paths: set[str] | None = None
    """All that a link could lead to. None for a store, which has no paths."""
    unreadable: set[tuple[str, str | int]] = field(default_factory=set)
    """The files that are binary or too large, each with something that changes when it does."""


def contents_of(snapshot: str | None, saved: SavedRun) -> Contents | None:
    """None where the memory is not visible. Beside a store, the folder is only what the scenario put there."""
    if snapshot is None or not is_visible(saved):
        return None
    entries = read_snapshot(snapshot, saved.blob)
    if any(entry.type == "backend" for entry in entries):
        return None if (texts := backend_texts(entries, saved.blob)) is None else Contents(texts)
    has_store = any(f"{entry.path}/" == _OWN_STORE for entry in entries)
    contents, left = Contents(paths=None if has_store else {entry.path for entry in entries}), MOST_READ
    files = (e for e in entries if e.type in ("file", "too_large") and e.path.startswith(_OWN_STORE) == has_store)
    for file in sorted(files, key=lambda file: file.size):
        if ".git" in file.path.split("/"):  # Its logs are the memory's history, not the memory.
            continue
        left -= file.size
        text = _text(saved.blob(file.content)) if file.size <= LARGEST_FILE and left >= 0 else None
        if text is None:
            contents.unreadable.add((file.path, file.content or file.size))
        else:
            contents.texts[file.path] = _spelled_out(text)
    return None if has_store and (contents.unreadable or not contents.texts) else contents


def _text(content: bytes) -> str | None:
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        return content.decode("utf-16", errors="replace")
    return None if b"\0" in content else content.decode("utf-8-sig", errors="replace")


def _spelled_out(text: str) -> str:
    """JSON or JSON Lines as paragraphs, so that a store on one line is not taken for one statement."""
    for documents in ([text], text.splitlines()) if text.lstrip().startswith(("{", "[", '"')) else ():
        try:
            return "\n\n".join(part for line in documents if line.strip() for part in _paragraphs(json.loads(line)))
        except (ValueError, RecursionError):
            continue
    return text


def _paragraphs(value: JsonValue, keys: tuple[str, ...] = ("",)) -> Iterator[str]:
    """Each has the keys that lead to it as its headings."""
    headings = "".join(f"{'#' * level} {key}\n" for level, key in enumerate(keys[-6:], start=1))
    if isinstance(value, dict):
        if plain := [f"{name}: {part}" for name, part in value.items() if not isinstance(part, dict | list)]:
            yield headings + "; ".join(plain)
        for name, part in value.items():
            if isinstance(part, dict | list):
                yield from _paragraphs(part, (*keys, name[:_LONGEST_KEY]))
    elif isinstance(value, list):
        for part in value:
            yield from _paragraphs(part, keys)
    else:
        yield f"{headings}{value}"
