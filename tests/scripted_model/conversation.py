"""What a script is shown and what it may reply, whichever API was spoken."""

import json
from dataclasses import dataclass, field
from typing import NamedTuple


class Say(NamedTuple):
    text: str


class Use(NamedTuple):
    tool: str
    args: dict = {}


class Step(NamedTuple):
    tool: str
    args: dict
    result: str


@dataclass
class Conversation:
    request: dict
    said: list[str] = field(default_factory=list)
    """The system's and the user's messages."""
    tools: list[str] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)


def conversation_of(request):
    conversation, asked = Conversation(request), {}
    conversation.tools = [tool.get("function", tool)["name"] for tool in request.get("tools", [])]
    conversation.said = [_text(request[key]) for key in ("system", "instructions") if request.get(key)]
    for item in _items(request):
        match item:
            case {"type": "function_call", "call_id": id, "name": name, "arguments": arguments}:
                asked[id] = name, json.loads(arguments)
            case {"id": id, "function": {"name": name, "arguments": arguments}}:
                asked[id] = name, json.loads(arguments)
            case {"type": "tool_use", "id": id, "name": name, "input": arguments}:
                asked[id] = name, arguments
            case (
                {"call_id": id, "output": result}
                | {"tool_call_id": id, "content": result}
                | {"tool_use_id": id, "content": result}
            ):
                conversation.steps.append(Step(*asked[id], _text(result)))
            case {"role": "system" | "developer" | "user", "content": content} if _text(content):
                conversation.said.append(_text(content))
    return conversation


def _items(request):
    items = request.get("messages") or request.get("input") or []
    for item in [{"role": "user", "content": items}] if isinstance(items, str) else items:
        yield item
        yield from item.get("tool_calls") or []
        if isinstance(item.get("content"), list):
            yield from item["content"]


def _text(content):
    return content if isinstance(content, str) else "".join(part.get("text", "") for part in content or [])
