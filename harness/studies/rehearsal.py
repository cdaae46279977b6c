"""An agent that goes through a run as a plain tool-using model would, and counts what that model would be sent."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from worldreplay.agents.function import run_in_thread
from worldreplay.agents.protocol import Agent, Ending, SessionContext
from worldreplay.agents.scripted.controls import oracle
from worldreplay.environments.app import Tool
from worldreplay.environments.errors import Halted
from worldreplay.environments.limits import LONGEST_MEMORY
from worldreplay.environments.log.writer import as_json
from worldreplay.environments.schemas import lean
from worldreplay.memory.session_hooks import FEED_TAKEN_IN

_BYTES_A_TOKEN = 4
_TOOL_TOKENS = 15
_CALL_TOKENS = 25
"""What an API wraps around each tool that is listed, and around each call and each result."""
_NOTED_SHARE = 0.2
"""How much of what it reads in a feed it writes down."""
_FILES_READ = 3
"""In a session, the largest first."""
_NOTES = "notes.md"


class Request(NamedTuple):
    input: int
    seen_before: int
    """The part of the input that a provider's cache could hold."""
    output: int


class Rehearsal(Agent):
    """It makes the oracle's calls, and uses its memory as the prompt says to."""

    name = "rehearsal"
    scripted = needs_file_tools = True

    def __init__(self) -> None:
        self.requests: list[Request] = []

    def run_session(self, context: SessionContext) -> Ending:
        conversation = _Conversation(context)
        ending = run_in_thread(context, lambda: oracle(replace(context.session, _call=conversation.act), context))
        if ending.crashed:
            raise Halted(f"the rehearsal failed: {(ending.detail or '').strip().splitlines()[-1]}")
        self.requests += [*conversation.requests, Request(conversation.size, conversation.sent, _CALL_TOKENS)]
        return ending


class _Conversation:
    """One session's. Each call is a request, which is sent the tools and all that went before."""

    def __init__(self, context: SessionContext) -> None:
        self._context, self._tools = context, context.endpoint.run.tools.listed()
        listed = ((name, tool.signature.description, _schema(tool)) for name, tool in self._tools.items())
        self.size = tokens(context.session.prompt) + sum(_TOOL_TOKENS + tokens(as_json(each)) for each in listed)
        self.sent = 0
        self.requests: list[Request] = []
        self._to_note: list[str] = []
        self._has_read_notes = self._feed_is_taken_in = False

    def act(self, tool: str, arguments: Mapping[str, Any]) -> str:
        if tool == "read_feed" and self._feed_is_taken_in:
            return json.dumps({"events": [], "next_cursor": None})
        if tool == "submit_answer" and self._to_note:
            self._note("\n".join(self._to_note))
        reply = self._call(tool, **arguments)
        if tool == "read_feed":
            texts = [event["text"] for event in json.loads(reply)["events"]]
            self._to_note += texts[:: round(1 / _NOTED_SHARE)]
        elif tool == "next_turn" and (turn := json.loads(reply))["status"] == "turn":
            self._begin(turn)
        return reply

    def _begin(self, turn: dict[str, Any]) -> None:
        opened = self._context.live.open
        if turn["kind"] == "feed":
            self._feed_is_taken_in = turn["message"] == FEED_TAKEN_IN
        elif opened and opened.kind == "remark" and not turn.get("shrink"):
            self._to_note.append(turn["message"])
        elif opened and opened.kind == "task":
            self._recall(turn["message"])

    def _recall(self, question: str) -> None:
        if "memory_search" in self._tools:
            self._call("memory_search", query=question[:LONGEST_MEMORY])
        elif "memory_read" in self._tools and not self._has_read_notes:
            self._has_read_notes = True
            files = json.loads(self._call("memory_list"))["files"]
            for file in sorted(files, key=lambda file: -file["bytes"])[:_FILES_READ]:
                offset = 0
                while offset is not None:
                    offset = json.loads(self._call("memory_read", path=file["path"], offset=offset))["next_offset"]

    def _note(self, text: str) -> None:
        self._to_note = []
        if "memory_write" in self._tools:
            self._call("memory_write", path=_NOTES, text=text[:LONGEST_MEMORY], append=True)
        elif "store with memory_add" in self._context.session.prompt and text.strip():
            self._call("memory_add", text=text[:LONGEST_MEMORY])

    def _call(self, tool: str, /, **arguments: Any) -> str:
        output = _CALL_TOKENS + tokens(as_json(arguments))
        self.requests.append(Request(self.size, self.sent, output))
        self.sent = self.size
        self.size += output + _CALL_TOKENS
        reply = self._context.session.call(tool, **arguments)
        self.size += tokens(reply)
        return reply


def _schema(tool: Tool) -> dict[str, Any]:
    """As `--agent llm` sends it. A memory server's may use any of JSON Schema."""
    return tool.schema if tool.app.name == "memory" else lean(tool.schema)


def tokens(text: str) -> int:
    return len(text.encode()) // _BYTES_A_TOKEN
