"""The floor: the MCP SDK's low-level server with one tool that does nothing. It prints its URL as `serve` does."""

import gc
import json
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvicorn
from fastapi import FastAPI
from mcp import types
from mcp.server import Server
from mcp.server.streamable_http_manager import StreamableHTTPASGIApp, StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings


async def call_tool(context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(type="text", text="ok")])


def main() -> None:
    manager = StreamableHTTPSessionManager(
        Server("noop", version="1", on_call_tool=call_tool, get_tool_input_schema=lambda name: None),
        stateless=True,
        json_response=True,
        max_request_body_size=1 << 20,
        security_settings=TransportSecuritySettings(allowed_hosts=["127.0.0.1:*"]),
    )

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with manager.run():
            yield

    api = FastAPI(lifespan=lifespan)
    api.add_route("/runs/{token}/mcp", StreamableHTTPASGIApp(manager))  # type: ignore[arg-type]
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(json.dumps({"mcp_url": f"http://127.0.0.1:{listener.getsockname()[1]}/runs/noop/mcp"}), flush=True)
    gc.collect()
    gc.freeze()
    uvicorn.Server(uvicorn.Config(api, timeout_keep_alive=75, access_log=False, log_level="warning")).run([listener])


if __name__ == "__main__":
    main()
