"""Replies in the shapes that providers document, each with the dollars that it is billed at."""

import json

import pytest

from tests.scripted_model import Failure, Verbatim
from tests.scripted_model.formats import event

COMPACTED = {
    "input_tokens": 5000,
    "output_tokens": 200,
    "iterations": [
        {"type": "compaction", "input_tokens": 100_000, "output_tokens": 3000, "cache_read_input_tokens": 50_000},
        {"type": "message", "input_tokens": 5000, "output_tokens": 200},
    ],
}
CHAT = {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100}
PLAIN = {"input_tokens": 1000, "output_tokens": 100}
PLAIN_USD = 0.0015


@pytest.fixture
def line(metered, tmp_path):
    (tmp_path / "prices.yaml").write_text("ours: {input: 1, output: 5, cached_input: 0.1}\nbig: {input: 10, output: 0}")
    return metered(prices=tmp_path / "prices.yaml", budget_usd=100)


@pytest.fixture
def billed(line, model):
    def billed(api, reply, **fields):
        model.upcoming.append(Verbatim(reply))
        line.ask(api, **{"model": "ours", "stream": isinstance(reply, list), **fields})
        return line.usage()[-1]

    return billed


def searching(action, status="completed"):
    return {"type": "web_search_call", "status": status, "action": {"type": action}}


def test_every_iteration_of_a_compacted_call_is_billed_once(billed):
    started = event("message_start", message={"usage": {"input_tokens": 5000, "output_tokens": 1}})
    for reply in ({"usage": COMPACTED}, [started, event("message_delta", usage=COMPACTED), event("message_stop")]):
        row = billed("messages", reply)
        assert (row.input_tokens, row.cached_tokens, row.output_tokens) == (155_000, 50_000, 3200)
        assert row.cost_usd == pytest.approx(0.105 + 0.005 + 0.016)


def test_an_advisor_is_billed_at_its_own_models_price(billed):
    iterations = [{"type": "message", **PLAIN}, {"type": "advisor_message", "model": "big", **PLAIN}]
    assert billed("messages", {"usage": PLAIN | {"iterations": iterations}}).cost_usd == pytest.approx(PLAIN_USD + 0.01)


@pytest.mark.parametrize(
    ("usage", "output", "reasoning"),
    [
        ({"total_tokens": 1900}, 900, 800),
        ({"total_tokens": 1900, "completion_tokens": None}, 900, 900),
        ({"total_tokens": 1900, "completion_tokens_details": {"reasoning_tokens": 800}}, 900, 800),
        ({"completion_tokens_details": {"reasoning_tokens": 60}}, 100, 60),
    ],
    ids=["gemini", "gemini with no text", "xai", "openai"],
)
def test_reasoning_is_billed_as_output_once_wherever_it_is_counted(billed, usage, output, reasoning):
    row = billed("chat", {"usage": CHAT | usage})
    assert (row.output_tokens, row.reasoning_tokens) == (output, reasoning)
    assert row.cost_usd == pytest.approx((1000 + 5 * output) / 1e6)


@pytest.mark.parametrize(
    ("stated", "dollars"),
    [
        ({"cost": 0.25, "is_byok": False, "cost_details": {"upstream_inference_cost": 0.25}}, 0.25),
        ({"cost": 0}, 0),
        ({"cost": 0.01, "is_byok": True, "cost_details": {"upstream_inference_cost": 0.2}}, 0.21),
        ({"cost": 0.01, "is_byok": True}, 0.01 + PLAIN_USD),
        ({"cost": {"total_cost": 0.3}}, 0.3),
        ({"cost_in_usd_ticks": 4 * 10**9}, 0.4),
        ({"cost": -1}, PLAIN_USD),
        ({"cost": "free"}, PLAIN_USD),
    ],
)
def test_a_cost_that_the_reply_states_goes_before_any_price(billed, stated, dollars):
    reply = {"choices": [], "usage": CHAT | stated}
    assert billed("chat", reply).cost_usd == pytest.approx(dollars)
    assert billed("chat", [f"data: {json.dumps(reply)}\n\n", "data: [DONE]\n\n"]).cost_usd == pytest.approx(dollars)


