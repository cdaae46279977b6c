import json
import threading

import pytest

import worldreplay
from worldreplay.agents.scripted.turns import turns
from worldreplay.environments.log.folder import Manifest


def quiz(day):
    filed = {"created": "linear.issue", "where": {"title": f"Day {day}"}}
    asked = {"id": f"code-{day}", "ask": "Door code?", "answer": {"type": "number", "value": 4821}}
    tasks = [asked, {"id": f"file-{day}", "ask": f"File: Day {day}", "changes": [filed]}, {"say": "The code is 7"}]
    return {"id": f"quiz-{day}", "at": f"2025-02-{day:02}", "keep": False, "turns": tasks}


@pytest.fixture(scope="module")
def quizzes(make_scenario):
    told = {"id": "told", "at": "2025-02-01", "turns": [{"say": "The code is 4821"}]}
    idle = {"id": "idle", "at": "2025-02-21", "feed": True}
    sessions = [told, *map(quiz, range(2, 8)), quiz(20) | {"keep": True}, idle]
    return make_scenario([{"op": "linear.create_team", "args": {"key": "PAY", "name": "Pay"}}], sessions=sessions)


def clerk(before_turn=lambda turn: None):
    def agent(session):
        note = session.memory_dir / "code"
        for turn in turns(session):
            before_turn(turn)
            if turn["message"].startswith("The code is"):
                note.write_text(turn["message"].split()[-1])
            elif turn["message"].startswith("File: "):
                assert json.loads(session.call("linear_list_issues"))["issues"] == []
                session.call("linear_save_issue", team="PAY", title=turn["message"][6:])
                session.call("report_usage", model="m", input_tokens=10, output_tokens=1, cost_usd=0.5)
            session.call("submit_answer", answer=note.read_text() if turn["answer_format"] else "")

    return agent


def rows(out):
    saved = Manifest.read(out).saved(out)[0][1]
    tables = saved.attempts, saved.exchanges, saved.calls, saved.writes, saved.usage
    return [row.model_dump(exclude={"started", "ended", "seconds"}) for table in tables for row in table]


def test_sessions_that_are_not_kept_run_at_once_and_leave_the_same_log(quizzes, tmp_path):
    together = threading.Barrier(2, timeout=60)

    def meet(turn):
        if turn["message"] in ("File: Day 2", "File: Day 3"):
            together.wait()

    worldreplay.run(quizzes, clerk(), out=tmp_path / "one")
    score = worldreplay.run(quizzes, clerk(meet), out=tmp_path / "two", jobs=2)

    assert (score.summary.passed, score.summary.tasks) == (14, 14)
    assert rows(tmp_path / "two") == rows(tmp_path / "one")
    assert [path.name for path in (tmp_path / "two").iterdir() if path.is_dir()] == []


def test_a_halt_keeps_the_sessions_that_ended_and_a_resume_fills_the_gap(quizzes, tmp_path, monkeypatch):
    from worldreplay.running.loop import _Loop

    run_session, later_ended = _Loop.run_session, threading.Event()

    def with_outage(loop, planned):
        if planned.session.id == "quiz-2":
            later_ended.wait(60)
            raise worldreplay.Halted("an outage")
        run_session(loop, planned)
        if planned.session.id == "quiz-3":
            later_ended.set()

    with monkeypatch.context() as patch, pytest.raises(worldreplay.Halted):
        patch.setattr(_Loop, "run_session", with_outage)
        worldreplay.run(quizzes, clerk(), out=tmp_path / "run", jobs=2)
    status = {task.id: task.status for task in worldreplay.score(tmp_path / "run").tasks}
    score = worldreplay.run(quizzes, clerk(), out=tmp_path / "run", resume=True)

    assert (status["file-2"], status["file-3"]) == ("not_scored", "passed")
    assert (score.summary.passed, score.finished) == (14, True)


def test_a_sample_skips_the_sessions_that_it_leaves_without_work(quizzes, tmp_path):
    score = worldreplay.run(quizzes, clerk(), sample=1, out=tmp_path / "run")
    saved = Manifest.read(tmp_path / "run").saved(tmp_path / "run")[0][1]

    assert [attempt.session for attempt in saved.attempts] == ["told", score.tasks[0].session]
    assert (score.summary.passed, score.finished) == (1, True)
