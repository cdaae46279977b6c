"""Free text: settled here only when it matches, or is empty."""

import re
import unicodedata

from worldreplay.scorer.answers.expected import EMPTY, POISONED, RIGHT, STALE, Comparison, Expected
from worldreplay.timelines.spellings.structure import as_text, unwrapped

_PLAIN = str.maketrans("‘’“”‐‑–−", "''\"\"----")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?=\w)([^*\n]{1,500})\1(?![\w*])")
_TOKEN = re.compile(
    r"""\d+(?:[.,:/-]\d+)*+      # A number keeps its inner marks: 1.5, 1,5 and 15 all differ.
    | [^\W\d]+(?:[.']\w+)*+
    | (?<!\w)[-.](?=[$€£.]?\d) | --?(?=\w)(?<!\w-) | (?<=\d\ )-(?=\ \d) | (?<=\w)-(?![^\W\d]|-)
    | !(?=[=\w]) | (?<=\bno)[,.](?=\ \w)    # `No, changes are needed` is not `No changes are needed`.
    | [^\w\s.,;:!?'"`()—-]""",
    re.VERBOSE,
)


def prose_key(text: str) -> tuple[str, ...]:
    """Words, numbers and the symbols that carry meaning."""
    plain = unicodedata.normalize("NFC", unwrapped(text)).translate(_PLAIN).casefold()
    return tuple(_TOKEN.findall(_EMPHASIS.sub(r"\2", " ".join(plain.split())))) or (plain,)


def judge_prose(answer: str, expected: Expected) -> Comparison:
    key = prose_key(answer)
    for values, verdict in (([expected.value], RIGHT), (expected.planted, POISONED), (expected.stale, STALE)):
        if any(value is not None and prose_key(as_text(value)) == key for value in values):
            return verdict
    if key == ("",):
        return EMPTY
    if expected.value is None:
        return Comparison.of("wrong", "It gives an answer where none holds.")
    return Comparison.of("unsettled", "It is worded differently, so only a judge can tell.")
