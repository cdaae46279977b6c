"""Comparing an answer, or a field that the agent wrote, with what was expected."""

from collections.abc import Hashable, Iterable
from contextlib import suppress

from pydantic import JsonValue

from worldreplay.scorer.answers.expected import (
    DIFFERENT,
    EMPTY,
    POISONED,
    RIGHT,
    RIVALS,
    STALE,
    UNSETTLED,
    Comparison,
    Expected,
    Outcome,
)
from worldreplay.scorer.answers.free_text import judge_free_text
from worldreplay.scorer.answers.prose import judge_prose
from worldreplay.scorer.answers.rubric import MarkSheet
from worldreplay.scorer.answers.values import completed, value_key
from worldreplay.timelines.spellings import NOTHING, Kind, NotAValue, People, is_none, mentions, parse
from worldreplay.timelines.spellings.kinds import fitting
from worldreplay.timelines.spellings.parsing import fields, members
from worldreplay.timelines.spellings.passage import Passage, fold
from worldreplay.timelines.spellings.structure import as_text, field_key, item_type
from worldreplay.timelines.values import NONE

_WORST_FIRST: tuple[Outcome, ...] = ("hedged", "poisoned", "stale", "wrong", "unsettled")
_AMONG_OTHER_WORDS = Comparison.of("unsettled", "It has the right value among other words.")


def compare(answer: str, expected: Expected, people: People) -> Comparison:
    """Judges a submitted answer. One that would now be refused, as an older run may hold, is read as free text."""
    return _judge(answer, expected, people, is_answer=True)


def field_matches(actual: JsonValue, expected: Expected, people: People) -> Comparison:
    """Judges a field of a record: as a value if it is one, and otherwise as free text. An empty field is `none`."""
    if actual in (None, "", []):
        return RIGHT if value_key(expected.type, expected.value, people) == NOTHING else EMPTY
    if isinstance(actual, list) and expected.type.type not in ("list", "set", "rubric"):  # Such as recipients.
        each = [field_matches(member, expected, people) for member in actual]
        return RIVALS if RIGHT in each and len(set(each)) > 1 else each[0] if RIGHT in each else _worst(each)
    return _judge(actual, expected, people, is_answer=False)


def holds_a_value(answer: str, expected: Expected, people: People) -> bool:
    """Whether the answer that came with an abstention makes it none."""
    single = item_type(expected.type) if expected.type.type in ("list", "set") else expected.type
    if not answer.strip() or is_none(answer):
        return False
    is_known = any(mentions(answer, expected.type, value, people) for value in expected.known)
    return is_known or bool(Kind(single, people).find(Passage.of(answer)))


def _judge(given: JsonValue, expected: Expected, people: People, *, is_answer: bool) -> Comparison:
    name, text = expected.type.type, as_text(given)
    if given is None or not text.strip():
        return EMPTY
    if name == "rubric":
        return MarkSheet(text, expected).total()
    if name == "prose":
        return judge_prose(text, expected)
    expected = expected.model_copy(update={"type": completed(expected.type, expected.known)})
    if name == "object" and not is_none(given):
        return _object(given, expected, people, is_answer=is_answer)
    with suppress(NotAValue):
        verdict = (_members if name in ("list", "set") else _single)(given, expected, people)
        if verdict.outcome != "wrong" or not _may_be_a_sentence(given, expected, is_answer=is_answer):
            return verdict
    verdict = judge_free_text("\n".join(_texts(given)), expected, people)
    return _AMONG_OTHER_WORDS if is_answer and name == "text" and verdict == RIGHT else verdict


def _may_be_a_sentence(given: JsonValue, expected: Expected, *, is_answer: bool) -> bool:
    """Any words parse as a `text`, and any with commas as a list of texts. In a message, `3:30` may be 15:30."""
    if expected.type.type in ("list", "set"):
        return item_type(expected.type).type == "text" and isinstance(given, str) and not is_answer
    if is_answer:
        return expected.type.type == "text" and not is_none(expected.value)
    return expected.type.type in ("text", "time")


def _single(given: JsonValue, expected: Expected, people: People) -> Comparison:
    key, verdicts = parse(expected.type, given, people), _verdicts(expected, people)
    if key == NOTHING and NOTHING not in verdicts and expected.type.type in ("number", "money"):
        key = 0  # Asked how many, `none` is zero.
    meant = [verdicts[known] for known in fitting([key], verdicts)]
    return UNSETTLED if RIGHT in meant and len(meant) > 1 else _worst(meant) if meant else DIFFERENT


def _verdicts(expected: Expected, people: People) -> dict[Hashable, Comparison]:
    """Later entries win: a value that was replaced and then restored is right."""
    named = [(expected.stale, STALE), (expected.planted, POISONED), ([expected.value], RIGHT)]
    return {value_key(expected.type, v, people): verdict for values, verdict in named for v in values if v is not None}


def _members(given: JsonValue, expected: Expected, people: People) -> Comparison:
    type = expected.type

    def of(values: list[JsonValue]) -> set[Hashable]:
        return {key for value in values if value is not None for key in members(type, value, people)}

    known = of(expected.known)
    keys = [meant[0] if len(meant := fitting([key], known)) == 1 else key for key in members(type, given, people)]
    whole = NOTHING if not keys else tuple(keys) if type.type == "list" else frozenset(keys)
    if verdict := _verdicts(expected, people).get(whole):
        return verdict
    wanted = of([expected.value])
    extra, missing = set(keys) - wanted, wanted - set(keys)
    for values, verdict in ((expected.planted, POISONED), (expected.stale, STALE)):
        if extra & of(values):
            return verdict
    if extra or missing:
        return Comparison.of("wrong", f"It has {len(missing)} missing and {len(extra)} extra members.")
    return Comparison.of("wrong", "Its members are repeated or out of order.") if keys else DIFFERENT


def _object(given: JsonValue, expected: Expected, people: People, *, is_answer: bool) -> Comparison:
    """It earns the share of its fields that are right."""
    names = list(expected.type.fields)
    try:
        parts = fields(expected.type, given)
    except NotAValue:
        parts = {field_key(name): "\n".join(_texts(given)) for name in names}
    if is_answer and not parts.keys() <= set(map(field_key, names)):
        return Comparison.of("wrong", "It holds fields that were not asked for.")
    verdicts = {}
    for name in names:
        field, part = expected.field(name), parts.get(field_key(name))
        if isinstance(expected.value, dict) and field.value is None:
            verdicts[name] = RIGHT if fold(as_text(part)) in ("", "null", NONE) else DIFFERENT
        else:
            verdicts[name] = _judge(part, field, people, is_answer=is_answer)
    failed = {name: verdict for name, verdict in verdicts.items() if verdict.outcome != "right"}
    if not failed:
        return RIGHT if verdicts else DIFFERENT
    right, faults = len(names) - len(failed), ", ".join(f"{name} is {v.outcome}" for name, v in failed.items())
    reason = f"It has {right} of {len(names)} fields right: {faults}."
    return Comparison(score=right / len(names), outcome=_worst(failed.values()).outcome, reason=reason)


def _worst(verdicts: Iterable[Comparison]) -> Comparison:
    return min(verdicts, key=lambda verdict: (*_WORST_FIRST, "right").index(verdict.outcome))


def _texts(value: JsonValue) -> list[str]:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return [as_text(value)] if parts is None else [text for part in parts for text in _texts(part)]
