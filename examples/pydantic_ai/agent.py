"""An agent on pydantic-ai. Its one argument is the model.

worldreplay run handover --meter --agent-cmd "python examples/pydantic_ai/agent.py anthropic:claude-haiku-4-5"
"""

import os
import sys
from pathlib import Path

from pydantic_ai import Agent, UsageLimits
from pydantic_ai.mcp import MCPToolset

NOTES = Path(os.environ["WORLDREPLAY_MEMORY_DIR"]) / "notes.md"


def read_notes() -> str:
    """Read the notes that you kept in earlier sessions."""
    return NOTES.read_text(encoding="utf-8") if NOTES.exists() else "No notes yet."


def add_note(text: str) -> str:
    """Keep a note for later sessions."""
    with NOTES.open("a", encoding="utf-8") as notes:
        print(text, file=notes)
    return "Kept."


def main(model: str = "anthropic:claude-haiku-4-5") -> None:
    # By default, a tool's second error in a row would end the session.
    world = MCPToolset(os.environ["WORLDREPLAY_MCP_URL"], tool_error_behavior="failed")
    agent = Agent(model, toolsets=[world], tools=[read_notes, add_note])
    agent.run_sync(os.environ["WORLDREPLAY_PROMPT"], usage_limits=UsageLimits(request_limit=None))


if __name__ == "__main__":
    main(*sys.argv[1:])
