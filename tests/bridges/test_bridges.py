"""Each bridge in its real framework, with a scripted model. The same calls must get the score that `run` gives."""

import json
import math
import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

import worldreplay
from tests.scripted_model.conversation import Say, Use
from tests.scripted_model.errand import EVENTS, KEYS, TASKS
from tests.scripted_model.fixtures import model  # noqa: F401

ROOT = Path(__file__).parents[2]
INSPECT, OPENENV = ROOT / "build/inspect/bin", ROOT / "build/openenv/bin"
EXAMPLES = [ROOT / "examples/inspect/task.py", ROOT / "examples/openenv/rollout.py"]
needs_framework = pytest.mark.bridges


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_is_short(example):
    assert len(example.read_text().splitlines()) < 40


@pytest.fixture(scope="module")
def errand(make_scenario):
    """The scripted model gets one of its tasks wrong."""
    tasks = [TASKS[0], TASKS[1] | {"answer": {"type": "number", "value": 60, "stale": [45]}}, *TASKS[2:]]
    return make_scenario(EVENTS, **KEYS | {"sessions": [KEYS["sessions"][0], KEYS["sessions"][1] | {"turns": tasks}]})


@pytest.fixture
def expected(errand, model):  # noqa: F811
    score = worldreplay.run(errand, "llm", model="openai-chat:scripted").model_dump(mode="json")
    assert [task["diagnosis"] for task in score["tasks"]] == [None, "stale", None, None]
    model.received.clear()
    return score


def outcomes(score):
    keys = ("id", "score", "diagnosis", "tool_calls", "redundant_calls", "evidence_seen")
    return [[task[key] for key in keys] for task in score["tasks"]]


def openings(model):  # noqa: F811
    """How many requests came with no earlier reply in them."""
    return sum(all(each["role"] != "assistant" for each in body["messages"]) for _, _, body in model.received)


def inspect_eval(folder, task, *options):
    scripted = {"SCRIPTED_BASE_URL": os.environ["OPENAI_BASE_URL"], "SCRIPTED_API_KEY": os.environ["OPENAI_API_KEY"]}
    command = [INSPECT / "inspect", "eval", task, "--model", "openai-api/scripted/model", "-M", "strict_tools=false"]
    command += ["--log-dir", folder / "logs", "--log-format", "json"]
    command += ["--display", "none", "--max-retries", "1", *options]
    subprocess.run(command, cwd=ROOT, env=os.environ | scripted, check=False, timeout=600)
    return json.loads(next((folder / "logs").glob("*.json")).read_text())


def metrics(log):
    assert log["status"] == "success", log.get("error", {}).get("traceback")
    return {name: each["value"] for name, each in log["results"]["scores"][0]["metrics"].items()}


def score_of(sample):
    return sample["scores"]["worldreplay_score"]["metadata"]


@needs_framework
@pytest.mark.parametrize("task", ["worldreplay/scenario", "examples/inspect/task.py"])
def test_inspect_gives_the_score_of_run_with_a_fresh_context_for_each_session(task, errand, expected, model, tmp_path):  # noqa: F811
    log = inspect_eval(tmp_path, task, "-T", f"name={errand}")
    names = ("correctness", "efficiency", "redundancy", "tasks", "passed", "not_scored")
    assert metrics(log) == pytest.approx({name: expected["summary"][name] for name in names})
    assert outcomes(score_of(log["samples"][0])) == outcomes(expected)
    assert openings(model) == 2


@needs_framework
@pytest.mark.parametrize("solver", ["basic_agent", "react"])
def test_inspect_runs_a_named_solver_or_agent_over_epochs_and_saves_runs(solver, errand, expected, model, tmp_path):  # noqa: F811
    script = model.script
    model.script = lambda said: Use("submit", {"answer": "Done."}) if isinstance(reply := script(said), Say) else reply
    options = ["-T", f"name={errand}", "-T", f"solver={solver}", "-T", f"out={tmp_path / 'runs'}", "--epochs", "2"]
    figures = metrics(inspect_eval(tmp_path, "worldreplay/scenario", *options))
    assert (figures["correctness"], figures["tasks"]) == (0.75, 8)
    saved = [worldreplay.score(run).model_dump(mode="json") for run in (tmp_path / "runs").iterdir()]
    assert list(map(outcomes, saved)) == [outcomes(expected)] * 2


