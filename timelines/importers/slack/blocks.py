"""Slack's blocks, which hold rich text, tables and bots' layouts, as the markup that a message's text has."""

import re
from collections.abc import Iterator
from html import escape

from worldreplay.timelines.importers.exports.fields import Json, object_at, objects_at, text_at, whole

_INLINE = {
    "user": ("user_id", "<@{}>"),
    "channel": ("channel_id", "<#{}>"),
    "usergroup": ("usergroup_id", "<!subteam^{}>"),
    "broadcast": ("range", "<!{}>"),
    "emoji": ("name", ":{}:"),
    "date": ("fallback", "{}"),
    "color": ("value", "{}"),
    "message_mention": ("url", "<{}>"),
}
_RUNS = ("rich_text_section", "rich_text_quote", "rich_text_preformatted")
_DEEPEST = 12
_NO_LETTER = re.compile(r"&(?:amp|lt|gt);|[\W_]+")


def markup_of(block: Json, depth: int = 0) -> str:
    kind = text_at(block, "type")
    if kind in _INLINE:
        key, form = _INLINE[kind]
        return form.format(text_at(block, key))
    if kind == "link":
        return f"<{text_at(block, 'url')}|{escape(text_at(block, 'text'), quote=False)}>"
    if isinstance(block.get("text"), str):
        return _typed(block) if kind in ("text", "raw_text") else text_at(block, "text") or " "
    if depth >= _DEEPEST:
        return ""
    if isinstance(rows := block.get("rows"), list):
        return "\n".join(_row(row, depth) for row in rows if isinstance(row, list))
    parts = [part for child in _children(block) if (part := markup_of(child, depth + 1))]
    if kind == "rich_text_list":
        parts = _listed(block, parts)
    text = ("" if kind in _RUNS else "\n").join(parts) or text_at(block, "alt_text") or str(block.get("value", ""))
    return quoted(text) if kind == "rich_text_quote" else whole(text)


def quoted(text: str) -> str:
    return "\n".join(f"&gt; {line}".rstrip() for line in text.strip("\n").split("\n"))


def adds_to(block: Json, text: str) -> bool:
    """Whether it has words that `text` lacks. The two spell styles, lists and mentions differently."""
    known = _letters(text)
    return any(_letters(words) not in known for words in _words_in(block, 0))


def _letters(text: str) -> str:
    return _NO_LETTER.sub("", text)


def _words_in(block: Json, depth: int) -> Iterator[str]:
    if block.get("type") == "text":
        yield escape(text_at(block, "text"), quote=False)
    for child in _children(block) if depth < _DEEPEST else ():
        yield from _words_in(child, depth + 1)


def _typed(element: Json) -> str:
    """Struck-out words must not read as if they held."""
    text = escape(whole(element["text"]).replace("\0", ""), quote=False)
    return f"~{text}~" if object_at(element, "style").get("strike") and text.strip() else text


def _row(cells: list[object], depth: int) -> str:
    texts = (markup_of(cell, depth + 1) if isinstance(cell, dict) else "" for cell in cells)
    return " | ".join(" ".join(text.split()) for text in texts)


def _listed(block: Json, items: list[str]) -> list[str]:
    first = offset + 1 if isinstance(offset := block.get("offset"), int) else 1
    numbered = block.get("style") == "ordered"
    return [f"{number}. {item}" if numbered else f"• {item}" for number, item in enumerate(items, first)]


def _children(block: Json) -> Iterator[Json]:
    yield from filter(None, (object_at(block, key) for key in ("title", "subtitle", "text", "body", "description")))
    for key in ("fields", "elements", "blocks", "child_blocks"):
        yield from objects_at(block, key)
