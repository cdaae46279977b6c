import json
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.scripted_model import KEY, Failure, Verbatim, totals
from tests.scripted_model.formats import event
from worldreplay import InputError
from worldreplay.metering.meter import Meter
from worldreplay.providers.calls import ModelCall

KINDS = [
    ("embeddings", False),
    *((api, stream) for api in ("chat", "responses", "messages") for stream in (False, True)),
]
LIST_PRICES = {  # Dollars per million: input, cached, cache write, output.
    "gpt-4o-mini": (0.15, 0.075, 0, 0.6),
    "text-embedding-3-small": (0.02, 0, 0, 0),
    "claude-haiku-4-5": (1, 0.1, 1.25, 5),
}
LAST_CHUNK = 'data: {"choices": [], "usage": {"prompt_tokens": 40, "completion_tokens": 2}}\n\n'


def dollars(entry):
    fresh = entry.input_tokens - entry.cached_tokens - entry.cache_write_tokens
    counts = fresh, entry.cached_tokens, entry.cache_write_tokens, entry.output_tokens
    return sum(count * price for count, price in zip(counts, LIST_PRICES[entry.model], strict=True)) / 1e6


def test_totals_equal_the_providers_ledger_in_every_format_and_across_retries(metered, model):
    line = metered()
    for api, stream in KINDS:
        model.upcoming.extend([Failure(429, "rate_limit_error"), Failure(500), Failure(529, "overloaded_error")])
        assert line.ask(api, stream=stream).status_code == 200
    assert totals(line.usage()) == model.totals()
    assert all(model.totals().values())
    assert [row.cost_usd for row in line.usage()] == pytest.approx([dollars(entry) for entry in model.ledger])
    assert (line.tap.requests, len(model.received), line.tap.halted) == (7, 28, None)


def test_totals_hold_when_many_calls_of_two_runs_overlap(metered, model):
    first = metered()
    second, model.delay_s = metered(first.meter), 0.01
    calls = [(line, *kind) for kind in KINDS for line in (first, first, second)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda call: call[0].ask(call[1], settle=False, stream=call[2]), calls))
    first.tap.settle()
    second.tap.settle()
    assert (len(first.usage()), len(second.usage())) == (14, 7)
    assert totals(first.usage() + second.usage()) == model.totals()


def test_the_agent_gets_the_bytes_that_the_provider_would_have_sent_it(metered, model, http):
    line = metered()
    for api, stream in [kind for kind in KINDS if kind != ("chat", True)]:
        request = line.request(api, stream=stream)
        through = http.send(request)
        path, _, body = model.received[-1]
        assert body == json.loads(request.content)
        model.ledger.clear()
        assert http.post(model.url + path, content=request.content).content == through.content
        model.ledger.clear()


def test_a_chat_stream_shows_its_usage_only_to_an_agent_that_asked(metered):
    line = metered()
    unasked = line.ask(stream=True).text
    assert '"choices": []' not in unasked
    assert unasked.endswith("data: [DONE]\n\n")
    assert '"prompt_tokens"' in line.ask(stream=True, stream_options={"include_usage": True}).text
    assert all(row.input_tokens > 300 for row in line.usage())


def test_a_stream_arrives_as_it_is_written_and_is_charged_though_the_agent_leaves(metered, model, http):
    line, left = metered(), threading.Event()
    model.upcoming.append(Verbatim(['data: {"choices": [{}]}\n\n', lambda: left.wait(20), LAST_CHUNK]))
    response = http.send(line.request(stream=True), stream=True)
    assert next(response.iter_lines()) == 'data: {"choices": [{}]}'
    response.close()
    assert not line.usage()
    left.set()
    line.tap.settle()
    assert [(row.input_tokens, row.output_tokens) for row in line.usage()] == [(40, 2)]


