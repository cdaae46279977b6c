import json

import pytest
from typer.testing import CliRunner

import worldreplay
from tests.scripted_model import KEY, Failure, Say, Use, totals
from tests.scripted_model.errand import diligent
from worldreplay import InputError
from worldreplay.agents.llm import agent as llm
from worldreplay.cli import app
from worldreplay.environments.errors import Halted
from worldreplay.environments.log.folder import Manifest
from worldreplay.providers import backoff

CHAT = "openai-chat:gpt-4o-mini"


@pytest.fixture
def run(errand, tmp_path):
    def run(model=CHAT, **options):
        return worldreplay.run(errand, "llm", model=model, out=tmp_path / "run", **options).summary

    run.saved = lambda: Manifest.read(tmp_path / "run").saved(tmp_path / "run")[0][1]
    return run


@pytest.fixture
def unmetered(model, monkeypatch):
    """A provider that the meter does not forward to."""
    monkeypatch.setenv("OLLAMA_BASE_URL", f"{model.url}/v1")
    monkeypatch.setenv("OLLAMA_API_KEY", KEY)
    return "ollama:qwen3"


def failing_at_the_second_task(failure):
    def script(conversation):
        return failure if any("timeout has" in step.result for step in conversation.steps) else diligent(conversation)

    return script


@pytest.mark.parametrize(
    "name",
    [CHAT, *(pytest.param(n, marks=pytest.mark.slow) for n in ("openai:gpt-6-luna", "anthropic:claude-haiku-4-5"))],
)
def test_it_finishes_a_scenario_and_its_cost_is_the_providers(run, model, tmp_path, name):
    summary = run(name)
    assert (summary.passed, summary.stops) == (4, {"finished": 2})
    assert totals(run.saved().usage) == model.totals()
    assert summary.cost_usd > 0
    assert {(spend.purpose, spend.source) for spend in summary.cost} == {("feed", "metered"), ("tasks", "metered")}
    assert not any(KEY.encode() in file.read_bytes() for file in (tmp_path / "run").iterdir())


def test_without_memory_nothing_of_one_session_reaches_the_next(run, model):
    def forgetful(conversation):
        return [Use("next_turn"), Use("read_feed"), Use("submit_answer"), Use("next_turn"), Say("Bye.")][
            min(len(conversation.steps), 4)
        ]

    model.script = forgetful
    run(memory="none")
    sent = [json.dumps(body) for _, _, body in model.received]
    assert "takes refunds" in sent[4]
    assert not any("takes refunds" in body for body in sent[5:])
    assert sent[5] == sent[0]


def test_an_outage_halts_the_run_and_a_resume_finishes_it_with_every_attempt_costed(run, model):
    model.upcoming.extend([Failure(429, "rate_limit_exceeded"), Failure(500)])
    model.script = failing_at_the_second_task(Failure(503))
    with pytest.raises(Halted, match=r"HTTP 503.*7 times"):
        run()
    assert [attempt.stop for attempt in run.saved().attempts] == ["finished", None]
    model.script = diligent
    assert run(resume=True).passed == 4
    assert totals(run.saved().usage) == model.totals()
    assert len(model.received) == len(model.ledger) + 2 + 7


def test_a_budget_stops_the_command_within_one_call_and_a_larger_one_goes_on(run, model):
    with pytest.raises(Halted, match=r"budget of \$0.008 is used up"):
        run(budget_usd=0.008)
    costs = [row.cost_usd for row in run.saved().usage]
    assert sum(costs[:-1]) < 0.008 <= sum(costs)
    with pytest.raises(Halted):
        run(budget_usd=0.008, resume=True)
    assert len(model.received) == len(costs)
    assert run(budget_usd=1, resume=True).passed == 4


def test_an_overflowing_context_is_recorded_as_such(run, model):
    model.script = failing_at_the_second_task(
        Failure(400, "context_length_exceeded", "The maximum context length is 8.")
    )
    summary = run()
    assert (summary.passed, summary.stops) == (1, {"finished": 1, "context_overflow": 1})


