"""Reading an export's JSON, in which any field may be missing, null, or of another type than usual."""

import re
from typing import Any

Json = dict[str, Any]

_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def whole(text: str) -> str:
    """JSON can hold half of a character, where a text was cut short, and UTF-8 cannot."""
    return text if text.isascii() else _HALF_A_CHARACTER.sub("\ufffd", text)


def text_at(data: Json, *keys: str) -> str:
    """The first of these fields that holds any text."""
    for key in keys:
        if isinstance(value := data.get(key), str) and value.strip():
            return whole(value).replace("\0", "")
    return ""


def object_at(data: Json, *keys: str) -> Json:
    return next((value for key in keys if isinstance(value := data.get(key), dict) and value), {})


def objects_at(data: Json, key: str) -> list[Json]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value := data.get(key), list) else []


def texts_at(data: Json, key: str) -> list[str]:
    listed = value if isinstance(value := data.get(key), list) else []
    return [whole(each) for each in listed if each and isinstance(each, str)]
