"""`worldreplay call`."""

import json
import sys
from typing import Annotated, Any

from typer import Argument, Exit

from worldreplay.cli.parameters import AsJson
from worldreplay.cli.terminal import fail, say, tell


def call(
    url: Annotated[str, Argument(metavar="URL", help="A run's MCP URL, or one app's.")],
    tool: Annotated[str | None, Argument(metavar="[TOOL]", help="Without it, the tools are listed.")] = None,
    arguments: Annotated[str, Argument(metavar="[JSON]", help="An object, or - to read it from stdin.")] = "{}",
    as_json: AsJson = False,
) -> None:
    """List a run's tools, or make one call. A tool error goes to stderr, with exit 1."""
    from worldreplay.environments.errors import ToolError
    from worldreplay.servers.gateway.client import McpClient

    with McpClient(url) as client:
        if tool is None:
            tools = client.tools()
            say(json.dumps(tools, indent=2) if as_json else "\n".join(map(_described, tools)))
            return
        try:
            text = client.call(tool, _parsed(sys.stdin.read() if arguments == "-" else arguments))
        except ToolError as error:
            tell(str(error))
            raise Exit(1) from None
    # A program that reads the reply must get it exactly.
    (say if sys.stdout.isatty() else print)(text)


def _parsed(arguments: str) -> dict[str, Any]:
    from pydantic_core import from_json

    try:
        parsed = from_json(arguments.encode(errors="replace"), allow_inf_nan=False)
    except ValueError as error:
        fail(f"""the arguments are not valid JSON: {error}. Quote them, as in '{{"query": "refunds"}}'.""", 2)
    if not isinstance(parsed, dict):
        fail("""the arguments must be a JSON object, such as '{"query": "refunds"}'.""", 2)
    return parsed


def _described(tool: dict[str, Any]) -> str:
    schema = tool["inputSchema"]
    names = (name if name in schema.get("required", ()) else f"{name}?" for name in schema.get("properties", ()))
    return f"{tool['name']}({', '.join(names)})\n    {tool.get('description', '')}"
