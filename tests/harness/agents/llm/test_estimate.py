import json

import pytest
from typer.testing import CliRunner

import worldreplay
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


def test_it_is_within_a_factor_of_two_of_what_the_scripted_agent_then_uses(estimate, errand, model):
    estimated = estimate("--model", "openai-chat:gpt-4o-mini", "--json")
    worldreplay.run(errand, "llm", model="openai-chat:gpt-4o-mini")
    assert 0.5 < estimated["input_tokens"] / model.totals()["input_tokens"] < 2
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
