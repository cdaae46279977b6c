"""The fields of an answer that should be an object, and the verdict on them together."""

import re
from collections.abc import Collection

from pydantic import JsonValue

from worldreplay.scorer.answers.expected import RIGHT, Comparison, Expected, Outcome
from worldreplay.scorer.answers.structure import REPEATED, field_key, field_type

_LABEL = re.compile(
    r"(?:^|(?<=[,;{])|(?<=\. ))[ \t>*`\"'•-]{0,8}([^\W\d][\w -]{0,40}?)[*`\"']{0,3} ?[:=](?!//)\*{0,2}", re.M
)
_WORST_FIRST: tuple[Outcome, ...] = ("hedged", "poisoned", "stale", "wrong")


def field_names(expected: Expected) -> list[str]:
    values = [expected.value] if expected.value is not None else [*expected.stale, *expected.planted]
    names = [name for value in values if isinstance(value, dict) for name in value]
    return list(dict.fromkeys(names or expected.type.fields))


def expected_field(expected: Expected, name: str) -> Expected:
    def parts(values: list[JsonValue]) -> list[JsonValue]:
        return [value[name] for value in values if isinstance(value, dict) and value.get(name) is not None]

    right, stale, planted = parts([expected.value]), parts(expected.stale), parts(expected.planted)
    type = field_type(expected.type, name, next(iter(right + stale + planted), None))
    return Expected(type=type, value=right[0] if right else None, stale=stale, planted=planted)


def written_fields(text: str, names: Collection[str]) -> dict[str, JsonValue]:
    """`field: value` pairs, on lines or between commas. One other label, such as `Source`, is let by."""
    wanted = set(map(field_key, names))
    labels = [
        label
        for label in _LABEL.finditer(text)
        if field_key(label[1]) in wanted or text[label.start() - 1 : label.start()] in ("", "\n")
    ]
    fields: dict[str, JsonValue] = {}
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        value = text[label.end() : following.start() if following else None].strip().partition("\n\n")[0]
        if field_key(label[1]) in fields:
            fields[REPEATED] = True
        fields[field_key(label[1])] = value.strip(" ,;}")
    others = [key for key, value in fields.items() if key not in wanted and key != REPEATED and value]
    return {key: value for key, value in fields.items() if key in (*wanted, REPEATED) or len(others) > 1}


def together(verdicts: dict[str, Comparison]) -> Comparison:
    failed = {name: verdict for name, verdict in verdicts.items() if verdict.outcome != "right"}
    if not failed:
        return RIGHT if verdicts else Comparison.of("wrong", "It gives no fields.")
    outcome = min((verdict.outcome for verdict in failed.values()), key=_WORST_FIRST.index)
    right = len(verdicts) - len(failed)
    faults = ", ".join(f"{name} is {verdict.outcome}" for name, verdict in failed.items())
    reason = f"It has {right} of {len(verdicts)} fields right: {faults}."
    return Comparison(score=right / len(verdicts), outcome=outcome, reason=reason)
