"""`serve`, and the training environments that it keeps open."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from worldreplay import defaults
from worldreplay.api.arguments import File, Files, Names, as_path, as_paths
from worldreplay.compiled import CompiledScenario
from worldreplay.results.viewer.routes import viewer
from worldreplay.running.options import Options
from worldreplay.servers.gateway.control import OpenRun, control_api
from worldreplay.servers.gateway.http import Gateway
from worldreplay.servers.gateway.training import NewEnvironment
from worldreplay.serving.hosting import ServedRuns
from worldreplay.serving.served_run import open_served
from worldreplay.timelines.errors import InputError

if TYPE_CHECKING:
    from worldreplay.api.environment import Environment

MAX_OPEN_ENVIRONMENTS = 256
"""Each holds a few files open."""


class Served(OpenRun):
    api_url: str
    api_key: str
    viewer_url: str


@contextmanager
def serve(
    scenario: str | Path,
    *,
    at: str | None = None,
    port: int = defaults.SERVE_PORT,
    host: str = defaults.HOST,
    public_url: str | None = None,
    out: File = None,
    apps: Names = None,
    allow: Files = None,
) -> Iterator[Served]:
    """Serve one run over MCP, with the control API and the viewer, for as long as the `with` block lasts."""
    if lacking := [folder for folder in as_paths(allow) if not folder.exists()]:
        raise InputError("--allow names no folder.", lacking[0])
    compiled, only = CompiledScenario.load(scenario), Options.of(apps=apps).apps
    with Gateway(port, host, public_url) as gateway:
        runs, key = ServedRuns(gateway, compiled, as_paths(allow)), secrets.token_hex(24)
        try:
            opened = runs.add(compiled, open_served(compiled, at, as_path(out), only))
            gateway.api.mount("/viewer", viewer(compiled, key, compiled.file.instant(at) if at else None))
            control = control_api(runs, ServedEnvironments(runs.permitted), key)
            gateway.api.mount("/api", control)  # Last, since its health route says that all is ready.
            viewer_url = f"{gateway.url}/viewer/#key={key}"  # A browser sends a fragment to no server.
            yield Served(**dict(opened), api_url=f"{gateway.url}/api", api_key=key, viewer_url=viewer_url)
        finally:
            runs.close_all()


class ServedEnvironments:
    def __init__(self, permitted: Callable[[str], Path]) -> None:
        """`permitted` finds a scenario that the server may read."""
        self._permitted = permitted
        self._open: dict[str, Environment] = {}

    def get(self, id: str) -> "Environment | None":
        return self._open.get(id)

    def open(self, asked: NewEnvironment) -> str:
        # A server that trains nothing does not load the generators.
        from worldreplay.api.environment import Environment
        from worldreplay.training.worlds import is_kind

        world = asked.world if is_kind(asked.world) else self._permitted(asked.world)
        return self._add(lambda: Environment(world, **asked.model_dump(exclude={"world"}, exclude_none=True)))

    def fork(self, id: str) -> str:
        return self._add(self._open[id].fork)

    def close(self, id: str) -> None:
        if environment := self._open.pop(id, None):
            environment.close()

    def _add(self, make: Callable[[], "Environment"]) -> str:
        if len(self._open) >= MAX_OPEN_ENVIRONMENTS:
            raise InputError(f"{MAX_OPEN_ENVIRONMENTS} environments are open, which is the limit. Delete one first.")
        id = secrets.token_hex(8)
        self._open[id] = make()
        return id
