"""A baseline with no model. It sees what any agent sees, takes no action, and answers by keyword search."""

import json
import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from typing import Any

from worldreplay.agents.protocol import Session
from worldreplay.agents.scripted.extraction import pick_value
from worldreplay.agents.scripted.turns import feed, reply, turns
from worldreplay.environments.errors import ToolError
from worldreplay.servers.gateway.client import McpClient
from worldreplay.timelines.stems import stem_of

_STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        "a about an and are at be by can current currently did do does for from has have how i in is it its many me "
        "much my now of on or our s should that the this to us was we what when where which who whom will with",
    )
)
_LEAST_SHARE = 0.3
"""A note must hold this share of the question's weight to be trusted."""


def keyword(session: Session) -> None:
    """Keeps every feed and remark as notes, and answers from the best match in them or in the apps."""
    path = session.memory_dir / "notes.jsonl"
    notes = [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n")[:-1]] if path.exists() else []
    with McpClient(session.mcp_url) as client:
        tools = {tool["name"] for tool in client.tools()}
    room = math.inf
    for turn in turns(session):
        answer, room = None, turn.get("memory", {}).get("budget", room)
        if turn["kind"] == "feed":
            notes += [event["text"] for event in feed(session)]
        elif turn["answer_format"] is None:
            notes.append(turn["message"])
        elif not turn.get("read_back"):
            answer = _answer(session, tools, turn, notes)
        reply(session, turn, answer)
    lines = [json.dumps(note) + "\n" for note in reversed(notes)]
    fitting = sum(len(path.name) + size <= room for size in accumulate(map(len, lines)))  # The newest, under a budget.
    path.write_text("".join(reversed(lines[:fitting])), encoding="utf-8")


def _answer(session: Session, tools: set[str], turn: dict[str, Any], notes: list[str]) -> str | None:
    asked = _words(turn["message"])
    rarity = _rarity(asked, notes)
    known = [stem for stem in asked if any(stem in _words(note) for note in notes)] or list(asked)
    rarest = [asked[stem] for stem in sorted(known, key=lambda stem: -rarity[stem])[:2]]
    texts = [*notes, *_look_up(session, tools, rarest)]  # Later is newer, and the apps are newest of all.
    rarity = _rarity(asked, texts)
    weights = [sum(rarity[stem] for stem in _words(text) if stem in asked) for text in texts]
    for place in sorted(range(len(texts)), key=lambda place: (-weights[place], -place))[:5]:
        trusted = weights[place] >= _LEAST_SHARE * sum(rarity.values())
        if trusted and (value := pick_value(texts[place], turn["message"], turn["answer_format"], texts)):
            return value
    return None


def _look_up(session: Session, tools: set[str], words: list[str]) -> Iterator[str]:
    """A query that an app refuses finds nothing."""
    with suppress(ToolError):
        if words and "slack_search_public_and_private" in tools:
            found = session.call("slack_search_public_and_private", query=" ".join(words), include_context=False)
            yield from reversed(re.findall(r"^Text:\s*(.*?)(?:\n+---|\Z)", json.loads(found)["results"], re.M | re.S))
    with suppress(ToolError):
        if words and "linear_list_issues" in tools:
            for issue in reversed(json.loads(session.call("linear_list_issues", query=words[0]))["issues"]):
                yield f"{issue['id']} {issue['title']}: state {issue['status']}, assigned to {issue.get('assignee')}"


def _rarity(asked: dict[str, str], texts: list[str]) -> dict[str, float]:
    counts = Counter(stem for text in texts for stem in _words(text) if stem in asked)
    return {stem: math.log(1 + (len(texts) + 1) / (counts[stem] + 1)) for stem in asked}


@lru_cache(maxsize=50_000)
def _words(text: str) -> dict[str, str]:
    """Each word that carries meaning, under its stem."""
    words = (word for word in re.findall(r"[^\W_]+", text.lower()) if word not in _STOP_WORDS)
    return {stem_of(word): word for word in words}
