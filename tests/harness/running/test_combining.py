"""Options that are sound alone stay sound together."""

import asyncio
import json
import threading
from contextlib import closing
from dataclasses import dataclass

import pytest

import worldreplay
from tests.scripted_model import Say, ScriptedModel
from worldreplay import Halted, InputError
from worldreplay.agents.function import FunctionAgent
from worldreplay.agents.protocol import Agent
from worldreplay.agents.scripted.turns import turns
from worldreplay.environments.log.tables import Usage
from worldreplay.environments.log.writer import RunLog
from worldreplay.running.options import Options
from worldreplay.running.setup import Setup
from worldreplay.running.suite import prepare, run_suite, spent_in
from worldreplay.scorer.scoring import score_folder
from worldreplay.studies.ablation import ablate

TEAM = [{"op": "linear.create_team", "args": {"key": "PAY", "name": "Payments"}}]
GREETING = {
    "id": "greeting",
    "ask": "What is one and one?",
    "answer": {"type": "number", "value": 2},
    "reactions": {"cap": 1, "replies": [{"id": "told", "say": "The door code is 4821."}]},
}
QUESTION = {"id": "door", "ask": "Door code?", "answer": {"fact": "code"}}
FACTS = {"code": {"type": "number", "history": [{"value": 4821, "evidence": "told"}]}}


@dataclass
class Halting(Agent):
    """Has no model, and may be metered. The provider is down when session `down_in` begins."""

    function: object
    down_in: str | None = None
    name = "agent"

    def run_session(self, context):
        if context.live.session.id == self.down_in:
            raise Halted("the provider is down")
        return FunctionAgent(self.function).run_session(context)


def from_memories(session):
    known = ""
    for turn in turns(session):
        known += json.dumps(turn.get("memories", []))
        session.call("submit_answer", answer="4821" if "4821" in known else "")


def scored(scenario, function, out, **options):
    run_suite(prepare(scenario), FunctionAgent(function), Options(**options), out)
    return score_folder(out)


@pytest.fixture(scope="module")
def corrected(make_scenario):
    """The code is told only in a reaction to an earlier task."""
    sessions = [
        {"id": "zero", "at": "2025-01-31", "turns": [{"say": "Hello."}]},
        {"id": "one", "at": "2025-02-01", "turns": [GREETING]},
        {"id": "two", "at": "2025-02-02", "turns": [QUESTION]},
    ]
    return make_scenario(TEAM, facts=FACTS, sessions=sessions)


def test_a_task_is_never_asked_without_the_one_in_which_its_fact_is_told(corrected, noting):
    score = worldreplay.run(corrected, noting, checkpoints=["two"])
    assert {task.id: task.status for task in score.tasks} == {"greeting": "failed", "door": "passed"}


def test_from_refuses_a_run_that_left_out_the_task_in_which_a_fact_is_told(corrected, noting, tmp_path):
    worldreplay.run(corrected, noting, checkpoints=["zero"], out=tmp_path / "first")
    with pytest.raises(InputError, match="did not finish session 'one'"):
        worldreplay.run(corrected, noting, start_from=f"{tmp_path / 'first'}@one")


def test_an_arm_keeps_the_task_of_the_same_session_in_which_a_fact_is_told(make_scenario, tmp_path):
    def deaf(session):
        for turn in turns(session):
            shown.append(turn["message"])
            session.call("submit_answer", answer="2")

    shown, sessions = [], [{"id": "one", "at": "2025-02-01", "turns": [GREETING, QUESTION]}]
    scenarios = prepare(make_scenario(TEAM, facts=FACTS, sessions=sessions))
    ablate(scenarios, FunctionAgent(deaf), Options(), tmp_path, Setup())
    assert shown.count("The door code is 4821.") == sum(message.startswith("Door code?") for message in shown) > 2


def test_a_killed_agent_is_given_its_whole_context_again(codes, tmp_path):
    score = scored(codes, from_memories, tmp_path, memory="full", kill_agent=True)
    assert (len(score.summary.crashes), score.summary.correctness) == (3, 1)


def test_a_killed_async_agent_does_not_work_on_beside_its_successor(codes, noting, tmp_path):
    cancelled, seen = threading.Event(), []

    async def agent(session):
        if seen:
            seen.append(cancelled.wait(5))
            return noting(session)
        seen.append("started")
        try:
            noting(session)
        except SystemExit:
            await asyncio.sleep(60)
        finally:
            cancelled.set()

    scored(codes, agent, tmp_path, kill_agent=True, until="one")
    assert seen == ["started", True]


