"""`worldreplay serve`."""

import gc
import json
import secrets
import threading
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from worldreplay.cli.parameters import Apps, AsJson, Scenario
from worldreplay.cli.terminal import say, say_table, tell

if TYPE_CHECKING:
    from worldreplay.servers.gateway.control import OpenRun


def serve(
    scenario: Scenario,
    at: Annotated[str | None, Option(metavar="WHEN", help="Stand at this instant, for free use.")] = None,
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="0 picks a free port.")] = 8750,
    stdio: Annotated[bool, Option("--stdio", help="Serve on standard input and output instead.")] = False,
    out: Annotated[Path | None, Option(metavar="RUN", help="Save the run in this new folder.")] = None,
    apps: Apps = None,
    allow: Annotated[
        list[Path] | None, Option(metavar="DIR", help="Let the control API open the scenarios under this folder.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Serve one run over MCP. Without --at, the agent walks through the sessions by itself."""
    from worldreplay.hosting import ServedRuns, open_served
    from worldreplay.running.options import Options
    from worldreplay.servers.gateway.control import control_api
    from worldreplay.servers.gateway.door import Door
    from worldreplay.servers.gateway.http import Gateway
    from worldreplay.servers.gateway.protocol import serve_stdio
    from worldreplay.stage import Stage

    stage, only = Stage.load(scenario), Options.of(apps=apps).apps
    if stdio:
        with closing(open_served(stage, at, out, only)) as run, suppress(KeyboardInterrupt):
            serve_stdio(Door(run))
        return
    with Gateway(port) as gateway, suppress(KeyboardInterrupt):
        runs, key = ServedRuns(gateway, stage, allow or []), secrets.token_hex(24)
        gateway.api.mount("/api", control_api(runs, key))
        try:
            opened = runs.add(stage, open_served(stage, at, out, only))
            gc.freeze()  # Otherwise a full collection now and then stalls a call by tens of milliseconds.
            _announce(opened, f"{gateway.url}/api", key, as_json)
            threading.Event().wait()
        finally:
            runs.close_all()


def _announce(run: "OpenRun", api_url: str, api_key: str, as_json: bool) -> None:
    if as_json:
        say(json.dumps({**run.model_dump(), "api_url": api_url, "api_key": api_key}))
        return
    rows = [*run.app_urls.items(), ("control API", api_url), ("API key", api_key), ("run id", run.id)]
    say_table(["MCP URL", run.mcp_url], rows)
    tell(f"\nThe world stands at {run.now}. List its tools with `worldreplay call URL`. Ctrl-C stops it.")
