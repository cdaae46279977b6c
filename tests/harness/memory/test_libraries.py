"""The real Mem0 and Graphiti, with a scripted server in the place of their language and embedding models."""

import json
import re
import subprocess
import sys
from datetime import UTC, datetime

import pytest

import worldreplay
from tests.scripted_model import KEY, Failure, Say, totals
from worldreplay import ToolError
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.errors import Halted

pytestmark = pytest.mark.slow
both = pytest.mark.parametrize("kind", ["mem0", "zep"])

MODELS = {"memory_model": "openai:gpt-5-mini", "embedder": "openai:text-embedding-3-small"}
HANDLES = re.compile(r"(\w+) handles (\w+)")


def extractor(conversation):
    """Takes "A handles B" for a fact, which it words anew, and which contradicts any other about B."""
    prompt = conversation.said[-1]

    def section(opening, closing):
        return prompt.partition(opening)[2].partition(closing)[0]

    if "## New Messages" in prompt:
        facts = HANDLES.findall(section("## New Messages", "## Observation Date"))
        return Say(json.dumps({"memory": [{"text": f"{who} is in charge of {what}"} for who, what in facts]}))
    facts = HANDLES.findall(section("<TEXT>", "</TEXT>") + section("<CURRENT_MESSAGE>", "</CURRENT_MESSAGE>"))
    when = section("<REFERENCE_TIME>\n", "  #")
    rivals = section("<FACT INVALIDATION CANDIDATES>", "</FACT INVALIDATION CANDIDATES>")
    subject = section("<NEW FACT>", "</NEW FACT>").split()[-1:]
    edges = [
        {"source_entity_name": who, "target_entity_name": what, "relation_type": "HANDLES", "valid_at": when}
        | {"fact": f"{who} is in charge of {what}"}
        for who, what in facts
    ]
    reply = {
        "extracted_entities": [{"name": name, "entity_type_id": 0} for fact in facts for name in fact],
        "entity_resolutions": [],
        "edges": edges,
        "summaries": [],
        "duplicate_facts": [],
        "contradicted_facts": [
            int(n) for n, fact in re.findall(r"'idx': (\d+), 'fact': '(.*?)'", rivals) if subject[0] in fact
        ],
    }
    return Say(f"```json\n{json.dumps(reply)}\n```")


@pytest.fixture
def with_models(go_through, provider):
    provider.script = extractor
    return lambda kind, **options: go_through(kind, **(MODELS | options))


def add(*texts):
    return lambda call, turn: [call("memory_add", text=text) for text in texts]


def search(call, turn):
    return {memory["text"]: memory["at"] for memory in call("memory_search", query="charge of refunds")["memories"]}


@both
@pytest.mark.parametrize("model", ["openai:gpt-5-mini", "anthropic:claude-haiku-4-5"])
def test_what_the_model_extracts_is_found_in_a_later_session(with_models, kind, model):
    told, rehearsed = add("By the way, Maya handles refunds.", "Hello."), add("Victor handles refunds.")

    run = with_models(kind, memory_model=model, january=told, february=rehearsed, march=search)

    assert run.results[-1] == {"Maya is in charge of refunds": "2025-01-10T09:00:00Z"}
    assert "Victor is in charge of refunds" in run.held("february")
    assert not [text for text in run.held("march") if "Victor" in text]


@both
def test_in_auto_mode_the_models_see_simulated_time_and_are_costed_as_memory(with_models, provider, scenario, kind):
    run = with_models(kind, memory_mode="auto")

    assert run.turns[-1]["memories"] == [{"at": "2025-01-07T10:00:00Z", "text": "Maya is in charge of refunds"}]
    assert run.saved.calls[-3].tool == "next_turn"
    assert run.saved.calls[-3].told == ["who-again", CompiledScenario.load(scenario).world.event("owner-maya").number]
    prompts = [json.dumps(body["messages"][-1]) for _, _, body in provider.received if "messages" in body]
    assert any("Maya handles" in prompt and "2025-01-07" in prompt for prompt in prompts)
    assert not [prompt for prompt in prompts if datetime.now(UTC).date().isoformat() in prompt]
    assert totals(run.saved.usage) == provider.totals()
    assert {(row.purpose, row.source) for row in run.saved.usage} == {("memory", "metered")}
    assert not [path for path in run.out.iterdir() if KEY.encode() in path.read_bytes()]


def test_graphiti_dates_the_end_of_a_fact_that_was_replaced(with_models):
    def change(call, turn):
        add("Omar handles refunds.")(call, turn)
        return search(call, turn)

    assert with_models("zep", january=add("Maya handles refunds."), march=change).results[-1] == {
        "Maya is in charge of refunds (no longer so since 2025-03-20T09:00:00Z)": "2025-01-10T09:00:00Z",
        "Omar is in charge of refunds": "2025-03-20T09:00:00Z",
    }