def test_a_gateways_model_needs_no_price_under_a_budget_if_its_reply_has_the_cost(billed, line):
    assert billed("chat", {"usage": CHAT | {"cost": 0.5}}, model="maker/new").cost_usd == 0.5
    assert line.tap.halted is None
    assert billed("chat", {"usage": CHAT}, model="maker/new").cost_usd is None
    assert "no price is known for 'maker/new'" in line.tap.halted


@pytest.mark.parametrize("name", ["ours", "claude-haiku-4-5"])
def test_anthropics_searches_are_charged_once_and_its_fetches_are_free(billed, name):
    usage = PLAIN | {"server_tool_use": {"web_search_requests": 4, "web_fetch_requests": 9}}
    assert billed("messages", {"usage": usage}, model=name).cost_usd == pytest.approx(PLAIN_USD + 0.04)


def test_openais_searches_are_charged_once_streamed_or_not(billed):
    items = [searching("search"), searching("open_page"), searching("search", "failed"), {"type": "file_search_call"}]
    done = [event("response.output_item.done", item=item) for item in items]
    whole = {"usage": PLAIN, "output": items}
    ends = [event("response.completed", response=whole | output) for output in ({}, {"output": []})]
    for reply in (whole, [*done, ends[0]], [*done, ends[1]]):
        assert billed("responses", reply).cost_usd == pytest.approx(PLAIN_USD + 0.01 + 0.0025)


def test_a_hosted_tool_whose_fee_no_reply_states_makes_the_cost_unknown(billed, line):
    row = billed("responses", {"usage": PLAIN, "output": [{"type": "code_interpreter_call"}]})
    assert (row.input_tokens, row.cost_usd) == (1000, None)
    assert "the hosted tool 'code_interpreter'" in line.tap.halted


def test_a_route_that_is_not_known_is_priced_or_else_stops_a_run_with_a_budget(line, model, http):
    gemini = {"usageMetadata": {"promptTokenCount": 1000, "candidatesTokenCount": 40, "thoughtsTokenCount": 60}}
    replies = [Failure(403), *map(Verbatim, [{"usage": CHAT}, {"usage": PLAIN}, gemini, {"results": []}])]
    for reply in replies:
        assert line.tap.halted is None
        model.upcoming.append(reply)
        body = {} if isinstance(reply, Failure) else {"model": "ours"}
        http.post(f"{line.tap.environment['OPENAI_BASE_URL']}/rerank", json=body)
        line.tap.settle()
    assert [row.cost_usd for row in line.usage()] == [PLAIN_USD] * 3 + [None]
    assert line.tap.halted == "--budget-usd cannot be kept: the reply to /v1/rerank gave no usage"


@pytest.mark.parametrize(
    "failure",
    [
        Failure(400, "invalid_request_error", "You have reached your specified API usage limits. You will regain..."),
        Failure(400, "invalid_request_error", "You have reached your specified workspace API usage limits."),
        Failure(429, "rate_limit_error", "{'details': {'error_code': 'enforced_spend_limit_reached'}}", None),
        Failure(429, "project_spend_limit_exceeded"),
    ],
)
def test_a_spending_limit_halts_the_run_at_once(metered, model, failure):
    line = metered()
    model.upcoming.append(failure)
    line.ask("messages")
    assert line.tap.halted.endswith("its spending limit")
    assert len(model.received) == 1


def test_each_providers_wording_of_an_overflow_is_known(metered, model):
    line = metered()
    wordings = [
        "Your input exceeds the context window of this model.",
        "The input token count (9) exceeds the maximum number of tokens allowed (8).",
        "This model's maximum prompt length is 8 but the request contains 9 tokens.",
        "Input is too long for requested model.",
        "Please reduce the length of the messages or completion.",
        "the request exceeds the available context size, try increasing it",
        "Your request exceeded model token limit: 8",
        "Range of input length should be [1, 8]",
    ]
    cut_short = Verbatim({"stop_reason": "model_context_window_exceeded", "usage": PLAIN})
    for number, reply in enumerate([*(Failure(400, "invalid", said) for said in wordings), cut_short], start=1):
        model.upcoming.append(reply)
        line.ask("messages")
        assert (line.tap.overflowed, line.tap.halted) == (number, None), reply
    model.upcoming.append(Failure(429, "rate_limit_error", "The input token count is over this minute's limit."))
    assert line.ask("messages").status_code == 200
    assert (line.tap.overflowed, len(line.usage())) == (number, 2)
