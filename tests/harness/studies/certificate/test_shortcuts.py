import json
import shutil

import pytest
from typer.testing import CliRunner

from worldreplay.cli import app
from worldreplay.studies.certificate import certify_suite
from worldreplay.timelines.errors import InputError


def claims(*pairs):
    return [{"value": value, "evidence": [id]} for value, id in pairs]


def asking(fact, kind, **keys):
    return {"id": fact, "ask": "Who?", "needs": "memory", "answer": {"fact": fact}, "tags": {"kind": kind}, **keys}


@pytest.fixture(scope="module")
def folder(world_of, post):
    said = {"m1": "Maya", "o1": "Omar", "o2": "Omar", "m2": "Maya", "l1": "Lena", "v1": "Victor", "o3": "Omar"}
    events = [post(id, f"It is {name}.") for id, name in said.items()]
    facts = {
        "moved": {"type": "person", "history": claims(("maya", "m1"), ("omar", "o1"))},
        "rumoured": {"type": "person", "history": claims(("omar", "o2")), "planted": claims(("maya", "m2"))},
        "plain": {"type": "person", "history": claims(("lena", "l1"))},
        "filed": {"type": "person", "history": claims(("victor", "v1"), ("omar", "o3"))},
        "open": {"type": "person"},
    }
    action = {
        "id": "filed",
        "ask": "File it.",
        "needs": "memory",
        "changes": [{"created": "linear.issue", "where": {"title": "Tax", "assignee": {"fact": "filed"}}}],
        "solution": [{"tool": "linear_save_issue", "args": {"team": "PAY", "title": "Tax", "assignee": "omar"}}],
    }
    imported = {"id": "imported", "ask": "How many?", "answer": {"type": "number", "value": 7}}
    twins = [asking("moved", "twins"), asking("rumoured", "twins", twin_of="moved")]
    turns = [*twins, asking("plain", "other"), asking("open", "other", needs=None), action, imported]
    return world_of(events, facts, turns)


@pytest.fixture(scope="module")
def shortcuts(folder):
    result = CliRunner().invoke(app, ["check", str(folder), "--json"])
    assert result.exit_code == 0, "a scenario that shortcuts pass is still certified"
    return json.loads(result.stdout)["scenarios"][0]["shortcuts"]


def rates(count, commonest, first, last):
    return pytest.approx({"count": count, "commonest": commonest, "first": first, "last": last})


def test_each_guess_is_scored_by_kind_and_else_by_need(shortcuts):
    assert shortcuts["tasks"]["by_kind"] == {
        "twins": rates(2, 1, 0.5, 0.5),
        "other": rates(2, 0.5, 1, 1),
        "memory": rates(1, 1, 0, 1),
        "unclaimed": rates(1, 1, None, None),
    }


def test_a_task_with_rival_values_is_a_conflict_with_no_tag_to_say_so(shortcuts):
    assert shortcuts["tasks"]["conflict"] == rates(3, 1, 1 / 3, 2 / 3)


def test_a_task_with_no_fact_counts_only_for_the_commonest_answer(shortcuts):
    assert shortcuts["tasks"]["all"] == rates(6, 4 / 6, 3 / 5, 4 / 5)


def test_a_pair_passes_only_if_both_twins_do(shortcuts):
    assert shortcuts["pairs"]["all"] == rates(1, 1, 0, 0)


def test_an_answer_that_is_always_the_first_option_is_the_commonest(certificate_of):
    answers = [{"type": "choice", "options": [right, "Zinc"], "value": right} for right in ("Oak", "Ash", "Elm")]
    turns = [{"id": f"t{n}", "ask": "Which?", "answer": answer} for n, answer in enumerate(answers)]
    assert certificate_of([], {}, turns).shortcuts.tasks.all.commonest == 1


def test_the_text_has_a_row_for_each_group(folder):
    rows = [line.split() for line in CliRunner().invoke(app, ["check", str(folder)]).stdout.splitlines()]
    assert ["conflict", "tasks", "3", "100%", "33%", "67%"] in rows
    assert ["twins", "pairs", "1", "100%", "0%", "0%"] in rows


@pytest.mark.parametrize("twin_of", ["nothing", "b"])
def test_a_twin_must_mirror_another_task(certificate_of, twin_of):
    turns = [{"id": "b", "ask": "Who?", "answer": {"unknown": True}, "twin_of": twin_of}]
    with pytest.raises(InputError, match=r"scenario.yaml.*is no task, or is in a pair already"):
        certificate_of([], {}, turns)


@pytest.mark.slow
def test_jobs_give_the_same_certificates_and_the_same_errors(folder, tmp_path):
    for name in "ab":
        file = shutil.copytree(folder, tmp_path / name) / "scenario.yaml"
        file.write_text(file.read_text().replace("name: test", f"name: {name}"))
    serial = list(certify_suite(tmp_path))
    file = shutil.copytree(folder, tmp_path / "c") / "scenario.yaml"
    file.write_text(file.read_text().replace("user: sam", "user: nobody"))
    parallel = certify_suite(tmp_path, jobs=2)
    assert [next(parallel), next(parallel)] == serial
    with pytest.raises(InputError, match=r"c/timeline.jsonl:8.*nobody"):
        next(parallel)