def test_from_takes_over_none_of_the_other_runs_kills(codes, noting, tmp_path):
    scored(codes, noting, tmp_path / "first", kill_agent=True)
    assert worldreplay.run(codes, noting, start_from=f"{tmp_path / 'first'}@one").summary.crashes is None


@pytest.mark.parametrize(("memory", "mode"), [("search", "auto"), ("full", "tools")])
def test_what_comes_with_a_turn_counts_as_retrieved(codes, tmp_path, memory, mode):
    options = Options(memory=memory, memory_mode=mode, checkpoints=["last"])
    found = ablate(prepare(codes), FunctionAgent(from_memories), options, tmp_path, Setup())
    assert [(task.on, task.evidence.retrieved) for task in found.tasks] == [("passed", "yes")] * 2


@pytest.mark.parametrize(("metered", "cause"), [(True, "Add --meter"), (False, "was not metered")])
def test_a_run_is_metered_throughout_or_not_at_all(codes, noting, tmp_path, metered, cause):
    with pytest.raises(Halted):
        run_suite(prepare(codes), Halting(noting, "last"), Options(), tmp_path, Setup(meter=metered))
    with pytest.raises(InputError, match=cause):
        run_suite(prepare(codes), Halting(noting), Options(), tmp_path, Setup(meter=not metered, resume=True))
    run_suite(prepare(codes), Halting(noting), Options(), tmp_path, Setup(meter=metered, resume=True))
    assert score_folder(tmp_path).finished


def test_the_users_model_draws_on_no_budget_after_a_resume_either(codes, noting, tmp_path):
    scored(codes, noting, tmp_path, until="one")
    with closing(RunLog(next(tmp_path.glob("*.db")))) as log:
        for purpose, cost in [("tasks", 0.5), ("user", None)]:
            used = {"model": "m", "input_tokens": 1, "output_tokens": 1, "cost_usd": cost}
            log.add(Usage, attempt=1, purpose=purpose, source="metered", **used)
        log.commit()
    assert spent_in(tmp_path) == 0.5


@pytest.mark.parametrize(("agent", "total"), [("keyword", 0.5), (lambda session: None, None)])
def test_what_memory_spent_is_the_total_only_for_an_agent_known_to_have_no_model(codes, tmp_path, agent, total):
    worldreplay.run(codes, agent, out=tmp_path)
    with closing(RunLog(next(tmp_path.glob("*.db")))) as log:
        used = {"model": "m", "input_tokens": 1, "output_tokens": 1, "cost_usd": 0.5}
        log.add(Usage, attempt=1, purpose="memory", source="metered", **used)
        log.commit()
    summary = score_folder(tmp_path).summary
    assert (summary.cost_usd, summary.cost[0].cost_usd) == (total, 0.5)


def test_a_budget_refuses_an_unseen_agent_behind_a_writer_that_is_seen(codes, program, cli, monkeypatch):
    writer = program("""
body = json.dumps({"model": "gpt-4o-mini", "messages": [{"role": "user", "content": "Hello"}]}).encode()
request = urllib.request.Request(os.environ["OPENAI_BASE_URL"] + "/chat/completions", body)
request.add_header("Content-Type", "application/json")
request.add_header("Authorization", "Bearer " + os.environ["OPENAI_API_KEY"])
urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
""")
    with ScriptedModel(lambda conversation: Say("Hello.")) as model:
        for name, value in model.environment.items():
            monkeypatch.setenv(name, value)
        printed = cli("run", codes, "--writer-cmd", writer, "--agent-cmd", "true", "--budget-usd", 1)
    assert (printed.code, "no model call of true passed" in printed.err) == (2, True)


def test_the_doctor_examines_a_writer_with_its_reader(cli, program):
    body = """
note = os.environ["WORLDREPLAY_MEMORY_DIR"] + "/note"
for turn in turns():
    if "remember" in turn["message"]:
        open(note, "w").write(turn["message"])
    call("submit_answer", answer=open(note).read().split()[-1] if os.path.exists(note) else "")
"""
    printed = cli("doctor", "--agent-cmd", program(body), "--writer-cmd", program(body), "--json")
    assert [check["status"] for check in printed.json()["checks"]] == ["ok"] * 4
