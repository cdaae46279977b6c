"""`mcp:URL_OR_COMMAND`: anybody's memory server."""

import tempfile
from contextlib import ExitStack
from datetime import datetime
from functools import partial
from typing import IO, Any

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters, types
from mcp.client.stdio import stdio_client
from mcp.shared.exceptions import MCPError

from worldreplay.environments.errors import Halted, ToolError
from worldreplay.environments.log.writer import as_json
from worldreplay.memory.backend import Backend, Item, Setup
from worldreplay.programs.program import Program, without_secrets
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.times import iso

_TIMEOUT_S = 600
_VERBS = {"add": ("add", "store", "save", "remember", "retain"), "search": ("search", "recall", "retrieve", "find")}


class McpServer(Backend):
    """A command that names `{memory_dir}` is taken to keep all it has there, and is started anew for each session."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        with ExitStack() as opened:
            errors = opened.enter_context(tempfile.TemporaryFile("w+", errors="replace"))
            server = _address(setup, errors)
            self._portal = opened.enter_context(start_blocking_portal())
            try:
                client = Client(server, read_timeout_seconds=_TIMEOUT_S, validate_tool_results=False)
                self._client = opened.enter_context(self._portal.wrap_async_context_manager(client))
                self.tools = self._portal.call(self._all_tools)
            except Exception as error:
                errors.seek(0)
                printed = errors.read().strip().rpartition("\n")[2]
                raise _outage(setup, printed or _innermost(error)) from None
            self._opened = opened.pop_all()

    @classmethod
    def check(cls, setup: Setup) -> None:
        if not setup.argument.strip():
            raise InputError("--memory mcp needs a server. Write mcp:URL, or mcp:COMMAND in quotes.")
        try:
            server = cls(setup)
        except Halted as error:
            raise InputError(f"{error}.") from None
        server.close()
        if not server.tools:
            raise InputError("--memory mcp: that server offers no tools.")
        for job in _VERBS if setup.automatic else ():
            server._tool_to(job)

    @classmethod
    def calls_models(cls, setup: Setup) -> bool:
        return not _is_url(setup.argument)

    @classmethod
    def is_isolated(cls, setup: Setup) -> bool:
        return not _is_url(setup.argument) and "{memory_dir}" in setup.argument

    @classmethod
    def is_shared(cls, setup: Setup) -> bool:
        return not cls.is_isolated(setup) and "{run_id}" not in setup.argument

    def call(self, tool: str, arguments: dict[str, Any], now: datetime) -> list[str]:
        """The reply's blocks of text."""
        meta: Any = {"worldreplay/now": iso(now), "worldreplay/run_id": self.setup.run_id}
        try:
            result = self._portal.call(partial(self._client.call_tool, tool, arguments, meta=meta))
        except MCPError as error:
            if error.code == types.INVALID_PARAMS:
                raise ToolError(error.message) from None
            raise _outage(self.setup, error.message) from None
        except Exception as error:
            raise _outage(self.setup, _innermost(error)) from None
        texts = [block.text for block in result.content if isinstance(block, types.TextContent)]
        if result.is_error:
            raise ToolError("\n".join(texts) or "The memory server reported an error.")
        return texts or ([as_json(result.structured_content)] if result.structured_content else [])

    def add(self, item: Item) -> None:
        """A tool that takes only a text has no other place for the time."""
        assert item.at
        tool, parameter = self._tool_to("add")
        self.call(tool, {parameter: f"{iso(item.at)} {item.text}"}, item.at)

    def search(self, query: str, limit: int, now: datetime) -> list[Item]:
        tool, parameter = self._tool_to("search")
        return [Item(text) for text in self.call(tool, {parameter: query}, now)]

    def texts(self) -> dict[str, str] | None:
        """Its files, if they are all text."""
        if not self.is_isolated(self.setup):
            return None
        self.close()  # It may write only as it ends.
        folder = self.setup.folder
        files = (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink())
        try:
            texts = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in files}
        except UnicodeDecodeError:
            return None
        return None if any("\0" in text for text in texts.values()) else texts

    def close(self) -> None:
        try:
            self._opened.close()
        except* Exception:  # A connection that broke says so again as it is closed.
            pass

    async def _all_tools(self) -> list[types.Tool]:
        page = await self._client.list_tools()
        tools = list(page.tools)
        while page.next_cursor:
            page = await self._client.list_tools(cursor=page.next_cursor)
            tools += page.tools
        return tools

    def _tool_to(self, job: str) -> tuple[str, str]:
        """The first tool with a fitting verb in its name and one required parameter, a text; and that parameter."""
        for verb in _VERBS[job]:
            for tool in self.tools:
                schema, words = tool.input_schema, words_of(tool.name)
                match schema.get("required"):
                    case [name] if verb in words and schema.get("properties", {}).get(name, {}).get("type") == "string":
                        return tool.name, name
        cause = f"that server has no tool to {job} with: one that requires only a text, and is named with"
        raise InputError(f"--memory mcp: {cause} {' or '.join(_VERBS[job])}. Use --memory-mode tools.")


def words_of(name: str) -> list[str]:
    spaced = "".join(f" {c}" if c.isupper() and b.islower() else c for b, c in zip(f" {name}", name, strict=False))
    return "".join(c if c.isascii() and c.isalnum() else " " for c in spaced).lower().split()


def _is_url(argument: str) -> bool:
    return argument.strip().lower().startswith(("http://", "https://"))


def _address(setup: Setup, errors: IO[str]) -> Any:
    if _is_url(setup.argument):
        return setup.argument.strip().replace("{run_id}", setup.run_id)
    values = {"memory_dir": str(setup.folder), "run_id": setup.run_id}
    program, *arguments = Program(setup.argument, "--memory mcp").words(values)
    inherited = {name: value for name, value in setup.environment.items() if not name.startswith("WORLDREPLAY_")}
    given = {f"WORLDREPLAY_{name.upper()}": value for name, value in values.items()}
    server = StdioServerParameters(command=program, args=arguments, env=inherited | given, cwd=setup.folder)
    return stdio_client(server, errors)  # type: ignore[arg-type]


def _outage(setup: Setup, reason: str) -> Halted:
    return Halted(without_secrets(f"the memory server {setup.argument!r} does not answer: {reason[:300].rstrip('.')}"))


def _innermost(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return str(error) or type(error).__name__
