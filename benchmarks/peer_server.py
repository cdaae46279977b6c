"""Meta ARE's chat app, filled from a file. This runs in ARE's own venv, so it imports nothing of ours.

`peer_server.py serve STATE` serves it over MCP stdio. `peer_server.py time STATE` prints what its state costs.
"""

import json
import logging
import sys
import time
from pathlib import Path
from statistics import median

from are.simulation.apps.mcp.server.are_simulation_mcp_server import ARESimulationMCPServer
from are.simulation.apps.messaging_v2 import MessagingAppV2

_ROUNDS = 5


def loaded(path: Path) -> MessagingAppV2:
    app = MessagingAppV2()
    app.load_state(json.loads(path.read_bytes()))
    return app


def costs(path: Path) -> dict[str, float]:
    """CPU seconds. A snapshot stays in memory, and is not written as JSON."""
    loading, restoring = [], []
    for _ in range(_ROUNDS):
        started = time.process_time()
        app = loaded(path)
        loading.append(time.process_time() - started)
        started = time.process_time()
        twin = MessagingAppV2()
        twin.load_state(app.get_state())
        restoring.append(time.process_time() - started)
        messages = sum(len(conversation.messages) for conversation in twin.conversations.values())
        del app, twin
    return {"load": median(loading), "restore": median(restoring), "messages": messages}


if __name__ == "__main__":
    logging.disable(logging.INFO)  # It would log a line for every call.
    if sys.argv[1] == "time":
        print(json.dumps(costs(Path(sys.argv[2]))))
    else:
        ARESimulationMCPServer(apps=[loaded(Path(sys.argv[2]))]).run("stdio")
