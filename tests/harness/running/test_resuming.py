import json
import shutil
from contextlib import closing

import pytest

import worldreplay
from worldreplay import Halted, InputError
from worldreplay.agents.function import FunctionAgent
from worldreplay.environments.log.writer import RunLog
from worldreplay.running.options import Options
from worldreplay.running.suite import prepare, run_suite


class Outage(FunctionAgent):
    """Halts the run after the agent has been through the last session, and before that session is closed."""

    def run_session(self, context):
        ending = super().run_session(context)
        if context.live.session.id == "last":
            (context.session.memory_dir / "code.txt").write_text("half-written")
            raise Halted("the provider is down")
        return ending


@pytest.fixture
def agent(noting):
    def agent(session):
        session.call("next_turn")
        session.call("report_usage", model="m", input_tokens=10, output_tokens=1, cost_usd=1)
        agent.issues.append(len(json.loads(session.call("linear_list_issues"))["issues"]))
        if len(agent.issues) == 3:
            session.call("linear_save_issue", team="PAY", title="Nobody asked for this")
        noting(session)

    agent.issues = []
    return agent


@pytest.fixture
def halted(codes, agent, tmp_path):
    with pytest.raises(Halted):
        run_suite(prepare(codes), Outage(agent), Options(), tmp_path / "run")
    return tmp_path / "run"


def test_an_interrupted_session_starts_again_as_it_was_and_still_costs(codes, agent, halted):
    score = worldreplay.run(codes, agent, out=halted, resume=True)
    assert agent.issues == [0, 0, 0, 0]
    assert (score.finished, score.summary.passed, score.summary.cost_usd) == (True, 2, 4)


def test_a_finished_run_is_not_run_again(codes, agent, halted):
    first = worldreplay.run(codes, agent, out=halted, resume=True)
    assert worldreplay.run(codes, agent, out=halted, resume=True) == first
    assert len(agent.issues) == 4


def test_out_never_overwrites_a_run(codes, agent, halted):
    with pytest.raises(InputError, match="--resume"):
        worldreplay.run(codes, agent, out=halted)


def test_a_resume_takes_no_other_agent_options_or_scenario(codes, agent, halted, tmp_path):
    edited = shutil.copytree(codes, tmp_path / "edited")
    (edited / "scenario.yaml").write_text((codes / "scenario.yaml").read_text().replace("4821", "4822"))
    for scenario, who, options, cause in [
        (codes, "idle", {}, "agent is 'agent'"),
        (codes, agent, {"memory": "none"}, "memory is 'files'"),
        (edited, agent, {}, "has changed"),
    ]:
        with pytest.raises(InputError, match=cause):
            worldreplay.run(scenario, who, out=halted, resume=True, **options)


def test_a_run_is_scored_from_its_folder_alone(codes, noting, cli, tmp_path, monkeypatch):
    scenario = shutil.copytree(codes, tmp_path / "scenario")
    score = worldreplay.run(scenario, noting, out=tmp_path / "run")
    shutil.rmtree(scenario)
    monkeypatch.setenv("WORLDREPLAY_CACHE_DIR", str(tmp_path / "empty"))
    assert cli("score", (tmp_path / "run").rename("moved"), "--json").json() == score.model_dump(mode="json")


def test_from_starts_with_the_memory_that_another_run_built(codes, noting, tmp_path):
    worldreplay.run(codes, noting, out=tmp_path / "first", until="one")
    noting.shown.clear()
    score = worldreplay.run(codes, noting, start_from=f"{tmp_path / 'first'}@one", checkpoints=["last"])
    assert (score.summary.passed, score.summary.tasks) == (2, 2)
    assert "The door code is 4821." not in noting.shown
    assert score.tasks[0].evidence_seen_in == "one"


def test_a_resume_is_refused_where_the_records_have_other_numbers(cli, tmp_path):
    cli("run", "handover", "--agent", "idle", "--out", tmp_path / "run")
    with closing(RunLog(next((tmp_path / "run").glob("*.db")))) as log:
        key = log.noted("key")
        key["facts"]["refunds"]["history"][0]["evidence"][0]["versions"][0] += 1
        log.note("key", key)
        log.commit()
    refused = cli("run", "handover", "--agent", "idle", "--out", tmp_path / "run", "--resume")
    assert (refused.code, "its apps now keep other records" in refused.err) == (2, True)
