"""Seeded fuzzing of what we parse. Whatever comes in, the outcome is a result or a refusal, and never a fault."""

import base64
import json
import shutil
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pytest

from worldreplay.compiled import CATALOG, CompiledScenario
from worldreplay.running.suite import prepare
from worldreplay.scorer.answers import Contact, Expected, People, compare, field_matches
from worldreplay.timelines.documents import YamlFile
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.loading import shipped

EFFORTS = [1, pytest.param(10, marks=pytest.mark.soak)]
PIECES = [
    *"\"'()[]{}*-+:,.@#/\\%_^~<>=|&!?$ \n\t\0",
    *("AND", "OR", "NOT", "NEAR(", "from:", "in:", "is:", "before:", "after:", "during:", "has:", "repo:", "path:"),
    *("created:>", "older_than:", "HEAD", "~", "..", "main", "me", "null", "true", "-P1", "1e999", "0", "-1", "9" * 25),
    *(
        "2025-06-01",
        "0001-01-01",
        "9999-12-31T23:59:59-12:00",
        "T25:61",
        "yesterday",
        "é",
        "İ",
        "²",
        "٣",
        "😀",
        "\u202e",
    ),
]
VALUES = [
    None,
    True,
    0,
    -1,
    1.5,
    10**30,
    "",
    " ",
    "x",
    "0001-01-01",
    "9999-12-31",
    "99999999d",
    [],
    [[]],
    [None],
    {},
    {"": {}},
]


def mangled(text, dice):
    for _ in range(dice.randint(1, 4)):
        start = dice.randint(0, len(text))
        text = (
            text[:start] + dice.choice(["", " "]) + dice.choice(PIECES) + text[start + dice.choice([0, 0, 1, 5, 99]) :]
        )
    return text


def mutated(data, dice):
    """The data with one value, at any depth, changed or taken out."""
    if isinstance(data, dict | list) and data and dice.random() < 0.9:
        key = dice.choice(list(data) if isinstance(data, dict) else range(len(data)))
        copy = data.copy()
        copy[key] = mutated(data[key], dice)
        if dice.random() < 0.05:
            del copy[key]
        return copy
    return mangled(data, dice) if isinstance(data, str) and dice.random() < 0.6 else dice.choice(VALUES)


def guess(name, schema, dice):
    if name.lower() in ("cursor", "after", "page_token", "pagetoken") and dice.random() < 0.7:
        return base64.urlsafe_b64encode(json.dumps(mutated([dice.choice(VALUES), "1"], dice)).encode()).decode()
    if "enum" in schema:
        return dice.choice(schema["enum"])
    words = mangled(dice.choice(PIECES), dice)
    return {"string": words, "array": [words], "boolean": True}.get(
        schema["type"][0] if "null" in schema["type"] else schema["type"], dice.choice([0, 1, 2, 7, 10**6, 2**40])
    )


def sample(app):
    return YamlFile(Path(__file__).parent / "servers" / "samples" / f"{app}.yaml").data


@pytest.mark.parametrize("effort", EFFORTS)
@pytest.mark.parametrize("app", CATALOG.served())
def test_arguments_queries_and_cursors(make_scenario, app, effort):
    data, dice = sample(app), Random(f"{app} {effort}")
    compiled = CompiledScenario.load(make_scenario(data["events"], apps=[app, *data.get("apps", [])]))
    run = compiled.open_run(datetime(2025, 6, 1, 12, tzinfo=UTC))
    for call in data["calls"]:
        tool, args = call["tool"], compiled.world.resolve(call.get("args", {}))
        schemas = run.tools.find(tool).schema["properties"]
        for name in dice.choices(list(schemas), k=12 * effort) if schemas else ():
            odd = (
                mutated(args[name], dice) if name in args and dice.random() < 0.7 else guess(name, schemas[name], dice)
            )
            assert run.fork().call(tool, args | {name: odd}).outcome != "fault", (tool, name, odd)
        assert run.call(tool, args).outcome == "ok"


@pytest.mark.parametrize("effort", EFFORTS)
@pytest.mark.parametrize("app", CATALOG.served())
def test_events(make_scenario, app, effort):
    """Any error but `InputError` fails it. It goes on until some have been refused, so the faults reach the apps."""
    data, dice, refused = sample(app), Random(f"{app} {effort}"), 0
    for _ in range(50 * effort):
        events = data["events"][: dice.randint(1, len(data["events"]))]
        args = mutated(events[-1].get("args", {}), dice)
        broken = [*events[:-1], events[-1] | {"args": args if isinstance(args, dict) else {}}]
        try:
            CompiledScenario.load(make_scenario(broken, apps=[app]))
        except InputError as error:
            refused += 1
            assert error.line
        if refused == 3 * effort:
            break
    assert refused == 3 * effort


@pytest.mark.parametrize("effort", EFFORTS)
def test_scenario_and_timeline_files(tmp_path, effort):
    source, dice, refused = shipped()["handover"], Random(effort), 0
    folder, data = shutil.copytree(source.parent, tmp_path / "scenario"), YamlFile(source).data
    lines = (folder / "timeline.jsonl").read_text().splitlines()
    for turn in range(80 * effort):
        place = dice.randrange(len(lines))
        line = [
            lines[place],
            lines[place],
            mangled(lines[place], dice),
            json.dumps(mutated(json.loads(lines[place]), dice)),
        ]
        text = [
            mangled(source.read_text(), dice),
            json.dumps(mutated(data, dice)),
            source.read_text(),
            source.read_text(),
        ]
        (folder / "timeline.jsonl").write_text("\n".join([*lines[:place], line[turn % 4], *lines[place + 1 :]]))
        (folder / "scenario.yaml").write_text(text[turn % 4])
        try:
            prepare(folder)
        except InputError as error:
            refused += 1
            assert error.file
    assert 0 < refused < 80 * effort


GOLD = [
    ("person", "omar", "It is Omar Haddad, not Maya."),
    ("number", 45, "forty-five (45.0) seconds, up from 30"),
    ("money", "1250.50", "$1,250.50 or 1.2k"),
    ("date", "2025-03-04", "Tuesday the 4th of March, 2025"),
    ("time", "15:30", "half past three, 3:30 pm"),
    ("boolean", True, "Yes, it is."),
    ("text", "Trondheim", "In Trondheim, Norway."),
    ("set", ["a b", "c"], '["a b", "c"]'),
    ("object", {"day": "Monday", "n": 2}, '{"day": "Monday", "n": 2}'),
]


@pytest.mark.parametrize("effort", EFFORTS)
@pytest.mark.parametrize(("type", "value", "answer"), GOLD)
def test_answers(type, value, answer, effort):
    dice, people = (
        Random(effort),
        People([Contact(handle="omar", name="Omar Haddad"), Contact(handle="maya", name="Maya Rao")]),
    )
    expected, outcomes = Expected(type=type, value=value), set()
    for _ in range(150 * effort):
        text = mangled(answer, dice)
        outcomes |= {
            compare(text, expected, people).outcome,
            field_matches(text, expected, people).outcome,
        }
    assert "wrong" in outcomes
    assert outcomes <= {"right", "wrong", "hedged", "unsettled"}
