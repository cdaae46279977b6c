"""Against Meta ARE's chat app, on the same messages, over MCP stdio. ARE has a venv of its own, as it pins old mcp."""

import json
import os
import subprocess
import sys
import venv
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from statistics import median

from benchmarks import instants, stepping
from benchmarks.calls import NOTE, Call, Calls
from benchmarks.client import WORLDREPLAY, StdioClient, serving_stdio
from benchmarks.figures import Figure, require
from benchmarks.scaling import first_compile
from benchmarks.workspace import CHANNELS, PEOPLE, Post, Workspace

_REQUIREMENT = "meta-agents-research-environments==1.2.0"
_VENV = Path(__file__).parents[1] / "build" / "are"
_OFFLINE = {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "LITELLM_LOCAL_MODEL_COST_MAP": "True"}
_PAGE = 25
"""Ours hold about 30 messages, and ARE's 10 unless told. Both are asked for this many."""
_ROUNDS = 11
_CALLS = 30
_ARE = "ARE"


def measure(workspace: Workspace) -> list[Figure]:
    state, empty = workspace.folder.with_name("are.json"), workspace.folder.with_name("are-files")
    state.write_text(json.dumps(_state(workspace.posts)))
    empty.mkdir()
    environment = {**os.environ, **_OFFLINE, "DEMO_FS_PATH": str(empty)}
    are = [_python(), "-I", str(Path(__file__).with_name("peer_server.py"))]
    costs = json.loads(subprocess.check_output([*are, "time", str(state)], env=environment))
    require(costs["messages"] == len(workspace.posts), "ARE did not restore every message")
    compiled, [moving] = first_compile(workspace.folder), instants.seconds_in(workspace)
    steps = stepping.seconds_a_step(workspace, _PAGE)
    return [
        *_served(workspace, [*are, "serve", str(state)], environment),
        Figure("First compile", compiled.seconds, "ARE's load", costs["load"], 8),
        Figure("Size on disk", compiled.file_bytes, "ARE's JSON", state.stat().st_size, 3, "disk"),
        *(Figure(name, cost, "ARE's restore", costs["restore"], 1 / 100) for name, cost in moving.items()),
        *(Figure(f"`step`: {name}", cost, "ARE in process", costs[name], None) for name, cost in steps.items()),
    ]


def _served(workspace: Workspace, command: list[str], environment: dict[str, str]) -> list[Figure]:
    calls, at = Calls(workspace.posts), workspace.instant(1) + timedelta(minutes=1)
    serve = [WORLDREPLAY, "serve", str(workspace.folder), "--at", at.isoformat(), "--stdio"]
    with serving_stdio(serve) as ours, serving_stdio(command, environment) as are:
        start = Figure("Start, once compiled", ours.server_seconds(), _ARE, are.server_seconds(), None)
        rare, common = (
            (calls.searches(ours.call, words, at), _searches(are.call, calls, words))
            for words in (calls.rare, calls.common)
        )
        pairs = {
            ("Search for a rare word", 1 / 25): rare,
            ("Search for a common word", None): common,
            (f"Page of {_PAGE} messages", 0.6): (
                calls.pages(ours.call, _PAGE),
                _pages(are.call, calls, workspace.posts),
            ),
            ("Send", 1): (calls.sends(ours.call), _sends(are.call, calls)),
        }
        figures = []
        for (name, most), (our_stream, its_stream) in pairs.items():
            rounds = [(_wait(ours, our_stream), _wait(are, its_stream)) for _ in range(1 + _ROUNDS)]
            our_wait, its_wait = map(median, zip(*rounds[1:], strict=True))  # The first round warms up.
            figures.append(Figure(name, our_wait, _ARE, its_wait, most, "wall"))
        memory = Figure("Peak memory", ours.peak_bytes(), _ARE, are.peak_bytes(), 1 / 2, "memory")
    return [*figures, memory, start]


def _wait(client: StdioClient, stream: Iterator[None]) -> float:
    return median(client.waited for _ in zip(range(_CALLS), stream, strict=False))


def _searches(call: Call, calls: Calls, words: list[str]) -> Iterator[None]:
    """ARE's search names only the conversations that have the word."""
    while True:
        word = calls.chance.choice(words)
        found = call("MessagingAppV2__search", {"query": word}).split()
        require(set(found) == {post.channel for post in calls.having[word]}, f"ARE's search for {word} went wrong")
        yield


def _pages(call: Call, calls: Calls, posts: list[Post]) -> Iterator[None]:
    texts = {channel: [post.text for post in reversed(posts) if post.channel == channel] for channel in CHANNELS}
    while True:
        channel = calls.chance.choice(CHANNELS)
        place = calls.chance.randrange(len(texts[channel]))
        page = call("MessagingAppV2__read_conversation", {"conversation_id": channel, "offset": place, "limit": _PAGE})
        found = [message["content"] for message in json.loads(page)["messages"]]
        require(found == texts[channel][place : place + _PAGE], "ARE gave the wrong page")
        yield


def _sends(call: Call, calls: Calls) -> Iterator[None]:
    while True:
        channel = calls.chance.choice(CHANNELS)
        sent = call("MessagingAppV2__send_message_to_group_conversation", {"conversation_id": channel, "content": NOTE})
        require(sent == channel, "ARE's message went astray")
        yield


def _state(posts: list[Post]) -> dict[str, object]:
    """ARE has no threads or reactions, so a reply is one more message of its conversation."""
    messages: dict[str, list[object]] = {channel: [] for channel in CHANNELS}
    for number, post in enumerate(posts):
        sender, at = PEOPLE[number % len(PEOPLE)], post.at.timestamp()
        message = {"sender_id": sender, "message_id": str(number), "timestamp": at, "content": post.text}
        messages[post.channel].append(message)
    common = {"participant_ids": PEOPLE, "last_updated": posts[-1].at.timestamp()}
    names = dict(zip(PEOPLE, PEOPLE, strict=True))
    return {
        "conversations": {
            id: {"conversation_id": id, "title": id, "messages": messages[id], **common} for id in CHANNELS
        },
        "messages_view_limit": _PAGE,
        "conversation_view_limit": 5,
        "mode": "NAME",
        "name_to_id": names,
        "id_to_name": names,
        "current_user_id": PEOPLE[0],
        "current_user_name": PEOPLE[0],
    }


def _python() -> str:
    python, installed = str(_VENV / "bin" / "python"), _VENV / _REQUIREMENT
    if not installed.exists():
        print(f"Installing {_REQUIREMENT}, about 600 MB, into {_VENV}...", file=sys.stderr)
        venv.create(_VENV, clear=True, with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", _REQUIREMENT], check=True)
        installed.touch()
    return python
