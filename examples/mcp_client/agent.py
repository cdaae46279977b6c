"""An agent with no model, on the official MCP client. Put your own in place of `answer`.

worldreplay run handover --agent-cmd "python examples/mcp_client/agent.py"
"""

import asyncio
import json
import os
import re
from pathlib import Path

from mcp import Client

NOTES = Path(os.environ["WORLDREPLAY_MEMORY_DIR"]) / "notes.json"


async def main() -> None:
    notes = json.loads(NOTES.read_text()) if NOTES.exists() else []
    async with Client(os.environ["WORLDREPLAY_MCP_URL"]) as world:
        while (turn := json.loads(await call(world, "next_turn")))["status"] == "turn":
            value = None
            if turn["kind"] == "feed":
                notes += [event["text"] for event in await read_feed(world) if event["role"] != "guest"]
            elif turn["answer_format"] is None:
                notes.append(turn["message"])
            elif not turn.get("read_back"):  # That asks what it has just written, and it writes nothing.
                value = await answer(world, turn["message"], turn["answer_format"], notes)
            NOTES.write_text(json.dumps(notes))
            if not value or (await world.call_tool("submit_answer", {"answer": value})).is_error:
                await call(world, "submit_answer", abstain=bool(turn["answer_format"]))  # A refusal leaves it open.


async def call(world: Client, tool: str, **arguments: object) -> str:
    result = await world.call_tool(tool, arguments)
    if result.is_error:
        raise RuntimeError(result.content[0].text)
    return result.content[0].text


async def read_feed(world: Client) -> list[dict]:
    page = json.loads(await call(world, "read_feed"))
    events = page["events"]
    while page["next_cursor"]:
        page = json.loads(await call(world, "read_feed", cursor=page["next_cursor"]))
        events += page["events"]
    return events


async def answer(world: Client, question: str, answer_format: str, notes: list[str]) -> str | None:
    """The last value of the right shape, in the newest of the lines that best match the question."""
    asked = keywords(question)
    lines = [*notes, *await look_up(world, question, notes)]
    shape = value_pattern(answer_format, notes)
    lines.sort(key=lambda line: len(asked & keywords(line)))
    for line in reversed(lines):
        said = line.split(": ", 1)[-1]  # Before the colon stands who spoke, and where.
        if asked & keywords(line) and (values := re.findall(shape, said)):
            return values[-1]
    return None


async def look_up(world: Client, question: str, notes: list[str]) -> list[str]:
    """Notes go stale, so ask the apps too."""
    tools, lines = {tool.name for tool in (await world.list_tools()).tools}, []
    known = [word for word in sorted(keywords(question)) if any(word in keywords(note) for note in notes)]
    topic = max(known, key=len, default=None)
    if topic and "slack_search_public" in tools:
        found = json.loads(await call(world, "slack_search_public", query=topic, sort="timestamp"))
        lines += reversed(re.findall(r"Text: \n.*", found["results"]))
    if topic and "linear_list_issues" in tools:
        found = json.loads(await call(world, "linear_list_issues", query=topic))
        lines += [f"ticket {issue['id']}, {issue['title']}, state: {issue['status']}" for issue in found["issues"]]
    for repo in sorted(set(re.findall(r"committed \w+ to \S+ in ([\w.-]+):", "\n".join(notes)))):
        if repo in question and "git_show" in tools:
            commit = await call(world, "git_show", repo_path=f"/repos/{repo}", revision="HEAD")
            lines += [f"{repo} repository: {added}" for added in re.findall(r"^\+(?!\+\+)(.+)", commit, re.MULTILINE)]
    return lines


def keywords(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]{4,}", text.lower())) - {"about", "does", "many", "that", "what", "which"}


def value_pattern(answer_format: str, notes: list[str]) -> str:
    if "one person" in answer_format:
        options = re.findall(r"^(\w+) .*\) joined as", "\n".join(notes), re.MULTILINE)
    elif "exactly one of" in answer_format:
        options = re.findall(r'"(.+?)"', answer_format)
    elif "a number" in answer_format:
        return r"\b\d+(?:\.\d+)?\b"
    else:
        return r"(?<=[a-z] )[A-Z]\w+"
    return rf"\b(?:{'|'.join(map(re.escape, options))})\b"


if __name__ == "__main__":
    asyncio.run(main())
