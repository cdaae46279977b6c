"""What the named suites cost `--agent llm`. `pytest -m soak -s` on this file prints the figures of docs/ranking.md."""

import pytest

import worldreplay
from tests.harness.agents.llm.test_estimate import plain
from tests.scripted_model import PrefixCache


@pytest.mark.soak
@pytest.mark.parametrize(("suite", "most"), [("smoke-1", 1_000_000), ("standard-1", 15_000_000)])
def test_a_suite_stays_within_its_uncached_tokens(model, suite, most):
    def script(conversation):
        model.received.clear()  # They would fill the machine's memory.
        return plain(conversation)

    model.script, model.cache = script, PrefixCache()
    summary = worldreplay.run(suite, "llm", model="openai-chat:gpt-4o-mini").summary
    total = sum(spend.input_tokens for spend in summary.cost)
    uncached = total - sum(spend.cached_tokens for spend in summary.cost)
    print(f"\n{suite}: {summary.tasks} tasks, {len(model.ledger):,} calls, {uncached:,} uncached of {total:,}")

    assert list(summary.stops) == ["finished"]
    assert total == model.totals()["input_tokens"]
    assert uncached <= most
