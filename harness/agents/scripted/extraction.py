"""How the `keyword` baseline takes a value out of a text, going only by the `answer_format` that any agent is shown."""

import re

_NAME = r"(?<=[a-z,] )[A-Z][\w-]+(?: [A-Z][\w-]+)*"
_PATTERNS = {
    "a number": r"(?<![\w.:/#-])\d+(?:,\d{3})*(?:\.\d+)?(?![\d:/]|[-.]\d|[a-f]+\d)",
    "an amount of money": r"[$€£] ?\d+(?:,\d{3})*(?:\.\d\d)?",
    "a date": r"\d{4}-\d\d-\d\d|\d{1,2} [A-Z][a-z]{2,8}(?: \d{4})?|[A-Z][a-z]{2,8} \d{1,2}(?:, \d{4})?\b",
    "a time": r"\b\d{1,2}:\d\d(?: ?[ap]m)?|\b\d{1,2} ?[ap]m",
    "a word": _NAME,
    "a name": _NAME,
    "one word": r"[\w.+-]+@[\w.-]*\w|\b[A-Z]+-\d+",
}
_JOINED = re.compile(r"(.+?) \(@[^)]+\) joined as")


def pick_value(text: str, question: str, answer_format: str, texts: list[str]) -> str | None:
    """The last value of the right shape that the question does not itself hold. `texts` tell who there is."""
    shape = answer_format.removeprefix("Answer with ")
    said = text.partition(": ")[2] or text  # What comes before is who spoke, and where.
    if shape.startswith("a short statement"):
        return said[:500]
    pattern = next((pattern for start, pattern in _PATTERNS.items() if shape.startswith(start)), None)
    if shape.startswith("exactly one of"):
        pattern = _any_of(re.findall(r'"(.+?)"', shape), "(?i)")
    elif shape.startswith("one person"):
        names = [found[1] for found in map(_JOINED.match, texts) if found]
        pattern = _any_of([*names, *(name.split()[0] for name in names)])
    values = [value for value in re.findall(pattern, said) if value not in question] if pattern else []
    return values[-1] if values else None


def _any_of(words: list[str], flags: str = "") -> str | None:
    longest_first = sorted(set(words), key=lambda word: (-len(word), word))
    return rf"{flags}\b(?:{'|'.join(map(re.escape, longest_first))})\b" if words else None
