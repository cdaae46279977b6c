"""An action's `changes`, with each fact, event id and comparison in them resolved."""

from collections.abc import Iterator

from pydantic import JsonValue, ValidationError

from worldreplay.environments.errors import ToolError
from worldreplay.environments.records import Record
from worldreplay.scorer.answers import Expected
from worldreplay.scorer.key import ChangeKey, Condition
from worldreplay.scorer.keying.facts import Truth
from worldreplay.scorer.keying.moments import Moment
from worldreplay.timelines.errors import Location, explain, suggest
from worldreplay.timelines.scenario import Answer, Change

_TESTS = ("fact", "ref", "one_of", "contains", "lacks", "equals", "type")


def change_key(truth: Truth, change: Change, moment: Moment, location: Location) -> ChangeKey:
    kind = _kind(truth, change.kind, (*location, change.verb))
    conditions: list[Condition] = []
    for field, wanted in change.where.items():
        at = (*location, "where", field)
        if field not in kind.graded_by:
            raise truth.file.error(at, f"a {kind.kind} is not graded by {field!r}.{suggest(field, kind.graded_by)}")
        conditions += conditions_on(truth, field, wanted, moment, at)
    key = None
    if change.ref is not None:
        record = _record(truth, change.ref, (*location, "ref"))
        if record.kind != kind.kind:
            cause = f"event {change.ref!r} is about a {record.kind}, not a {kind.kind}."
            raise truth.file.error((*location, "ref"), cause)
        key = record.key
    return ChangeKey(verb=change.verb, kind=kind.kind, key=key, conditions=conditions)


def fixed_value(truth: Truth, answer: Answer, location: Location) -> Expected:
    type = truth.type(answer, location)
    for value in [answer.value, *answer.stale]:
        truth.check(type, value, (*location, "value"))
    return Expected(type=type, value=answer.value, stale=answer.stale)


def _kind(truth: Truth, name: str, location: Location) -> type[Record]:
    catalog, app = truth.world.catalog, name.partition(".")[0]
    apps = [app] if app in catalog.names() else truth.file.scenario.apps
    kinds = (named for app in apps for named in catalog.app(app).records.items())
    graded = {n: kind for n, kind in kinds if kind.graded_by and not kind.incidental}
    if name not in graded:
        raise truth.file.error(location, f"{name!r} is no kind of record that is graded.{suggest(name, graded)}")
    return graded[name]


def _record(truth: Truth, event_id: str, location: Location) -> Record:
    try:
        return truth.world.record_of(event_id)
    except ToolError as error:
        raise truth.file.error(location, str(error)) from None


def conditions_on(truth: Truth, field: str, wanted: JsonValue, moment: Moment, at: Location) -> Iterator[Condition]:
    if not isinstance(wanted, dict):
        yield Condition(field=field, test="one_of", values=_spellings(truth, [wanted]))
    elif "type" in wanted or "pool" in wanted:
        yield Condition(field=field, test="states", expected=fixed_value(truth, _typed(truth, wanted, at), at))
    else:
        for test, operand in wanted.items():
            yield from _tests(truth, field, test, operand, moment, (*at, test))


def _tests(
    truth: Truth, field: str, test: str, operand: JsonValue, moment: Moment, at: Location
) -> Iterator[Condition]:
    operands = operand if isinstance(operand, list) else [operand]
    match test:
        case "fact":
            for name in map(str, operands):
                expected = truth.expected(truth.standing(name, moment, at))
                if expected.value is None:
                    raise truth.file.error(at, f"no value of {name!r} holds at this task, so no write can match it.")
                yield Condition(field=field, test="states", expected=expected, fact=name)
        case "ref":
            yield Condition(field=field, test="one_of", values=[_record(truth, str(id), at).key for id in operands])
        case "one_of" | "equals":
            options: list[JsonValue] = [*operands] if test == "one_of" else [operand]
            yield Condition(field=field, test="one_of", values=_spellings(truth, options))
        case "contains" | "lacks":
            yield Condition(field=field, test=test, values=operands)
        case _:
            raise truth.file.error(at, f"unknown test {test!r}.{suggest(test, _TESTS)}")


def _typed(truth: Truth, wanted: dict[str, JsonValue], at: Location) -> Answer:
    try:
        return Answer.model_validate(wanted)
    except ValidationError as error:
        raise truth.file.error(at, explain(error, Answer.model_fields)[1]) from None


def _spellings(truth: Truth, values: list[JsonValue]) -> list[JsonValue]:
    """`where` speaks as events do, and an event names a record by the id of the event that made it."""
    events = (truth.world.event(value) for value in values if isinstance(value, str))
    return [*values, *(event.record_key for event in events if event and event.record_key)]
