"""An agent on the OpenAI Agents SDK. Its one argument is the model.

worldreplay run handover --meter --agent-cmd "python examples/openai_agents/agent.py gpt-6-luna"
"""

import asyncio
import os
import sys
from pathlib import Path

from agents import Agent, RunConfig, Runner, function_tool
from agents.mcp import MCPServerStreamableHttp

NOTES = Path(os.environ["WORLDREPLAY_MEMORY_DIR"]) / "notes.md"


@function_tool
def read_notes() -> str:
    """Read the notes that you kept in earlier sessions."""
    return NOTES.read_text(encoding="utf-8") if NOTES.exists() else "No notes yet."


@function_tool
def add_note(text: str) -> str:
    """Keep a note for later sessions."""
    with NOTES.open("a", encoding="utf-8") as notes:
        print(text, file=notes)
    return "Kept."


async def main(model: str = "gpt-6-luna") -> None:
    world = MCPServerStreamableHttp(
        {"url": os.environ["WORLDREPLAY_MCP_URL"]},
        cache_tools_list=True,
        client_session_timeout_seconds=300,  # The default of 5 is too short for a memory that calls a model.
    )
    async with world:
        agent = Agent(name="assistant", model=model, mcp_servers=[world], tools=[read_notes, add_note])
        config = RunConfig(tracing_disabled=True)
        await Runner.run(agent, os.environ["WORLDREPLAY_PROMPT"], max_turns=10_000, run_config=config)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
