"""Worlds for free use from Python that an agent can also reach over MCP."""

from datetime import datetime
from pathlib import Path

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.run import Run
from worldreplay.servers.gateway.endpoint import Endpoint
from worldreplay.servers.gateway.http import Gateway
from worldreplay.serving.replay import Replay


class ServedReplay(Replay):
    def __init__(self, compiled: CompiledScenario, run: Run, worlds: "Worlds") -> None:
        super().__init__(compiled, run)
        self._worlds = worlds
        self._address = worlds.gateway.open(Endpoint(run))
        self.mcp_url, self.app_urls = self._address.mcp_url, self._address.app_urls
        worlds.opened.append(self)

    def fork(self) -> "ServedReplay":
        return ServedReplay(self._compiled, self._run.fork(), self._worlds)

    def close(self) -> None:
        self._worlds.gateway.close(self._address)
        super().close()


class Worlds:
    def __init__(self, gateway: Gateway) -> None:
        self.gateway = gateway
        self.opened: list[ServedReplay] = []

    def open(self, scenario: str | Path, at: str | datetime | None = None) -> ServedReplay:
        compiled = CompiledScenario.load(scenario)
        instant = compiled.world.end().at if at is None else compiled.file.instant(at)
        return ServedReplay(compiled, compiled.open_run(instant), self)

    def close_all(self) -> None:
        while self.opened:
            self.opened.pop().close()
