import pytest

from worldreplay.timelines.importers.dynamicmem.logs import Log
from worldreplay.timelines.importers.dynamicmem.timeline import timeline_of


@pytest.fixture(scope="session")
def replay_logs(play):
    """Open the world after these calls to one app, each `(api_name, request, response)`, an hour apart.

    `world.warnings` lists the logs that could not be translated.
    """

    def open_world(app_name, *calls):
        timeline = timeline_of(
            Log.of(
                {
                    "app_log_id": f"log_{index:05}",
                    "timestamp": f"2025-02-{1 + index // 24:02} {index % 24:02}:00:00",
                    "app_name": app_name,
                    "api_name": api_name,
                    "request": request,
                    "response": response,
                }
            )
            for index, (api_name, request, response) in enumerate(calls)
        )
        world = play([event.model_dump() for event in timeline.events], apps=timeline.apps)
        world.warnings = timeline.warnings
        return world

    return open_world
