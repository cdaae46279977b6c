"""Worlds for free use from Python that an agent can also reach over MCP."""

from datetime import datetime
from pathlib import Path

from worldreplay.environments.run import Run
from worldreplay.replaying import Replay
from worldreplay.servers.gateway.door import Door
from worldreplay.servers.gateway.http import Gateway
from worldreplay.stage import Stage


class ServedReplay(Replay):
    def __init__(self, stage: Stage, run: Run, worlds: "Worlds") -> None:
        super().__init__(stage, run)
        self._worlds = worlds
        self._address = worlds.gateway.open(Door(run))
        self.mcp_url, self.app_urls = self._address.mcp_url, self._address.app_urls
        worlds.opened.append(self)

    def fork(self) -> "ServedReplay":
        return ServedReplay(self._stage, self._run.fork(), self._worlds)

    def close(self) -> None:
        self._worlds.gateway.close(self._address)
        super().close()


class Worlds:
    def __init__(self, gateway: Gateway) -> None:
        self.gateway = gateway
        self.opened: list[ServedReplay] = []

    def open(self, scenario: str | Path, at: str | datetime | None = None) -> ServedReplay:
        stage = Stage.load(scenario)
        instant = stage.world.end().at if at is None else stage.file.instant(at)
        return ServedReplay(stage, stage.open_run(instant), self)

    def close_all(self) -> None:
        while self.opened:
            self.opened.pop().close()
