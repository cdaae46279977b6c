import json
import shlex
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import worldreplay
from tests.harness.memory.test_libraries import extractor
from tests.scripted_model import Say, Use
from tests.scripted_model.errand import EVENTS, KEYS
from worldreplay.cli import app


@pytest.fixture
def estimate(errand, model):
    def estimate(*options, scenario=errand):
        result = CliRunner().invoke(app, ["run", str(scenario), "--agent", "llm", "--estimate", *options])
        assert result.exit_code == 0, result.output
        assert not model.received
        return json.loads(result.stdout) if "--json" in options else result.stdout

    return estimate


def plain(conversation):
    """A model that does as the prompt says, looks once in Slack for each question, and notes each event's start."""
    if "next_turn" not in conversation.tools:
        return extractor(conversation)
    plan = _plainly(conversation.tools, "store with" in conversation.said[0])
    reply = next(plan)
    for step in conversation.steps:
        reply = plan.send(step.result)
    return reply


def _plainly(tools, adds):
    has_read = False
    while (turn := json.loads((yield Use("next_turn"))))["status"] == "turn":
        notes, page = [], {}
        while turn["kind"] == "feed" and "already taken in" not in turn["message"] and page is not None:
            read = json.loads((yield Use("read_feed", page)))
            notes += [event["text"][:40] for event in read["events"]]
            page = read["next_cursor"] and {"cursor": read["next_cursor"]}
        if notes and "memory_write" in tools:
            yield Use("memory_write", {"path": "notes.md", "text": "\n".join(notes), "append": True})
        elif notes and adds:
            yield Use("memory_add_note" if "memory_add_note" in tools else "memory_add", {"text": "\n".join(notes)})
        if turn["kind"] != "feed":
            if search := next((tool for tool in tools if tool.startswith("memory_search")), None):
                yield Use(search, {"query": turn["message"]})
            elif "memory_read" in tools and not has_read:
                has_read = yield Use("memory_read", {"path": "notes.md"})
            if "Slack" in turn["message"]:
                yield Use("slack_search_public", {"query": "refunds"})
        yield Use("submit_answer", {"abstain": bool(turn["answer_format"])})
    yield Say("The session is over.")


@pytest.fixture(scope="module")
def talkative(make_scenario):
    """Five weeks of long messages, so that what a memory gives back outweighs the list of tools."""
    asked = {"answer": {"type": "person", "value": "omar"}, "ask": "Who has refunds?"}
    search = {"tool": "slack_search_public", "args": {"query": "refunds"}}
    events, sessions = EVENTS[:1], []
    for week in range(5):
        day = f"2025-02-{1 + 6 * week:02}"
        for number in range(12):
            text = f"Omar handles item{week}x{number}: " + "the refunds queue moved a little today, " * 12
            events = [
                *events,
                {"at": f"{day}T09:{number:02}:00Z", **EVENTS[2], "id": None, "args": {"channel": "pay", "text": text}},
            ]
        turns = [
            asked | {"id": f"who-{week}"},
            asked | {"id": f"live-{week}", "ask": "Who, by Slack?", "solution": [search]},
        ]
        sessions.append({"id": f"week-{week}", "at": f"{day}T12:00:00Z", "feed": True, "turns": turns})
    return make_scenario(events, apps=["slack"], sessions=sessions)


SERVER = [sys.executable, str(Path(__file__).parents[2] / "memory/bare_notes_server.py"), "{memory_dir}/notes"]
SLOW = [("none", "tools"), ("files", "tools"), ("search", "auto"), ("mem0", "auto"), ("zep", "tools")]
SLOW += [(f"mcp:{shlex.join(SERVER)}", "tools")]
OTHER_PAIRS = [("rag", "tools"), ("search", "tools"), ("mem0", "tools"), ("zep", "auto")]


@pytest.mark.parametrize(
    ("memory", "mode"),
    [
        ("full", "tools"),
        *(pytest.param(*each, marks=pytest.mark.slow, id=f"{each[0][:4]}-{each[1]}") for each in SLOW),
        *(pytest.param(*each, marks=pytest.mark.soak) for each in OTHER_PAIRS),
    ],
)
def test_it_is_within_a_quarter_of_a_metered_run_for_every_kind_of_memory(talkative, model, memory, mode):
    options = {"model": "openai-chat:gpt-4o-mini", "memory": memory, "memory_mode": mode}
    if memory in ("rag", "mem0", "zep"):
        options |= {"embedder": "openai:text-embedding-3-small", "memory_model": "openai:gpt-4o-mini"}
    estimated = worldreplay.estimate(talkative, **options)
    assert not model.received
    model.script = plain
    assert worldreplay.run(talkative, "llm", **options).summary.stops == {"finished": 5}
    used = model.totals()
    ratio = (estimated.input_tokens + estimated.output_tokens) / (used["input_tokens"] + used["output_tokens"])
    assert ratio == pytest.approx(1, abs=0.25)


def test_its_dollars_are_its_tokens_at_the_models_price(estimate):
    estimated = estimate("--model", "openai-chat:gpt-4o-mini", "--json")
    assert estimated["cost_usd"] == pytest.approx(
        (estimated["input_tokens"] * 0.15 + estimated["output_tokens"] * 0.6) / 1e6, abs=1e-6
    )
    assert 0 < estimated["cached_cost_usd"] < estimated["cost_usd"]


def test_it_follows_the_runs_options(estimate):
    whole, thrice, sampled = (
        estimate("--json"),
        estimate("--repeat", "3", "--json"),
        estimate("--sample", "1", "--json"),
    )
    assert [(each["sessions"], each["tasks"]) for each in (whole, thrice, sampled)] == [(2, 4), (6, 12), (2, 1)]
    assert sampled["input_tokens"] < whole["input_tokens"] == thrice["input_tokens"] / 3


def test_with_no_price_the_cost_is_unknown(estimate):
    assert "unknown: name a model with --model" in estimate()
    assert "no price is known for ollama:qwen3" in estimate("--model", "ollama:qwen3")


def test_it_warns_of_a_feed_that_the_model_cannot_hold(estimate, make_scenario):
    talk = [{"op": "slack.post", "actor": "lena", "args": {"channel": "pay", "text": "word " * 700}}] * 30
    scenario = make_scenario([*EVENTS[:2], *talk, *EVENTS[2:]], **KEYS)
    assert "overflows the 16,385" in estimate("--model", "openai:gpt-3.5-turbo", scenario=scenario)
    assert "overflows" not in estimate("--model", "openai:gpt-3.5-turbo")
