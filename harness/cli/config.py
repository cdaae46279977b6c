"""`worldreplay config`."""

import json
import os
import shlex
import sys
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from worldreplay.cli.parameters import Apps
from worldreplay.cli.serve import At, is_url
from worldreplay.cli.terminal import fail, say, tell

Client = Literal["claude-code", "claude-desktop", "cursor", "vscode", "codex"]

_FILES = {
    "claude-code": ".mcp.json in your project",
    "claude-desktop": "claude_desktop_config.json (Settings, Developer, Edit Config), and restart the app",
    "cursor": ".cursor/mcp.json in your project",
    "vscode": ".vscode/mcp.json in your project",
    "codex": "~/.codex/config.toml",
}
_FIRST_SCENARIO = "handover"
_START_S = 120
"""The first start compiles the scenario."""


def config(
    client: Annotated[Client, Argument(metavar="CLIENT", help=f"One of {', '.join(_FILES)}.")],
    scenario: Annotated[
        str,
        Argument(metavar="[SCENARIO]", help="A scenario for the client to start, or the URL of a run being served."),
    ] = _FIRST_SCENARIO,
    at: At = None,
    out: Annotated[Path | None, Option(metavar="RUN", help="Keep the run in this folder.")] = None,
    apps: Apps = None,
) -> None:
    """Print the set-up that connects an MCP client to a scenario. No file is changed."""
    if not is_url(scenario):
        arguments, out = _serving(client, scenario, at, out, apps)
        server = _started(arguments)
    elif at or out or apps:
        fail("--at, --out and --apps are for a scenario. Give them to the `worldreplay serve` behind that URL.", 2)
    elif client == "claude-desktop":  # Its file takes no URL.
        server = _started([scenario])
    else:
        server = {"type": "http", "url": scenario}
    say(_toml(server) if client == "codex" else _json(client, server))
    tell(f"\nAdd this to {_FILES[client]}.")
    if out and at is None:
        tell('Then, in a new chat for each session, say: "Call next_turn and do as it says until the session is over."')
        tell(f"Score it with: worldreplay score {shlex.quote(str(out))}")


def _serving(client: str, scenario: str, at: str | None, out: Path | None, apps: str | None) -> tuple[list[str], Path]:
    """Checked now, since a client hides why a server would not start. Paths are absolute, as it may start anywhere."""
    from platformdirs import user_data_path

    from worldreplay.compiled import CompiledScenario
    from worldreplay.environments.log.folder import slug
    from worldreplay.running.options import Options
    from worldreplay.serving.served_run import open_served

    compiled = CompiledScenario.load(scenario)
    open_served(compiled, at, apps=Options.of(apps=apps).apps).close()
    if out is None:  # A run's folder holds the answers, so it stays out of the project that a coding agent reads.
        name = "-".join(map(slug, filter(None, [client, compiled.scenario.name, at, apps])))
        out = user_data_path("worldreplay") / "runs" / name
    source = str(Path(scenario).absolute()) if Path(scenario).exists() else scenario
    chosen = [f"--{name}={value}" for name, value in {"at": at, "apps": apps, "out": out.absolute()}.items() if value]
    return [source, *chosen], out.absolute()


def _started(arguments: list[str]) -> dict[str, Any]:
    """With -P, no file in the client's working folder is taken for a module."""
    command = ["-P", "-m", "worldreplay", "serve", "--stdio", *arguments]
    server: dict[str, Any] = {"type": "stdio", "command": sys.executable, "args": command}
    if cache := os.environ.get("WORLDREPLAY_CACHE_DIR"):
        server["env"] = {"WORLDREPLAY_CACHE_DIR": str(Path(cache).absolute())}
    return server


def _json(client: str, server: dict[str, Any]) -> str:
    if client in ("claude-desktop", "cursor"):
        server = {name: value for name, value in server.items() if name != "type"}
    return json.dumps({"servers" if client == "vscode" else "mcpServers": {"worldreplay": server}}, indent=2)


def _toml(server: dict[str, Any]) -> str:
    """JSON's strings, numbers and arrays are TOML's too."""
    values = {name: value for name, value in server.items() if name not in ("type", "env")}
    values |= {f"env.{name}": value for name, value in server.get("env", {}).items()}
    values["startup_timeout_sec"] = _START_S
    lines = (f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in values.items())
    return "\n".join(["[mcp_servers.worldreplay]", *lines])
