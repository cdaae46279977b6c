import time

import pytest

from worldreplay.agents.function import FunctionAgent
from worldreplay.agents.pair import Pair
from worldreplay.agents.scripted.turns import turns
from worldreplay.running.options import Options
from worldreplay.running.suite import prepare, run_suite
from worldreplay.scorer.scoring import score_folder


def quiz(id, keep=False):
    task = {"id": f"{id}-task", "ask": "What is the word?", "answer": {"type": "text", "value": "heron"}}
    return {"id": id, "at": "2025-01-08", "keep": keep, "turns": [task]}


@pytest.fixture(scope="module")
def scenario(make_scenario):
    study = {"id": "study", "at": "2025-01-07", "turns": [{"say": "heron"}]}
    return make_scenario([], sessions=[study, quiz("one"), quiz("two")])


def writer(session):
    for turn in turns(session):
        (session.memory_dir / "word").write_text(turn["message"])
        session.call("submit_answer")


def vandal(session):
    word = session.memory_dir / "word"
    for _ in turns(session):
        session.call("submit_answer", answer=word.read_text() if word.exists() else "")
        word.write_text("spoilt")


def run(scenario, out, writer, time_limit=60, **options):
    run_suite(
        prepare(scenario), Pair(FunctionAgent(writer), FunctionAgent(vandal), time_limit), Options(**options), out
    )
    return score_folder(out)


def test_one_agent_writes_the_memory_and_the_other_cannot_change_it(scenario, tmp_path):
    score = run(scenario, tmp_path / "run", writer, repeat=3)
    assert (score.summary.passed, score.summary.pass_k[3]) == (6, 1)
    assert score.agent == "vandal, with memory by writer (60 s a session)"


def test_with_no_memory_the_writer_is_of_no_help(scenario, tmp_path):
    assert run(scenario, tmp_path / "run", writer, memory="none").summary.passed == 0


def test_a_writer_is_stopped_at_its_time_limit_and_what_it_wrote_is_kept(scenario, tmp_path):
    def slow(session):
        (session.memory_dir / "word").write_text("heron")
        while session.call("next_turn"):
            time.sleep(0.05)

    summary = run(scenario, tmp_path / "run", slow, time_limit=0.5).summary
    assert (summary.passed, summary.stops) == (2, {"timed_out": 1, "finished": 2})


def test_a_scenario_that_leaves_the_other_agent_nothing_to_do_is_refused(make_scenario, cli, tmp_path):
    folder = make_scenario([], sessions=[quiz("one", keep=True)])
    code, _, err = cli("run", folder, "--agent", "idle", "--writer-cmd", "true")
    assert (code, list(tmp_path.iterdir())) == (2, [])
    assert "`keep: false`" in err


def test_a_time_limit_must_be_positive(scenario, cli):
    code, _, err = cli("run", scenario, "--agent", "idle", "--writer-cmd", "true", "--writer-timeout", 0)
    assert code == 2
    assert "--writer-timeout must be more than 0" in err