@pytest.mark.slow
def test_an_outage_that_outlasts_the_sessions_time_is_not_a_wrong_answer(run, model, errand):
    worldreplay.run(errand, "llm", model=CHAT, until="january")  # So that no import takes the session's time.
    model.script = lambda _: Failure(429, retry_after_ms=30_000)
    with pytest.raises(Halted, match="HTTP 429"):
        run(timeout=3)


def test_a_model_that_only_talks_is_reminded_twice_and_then_has_left(run, model):
    model.script = lambda _: Say("Omar.")
    assert run().stops == {"left_early": 2}
    assert len(model.received) == 6
    assert "only submit_answer reaches the user" in model.received[1][2]["messages"][-1]["content"]


def test_a_model_that_loops_meets_the_call_limit(run, model):
    model.script = lambda _: Use("git_log", {"no_such": 1})
    assert run(max_calls=3, until="january").stops == {"call_limit": 1}


def test_a_model_that_the_provider_lacks_halts_the_run(run, model):
    model.script = lambda _: Failure(404, "model_not_found", "The model `gpt-4o-mini` does not exist.")
    with pytest.raises(Halted, match=r"HTTP 404\. Check the model's name"):
        run()


def test_a_refused_request_halts_the_run_unless_the_models_own_replies_led_to_it(run, model):
    model.script = lambda _: Failure(400, "invalid_request_error", "This model does not support tools.")
    with pytest.raises(Halted, match="does not support tools"):
        run(until="january")
    model.upcoming.append(Use("next_turn"))
    assert run(until="january", resume=True).stops == {"crashed": 1}


def test_a_local_servers_wording_of_an_overflow_is_understood(run, model, unmetered):
    model.script = lambda _: Failure(400, "exceed_context_size_error", "the request exceeds the available context size")
    assert run(unmetered, until="january").stops == {"context_overflow": 1}


def test_with_another_provider_it_retries_and_counts_for_itself(errand, model, unmetered, monkeypatch, tmp_path):
    monkeypatch.setattr(backoff, "FIRST_WAIT_S", 0.001)
    model.upcoming.extend([Failure(503)] * 5)
    (tmp_path / "prices.yaml").write_text("qwen3: {input: 1, output: 0}")
    options = f"--agent llm --model {unmetered} --until january --prices {tmp_path}/prices.yaml --out {tmp_path}/run"
    summary = json.loads(CliRunner().invoke(app, ["run", str(errand), *options.split(), "--json"]).stdout)["summary"]
    assert summary["stops"] == {"finished": 1}
    assert totals(Manifest.read(tmp_path / "run").saved(tmp_path / "run")[0][1].usage) == model.totals()
    assert summary["cost_usd"] == pytest.approx(model.totals()["input_tokens"] / 1e6)
    assert {spend["source"] for spend in summary["cost"]} == {"self-reported"}


def test_another_providers_outage_halts_the_run_and_it_takes_no_budget(run, model, unmetered):
    with pytest.raises(InputError, match="cannot see"):
        run(unmetered, budget_usd=1)
    model.script = lambda _: Failure(500, message=f"Failed for {KEY}")
    with pytest.raises(Halted, match="ollama:qwen3 failed with HTTP 500") as halted:
        run(unmetered)
    assert KEY not in str(halted.value)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("gpt-5", "--model takes PROVIDER:NAME"),
        ("openai:gpt-5", "Set OPENAI_API_KEY, or OPENAI_BASE_URL for a server that needs no key"),
        ("anthropic:claude-haiku-4-5", "Set ANTHROPIC_API_KEY"),
        ("deepseek:deepseek-chat", "set DEEPSEEK_API_KEY."),
        ("opnai:gpt-5", "unknown provider"),
        ("cohere:command-r", "install"),
    ],
)
def test_what_is_missing_is_said_in_one_line(model, monkeypatch, name, said):
    """Only the constructor runs here, and it sends nothing."""
    for variable in [*model.environment, "ANTHROPIC_API_BASE", "DEEPSEEK_API_KEY"]:
        monkeypatch.delenv(variable, raising=False)
    with pytest.raises(InputError, match=said) as refused:
        llm.LlmAgent(name)
    assert "\n" not in str(refused.value)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(llm, "find_spec", lambda _: None)
    with pytest.raises(InputError, match=r"pip install -e '\.\[llm\]'"):
        llm.LlmAgent(CHAT)
