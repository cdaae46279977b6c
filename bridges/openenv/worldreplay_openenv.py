"""An OpenEnv environment that passes each call to the control API of `worldreplay serve`.

WORLDREPLAY_API_URL and WORLDREPLAY_API_KEY are those that `serve` prints.
"""

import os
from contextlib import suppress
from typing import Any

import httpx
from openenv.core.env_server import Action, Environment, Observation, State, create_app

_MOST_CONNECTIONS = 128
_TIMEOUT_S = 1800
"""The first reset to a seed generates and certifies its world."""


class Call(Action):
    """With no tool, the agent has stopped, which ends its session."""

    tool: str | None = None
    arguments: dict[str, Any] | str = {}


class Shown(Observation):
    """OpenEnv sends `reward` beside the observation, and `metadata` within it. So the diagnoses are in the state."""

    text: str
    is_error: bool = False
    new_context: bool = False
    tools: list[dict[str, Any]] | None = None


class Progress(State):
    scenario: str | None = None
    session: str | None = None
    rewards: list[dict[str, Any]] = []
    """Every task that this connection's steps have decided since the reset."""
    score: dict[str, Any] | None = None
    """Once the episode is done."""


class WorldReplay(Environment[Call, Shown, Progress]):
    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self) -> None:
        super().__init__()
        self._url = f"{os.environ['WORLDREPLAY_API_URL'].rstrip('/')}/environments"
        self._headers = {"authorization": f"Bearer {os.environ['WORLDREPLAY_API_KEY']}"}
        self._client = httpx.Client(headers=self._headers, timeout=_TIMEOUT_S, trust_env=False)
        self._state = Progress()

    def reset(
        self, seed: int | None = None, episode_id: str | None = None, fork: str | None = None, **options: Any
    ) -> Shown:
        """`options` are `world` and the others of an environment. `fork` is another connection's `episode_id`."""
        opened = self._send("POST", f"/{fork}/fork") if fork else self._send("POST", "", {"world": "work", **options})
        self._end()
        self._state = Progress(episode_id=opened["id"])
        return Shown(text="") if fork else self._shown(self._send("POST", f"/{opened['id']}/reset", {"seed": seed}))

    def step(self, action: Call, timeout_s: float | None = None, **_: Any) -> Shown:
        if self._state.episode_id is None:
            raise RuntimeError("No episode is under way. Call reset first, on the same WebSocket connection.")
        call = None if action.tool is None else {"tool": action.tool, "arguments": action.arguments}
        step = self._send("POST", f"/{self._state.episode_id}/step", {"call": call})
        self._state.step_count += 1
        return self._shown(step)

    @property
    def state(self) -> Progress:
        return self._state

    def close(self) -> None:
        self._end()
        self._client.close()

    def _shown(self, step: dict[str, Any]) -> Shown:
        state = self._state
        state.scenario, state.session = step["scenario"], step["session"]
        state.rewards.extend(step["rewards"])
        if step["done"]:
            state.score = self._send("GET", f"/{state.episode_id}/score")
        return Shown(**step["observation"], reward=step["reward"], done=step["done"])

    def _send(self, method: str, path: str, body: dict[str, Any] | None = None) -> Any:
        reply = self._client.request(method, self._url + path, json=body)
        if reply.is_error:
            raise RuntimeError(f"worldreplay refused it: {reply.text}")
        return reply.json()

    def _end(self) -> None:
        if self._state.episode_id:
            with suppress(httpx.TransportError):  # The server has gone, and its environments with it.
                self._client.delete(f"{self._url}/{self._state.episode_id}")
        self._state = Progress()


app = create_app(WorldReplay, Call, Shown, "worldreplay", _MOST_CONNECTIONS, state_cls=Progress)
