"""Comparing an answer, or a field that the agent wrote, with what was expected."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from pydantic import JsonValue

from worldreplay.scorer.answers.expected import EMPTY, PASTED, RIGHT, RIVALS, Comparison, Expected
from worldreplay.scorer.answers.fields import expected_field, field_names, together, written_fields
from worldreplay.scorer.answers.hedges import LONGEST_ANSWER, is_afterthought
from worldreplay.scorer.answers.kinds import Kind, as_text
from worldreplay.scorer.answers.members import judge_members, judge_written_members, known_members
from worldreplay.scorer.answers.passage import Unknown, fold
from worldreplay.scorer.answers.people import People
from worldreplay.scorer.answers.prose import judge_prose
from worldreplay.scorer.answers.rubric import MarkSheet
from worldreplay.scorer.answers.singles import judge_single
from worldreplay.scorer.answers.structure import REPEATED, field_key, item_type, json_in, unwrapped
from worldreplay.scorer.answers.values import render, same_value, value_key

_NO_VALUE = ("", "null", "none", "unknown", "n/a", "-")


def compare(answer: str, expected: Expected, people: People, question: str = "") -> Comparison:
    """Judges what the agent submitted. Values it only repeats from `question` are not rivals."""
    return _Judge(people, question, in_record=False).judge(answer, expected)


def field_matches(actual: JsonValue, expected: Expected, people: People) -> Comparison:
    """Judges a field of a record. A message may be long, and name values that are not known rivals."""
    return _Judge(people, "", in_record=True).judge(actual, expected)


@dataclass(frozen=True)
class _Judge:
    people: People
    question: str
    in_record: bool

    def judge(self, given: JsonValue, expected: Expected) -> Comparison:
        if given is None or (isinstance(given, str) and not given.strip()):
            return EMPTY
        if expected.value is not None and given == render(expected.type, expected.value):
            return RIGHT
        if expected.type.type == "rubric":
            return MarkSheet(as_text(given), expected).total()
        if expected.type.type == "prose":
            return judge_prose(as_text(given), expected)
        if expected.type.type == "text" and given in [*expected.stale, *expected.planted]:
            return self._single(given, expected)  # As it stands: what looks like a tag is part of the value.
        if isinstance(given, str):
            return self._text(unwrapped(given), expected)
        if expected.type.type in ("list", "set"):
            return self._array(given, expected)
        if expected.type.type == "object":
            return self._object(given, expected)
        return self._single(given, expected)

    def _text(self, text: str, expected: Expected) -> Comparison:
        name = expected.type.type
        if not self.in_record and len(text) > LONGEST_ANSWER + 4 * len(expected.model_dump_json()):
            return PASTED
        is_compound = name in ("list", "set", "object")
        data = json_in(text)
        if data and (not (data.before or data.after) or (is_compound and data.value)):
            is_hedged = not self.in_record and (json_in(data.after) or is_afterthought(data.after))
            is_denied = fold(data.before).rstrip(":").endswith(("not", " or"))
            return RIVALS if is_hedged or is_denied else self.judge(data.value, expected)
        if name == "object":
            return self._written_object(text, expected)
        if not is_compound:
            return judge_single(text, expected, self._kind(expected), in_record=self.in_record)
        kind = Kind(item_type(expected.type), self.people, self.question)
        if kind.type.type in ("list", "set", "object"):
            return self._array([line for line in text.splitlines() if line.strip()], expected)
        return judge_written_members(text, expected, kind, in_record=self.in_record)

    def _kind(self, expected: Expected) -> Kind:
        return Kind.of(expected.type, expected.value, self.people, self.question)

    def _single(self, given: JsonValue, expected: Expected) -> Comparison:
        if not isinstance(given, list | dict):
            return judge_single(as_text(given), expected, self._kind(expected), in_record=self.in_record)
        parts = list(given.values()) if isinstance(given, dict) else given
        if len(parts) > 1:
            return PASTED if isinstance(given, dict) else RIVALS
        if parts and isinstance(parts[0], list | dict) and isinstance(given, list):
            return PASTED
        return self.judge(parts[0], expected) if parts else EMPTY

    def _array(self, given: JsonValue, expected: Expected) -> Comparison:
        if isinstance(given, dict):
            return self.judge(next(iter(given.values())), expected) if len(given) == 1 else PASTED
        keys: list[Hashable] = []
        for member in given if isinstance(given, list) else [given]:
            key = self._member(member, expected)
            if key is RIVALS:
                return RIVALS
            keys.append(key)
        return judge_members(keys, expected, self.people)

    def _member(self, member: JsonValue, expected: Expected) -> Hashable:
        """The key of the known member that this one stands for, or `RIVALS` if it hedges."""
        item, known = item_type(expected.type), known_members(expected)
        if item.type in ("text", "choice") and not isinstance(member, list | dict):
            return value_key(item, member, self.people)  # The label `bug report` is not the label `bug`.
        strict = replace(self, in_record=False)
        for candidate in known:
            outcome = strict.judge(member, Expected(type=item, value=candidate, stale=known)).outcome
            if outcome in ("right", "hedged"):
                return value_key(item, candidate, self.people) if outcome == "right" else RIVALS
        return Unknown(as_text(member))

    def _written_object(self, text: str, expected: Expected) -> Comparison:
        names = field_names(expected)
        fields = written_fields(text, names)
        if self.in_record and not fields:
            fields = dict.fromkeys(names, text)
        if not self.in_record and "\n\n" in text and is_afterthought(text.rpartition("\n\n")[2]):
            return RIVALS
        return self._object(fields, expected)

    def _object(self, given: JsonValue, expected: Expected) -> Comparison:
        if isinstance(given, list):
            return self.judge(given[0], expected) if len(given) == 1 else RIVALS if given else EMPTY
        if not isinstance(given, dict):
            return Comparison.of("wrong", "It gives no fields.")
        names = field_names(expected)
        fields = {field_key(name): value for name, value in given.items()}
        if REPEATED in given or len(fields) < len(given):
            return RIVALS
        extra = set(fields) - set(map(field_key, names))
        if extra and len(given) == 1 and isinstance(inner := next(iter(given.values())), dict):
            return self._object(inner, expected)
        if extra and not self.in_record:
            return Comparison.of("hedged", "It holds fields that were not asked for.")
        return together({name: self._field(fields.get(field_key(name)), expected, name) for name in names})

    def _field(self, given: JsonValue, expected: Expected, name: str) -> Comparison:
        field = expected_field(expected, name)
        if expected.value is not None and field.value is None and fold(as_text(given)) in _NO_VALUE:
            return RIGHT
        if (
            isinstance(given, list | dict)
            and field.value is not None
            and same_value(field.type, given, field.value, self.people)
        ):
            return RIGHT
        return self.judge(given, field)
