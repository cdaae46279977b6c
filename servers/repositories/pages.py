"""Long plain text, a page at a time. Only the records that a page quotes count as shown."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

from worldreplay.environments.errors import ToolError
from worldreplay.environments.paging import PAGE_BYTES
from worldreplay.environments.records import Record
from worldreplay.environments.view import WHOLE, View

TextPage = Annotated[
    int, Field(ge=1, description="Which page of a long reply to give. Its last line says if more follow.")
]

_LINE = re.compile(r"[^\n]{0,2000}\n|[^\n]{1,2000}")


class Passage(NamedTuple):
    """A stretch of a reply, with the records that it gives and the form that it gives them in."""

    text: str
    records: Sequence[Record] = ()
    part: str = WHOLE


def text_page(view: View, passages: Iterable[Passage], page: int) -> str:
    """A page ends between lines, unless one line is very long."""
    texts: list[str] = []
    last = 1
    for last, passage in _numbered(passages):
        if last > page:
            return "".join(texts) + f"\n[More follows. Call again with page={page + 1}.]"
        if last == page:
            texts.append(passage.text)
            for record in passage.records:
                view.show(record, passage.part)
    if page > last:
        raise ToolError(f"there is no page {page}. The last is page {last}.")
    return "".join(texts)


def _numbered(passages: Iterable[Passage]) -> Iterator[tuple[int, Passage]]:
    """Each passage with its page. One that spans pages comes in pieces, each a part of its own."""
    page, room = 1, PAGE_BYTES
    for passage in passages:
        pieces: dict[int, list[str]] = {}
        for line in _LINE.findall(passage.text) or [""]:
            size = len(line.encode())
            if size > room:
                page, room = page + 1, PAGE_BYTES
            room -= size
            pieces.setdefault(page, []).append(line)
        offset = 0
        for number, piece in pieces.items():
            text = "".join(piece)
            part = passage.part if len(pieces) == 1 else f"{passage.part} {offset}+{len(text)}".lstrip()
            yield number, Passage(text, passage.records, part)
            offset += len(text)
