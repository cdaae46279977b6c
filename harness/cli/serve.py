"""`worldreplay serve`."""

import gc
import json
import threading
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

import worldreplay
from worldreplay import defaults
from worldreplay.cli.parameters import Apps, AsJson, Host, PublicUrl
from worldreplay.cli.terminal import fail, say, say_table, tell

if TYPE_CHECKING:
    from worldreplay.api.serve import Served

At = Annotated[str | None, Option(metavar="WHEN", help="Stand at this instant, for free use.")]
_Served = Annotated[
    str,
    Argument(
        metavar="SCENARIO", help="A shipped name, a scenario folder or its YAML file. With --stdio, also a run's URL."
    ),
]


def serve(
    scenario: _Served,
    at: At = None,
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="0 picks a free port.")] = defaults.SERVE_PORT,
    host: Host = defaults.HOST,
    public_url: PublicUrl = None,
    stdio: Annotated[bool, Option("--stdio", help="Serve on standard input and output instead.")] = False,
    out: Annotated[
        Path | None,
        Option(metavar="RUN", help="Save the run in this new folder. With --stdio, go on with the one there."),
    ] = None,
    apps: Apps = None,
    allow: Annotated[
        list[Path] | None, Option(metavar="DIR", help="Let the control API open the scenarios under this folder.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Serve one run over MCP, and a viewer. Without --at, the agent walks through the sessions by itself."""
    if is_url(scenario) and (not stdio or at or out or apps):
        fail("a run's URL can only be served again on --stdio, with no other option.", 2)
    with suppress(KeyboardInterrupt):
        if stdio:
            _serve_stdio(scenario, at, out, apps)
            return
        with worldreplay.serve(
            scenario, at=at, port=port, host=host, public_url=public_url, out=out, apps=apps, allow=allow
        ) as served:
            gc.freeze()  # Otherwise a full collection now and then stalls a call by tens of milliseconds.
            say(json.dumps(served.model_dump())) if as_json else _announce(served)
            threading.Event().wait()


def is_url(scenario: str) -> bool:
    return scenario.startswith(("http://", "https://"))


def _serve_stdio(scenario: str, at: str | None, out: Path | None, apps: str | None) -> None:
    if is_url(scenario):
        from worldreplay.serving.stdio_bridge import bridge_stdio

        bridge_stdio(scenario)
        return

    from worldreplay.compiled import CompiledScenario
    from worldreplay.running.options import Options
    from worldreplay.servers.gateway.endpoint import Endpoint
    from worldreplay.servers.gateway.stdio import serve_stdio
    from worldreplay.serving.served_run import open_served
    from worldreplay.serving.stdio_state import SavedEndpoint

    compiled, only = CompiledScenario.load(scenario), Options.of(apps=apps).apps
    if out:
        with closing(SavedEndpoint(compiled, at, out, only)) as endpoint:
            serve_stdio(endpoint)
        return
    with closing(open_served(compiled, at, apps=only)) as run:
        tell("This run ends with this process. For a client that starts one for every call, add --out RUN.")
        serve_stdio(Endpoint(run))


def _announce(run: "Served") -> None:
    rows = [*run.app_urls.items(), ("control API", run.api_url), ("API key", run.api_key), ("run id", run.id)]
    say_table(["MCP URL", run.mcp_url], [*rows, ("viewer", run.viewer_url)])
    tell(f"\nThe world stands at {run.now}. List its tools with `worldreplay call URL`. Ctrl-C stops it.")
