"""What holds for every tool of every app.

Each app has a file in samples/: `events` that use every op, `future` events, and `calls` that use every tool, in
an order in which they succeed. `apps` names any other app that the calls need.
"""

import json
import re
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest
from jsonschema import Draft202012Validator

from worldreplay.compiled import CATALOG, CompiledScenario
from worldreplay.environments.log.reader import SavedRun
from worldreplay.timelines.documents import YamlFile

NOW = datetime(2025, 6, 1, 12, tzinfo=UTC)
UNPORTABLE = re.compile(r'"(\$ref|\$defs|anyOf|oneOf|allOf|const|exclusiveM\w+|patternProperties|propertyNames)":')
CURSOR = re.compile(r"\bWz[\w-]{5,}")
ODD_VALUES = {
    "string": [
        "",
        " ",
        "no-such-thing",
        "'\"*()[\\%\0",
        "é😀 ²",
        "-1",
        "9" * 30,
        "0001-01-01",
        "9999-12-31",
        "../..",
    ],
    "integer": [0, -1, 2**62, "x"],
    "number": [0, -1, 0.001, 1e300, "NaN"],
    "boolean": [True, False],
    "array": [[], [""], ["no-such-thing"], [{}]],
    "object": [{}, {"": None}],
}

pytestmark = pytest.mark.parametrize("name", CATALOG.served())


@pytest.fixture(scope="module")
def sample(make_scenario):
    @cache
    def load(name):
        data = YamlFile(Path(__file__).parent / "samples" / f"{name}.yaml").data
        first, *rest = data["future"]
        future, apps = [{**first, "at": "2025-06-02T09:00:00Z"}, *rest], [name, *data.get("apps", [])]
        compiled = CompiledScenario.load(make_scenario([*data["events"], *future], apps=apps))
        return SimpleNamespace(
            events=data["events"],
            compiled=compiled,
            futureless=CompiledScenario.load(make_scenario(data["events"], apps=apps)),
            calls=[(call["tool"], compiled.world.resolve(call.get("args", {}))) for call in data["calls"]],
        )

    return load


def each_call(sample):
    """Yield a fork of the run before each call, with the call."""
    run = sample.compiled.open_run(NOW)
    for tool, args in sample.calls:
        yield run.fork(), run.tools.find(tool), args
        run.call(tool, args).unwrap()


def replies(compiled, calls, at=NOW):
    run = compiled.open_run(at)
    return [run.call(tool, args) for tool, args in calls]


def state(run):
    return json.loads(run.snapshot())


def test_the_sample_uses_every_op_and_tool(name, sample):
    app = CATALOG.app(name)
    assert {f"{name}.{op}" for op in app.ops} - {event["op"] for event in sample(name).events} == set()
    assert {tool.long_name for tool in app.tools.values()} - {tool for tool, _ in sample(name).calls} == set()


def test_schemas_are_flat_valid_and_described(name):
    for tool in CATALOG.app(name).tools.values():
        Draft202012Validator.check_schema(tool.schema)
        assert tool.schema["type"] == "object"
        assert not UNPORTABLE.search(json.dumps(tool.schema)), tool.name
        assert all("type" in parameter for parameter in tool.schema["properties"].values()), tool.name
        assert re.fullmatch(r"[a-z0-9_]{1,40}", tool.long_name)
        assert 0 < len(tool.signature.description) < 2048, tool.name
    assert all(op.description for op in CATALOG.app(name).ops.values())


def test_the_sample_calls_fit_the_schemas_and_their_replies_fit_a_page(name, sample):
    for run, tool, args in each_call(sample(name)):
        Draft202012Validator(tool.schema).validate({key: value for key, value in args.items() if value is not None})
        assert len(run.call(tool.long_name, args).unwrap().encode()) < 10_240


def test_a_list_sent_as_json_and_a_blank_for_what_is_left_out_change_nothing(name, sample):
    for run, tool, args in each_call(sample(name)):
        blanks = {key: "" for key, schema in tool.schema["properties"].items() if schema.get("minLength") != 0}
        spelt = {key: json.dumps(value) if isinstance(value, list | dict) else value for key, value in args.items()}
        assert run.fork().call(tool.long_name, blanks | spelt) == run.call(tool.long_name, args), tool.name


def test_reads_write_nothing_and_log_what_they_show(name, sample):
    showed = {}
    for run, tool, args in each_call(sample(name)):
        if not tool.writes:
            before = state(run)
            run.call(tool.long_name, args).unwrap()
            assert state(run) == before, tool.name
            showed[tool.name] = showed.get(tool.name) or bool(SavedRun.of(run.log).calls[-1].shown)
    assert [tool for tool, logged in showed.items() if not logged] == []


def test_every_write_is_of_a_declared_kind_and_logged_in_its_graded_form(name, sample):
    run = sample(name).compiled.open_run(NOW)
    for tool, args in sample(name).calls:
        run.call(tool, args).unwrap()
    for write in SavedRun.of(run.log).writes:
        kind = CATALOG.app(write.kind.partition(".")[0]).records[write.kind]
        assert kind.incidental or kind.graded_by, f"{write.kind} is neither graded nor incidental"
        assert set(write.before if write.after is None else write.after) == set(kind.graded_by), write.kind


def test_odd_arguments_are_never_our_fault_and_a_refusal_changes_nothing(name, sample):
    for run, tool, args in each_call(sample(name)):
        assert run.call(tool.long_name, {**args, "no_such_parameter": 1}).outcome == "error"
        for parameter, schema in tool.schema["properties"].items():
            for odd in [None, *ODD_VALUES[schema["type"][0] if "null" in schema["type"] else schema["type"]]]:
                before = state(run)
                reply = run.call(tool.long_name, {**args, parameter: odd})
                assert reply.outcome != "fault", (tool.name, parameter, odd)
                assert reply.outcome == "ok" or state(run) == before, (tool.name, parameter, odd)


def test_pages_of_one_show_what_one_long_page_shows(name, sample):
    for run, tool, args in each_call(sample(name)):
        if tool.writes or not {"limit", "cursor"} <= set(tool.schema["properties"]) or "limit" in args:
            continue
        run.call(tool.long_name, args).unwrap()
        cursors = [None]
        while found := CURSOR.search(run.call(tool.long_name, {**args, "limit": 1, "cursor": cursors[-1]}).unwrap()):
            assert found[0] not in cursors, tool.name
            cursors.append(found[0])
        whole, *pages = ({n for part in call.shown.values() for n in part} for call in SavedRun.of(run.log).calls)
        assert set().union(*pages) == whole, tool.name


def test_no_reply_depends_on_the_future(name, sample):
    calls, compiled = sample(name).calls, sample(name).compiled
    assert replies(compiled, calls) == replies(sample(name).futureless, calls)
    later = NOW.replace(month=7)
    assert replies(compiled, calls, later) != replies(sample(name).futureless, calls, later)


def test_a_run_restored_from_its_snapshot_gives_the_same_bytes(name, sample):
    for run, tool, args in each_call(sample(name)):
        twin = sample(name).compiled.open_run(NOW)
        twin.restore(json.dumps(state(run)).encode())
        assert twin.call(tool.long_name, args) == run.call(tool.long_name, args)
