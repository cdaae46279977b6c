import csv
import json
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

import worldreplay
from tests.harness.agents.llm.test_estimate import plain
from tests.scripted_model import ScriptedModel

ROOT = Path(__file__).parents[4]
CONTROLS = ROOT / "tests/harness/memory/controls.py"
THINGS = ["locker", "bicycle", "garage", "cellar", "attic", "shed", "gate", "safe"]
MODEL = "openai-chat:gpt-4o-mini"


@pytest.fixture(scope="module")
def world(make_scenario):
    events, facts, turns = [{"op": "slack.create_channel", "actor": "lena", "args": {"name": "home"}}], {}, []
    for code, thing in enumerate(THINGS, 4000):
        said = {"channel": "home", "text": f"The {thing} opens with {code}."}
        events.append({"id": thing, "op": "slack.post", "actor": "lena", "args": said})
        facts[thing] = {"type": "number", "history": [{"value": code, "evidence": [thing]}]}
        turns.append({"id": f"q-{thing}", "ask": f"{thing} code?", "answer": {"fact": thing}, "needs": "memory"})
    sessions = [{"id": "told", "at": "2025-02-01", "feed": True}, {"id": "asked", "at": "2025-03-01", "turns": turns}]
    return make_scenario(events, facts=facts, sessions=sessions, memory_budget=300, apps=["slack"])


@pytest.fixture
def example():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    with subprocess.Popen([sys.executable, ROOT / "examples/http_memory/memory.py", str(port)]) as process:
        while process.poll() is None:
            with suppress(httpx.TransportError):
                httpx.get(f"http://127.0.0.1:{port}/health")
                break
            time.sleep(0.1)
        yield f"http:http://127.0.0.1:{port}"
        process.terminate()


@pytest.fixture
def model(monkeypatch):
    with ScriptedModel(plain) as model:
        for name, value in model.environment.items():
            monkeypatch.setenv(name, value)
        yield model


def scores(table):
    return {row["name"]: row["correctness"] for row in table["rows"]}


def test_with_no_model_it_ranks_memories_beside_none_and_the_raw_log_on_both_tracks(cli, world, example):
    printed = cli("bench", world, "--memory", example, "--out", "b")
    found = json.loads(Path("b/ranking.json").read_text())
    opened, bounded = found["tracks"]["open"], found["tracks"]["bounded"]

    assert (printed.code, found["measure"], list(found["open_only"])) == (0, "recall", [example])
    assert scores(opened) == {example: 1, "search": 1, "none": 0}
    assert scores(bounded) == {"search": 0.25, "none": 0}
    assert [row["rank"] for row in opened["rows"]] == [1, 1, 3]
    assert opened["rows"][-1]["over_baseline"]["finding"] == "regression"
    assert {row["provenance"]["world"] for row in opened["rows"]} == {found["world"]}
    for shown in (printed.out, Path("b/ranking.md").read_text()):
        assert f"{example} (open only)" in shown and "at most 300 bytes" in shown and "retrieval alone" in shown
    assert [row["track"] for row in csv.DictReader(Path("b/ranking.csv").read_text().splitlines())].count("open") == 3
    assert example in Path("b/report.html").read_text()


def test_a_resume_adds_a_memory_and_runs_nothing_again(cli, world):
    cli("bench", world, "--track", "open", "--out", "b")
    before = {path: path.read_bytes() for path in Path("b").glob("*/*.db")}
    more = ["bench", world, "--track", "open", "--memory", f"{CONTROLS}:ClaimsEverySource", "--out", "b", "--json"]

    assert "add --resume" in cli(*more).err
    assert list(scores(json.loads(cli(*more, "--resume").out)["tracks"]["open"]).values()) == [1, 0, 0]
    assert len(before) == 2 and all(path.read_bytes() == content for path, content in before.items())


@pytest.mark.slow
def test_a_model_gets_plain_notes_within_the_budget_and_all_its_runs_share_one_budget(world, model, tmp_path):
    options = {"model": MODEL, "out": tmp_path / "b"}
    estimated = worldreplay.estimate_bench(world, **options)
    assert not model.received
    with pytest.raises(worldreplay.Halted, match="budget"):
        worldreplay.bench(world, **options, budget_usd=estimated.cached_cost_usd / 2)
    stopped_at = model.totals()["input_tokens"]
    found = worldreplay.bench(world, **options, resume=True)

    def names(track):
        return {row.name.removeprefix(f"llm {MODEL} + ") for row in found.tracks[track].rows}

    assert (names("open"), names("bounded")) == ({"search", "none"}, {"plain notes", "search", "none"})
    assert (len(estimated.runs), found.measure) == (4, "correctness")
    assert stopped_at < 0.7 * model.totals()["input_tokens"]
    rows = {row.run: row for table in found.tracks.values() for row in table.rows}.values()
    assert sum(row.input_tokens for row in rows) == model.totals()["input_tokens"]
    assert {row.provenance.model for row in rows} == {MODEL}


@pytest.mark.slow
def test_programs_are_ranked_and_one_that_never_searched_its_memory_says_so_first(cli, world, program):
    agent = program("for turn in turns(): call('submit_answer', abstain=True)")
    printed = cli("bench", world, "--agent-cmd", agent, "--track", "open", "--out", "b")

    assert printed.code == 0 and "The memory (search) was never searched" in printed.out.splitlines()[0]
    assert len(list(Path("b").glob("open-*"))) == 3


def test_an_estimate_needs_no_key(world, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "OPENAI_API_BASE"):
        monkeypatch.delenv(name, raising=False)
    runs = worldreplay.estimate_bench(world, model=MODEL, track="open").runs

    assert [run.name for run in runs] == [f"llm {MODEL} + {memory}" for memory in ("plain notes", "search", "none")]
    assert all(run.input_tokens for run in runs)


def test_an_estimate_of_memories_alone_counts_only_their_own_models(world):
    def tokens(**options):
        runs = worldreplay.estimate_bench(world, memory="mem0", track="open", **options).runs
        return {run.name: run.input_tokens > 0 for run in runs}

    assert tokens() == {"mem0 (no extraction)": False, "search": False, "none": False}
    assert tokens(memory_model="openai:gpt-4o-mini") == {"mem0": True, "search": False, "none": False}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--seed", "3"], "--seed goes with a named suite"),
        (["--memory", "serch"], "Did you mean 'search'"),
        (["--memory", "files"], "nothing to fill"),
        (["--embedder", "openai:x"], "none of these memories uses an --embedder"),
        (["--memory-mode", "feed"], "needs an agent"),
    ],
)
def test_bad_input_is_refused_before_any_run(cli, world, flags, cause):
    printed = cli("bench", world, *flags, "--out", "b")

    assert printed.code == 2 and cause in printed.err and not Path("b").exists()


@pytest.mark.slow
def test_on_the_smoke_suite_every_broken_memory_ranks_below_search_beyond_their_intervals():
    broken = [f"{CONTROLS}:{name}" for name in ("Random", "Everything", "ClaimsEverySource")]
    found = worldreplay.bench("smoke-1", memory=broken, track="open")
    best, *rest = found.tracks["open"].rows

    assert (found.suite, best.name, best.provenance.suite, len(rest)) == ("smoke-1", "search", "smoke-1", 4)
    assert [(row.name, row.interval) for row in rest if row.interval[1] >= best.interval[0]] == []
    assert {row.over_baseline.finding for row in rest} == {"regression"}
