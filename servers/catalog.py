"""The apps that exist. Each is imported when it is first wanted."""

from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path

from worldreplay.environments.app import App
from worldreplay.environments.cache import code_digest
from worldreplay.timelines.errors import InputError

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
        if name not in GROUND + BUILT_IN:
            return _load(self._others[name])
        app: App = import_module(f"worldreplay.servers.{name}").app
        return app

    def fingerprint(self) -> str:
        """Other packages are read, not imported, so that a broken one stops only the scenarios that use it."""
        others = (source for name in sorted(self._others) for source in _sources(self._others[name]))
        return "".join(map(code_digest, [Path(__file__).parent, *others]))


def _load(entry: EntryPoint) -> App:
    origin = f"the app {entry.name!r}, which another package offers as {entry.value},"
    try:
        app = entry.load()
    except Exception as error:
        raise InputError(f"{origin} cannot be loaded: {error!r}. Mend that package, or uninstall it.") from error
    if not isinstance(app, App) or app.name != entry.name:
        raise InputError(f"{origin} is not an App named {entry.name!r}. Mend the entry point, or the App's name.")
    return app


def _sources(entry: EntryPoint) -> list[Path]:
    """The folders of the package that holds an app, or its one file."""
    spec = find_spec(entry.module.partition(".")[0])
    places = (spec.submodule_search_locations or [spec.origin or ""]) if spec else []
    return [Path(place) for place in places if place]
