import json

import pytest

from worldreplay.timelines import events
from worldreplay.timelines.documents import YamlFile
from worldreplay.timelines.errors import InputError


def doubling(first, each):
    return f"a0: &a0 {first}\n" + "".join(f"a{n}: &a{n} {each(f'*a{n - 1}')}\n" for n in range(1, 40))


PAST_A_LIMIT = {
    "aliases": doubling("[x, x]", lambda alias: f"[{alias}, {alias}]"),
    "merges": doubling("{k: v}", lambda alias: f"{{<<: [{alias}, {alias}]}}"),
    "brackets": "[" * 200_000 + "]" * 200_000,
    "dashes": "- " * 100_000 + "x",
    "itself": "&a [*a]",
}


@pytest.mark.parametrize("text", PAST_A_LIMIT.values(), ids=PAST_A_LIMIT)
def test_yaml_past_a_limit_is_refused_before_it_is_built(tmp_path, text):
    (tmp_path / "f.yaml").write_text(text)
    with pytest.raises(InputError, match="at most 2,000,000 values"):
        YamlFile(tmp_path / "f.yaml")


def test_ordinary_aliases_and_merges_work(tmp_path):
    (tmp_path / "f.yaml").write_text("a: &a {type: person}\nb: {<<: *a, value: &v 1}\nc: [*a, *v]")
    person = {"type": "person"}
    assert YamlFile(tmp_path / "f.yaml").data == {"a": person, "b": person | {"value": 1}, "c": [person, 1]}


def test_json_is_read_as_yaml_with_its_emoji_whole(tmp_path):
    (tmp_path / "f.yaml").write_text(json.dumps({"whole": "é 😀", "half": "\ud83d"}))
    assert YamlFile(tmp_path / "f.yaml").data == {"whole": "é 😀", "half": "\ufffd"}


@pytest.mark.parametrize("value", ["!!bool maybe", "!!int abc", "9" * 100_000, "!!python/name:os.getcwd"])
def test_a_value_that_cannot_be_built_is_bad_input(tmp_path, value):
    (tmp_path / "f.yaml").write_text(f"a: {value}")
    with pytest.raises(InputError, match="not valid YAML"):
        YamlFile(tmp_path / "f.yaml")


@pytest.mark.parametrize(("text", "cause"), [(json.dumps("x" * 2**20), "longer than"), ("[" * 9999, "JSON")])
def test_a_timeline_line_past_a_limit_is_refused(make_scenario, cli, monkeypatch, text, cause):
    monkeypatch.setattr(events, "MAX_LINE_BYTES", 2**20)
    with ((folder := make_scenario([])) / "timeline.jsonl").open("a") as timeline:
        timeline.write('{"at": "2025-02-01", "app": "feed", "op": "note", "args": {"text": ' + text + "}}\n")
    printed = cli("check", folder)
    assert (printed.code, "timeline.jsonl:7" in printed.err, cause in printed.err) == (2, True, True)


@pytest.mark.parametrize(("key", "name"), [("timeline", "timeline.jsonl"), ("memory", "notes")])
def test_a_link_does_not_lead_a_scenario_outside_its_folder(make_scenario, cli, tmp_path, key, name):
    folder = make_scenario([], memory="notes")
    (folder / "notes").mkdir()
    (folder / name).rename(tmp_path / name)
    (folder / name).symlink_to(tmp_path / name)
    printed = cli("check", folder)
    assert (printed.code, f"{key}: '{name}' is outside" in printed.err) == (2, True)