@needs_framework
def test_inspect_stops_a_model_that_never_ends_its_session(errand, model, tmp_path):  # noqa: F811
    model.script = lambda said: Use("memory_list")
    log = inspect_eval(tmp_path, "worldreplay/scenario", "-T", f"name={errand}", "-T", "max_calls=3")
    assert metrics(log)["correctness"] == 0
    assert score_of(log["samples"][0])["summary"]["stops"] == {"call_limit": 2}


@needs_framework
def test_inspect_cuts_no_reply_short(errand, model, tmp_path):  # noqa: F811
    plan = [Use("memory_write", {"path": "a", "text": "x" * 19_000}), Use("memory_read", {"path": "a"}), Say("Done.")]
    model.script = lambda said: plan[len(said.steps)]
    inspect_eval(tmp_path, "worldreplay/scenario", "-T", f"name={errand}")
    assert "x" * 19_000 in model.received[-1][2]["messages"][-1]["content"]


@needs_framework
def test_a_sample_that_inspects_limit_stops_has_no_correctness(errand, tmp_path):
    figures = metrics(inspect_eval(tmp_path, "worldreplay/scenario", "-T", f"name={errand}", "--token-limit", "1"))
    assert math.isnan(figures["correctness"]) and figures["not_scored"] == 4


@needs_framework
def test_inspects_own_solver_option_is_refused_with_the_mend(errand, model, tmp_path):  # noqa: F811
    model.script = lambda said: Say("I have no tools.")
    log = inspect_eval(tmp_path, "worldreplay/scenario", "-T", f"name={errand}", "--solver", "generate")
    assert "-T solver=NAME" in log["error"]["message"]


@needs_framework
def test_inspect_has_a_sample_for_each_seed(model, tmp_path):  # noqa: F811
    model.script = lambda said: Say("No.")
    log = inspect_eval(tmp_path, "worldreplay/scenario", "-T", "name=stale", "-T", "seeds=3")
    assert ([sample["id"] for sample in log["samples"]], metrics(log)["passed"]) == (["stale-3"], 0)


@contextmanager
def started(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def openenv(errand):
    """The bridge's URL, with `worldreplay serve` behind it."""
    serve = [sys.executable, "-m", "worldreplay", "serve", errand, "--port", "0", "--json"]
    with started(serve, stdout=subprocess.PIPE) as server, socket.create_server(("127.0.0.1", 0)) as listener:
        served = json.loads(server.stdout.readline())
        env = os.environ | {"WORLDREPLAY_API_URL": served["api_url"], "WORLDREPLAY_API_KEY": served["api_key"]}
        command = [OPENENV / "uvicorn", "worldreplay_openenv:app", "--fd", str(listener.fileno())]
        with started(command, env=env, pass_fds=[listener.fileno()]):
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            httpx.get(f"{url}/health", timeout=120).raise_for_status()
            yield url


def printed(*arguments):
    return subprocess.run([OPENENV / "python", *arguments], stdout=subprocess.PIPE, text=True, check=True).stdout


@needs_framework
def test_openenv_pays_the_score_of_run_with_a_fresh_context_for_each_session(openenv, expected, model):  # noqa: F811
    lines = [line.split() for line in printed(EXAMPLES[1], openenv, "scripted", "test").splitlines()]
    rewards = [[task["id"], str(task["score"]), *filter(None, [task["diagnosis"]])] for task in expected["tasks"]]
    assert lines == [*rewards, ["reward", "3.0"]]
    assert openings(model) == 2


GROUP = """
import json, sys
from openenv.core import GenericEnvClient

with GenericEnvClient(base_url=sys.argv[1]).sync() as one, GenericEnvClient(base_url=sys.argv[1]).sync() as other:
    one.reset(world="test")
    one.step({})
    one.step({"tool": "next_turn"})
    other.reset(fork=one.state()["episode_id"])
    for env, answer in ((one, "omar"), (other, "victor")):
        env.step({"tool": "submit_answer", "arguments": {"answer": answer}})
        last = env.step({})
        print(json.dumps([last.reward, env.state()["score"]["summary"]["passed"], last.observation]))
"""


@needs_framework
def test_openenv_forks_a_group_and_its_observations_hold_no_reward(openenv):
    right, wrong = map(json.loads, printed("-c", GROUP, openenv).splitlines())
    assert (right[:2], wrong[:2]) == ([1, 1], [0, 0])
    assert right[2] == wrong[2]
