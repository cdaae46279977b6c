"""Whether one field of a written record is what an action asks for."""

import re
import unicodedata
from decimal import Decimal

from pydantic import JsonValue

from worldreplay.environments.log.writer import as_json
from worldreplay.scorer.answers import People, field_matches
from worldreplay.scorer.answers.expected import Outcome
from worldreplay.scorer.key import Condition

_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,17})(?:\.[0-9]{1,18})?")


def outcome_of(condition: Condition, actual: JsonValue, people: People) -> Outcome:
    if condition.expected is not None:
        return field_matches(actual, condition.expected, people).outcome
    if condition.test == "one_of":
        holds = any(_equal(actual, value, people) for value in condition.values)
    else:
        found = [_contains(actual, value, people) for value in condition.values]
        holds = all(found) if condition.test == "contains" else not any(found)
    return "right" if holds else "wrong"


def _equal(actual: JsonValue, wanted: JsonValue, people: People) -> bool:
    if isinstance(actual, list):
        members = wanted if isinstance(wanted, list) else [] if wanted is None else [wanted]
        return len(actual) == len(members) and all(_contains(actual, member, people) for member in members)
    if isinstance(actual, dict):
        return (
            isinstance(wanted, dict)
            and actual.keys() == wanted.keys()
            and all(_equal(actual[name], wanted[name], people) for name in wanted)
        )
    if wanted is None or actual is None:
        return actual in (None, "") and wanted in (None, "")
    mine, theirs = _plain(actual), _plain(wanted)
    if _NUMBER.fullmatch(mine) and _NUMBER.fullmatch(theirs):
        return Decimal(mine) == Decimal(theirs)
    if mine.lstrip("#@") == theirs.lstrip("#@"):
        return mine[:1] + theirs[:1] not in ("#@", "@#")
    return (handle := people.handle_of(str(wanted))) is not None and handle == people.handle_of(str(actual))


def _contains(actual: JsonValue, wanted: JsonValue, people: People) -> bool:
    """A list has it as a member, an object has these fields, or a text has it at the start of a word."""
    if isinstance(actual, list):
        test = _contains if isinstance(wanted, dict) else _equal
        return any(test(member, wanted, people) for member in actual)
    if isinstance(actual, dict):
        if isinstance(wanted, dict):
            return all(name in actual and _has(actual[name], wanted[name], people) for name in wanted)
        return any(_contains(part, wanted, people) for pair in actual.items() for part in pair)
    return actual is not None and _phrase(_plain(wanted)).search(_plain(actual)) is not None


def _has(actual: JsonValue, wanted: JsonValue, people: People) -> bool:
    """An empty text asks only that the field is there, such as a path among a commit's files."""
    is_text = isinstance(actual, str) and len(actual.split()) > 1
    return wanted == "" or _equal(actual, wanted, people) or (is_text and _contains(actual, wanted, people))


def _phrase(text: str) -> re.Pattern[str]:
    """`tax` is in "taxes" and not in "syntax". `45` is in "45s" and not in "450" or "1.45"."""
    start = r"(?<![0-9][.,])(?<![^\W_])" if text[:1].isdigit() else r"(?<![a-z0-9])" if text[:1].isalpha() else ""
    end = r"(?![.,]?[0-9])" if text[-1:].isdigit() else ""
    is_compound = text.isalpha() and len(text) >= 8  # It may be written as two words.
    return re.compile(start + ("[ -]?".join(text) if is_compound else re.escape(text)) + end)


def _plain(value: JsonValue) -> str:
    text = value if isinstance(value, str) else as_json(value)
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())