@both
def test_an_extracted_memory_can_be_deleted(with_models, kind):
    def repent(call, turn):
        add("Victor handles refunds.", "Maya handles payroll.")(call, turn)
        [wrong] = [memory for memory in call("memory_list")["memories"] if "Victor" in memory["text"]]
        call("memory_delete", id=wrong["id"])

    assert list(with_models(kind, january=repent, march=search).results[-1]) == ["Maya is in charge of payroll"]


def test_a_passing_fault_of_the_provider_is_outlasted(with_models, provider):
    provider.upcoming.extend([Failure(429), Failure(503)])

    assert with_models("mem0", january=add("Maya handles refunds."), march=search).results[-1]


def test_a_budget_covers_the_memorys_own_calls(scenario, provider):
    provider.script = extractor

    with pytest.raises(Halted, match="budget"):
        worldreplay.run(scenario, "idle", memory="mem0", memory_mode="auto", budget_usd=0.001, **MODELS)

    assert sum("messages" in body for _, _, body in provider.received) == 1


@pytest.mark.parametrize(("kind", "status"), [("mem0", 401), ("mem0", 503), ("zep", 503)])
def test_an_outage_halts_the_run_and_a_resume_loses_nothing(with_models, provider, tmp_path, kind, status):
    def down_after_extraction(conversation):
        """Mem0 drops, with only a warning, a memory that it fails to embed."""
        if "Maya handles" in conversation.said[-1]:
            provider.upcoming.extend([Failure(status)] * 100)
        return extractor(conversation)

    provider.script = down_after_extraction
    with pytest.raises(Halted) as halted:
        with_models(kind, memory_mode="auto", out=tmp_path)
    provider.script = extractor
    provider.upcoming.clear()
    run = with_models(kind, memory_mode="auto", out=tmp_path, resume=True)

    assert str(status) in str(halted.value)
    assert KEY not in str(halted.value)
    assert [memory["text"] for memory in run.turns[-1]["memories"]] == ["Maya is in charge of refunds"]
    assert totals(run.saved.usage) == provider.totals()


@both
def test_an_overflowing_context_is_recorded_as_such(with_models, provider, kind):
    provider.script = lambda _: Failure(400, "context_length_exceeded", "This model's maximum context length is 8.")

    def too_long(call, turn):
        with pytest.raises(ToolError, match="overflowed"):
            call("memory_add", text="Maya handles refunds.")

    with_models(kind, january=too_long)
    run = with_models(kind, memory_mode="auto")

    assert [task.status for task in run.score.tasks] == ["not_scored", "not_scored"]
    assert {"overflowed" in call.reply for call in run.saved.calls if call.outcome == "fault"} == {True}


def test_graphiti_with_a_model_that_cannot_write_its_json_leaves_tasks_unscored(with_models, provider):
    provider.script = lambda _: Say("Certainly!")

    assert [task.status for task in with_models("zep", memory_mode="auto").score.tasks] == ["not_scored"] * 2


WATCHED_RUN = """
import os, sys
def refuse(event, arguments):
    if event == "socket.getaddrinfo" and arguments[0] not in ("127.0.0.1", b"127.0.0.1"):
        print("reached for", arguments[0])
        raise OSError("refused")
sys.addaudithook(refuse)
import worldreplay
for kind in ("mem0", "zep"):
    models = {"memory_model": "openai:gpt-5-mini", "embedder": "openai:text-embedding-3-small"}
    print(worldreplay.run(sys.argv[1], "idle", memory=kind, memory_mode="auto", **models).summary.not_scored)
import graphiti_core.telemetry, mem0.memory.telemetry
print(graphiti_core.telemetry.is_telemetry_enabled(), mem0.memory.telemetry.MEM0_TELEMETRY, os.environ.get("LEAKED"))
"""


def test_neither_library_sends_telemetry_or_leaves_anything_behind(scenario, provider, tmp_path):
    """In a process of its own, since Graphiti sends nothing under pytest. No look-up of a host is let through."""
    provider.script = extractor
    (home := tmp_path / "home").mkdir()
    (tmp_path / ".env").write_text("LEAKED=yes\n")
    environment = {**provider.environment, "HOME": str(home), "WORLDREPLAY_CACHE_DIR": str(tmp_path / "cache")}

    command = [sys.executable, "-c", WATCHED_RUN, scenario]
    ended = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)

    assert (ended.stdout, ended.stderr) == ("0\n0\nFalse False None\n", "")
    assert list(home.iterdir()) == []


@both
def test_under_a_memory_budget_the_oldest_of_what_was_extracted_goes(with_models, office, kind):
    post = {"op": "slack.post", "actor": "lena"}
    said = [f"Person{n} handles topic{n}." for n in range(6)]
    at = (f"2025-01-08T1{n}:00:00Z" for n in range(6))
    events = [
        post | {"at": when, "args": {"channel": "payments", "text": text}} for when, text in zip(at, said, strict=True)
    ]

    run = with_models(kind, scenario=office(events), memory_mode="auto", memory_budget=100 if kind == "mem0" else 400)

    held, use = run.held("january"), run.score.summary.memory
    assert ("Person5 is in charge of topic5" in held, "Maya" in str(held), use.overruns) == (True, False, 0)
    assert sum(map(len, held)) == use.peak <= use.budget