@given(st.lists(st.integers(0, 400), max_size=12), st.sampled_from(["\n", "\r\n"]))
def test_a_stream_reads_the_same_wherever_it_is_cut(cuts, newline):
    events = [
        event("message_start", message={"model": "m", "usage": {"input_tokens": 9, "output_tokens": 1}}),
        ": a comment\n\n",
        event("content_block_delta", delta={"text": 'data: {"usage": {"input_tokens": 5}}\n\n'}),
        event("message_delta", usage={"input_tokens": None, "output_tokens": 4}).rstrip(),
    ]
    whole, call = "".join(events).replace("\n", newline).encode(), ModelCall("/v1/messages", b"{}")
    edges = sorted({0, len(whole), *(cut for cut in cuts if cut < len(whole))})
    passed = [call.read_stream(whole[start:end]) for start, end in zip(edges, [*edges[1:], None], strict=True)]
    assert b"".join(passed) == whole
    assert (call.bill().usage.input_tokens, call.bill().usage.output_tokens) == (9, 4)


def test_usage_is_charged_to_the_turn_and_memorys_is_kept_apart(metered):
    line = metered()
    for _ in range(2):
        line.run.call("next_turn", {})
        line.ask(settle=False, stream=True)
        line.run.call("submit_answer", {})
    with line.meter.tap(line.run, memory=True) as line.tap:
        line.ask("embeddings")
    assert [(row.exchange, row.purpose) for row in line.usage()] == [(1, "feed"), (2, "tasks"), (2, "memory")]
    assert {row.source for row in line.usage()} == {"metered"}


def test_a_call_is_answered_while_the_run_is_busy_waiting_for_it(metered):
    line = metered(memory=True)
    with line.run.lock:
        assert line.ask().status_code == 200
    line.run.call("next_turn", {})
    assert len(line.usage()) == 1


def test_what_cannot_be_priced_is_unknown_and_what_is_free_is_not_counted(metered, model, http):
    line = metered()
    line.ask(model="our-own-model")
    model.upcoming.extend([Verbatim({"choices": []}), Verbatim({"data": []}), Verbatim({"input_tokens": 5})])
    line.ask()
    openai, anthropic = line.tap.environment["OPENAI_BASE_URL"], line.tap.environment["ANTHROPIC_BASE_URL"]
    http.post(f"{openai}/images/generations", json={"model": "gpt-image-1"})
    assert http.post(f"{anthropic}/v1/messages/count_tokens?beta=true", json={}).json() == {"input_tokens": 5}
    assert http.get(f"{openai}/models").json()["object"] == "list"
    assert [row.model for row in line.usage() if row.cost_usd is None] == [
        "our-own-model",
        "gpt-4o-mini",
        "gpt-image-1",
    ]
    assert len(line.usage()) == line.tap.requests == 3
    assert model.received[-2][0] == "/v1/messages/count_tokens?beta=true"


def test_the_model_and_tier_that_answered_set_the_price(metered, model):
    line = metered()
    usage = {"prompt_tokens": 10**6, "completion_tokens": 0, "prompt_tokens_details": None}
    for tier in ("default", "priority"):
        model.upcoming.append(Verbatim({"model": "gpt-4o-mini-2024-07-18", "service_tier": tier, "usage": usage}))
        line.ask(model="our-deployment")
    assert [row.cost_usd for row in line.usage()] == [0.15, 0.25]


def test_only_an_open_taps_urls_lead_anywhere_and_only_under_the_providers_own(metered, model, http):
    line = metered()
    with line.meter.tap(line.run) as closed:
        pass
    base = line.tap.environment["OPENAI_BASE_URL"]
    for url in (closed.environment["OPENAI_BASE_URL"], f"{base}/%2e%2e", base.replace("openai", "other"), f"{base}x"):
        assert http.get(f"{url}/models").status_code == 404
    assert not model.received
    http.get(f"{base}/models", headers={"host": "elsewhere.invalid"})
    assert model.received[0][1]["host"] == httpx.URL(model.url).netloc.decode()


def test_variables_that_other_clients_prefer_are_redirected_if_they_are_set(metered, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_BASE", raising=False)
    environment = metered().tap.environment
    assert environment["OPENAI_API_BASE"] == environment["OPENAI_BASE_URL"]
    assert "ANTHROPIC_API_BASE" not in environment
    assert KEY not in str(environment)


@pytest.mark.parametrize("url", ["localhost:11434", "ftp://127.0.0.1", "http://", "http://127.0.0.1:port/v1"])
def test_a_base_url_that_is_none_is_named(monkeypatch, url):
    monkeypatch.setenv("OPENAI_BASE_URL", url)
    with pytest.raises(InputError, match="OPENAI_BASE_URL is not an http or https URL"):
        Meter()
