import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.scripted_model.errand import EVENTS, KEYS
from worldreplay import InputError
from worldreplay.compiled import CompiledScenario
from worldreplay.scorer.scoring import score_folder
from worldreplay.serving.served_run import open_served
from worldreplay.serving.stdio_state import SavedEndpoint

NEXT = ("next_turn", {})
CALLS = [
    *[NEXT, NEXT, ("read_feed", {"limit": 2})],
    ("linear_save_comment", {"issueId": "PAY-1", "body": "Noted."}),
    ("linear_save_issue", {"id": "PAY-1", "assignee": "omar", "priority": float("nan")}),
    ("linear_save_issue", {"id": "PAY-1", "assignee": "omar"}),
    ("linear_save_issue", {"id": "PAY-1", "priority": 1}),
    ("git_create_branch", {"repo_path": "/repos/checkout", "branch_name": "mine"}),
    *[("no_such_tool", {}), ("submit_answer", {}), NEXT, NEXT, ("linear_get_issue", {"id": "PAY-1"})],
    *[
        ("submit_answer", {"answer": "Omar"}),
        NEXT,
        ("git_branch", {"repo_path": "/repos/checkout", "branch_type": "all"}),
    ],
    *[("submit_answer", {"answer": "30"}), NEXT, ("submit_answer", {"answer": "Done"}), NEXT],
    *[("linear_save_issue", {"team": "PAY", "title": "Tax"}), ("submit_answer", {}), NEXT, NEXT],
]


@pytest.fixture(scope="module")
def compiled(errand):
    return CompiledScenario.load(errand)


def once(compiled, out, call, at=None, apps=None):
    with closing(SavedEndpoint(compiled, at, out, apps)) as endpoint:
        return endpoint.call(*call)


def verdicts(out):
    return [(task.id, task.status, task.tool_calls) for task in score_folder(out).tasks]


def test_a_new_door_for_every_call_gives_the_replies_and_the_score_of_one(compiled, tmp_path):
    with closing(open_served(compiled, None, tmp_path / "one")) as run:
        expected = [run.call(*call) for call in CALLS]
    assert [reply.outcome for reply in expected].count("error") == 2
    assert [once(compiled, tmp_path / "many", call) for call in CALLS] == expected
    assert verdicts(tmp_path / "many") == verdicts(tmp_path / "one")
    assert [status for _, status, _ in verdicts(tmp_path / "many")] == ["passed", "failed", "passed", "passed"]


def test_doors_that_are_open_at_once_lose_none_of_each_others_writes(compiled, tmp_path):
    def file_three(name):
        with closing(SavedEndpoint(compiled, "march", tmp_path / "run", None)) as endpoint:
            return [
                json.loads(endpoint.call("linear_save_issue", {"team": "PAY", "title": name}).text)["id"] for _ in "abc"
            ]

    with ThreadPoolExecutor(3) as pool:
        made = {id for ids in pool.map(file_three, "xyz") for id in ids}
    listed = json.loads(once(compiled, tmp_path / "run", ("linear_list_issues", {}), "march").text)["issues"]
    assert len(made) == 9
    assert {issue["id"] for issue in listed} == made | {"PAY-1"}


def test_a_folder_of_anything_else_is_refused_and_left_alone(compiled, make_scenario, tmp_path):
    once(compiled, tmp_path / "run", NEXT)
    open_served(compiled, None, tmp_path / "http").close()
    (tmp_path / "papers").mkdir()
    (tmp_path / "papers" / "thesis.txt").write_text("Mine.")
    before = {path: path.read_bytes() for path in tmp_path.glob("*/*")}
    for other, out, options, said in [
        (compiled, "run", {"at": "march"}, "another scenario, --at or --apps"),
        (compiled, "run", {"apps": ["git"]}, "another scenario, --at or --apps"),
        (CompiledScenario.load(make_scenario([*EVENTS, EVENTS[3]], **KEYS)), "run", {}, "the scenario is now another"),
        (compiled, "http", {}, "did not begin"),
        (compiled, "papers", {}, "never overwritten"),
        (compiled, "papers/thesis.txt", {}, "cannot keep a run here"),
    ]:
        with pytest.raises(InputError, match=said):
            once(other, tmp_path / out, NEXT, **options)
    assert {path: path.read_bytes() for path in tmp_path.glob("*/*")} == before
