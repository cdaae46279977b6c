"""A small memory server: `notes_server.py FILE [PORT]`."""

import sys
from pathlib import Path

from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError

server, notes = MCPServer("notes", log_level="ERROR"), Path(sys.argv[1]).expanduser()


@server.tool(name="addNote")
def add_note(text: str, context: Context, tags: list[str] | None = None) -> str:
    """Keep a note."""
    if not text:
        raise ToolError("A note needs some text.")
    meta = context.request_context.meta
    with notes.open("a", encoding="utf-8") as file:
        file.write(f"{text} | {tags} | {meta['worldreplay/now']} | {meta['worldreplay/run_id']}\n")
    return "{}"


@server.tool(structured_output=False)
def search_notes(query: str) -> list[str]:
    lines = notes.read_text(encoding="utf-8").splitlines() if notes.exists() else []
    return [line for line in lines if query.split()[-1].strip("?.") in line]


if sys.argv[2:]:
    server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[2]))
else:
    server.run()
