"""Editing part of a description."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from worldreplay.environments.errors import ToolError
from worldreplay.environments.signatures import Arguments

_NEEDS = {
    "replace": ("old_string", "new_string"),
    "insert_before": ("anchor", "text"),
    "insert_after": ("anchor", "text"),
    "prepend": ("text",),
    "append": ("text",),
    "replace_range": ("from", "to", "new_string"),
}


class Edit(Arguments):
    op: Literal["replace", "insert_before", "insert_after", "prepend", "append", "replace_range"]
    old_string: str | None = None
    """For replace: the text to replace."""
    new_string: str | None = None
    """For replace and replace_range: the text to put in."""
    replace_all: bool | None = None
    """For replace: replace every occurrence."""
    anchor: str | None = None
    """For insert_before and insert_after: the text to insert beside."""
    text: str | None = None
    """For the inserts, prepend and append: the text to add."""
    start: str | None = Field(None, alias="from")
    """For replace_range: the text that the range starts with."""
    to: str | None = None
    """For replace_range: the text after the range, which stays."""


def patched(text: str, edits: Iterable[Edit]) -> str:
    for number, edit in enumerate(edits, start=1):
        try:
            text = _applied(text, edit)
        except ToolError as error:
            raise ToolError(f"Patch operation {number} ({edit.op}) failed, so nothing was changed: {error}") from None
    return text


def _applied(text: str, edit: Edit) -> str:
    match edit.op, _operands(edit):
        case "replace", [old, new]:
            if not (edit.replace_all and old and old in text):
                _place(text, old)
            return text.replace(old, new)
        case "insert_before" | "insert_after", [anchor, new]:
            at = _place(text, anchor) + (len(anchor) if edit.op == "insert_after" else 0)
            return text[:at] + new + text[at:]
        case "replace_range", [first, stop, new]:
            start = _place(text, first)
            rest = text[start + len(first) :]
            return text[:start] + new + rest[_place(rest, stop) :]
        case op, operands:
            return operands[0] + text if op == "prepend" else text + operands[0]


def _operands(edit: Edit) -> list[str]:
    given, needed = edit.model_dump(by_alias=True, exclude_none=True, exclude={"op"}), _NEEDS[edit.op]
    taken = {*needed, "replace_all"} if edit.op == "replace" else set(needed)
    if any(name not in given for name in needed) or any(given[name] for name in given.keys() - taken):
        raise ToolError(f"it takes exactly {', '.join(needed)}.")
    return [given[name] for name in needed]


def _place(text: str, anchor: str) -> int:
    at = text.find(anchor) if anchor else -1
    if at < 0:
        raise ToolError(f"{anchor[:100]!r} was not found. Copy it exactly from get_issue.")
    if text.find(anchor, at + 1) >= 0:
        raise ToolError(f"{anchor[:100]!r} occurs more than once. Give more of the text around it.")
    return at
