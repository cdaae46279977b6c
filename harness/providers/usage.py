"""What a reply says that its call used. It is read by its shape, since a gateway may stand at any host."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from genai_prices import Usage
from genai_prices.data_snapshot import get_snapshot

Shape = Literal["chat", "responses", "embeddings", "messages", "gemini"]

_EXTRACTORS: dict[Shape, tuple[str, str]] = {
    "chat": ("openai", "chat"),
    "responses": ("openai", "responses"),
    "embeddings": ("openai", "embeddings"),
    "messages": ("anthropic", "default"),
    "gemini": ("google", "default"),
}
_COUNTS: dict[Shape, tuple[str, str]] = {
    "chat": ("prompt_tokens", "completion_tokens"),
    "responses": ("input_tokens", "output_tokens"),
}
_PAID_ITEMS = {
    "web_search_call": "web_search",
    "file_search_call": "file_search",
    "code_interpreter_call": "code_interpreter",
    "image_generation_call": "image_generation",
}
_FREE_TOOLS = ("web_fetch", "tool_search", "open_page", "find_in_page", "find")
_TICKS_A_DOLLAR = 10**10


class Part(NamedTuple):
    """One sampling by one model. None is the model that answered."""

    model: str | None
    usage: Usage


@dataclass(frozen=True)
class Bill:
    parts: list[Part] = field(default_factory=list)
    """Empty if the reply gave no tokens that can be read."""
    tools: Mapping[str, int] = field(default_factory=dict)
    """How often each hosted tool that has a fee was used."""
    charged_usd: float | None = None
    """The whole cost, where the reply states it."""
    surcharge_usd: float = 0
    """A gateway's fee, where the reply states no more than that."""

    @property
    def usage(self) -> Usage:
        return sum((part.usage for part in self.parts), Usage())


def read_bill(usage: Mapping[str, Any], output: Iterable[Any], shape: Shape | None) -> Bill:
    """`output` holds the items of a reply of the Responses API. With a `shape` of None, no tokens are read."""
    # Anthropic's top level leaves out compaction and advisors, and its iterations hold everything.
    iterations = usage.get("iterations")
    listed = iterations if isinstance(iterations, list) and iterations else [usage]
    try:
        parts = [Part(each.get("model"), _tokens(each, shape)) for each in listed] if shape else []
    except (ValueError, TypeError, AttributeError):
        parts = []
    return Bill(parts, _tools(usage, output), *_stated(usage))


def shape_of(usage: Mapping[str, Any]) -> Shape:
    if "promptTokenCount" in usage:
        return "gemini"
    if "prompt_tokens" in usage:
        return "chat"
    return "responses" if {"total_tokens", "input_tokens_details"} & usage.keys() else "messages"


def _tokens(usage: Mapping[str, Any], shape: Shape) -> Usage:
    maker, flavor = _EXTRACTORS[shape]
    counts = {name: value for name, value in _with_reasoning(usage, shape).items() if name != "server_tool_use"}
    reply = {"model": "", "modelVersion": "", "usage": counts, "usageMetadata": counts}
    return get_snapshot().find_provider(None, maker, None).extract_usage(reply, api_flavor=flavor)[1]


def _with_reasoning(usage: Mapping[str, Any], shape: Shape) -> Mapping[str, Any]:
    """Gemini and xAI count reasoning in the total and not in the output, and bill it as output."""
    if shape not in _COUNTS or not usage.get("total_tokens"):
        return usage
    given, produced = _COUNTS[shape]
    output = usage.get(produced) or 0
    hidden = max(0, usage["total_tokens"] - usage.get(given, usage["total_tokens"]) - output)
    details = usage.get(f"{produced}_details") or {}
    reasoning = {"reasoning_tokens": max(hidden, details.get("reasoning_tokens") or 0)}
    return {**usage, produced: output + hidden, f"{produced}_details": details | reasoning}


def _tools(usage: Mapping[str, Any], output: Iterable[Any]) -> dict[str, int]:
    used: Counter[str] = Counter()
    for item in (item for item in output if isinstance(item, dict) and item.get("status") != "failed"):
        action = item.get("action")
        if (tool := _PAID_ITEMS.get(str(item.get("type")))) and _field(action, "type") not in _FREE_TOOLS:
            used[tool] += 1
    requests = usage.get("server_tool_use")
    for name, count in requests.items() if isinstance(requests, dict) else ():
        if (tool := name.removesuffix("_requests")) not in _FREE_TOOLS and isinstance(count, int):
            used[tool] = max(used[tool], count)
    return dict(+used)


def _stated(usage: Mapping[str, Any]) -> tuple[float | None, float]:
    """As OpenRouter, Perplexity and xAI state it."""
    if (ticks := _amount(usage.get("cost_in_usd_ticks"))) is not None:
        return ticks / _TICKS_A_DOLLAR, 0
    cost = _amount(_field(usage.get("cost"), "total_cost") or usage.get("cost"))
    if cost is None or not usage.get("is_byok"):
        return cost, 0
    upstream = _amount(_field(usage.get("cost_details"), "upstream_inference_cost"))
    return (None, cost) if upstream is None else (cost + upstream, 0)


def _field(value: object, name: str) -> object:
    return value.get(name) if isinstance(value, dict) else None


def _amount(value: object) -> float | None:
    return value if isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < math.inf else None
