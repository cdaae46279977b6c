import json
import subprocess
import sys

import pytest

from tests.scripted_model.fixtures import errand

__all__ = ["errand"]


@pytest.fixture(scope="session")
def served(errand):
    """What `worldreplay serve --json` printed, for a world in free use in January."""
    command = [sys.executable, "-m", "worldreplay", "serve", errand, "--at", "january", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            yield json.loads(server.stdout.readline())
        finally:
            server.terminate()
        assert server.wait(20) == 0
