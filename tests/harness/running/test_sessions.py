import asyncio
import json
import threading

import pytest

import worldreplay
from worldreplay import InputError, ToolError
from worldreplay.running.options import Options
from worldreplay.running.selection import select
from worldreplay.running.suite import prepare


def verdicts(score):
    return {task.id: task.diagnosis or task.status for task in score.tasks}


def test_memory_lasts_but_for_a_session_that_is_not_kept(codes, noting):
    assert verdicts(worldreplay.run(codes, noting)) == {"early": "wrong", "late": "passed", "again": "passed"}


def test_with_no_memory_each_session_starts_empty(codes, noting):
    assert worldreplay.run(codes, noting, memory="none").summary.passed == 0


@pytest.mark.parametrize(("memory", "found"), [("files", [0, 1, 1]), ("none", [0, 0, 0])])
def test_app_writes_last_exactly_as_memory_does(codes, noting, memory, found):
    counts = []

    def agent(session):
        session.call("next_turn")
        counts.append(len(json.loads(session.call("linear_list_issues"))["issues"]))
        session.call("linear_save_issue", team="PAY", title="A note to self")
        noting(session)

    worldreplay.run(codes, agent, memory=memory)
    assert counts == found


def test_each_repeat_has_its_own_memory_and_id(codes, noting):
    starts = {}

    def agent(session):
        starts.setdefault(session.run_id, list(session.memory_dir.iterdir()))
        noting(session)

    score = worldreplay.run(codes, agent, repeat=3, jobs=2)
    assert list(starts.values()) == [[], [], []]
    assert (score.summary.tasks, score.summary.pass_k[3]) == (9, pytest.approx(2 / 3))


def test_memory_starts_with_the_scenarios_files(make_scenario, noting):
    task = {"id": "code", "ask": "Door code?", "answer": {"type": "number", "value": 12}}
    folder = make_scenario([], memory="notes", sessions=[{"id": "only", "at": "2025-02-01", "turns": [task]}])
    (folder / "notes").mkdir()
    (folder / "notes" / "code.txt").write_text("12")
    assert [worldreplay.run(folder, noting, memory=kind).summary.passed for kind in ("files", "none")] == [1, 0]


def test_an_app_call_needs_an_open_turn_and_the_feed_a_feed_turn(codes, noting):
    refusals = []

    def agent(session):
        for tool in ("linear_list_teams", "read_feed", "submit_answer"):
            with pytest.raises(ToolError, match="next_turn") as refused:
                session.call(tool)
            refusals.append(refused)
        assert session.call("next_turn") == session.call("next_turn")
        noting(session)

    assert worldreplay.run(codes, agent).summary.stops == {"finished": 3}
    assert len(refusals) == 9


def test_a_crash_loses_the_open_turns_and_the_run_goes_on(codes, noting):
    def agent(session):
        if "code is 7" in session.call("next_turn"):
            raise RuntimeError("out of cheese")
        noting(session)

    score = worldreplay.run(codes, agent)
    assert verdicts(score) == {"early": "unanswered", "late": "passed", "again": "passed"}
    assert (score.summary.correctness, score.summary.stops["crashed"]) == (pytest.approx(2 / 3), 1)


def test_an_agent_that_overstays_cannot_answer_in_a_later_session(codes, noting):
    released, outcome, ended = threading.Event(), [], threading.Event()

    def agent(session):
        if "code is 7" in session.call("next_turn"):
            released.wait()
            try:
                outcome.append(session.call("submit_answer", answer="7"))
            finally:
                ended.set()
        elif noting.shown:
            released.set()
            ended.wait()
        noting(session)

    score = worldreplay.run(codes, agent, timeout=1.5)
    assert (verdicts(score), outcome) == ({"early": "unanswered", "late": "passed", "again": "passed"}, [])


def test_an_async_agent_is_awaited(codes, noting):
    async def agent(session):
        await asyncio.sleep(0)
        noting(session)

    assert worldreplay.run(codes, agent).summary.passed == 2


def test_the_call_limit_ends_a_loop(codes):
    def agent(session):
        while True:
            try:
                session.call("next_turn")
            except ToolError:
                continue

    assert worldreplay.run(codes, agent, max_calls=5).summary.stops == {"call_limit": 3}


@pytest.mark.parametrize(
    ("options", "asked", "told"),
    [
        ({"until": "quiz"}, ["early"], 2),
        ({"checkpoints": ["last"]}, ["late", "again"], 2),
        ({"checkpoints": ["2025-02-02"]}, ["early"], 2),
    ],
)
def test_tasks_left_out_are_omitted_and_remarks_still_come(codes, noting, options, asked, told):
    score = worldreplay.run(codes, noting, **options)
    assert [task.id for task in score.tasks] == asked
    assert sum(message.startswith("The door code") for message in noting.shown) == told


def test_a_sample_is_the_same_for_every_agent():
    first, second = ([t.id for t in worldreplay.run("quarter", a, sample=7).tasks] for a in ("idle", "abstain"))
    assert (first, len(first)) == (second, 7)


def test_a_sample_of_any_size_takes_a_follow_up_only_after_what_it_follows(make_scenario):
    asked = {"ask": "How many?", "answer": {"type": "number", "value": 1}}
    turns = [asked | more for n in range(6) for more in ({"id": f"q{n}"}, {"id": f"q{n}-more", "follows": f"q{n}"})]
    scenarios = prepare(make_scenario([], sessions=[{"id": "one", "at": "2025-02-01", "turns": turns}]))
    for size in range(1, 13):
        ids = [turn.id for turn in select(scenarios, Options(sample=size))[0].plan[0].session.turns]
        followed = {id.removesuffix("-more") for id in ids if id.endswith("-more")}
        assert (len(ids), len(followed), followed - set(ids)) == (size, size // 2, set())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"until": "quizz"}, "Did you mean 'quiz'"),
        ({"checkpoints": ["2025-03-01"]}, "no session"),
        ({"apps": ["slak"]}, "Did you mean 'slack'"),
        ({"repeat": 0}, "repeat"),
        ({"jobs": 0}, "--jobs"),
        ({"memory": "file"}, "files"),
        ({"budget_usd": 1}, "cannot see what agent spends"),
    ],
)
def test_a_bad_option_is_refused_before_any_folder_is_made(codes, noting, tmp_path, options, cause):
    with pytest.raises(InputError, match=cause):
        worldreplay.run(codes, noting, out=tmp_path / "run", **options)
    assert list(tmp_path.iterdir()) == []


def test_an_agent_at_the_call_limit_is_named_without_its_traceback(cli):
    printed = cli("run", "handover", "--agent", "keyword", "--max-calls", "1")
    assert ("the call limit was reached" in printed.err, "ToolError" in printed.err) == (True, False)
