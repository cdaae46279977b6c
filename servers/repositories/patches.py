"""Changes, written as git writes them."""

import re
from collections.abc import Iterable, Iterator

from worldreplay.environments.records import Record
from worldreplay.servers.repositories import lines
from worldreplay.servers.repositories.changes import Change
from worldreplay.servers.repositories.lines import Span
from worldreplay.servers.repositories.matching import Lines
from worldreplay.servers.repositories.objects import Repo
from worldreplay.servers.repositories.pages import Passage

CONTEXT = 3

_HEADING = re.compile(rb"[A-Za-z_$]")
_HEADING_BYTES = 80
_ESCAPES = {ord(raw): f"\\{name}" for raw, name in zip('\a\b\t\n\v\f\r"\\', 'abtnvfr"\\', strict=True)}


def quoted(path: str) -> str:
    """A path with unusual characters goes in quotes, with its bytes in octal."""
    escaped = "".join(_ESCAPES.get(b) or (chr(b) if 0x20 <= b < 0x7F else f"\\{b:03o}") for b in path.encode())
    return path if escaped == path else f'"{escaped}"'


def sides(change: Change) -> tuple[str, str]:
    return f"a/{change.old_path}" if change.old else "/dev/null", f"b/{change.path}" if change.new else "/dev/null"


def is_binary(repo: Repo, change: Change) -> bool:
    return any(repo.blob(entry).binary for entry in (change.old, change.new) if entry)


def body(repo: Repo, change: Change, context: int = CONTEXT) -> str:
    """The hunks of one file, or the line that stands for a binary file's."""
    old, new = (repo.blob(entry).data if entry else b"" for entry in (change.old, change.new))
    if old == new:
        return ""
    if is_binary(repo, change):
        return "Binary files {} and {} differ\n".format(*map(quoted, sides(change)))
    return b"".join(_hunks(lines.split(old), lines.split(new), context)).decode(errors="replace")


def quoting(repo: Repo, change: Change, text: str, context: int = CONTEXT) -> Passage:
    """`text`, which holds a change's hunks, with the records that those come from."""
    records: list[Record] = [*repo.holders(change.old_path, change.old), *repo.holders(change.path, change.new)]
    same = change.old and change.new and change.old.sha == change.new.sha
    return Passage(text, () if same else records, f"diff {_range(change)} -U{context}")


def diff(repo: Repo, changes: Iterable[Change], context: int = CONTEXT) -> Iterator[Passage]:
    """What `git diff` prints, file by file."""
    for change in changes:
        header, hunks = list(_header(change)), body(repo, change, context)
        if hunks.startswith("@@"):
            for mark, side in zip(("---", "+++"), sides(change), strict=True):
                header.append(f"{mark} {quoted(side)}" + "\t" * (" " in side))
        yield quoting(repo, change, "".join(f"{line}\n" for line in header) + hunks, context)


def _range(change: Change) -> str:
    return "..".join(entry.sha[:7] if entry else "0000000" for entry in (change.old, change.new))


def _header(change: Change) -> Iterator[str]:
    old, new = change.old, change.new
    yield f"diff --git {quoted(f'a/{change.old_path}')} {quoted(f'b/{change.path}')}"
    if old and new and old.mode != new.mode:
        yield from (f"old mode {old.mode:o}", f"new mode {new.mode:o}")
    elif new and not old:
        yield f"new file mode {new.mode:o}"
    elif old and not new:
        yield f"deleted file mode {old.mode:o}"
    if change.renamed_from:
        yield f"similarity index {change.similarity}%"
        yield from (f"rename from {quoted(change.renamed_from)}", f"rename to {quoted(change.path)}")
    if not (old and new and old.sha == new.sha):
        yield f"index {_range(change)}" + (f" {new.mode:o}" if old and new and old.mode == new.mode else "")


def _hunks(old: Lines, new: Lines, context: int) -> Iterator[bytes]:
    groups: list[list[Span]] = []
    for span in lines.differences(old, new):
        if groups and span.start - groups[-1][-1].end <= 2 * context:
            groups[-1].append(span)
        else:
            groups.append([span])
    for spans in groups:
        yield from _hunk(old, new, spans, context)


def _hunk(old: Lines, new: Lines, spans: list[Span], context: int) -> Iterator[bytes]:
    first, last = spans[0], spans[-1]
    above, below = min(context, first.start), min(context, len(old) - last.end)
    at = first.start - above
    extents = _extent(at, last.end + below), _extent(first.new_start - above, last.new_end + below)
    heading = next((old[n] for n in range(at - 1, -1, -1) if _HEADING.match(old[n])), b"")
    title = heading[:_HEADING_BYTES].decode(errors="ignore").encode()
    yield (b"@@ -%s +%s @@ %s" % (*extents, title)).rstrip() + b"\n"
    for span in spans:
        yield from _marked(b" ", old[at : span.start])
        yield from _marked(b"-", old[span.start : span.end])
        yield from _marked(b"+", new[span.new_start : span.new_end])
        at = span.end
    yield from _marked(b" ", old[at : at + below])


def _extent(start: int, end: int) -> bytes:
    return b"%d" % end if end - start == 1 else b"%d,%d" % (start + (end > start), end - start)


def _marked(mark: bytes, content: Lines) -> Iterator[bytes]:
    for line in content:
        yield mark + line + (b"" if line.endswith(b"\n") else b"\n\\ No newline at end of file\n")
