import pytest

from worldreplay.timelines.generators import work
from worldreplay.timelines.generators.kinds import script_for
from worldreplay.timelines.generators.request import Request


@pytest.fixture(scope="session")
def simulate():
    """Gives the world of a seed as it is before any question is drawn."""

    def simulated(seed, size="small"):
        worlds = []
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(work, "examine", lambda world, *rest, **more: worlds.append(world))
            script_for(Request("work", seed, size))
        return worlds[0]

    return simulated
