"""The tools that one run offers."""

from collections.abc import Iterable

from worldreplay.environments.app import App, Tool
from worldreplay.environments.errors import ToolError
from worldreplay.timelines.errors import suggest


class Toolbox:
    """Tools by name. Within one app they have the real server's names, and otherwise their long names."""

    def __init__(self, apps: Iterable[App]) -> None:
        self.apps = {app.name: app for app in apps}
        self._tools = {tool.long_name: tool for app in self.apps.values() for tool in app.tools.values()}

    def world_apps(self) -> list[str]:
        return [name for name, app in self.apps.items() if app.in_world]

    def listed(self, app: str | None = None) -> dict[str, Tool]:
        return self.apps[app].tools if app else self._tools

    def find(self, name: str, app: str | None = None) -> Tool:
        if tool := self.listed(app).get(name):
            return tool
        raise ToolError(f"Unknown tool {name[:100]!r}.{suggest(name, self.listed(app))}")
