"""An agent on LangChain, which runs it as a LangGraph graph. Its one argument is the model.

worldreplay run handover --meter --agent-cmd "python examples/langchain/agent.py openai:gpt-6-luna"
"""

import asyncio
import os
import sys
from pathlib import Path

from langchain.agents import create_agent
from langchain.mcp import MCPAdapter

NOTES = Path(os.environ["WORLDREPLAY_MEMORY_DIR"]) / "notes.md"


def read_notes() -> str:
    """Read the notes that you kept in earlier sessions."""
    return NOTES.read_text(encoding="utf-8") if NOTES.exists() else "No notes yet."


def add_note(text: str) -> str:
    """Keep a note for later sessions."""
    with NOTES.open("a", encoding="utf-8") as notes:
        print(text, file=notes)
    return "Kept."


async def main(model: str = "openai:gpt-6-luna") -> None:
    async with MCPAdapter(os.environ["WORLDREPLAY_MCP_URL"]) as world:
        agent = create_agent(model, [*await world.list_tools(), read_notes, add_note])
        await agent.ainvoke({"messages": os.environ["WORLDREPLAY_PROMPT"]}, {"recursion_limit": 10_000})


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
