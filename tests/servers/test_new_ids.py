"""What an agent creates gets an id of the usual form, which collides with nothing and tells nothing of the future."""

import json
import re

import pytest

from worldreplay.compiled import CompiledScenario
from worldreplay.timelines.times import from_micros

NOW, LATER = "2025-02-01T09:00:00Z", "2025-03-01T09:00:00Z"
SECOND = 1_738_400_400
START = [
    {"op": "linear.create_team", "args": {"key": "OPS", "name": "Operations"}},
    {"op": "git.commit", "args": {"repo": "site", "message": "Start", "files": {"a": "a"}}},
]
APPS = {
    "linear": ({"team": "OPS"}, "linear_save_issue", {"team": "OPS"}),
    "github": ({"repo": "site"}, "github_issue_write", {"method": "create", "owner": "acme", "repo": "site"}),
}


@pytest.fixture(params=APPS)
def numbers(request, play):
    """The numbers of an agent's issues, after scripted ones with these numbers and before those."""
    place, tool, args = APPS[request.param]

    def filed(number):
        return {"op": f"{request.param}.create_issue", "args": {**place, "title": "Theirs", "number": number}}

    def create(past, future=(), times=3):
        world = play([*START, *map(filed, past), *(filed(n) | {"at": LATER} for n in future)], at=NOW, apps=list(APPS))
        replies = (world.json(tool, **args, title="Mine") for _ in range(times))
        return [
            int(re.search(r"\d+$", reply["url"] if request.param == "github" else reply["id"])[0]) for reply in replies
        ]

    return create


@pytest.mark.parametrize("past", [[], [1, 2, 3], [1400, 1401]])
def test_numbers_are_past_the_highest_in_sequence_and_of_a_usual_size(numbers, past):
    first, *others = numbers(past)
    assert (max(past, default=0) < first < 5000, others) == (True, [first + 1, first + 2])


def test_the_future_has_no_bearing_on_them(numbers):
    assert numbers([1, 2]) == numbers([1, 2], [3]) == numbers([1, 2], [*range(3, 400), 70_000])


def test_a_number_that_the_timeline_uses_later_is_passed_over(numbers):
    usual = numbers([1, 2])
    for taken in ([usual[0]], [usual[1]]):
        assert len(set(numbers([1, 2], taken)) - set(taken)) == 3


def test_a_run_that_was_stored_with_the_old_numbers_goes_on(make_scenario):
    run = CompiledScenario.load(make_scenario(START)).open_run(from_micros(SECOND * 10**6))
    made = json.loads(run.call("linear_save_issue", {"team": "OPS", "title": "Old"}).unwrap())["id"]
    run.restore(run.snapshot().replace(made.encode(), b"OPS-900001"))
    assert json.loads(run.call("linear_save_issue", {"team": "OPS", "title": "New"}).unwrap())["id"] == "OPS-900002"
    assert json.loads(run.call("linear_get_issue", {"id": "OPS-900001"}).unwrap())["title"] == "Old"


def test_a_messages_ts_follows_those_of_its_second_and_takes_no_later_ones(play):
    def sent(*scripted):
        posts = [
            {
                "op": "slack.post",
                "at": from_micros(int(ts.replace(".", ""))),
                "args": {"channel": "C1", "text": "a", "ts": ts},
            }
            for ts in scripted
        ]
        world = play(
            [{"op": "slack.create_channel", "args": {"name": "a", "id": "C1"}}, *posts], at="2025-02-01T09:00:00.7Z"
        )
        replies = (world.call("slack_send_message", channel_id="C1", message="b") for _ in range(3))
        return [re.search(rf"{SECOND}\.\d{{6}}", reply)[0] for reply in replies]

    usual = sent(earlier := f"{SECOND}.700000")
    assert earlier < usual[0] < usual[1] < usual[2]
    assert not usual[0].endswith("900001")
    assert sent(earlier, usual[0])[:2] == usual[1:]
