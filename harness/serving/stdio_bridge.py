"""A run's URL, served again on standard input and output for a client that speaks nothing else."""

from importlib.metadata import version
from typing import Any

import anyio
from mcp import types
from mcp.server import Server

from worldreplay.environments.errors import ToolError
from worldreplay.environments.session_tools import INSTRUCTIONS
from worldreplay.servers.gateway.client import McpClient
from worldreplay.servers.gateway.stdio import run_on_stdio
from worldreplay.timelines.errors import InputError


def bridge_stdio(url: str) -> None:
    with McpClient(url) as client:
        run_on_stdio(_forwarding(client))


def _forwarding(client: McpClient) -> Server[Any]:
    listed = types.ListToolsResult(tools=[types.Tool.model_validate(tool) for tool in client.tools()])

    async def list_tools(*_: object) -> types.ListToolsResult:
        return listed

    async def call_tool(_: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            text, failed = await anyio.to_thread.run_sync(client.call, params.name, params.arguments or {}), False
        except (ToolError, InputError, ValueError) as error:
            text, failed = str(error), True
        return types.CallToolResult(content=[types.TextContent(type="text", text=text)], is_error=failed)

    return Server(
        "worldreplay",
        version=version("worldreplay"),
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
