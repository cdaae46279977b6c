"""The thin adapter from the MCP SDK's low-level server to a run's dispatch."""

from collections.abc import Callable
from typing import Any

from mcp import types
from mcp.server import Server, ServerRequestContext
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings

from worldreplay.environments.app import Tool
from worldreplay.environments.session_tools import INSTRUCTIONS
from worldreplay.servers.gateway.endpoint import Endpoint
from worldreplay.servers.gateway.shortcut import server_info
from worldreplay.servers.gateway.workers import Workers

Context = ServerRequestContext[Any]


def mcp_server(enter: Callable[[Context], tuple[Endpoint, str | None]], workers: Workers) -> Server[Any]:
    """One server for any number of runs. `enter` finds a request's endpoint, and its app if it has one."""

    async def list_tools(context: Context, _: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        endpoint, app = enter(context)
        return types.ListToolsResult(tools=[_described(*named) for named in endpoint.run.tools.listed(app).items()])

    async def call_tool(context: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
        endpoint, app = enter(context)
        reply = await workers.call(endpoint, params.name, params.arguments or {}, app)
        content: list[types.ContentBlock] = [types.TextContent(type="text", text=reply.text)]
        return types.CallToolResult(content=content, is_error=reply.outcome != "ok")

    return Server(
        server_info()["name"],
        version=server_info()["version"],
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        # No parameter travels in a header. Without this, the SDK lists every tool on each call to find that out.
        get_tool_input_schema=lambda name: None,
    )


def http_transport(workers: Workers, most_bytes: int) -> StreamableHTTPSessionManager:
    """For requests whose scope has their endpoint and app under `worldreplay`. It checks no Host or Origin."""

    def enter(context: Context) -> tuple[Endpoint, str | None]:
        assert context.request is not None
        entered: tuple[Endpoint, str | None] = context.request.scope["worldreplay"]
        return entered

    return StreamableHTTPSessionManager(
        mcp_server(enter, workers),
        stateless=True,
        json_response=True,
        max_request_body_size=most_bytes,
        security_settings=TransportSecuritySettings(enable_dns_rebinding_protection=False),
    )


def _described(name: str, tool: Tool) -> types.Tool:
    return types.Tool(
        name=name,
        description=tool.signature.description,
        input_schema=tool.schema,
        annotations=_annotations(name, tool),
    )


def _annotations(name: str, tool: Tool) -> types.ToolAnnotations:
    """A hint that is left out counts as its worst, and a client then waits for an approval that nobody is there to
    give. No write is destructive: it changes one run's copy of a mock, and is scored."""
    return types.ToolAnnotations(
        title=name.replace("_", " ").capitalize(),
        read_only_hint=not tool.writes,
        destructive_hint=False,
        idempotent_hint=not tool.writes,
        open_world_hint=False,
    )
