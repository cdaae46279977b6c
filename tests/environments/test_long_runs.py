"""What keeps a long run, or a crowd of runs, cheap must not change what any of them holds."""

import json

import pytest

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.tables import Exchange
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.sessions import plan_sessions
from worldreplay.environments.store import matching, overlay

CHANNEL = {"op": "slack.create_channel", "args": {"name": "general", "id": "C1"}}


@pytest.fixture(scope="module")
def compiled(make_scenario):
    sessions = [{"id": f"s{day}", "at": f"2025-02-0{day}", "turns": [{"say": "Hello."}]} for day in range(1, 6)]
    return CompiledScenario.load(make_scenario([CHANNEL], sessions=sessions))


def send(run, text):
    return json.loads(run.call("slack_send_message", {"channel_id": "C1", "message": text}).unwrap())


def test_each_sessions_snapshot_holds_all_the_writes_so_far(compiled, tmp_path, monkeypatch):
    monkeypatch.setattr(overlay, "_PIECE", 2)
    plan, left = plan_sessions(compiled.scenario), []
    run = compiled.open_run(plan[0].session.at, RunLog(tmp_path / "run.db"))
    for number, planned in enumerate(plan):
        if number == 3:
            run.redact()
        run.wake(planned)
        run.call("next_turn", {}).unwrap()
        for text in "abc":
            send(run, f"{text}{number}")
        run.sleep("finished", keep=number != 1)
        left.append(run.snapshot())
    saved = SavedRun.of(run.log)
    assert [saved.blob(attempt.overlay) for attempt in saved.attempts] == left
    assert [len(json.loads(snapshot)["entries"]) for snapshot in left] == [3, 3, 6, 9, 12]
    assert [b'"a0"' in snapshot for snapshot in left] == [True, True, True, False, False]


def test_a_search_finds_a_runs_own_messages_and_no_other_runs(compiled, monkeypatch):
    monkeypatch.setattr(matching, "_MOST_SPARE_TEXTS", 0)
    runs = [compiled.open_run(compiled.world.end().at) for _ in range(5)]
    for number, run in enumerate(runs):
        send(run, f"otter {number}")
    for number, run in [*enumerate(runs)] * 2:
        found = run.call("slack_search_public", {"query": "otters", "response_format": "concise"}).unwrap()
        assert "(1 results)" in found
        assert f"otter {number} " in found


def test_a_log_in_memory_keeps_what_was_committed_before_it_was_first_read():
    log = RunLog()
    kept = [log.add(Exchange, attempt=1, kind="task", turn=turn, started=0) for turn in "ab"]
    log.commit()
    log.add(Exchange, attempt=1, kind="task", turn="undone", started=0)
    log.rollback()
    assert [(row.id, row.turn) for row in SavedRun.of(log).exchanges] == list(zip(kept, "ab", strict=True))
