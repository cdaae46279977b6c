"""Numbers written as English words."""

import re
from decimal import Decimal

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_VALUES = {word: n for n, word in enumerate(_SMALL)} | {word: 20 + 10 * n for n, word in enumerate(_TENS)}
SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}

_DIGIT = f"(?:{'|'.join(_SMALL[:10])})"
BELOW_100 = rf"(?:(?:{'|'.join(_TENS)})(?:[- ]{_DIGIT}\b)?|{'|'.join(_SMALL)})\b"
_BELOW_1000 = rf"(?:(?:{BELOW_100}|a) hundred\b(?: (?:and )?{BELOW_100})?|{BELOW_100})"
_LARGE = r"(?:thousand|million|billion|dozen)\b"
SPELLED = (
    rf"(?:(?:{_BELOW_1000}|a) {_LARGE}(?: (?:and )?{_BELOW_1000}(?: {_LARGE})?){{0,3}}|{_BELOW_1000})"
    rf"(?: point(?: {_DIGIT}\b){{1,6}})?"
)


def spelled_value(words: str) -> Decimal:
    """The value of words that `SPELLED` matched."""
    whole, _, decimals = words.partition(" point ")
    total = group = 0
    for word in re.split("[- ]", whole):
        if word == "hundred":
            group = (group or 1) * 100
        elif word in SCALES:
            total, group = total + (group or 1) * SCALES[word], 0
        else:
            group += _VALUES.get(word, 0)
    return Decimal(f"{total + group}.{''.join(str(_VALUES[word]) for word in decimals.split())}")
