"""A memory's text as passages: each line, or each string and number of JSON, with what it stands under."""

import json
from collections.abc import Callable

from pydantic import JsonValue

MOST_READ = 4 << 20
"""The characters of one text that are searched or edited."""

Edit = Callable[[str, str], str | None]
"""From a passage, and its file name, heading or keys, to the passage as it should be. None takes it out."""

_DEEPEST = 50


def passages(text: str, name: str = "") -> list[tuple[str, str]]:
    found = []

    def note(passage: str, under: str) -> str:
        found.append((passage, under))
        return passage

    edit_text(text[:MOST_READ], note, name)
    return found


def passages_after(text: str, start: int, name: str = "") -> list[tuple[str, str]]:
    """Those of the lines from `start` on, each under what it stands under in the whole text."""
    if not start:
        return passages(text, name)
    if not (added := text[start:MOST_READ]):
        return []
    above = "\n".join([".", *(line for line in text[:start].split("\n") if _is_heading(line) or _leads_in(line)), ""])
    return passages(above + added, name)[len(passages(above, name)) :]


def edit_text(text: str, edit: Edit, name: str = "") -> str:
    """JSON stays JSON, so that an agent which then fails does so for want of the memory, and not of a bracket."""
    if (data := _parsed(text)) is not None:
        changed = edit_data(data, edit, name)
        return text if changed == data else json.dumps(changed, ensure_ascii=False) + "\n" * text.endswith("\n")
    if "\n" not in text:
        return text and (edit(text, name) or "")
    lines, heading, lead_in = [], "", ""
    for line in text.split("\n"):
        heading = line[:200] if _is_heading(line) else heading
        edited = edit_text(line, edit, f"{name} {heading} {lead_in}")
        lines += [edited] if edited or not line else []
        lead_in = line[:200] if _leads_in(line) else lead_in
    return "\n".join(lines)


def edit_data(data: JsonValue, edit: Edit, under: str = "", depth: int = 0) -> JsonValue:
    if data is None or depth > _DEEPEST:
        return data
    if isinstance(data, list):
        return [edited for part in data if (edited := edit_data(part, edit, under, depth + 1)) != "" or part == ""]
    if isinstance(data, dict):
        under = f"{under} {_labels(data)}"
        return {key: edit_data(part, edit, f"{under} {key}", depth + 1) for key, part in data.items()}
    if isinstance(data, str):
        return "\n".join(edited for line in data.split("\n") if (edited := edit(line, under)) is not None)
    scalars = _parsed(f"[{edit(json.dumps(data), under) or ''}]")
    return scalars[0] if isinstance(scalars, list) and scalars else None


def _is_heading(line: str) -> bool:
    return line.startswith("#")


def _leads_in(line: str) -> bool:
    return line.rstrip().endswith((":", "?"))


def _labels(record: dict[str, JsonValue]) -> str:
    """In `{"topic": "refunds", "owner": "Omar"}`, a short field says what the others are about."""
    fields = record.values() if len(record) <= 8 else ()
    return " ".join(field for field in fields if isinstance(field, str) and len(field) <= 40)


def _parsed(text: str) -> JsonValue:
    """None unless the text is a JSON object, array or string."""
    try:
        data: JsonValue = json.loads(text) if text.lstrip()[:1] in ("{", "[", '"') else None
    except (ValueError, RecursionError):
        return None
    return data
