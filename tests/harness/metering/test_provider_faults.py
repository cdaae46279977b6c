import socket
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.scripted_model import Failure, Verbatim
from tests.scripted_model.formats import event
from worldreplay import InputError
from worldreplay.metering.meter import Meter
from worldreplay.providers import backoff

STARTED = event("message_start", message={"usage": {"input_tokens": 1000, "output_tokens": 1}})


def eventually(found):
    deadline = time.monotonic() + 20
    while not found() and time.monotonic() < deadline:
        time.sleep(0.01)
    return found()


def test_an_outage_halts_its_own_run_and_nothing_more_is_forwarded(metered, model):
    line = metered()
    other = metered(line.meter)
    model.upcoming.extend([Failure(503)] * 7)
    assert line.ask().headers["x-should-retry"] == "false"
    assert line.tap.halted == "127.0.0.1 answered HTTP 503 (server_error), 7 times in a row"
    assert line.ask().status_code == 503
    assert (len(model.received), line.usage()) == (7, [])
    assert other.ask().status_code == 200


def test_waits_double_unless_the_provider_names_one():
    assert all(0.75 * 2**retry <= backoff.wait_before(retry, None) <= 2**retry for retry in range(backoff.RETRIES))
    assert [backoff.wait_before(3, asked) for asked in (0, 2.5, 86_400)] == [0, 2.5, 60]


def test_a_provider_that_cannot_be_reached_halts_the_run(metered, monkeypatch):
    monkeypatch.setattr(backoff, "FIRST_WAIT_S", 0.0001)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}/v1")
        line = metered()
        line.ask()
    assert "gave no reply (ConnectError), 7 times" in line.tap.halted


def test_an_agent_that_gives_up_during_an_outage_is_not_graded_for_it(metered, model, http):
    line = metered()
    model.upcoming.append(Failure(429, retry_after_ms=30_000))
    request = line.request()
    request.extensions["timeout"] = httpx.Timeout(0.2).as_dict()
    with pytest.raises(httpx.ReadTimeout):
        http.send(request)
    assert "the agent gave up waiting" in eventually(lambda: line.tap.halted)


def test_a_session_that_ends_during_an_outage_is_not_graded_for_it(metered, model):
    line = metered()
    model.upcoming.append(Failure(429, retry_after_ms=30_000))
    with ThreadPoolExecutor() as pool:
        pool.submit(line.ask)
        eventually(lambda: line.tap.outages)
        line.tap.settle()
    assert "HTTP 429" in line.tap.halted


def test_a_refused_key_or_an_empty_account_halts_at_once_and_the_key_is_not_quoted(metered, model, http):
    line = metered()
    request = line.request()
    request.headers["authorization"] = "Bearer sk-wrong"
    assert http.send(request).status_code == 401
    assert line.tap.halted == "127.0.0.1 answered HTTP 401 (invalid_api_key). Check the API key"
    for failure in (Failure(429, "insufficient_quota"), Failure(400, message="Your credit balance is too low.")):
        line = metered(line.meter)
        model.upcoming.append(failure)
        line.ask()
        assert line.tap.halted.endswith("Check the account's credit and its spending limit")
    assert len(model.received) == 3


def test_an_overflow_is_counted_and_like_any_bad_request_is_the_agents_to_handle(metered, model):
    line = metered()
    failed = {"status": "failed", "error": {"code": "context_length_exceeded"}}
    for api, reply, overflowed in [
        ("chat", Failure(400, "invalid_request_error", "Unknown parameter: 'colour'."), 0),
        ("chat", Failure(400, "context_length_exceeded", "Too long."), 1),
        ("messages", Failure(400, "invalid_request_error", "prompt is too long: 9 tokens > 8 maximum"), 2),
        ("messages", Failure(413, "request_too_large", "Too large."), 3),
        ("responses", Verbatim([event("response.failed", response=failed)]), 4),
    ]:
        model.upcoming.append(reply)
        assert line.ask(api).status_code == getattr(reply, "status", 200)
        assert (line.tap.overflowed, line.tap.halted, line.usage()) == (overflowed, None, [])


def test_a_stream_that_breaks_off_halts_the_run_and_counts_what_was_reported(metered, model):
    meter, overloaded = metered().meter, event("error", error={"type": "overloaded_error"})
    for reply in (Verbatim([STARTED], cut=True), Verbatim([STARTED, overloaded]), Verbatim([STARTED])):
        line = metered(meter)
        model.upcoming.append(reply)
        line.ask("messages", stream=True)
        assert "broke off a streamed reply" in line.tap.halted
        assert [(row.input_tokens, row.cost_usd) for row in line.usage()] == [(1000, 0.001005)]


def test_a_failure_that_a_gateway_sends_with_200_is_tried_again(metered, model):
    line = metered()
    model.upcoming.append(Verbatim({"error": {"code": 502, "message": "Provider returned error"}}))
    assert line.ask().json()["choices"]
    assert len(line.usage()) == 1


def test_a_budget_covers_every_run_and_what_was_spent_before(metered, model, tmp_path):
    (tmp_path / "prices.yaml").write_text("gpt-4o-mini: {input: 1000, output: 0}")
    line = metered(prices=tmp_path / "prices.yaml", budget_usd=2, spent_usd=1.5)
    other = metered(line.meter, memory=True)
    assert [line.ask().status_code, other.ask().status_code] == [200, 200]
    assert line.tap.halted is None  # A run that needs no more calls may finish.
    assert [line.ask().status_code, other.ask().status_code] == [503, 503]
    spent = 1.5 + model.totals()["input_tokens"] / 1000
    assert (
        line.tap.halted == other.tap.halted == f"the budget of $2 is used up: ${spent:.4f} is spent. Raise --budget-usd"
    )
    assert len(model.received) == 2


def test_under_a_budget_nothing_is_spent_that_cannot_be_priced(metered, model):
    line = metered(budget_usd=5)
    line.ask(model="our-own-model")
    assert "no price is known for 'our-own-model'. Give it one with --prices" in line.tap.halted
    assert not model.received
    line = metered(line.meter)
    model.upcoming.append(Verbatim({"choices": []}))
    line.ask()
    assert "gave no usage" in line.tap.halted
    assert metered(line.meter).ask().status_code == 503


@pytest.mark.parametrize("budget", [0, -1, float("nan"), float("inf")])
def test_a_budget_is_an_amount(budget):
    with pytest.raises(InputError, match="--budget-usd must be more than 0"):
        Meter(budget_usd=budget)
