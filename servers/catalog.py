"""The apps that exist. Each is imported when it is first wanted."""

import inspect
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path

from worldreplay.environments.app import App
from worldreplay.environments.world import code_digest

GROUND = ("people", "feed")
"""Apps that every timeline may use, and that have no tools."""

BUILT_IN = (
    "slack",
    "linear",
    "git",
    "github",
    "amazon",
    "spotify",
    "fitbit",
    "chase",
    "robinhood",
    "whatsapp",
    "gmail",
    "linkedin",
    "notion",
    "netflix",
    "goodreads",
    "instagram",
    "google",
    "assistant",
    "maps",
    "ubereats",
)


class InstalledApps:
    """Our apps, and those that other packages offer under the entry point `worldreplay.apps`."""

    def __init__(self) -> None:
        offered = entry_points(group="worldreplay.apps")
        self._others = {entry.name: entry for entry in offered if entry.name not in GROUND + BUILT_IN}

    def names(self) -> list[str]:
        return [*GROUND, *self.served()]

    def served(self) -> list[str]:
        """The apps that a scenario's `apps` can name."""
        return [*BUILT_IN, *sorted(self._others)]

    def app(self, name: str) -> App:
        ours = name in GROUND + BUILT_IN
        app: App = import_module(f"worldreplay.servers.{name}").app if ours else self._others[name].load()
        return app

    def fingerprint(self) -> str:
        ops = (op.function for name in self._others for op in self.app(name).ops.values())
        folders = {Path(__file__).parent, *(Path(inspect.getfile(op)).parent for op in ops)}
        return "".join(code_digest(folder) for folder in sorted(folders))
