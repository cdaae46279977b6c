"""Meta ARE's chat app, filled from a file. This runs in ARE's own venv, so it imports nothing of ours.

`peer_server.py serve STATE` serves it over MCP stdio. `peer_server.py time STATE` prints what its state costs.
"""

import json
import logging
import random
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median

from are.simulation.apps.mcp.server.are_simulation_mcp_server import ARESimulationMCPServer
from are.simulation.apps.messaging_v2 import MessagingAppV2

_ROUNDS = 5
_CALLS = 100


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
    return {"load": median(loading), "restore": median(restoring), "messages": messages} | calls(loaded(path))


def calls(app: MessagingAppV2) -> dict[str, float]:
    """CPU seconds for each kind of call, made in this process through the tools that ARE's agents are given."""
    tools, chance = {tool.name.partition("__")[2]: tool for tool in app.get_tools()}, random.Random(1)
    seconds: dict[str, list[float]] = {"search": [], "page": [], "send": []}
    counts = Counter(word for each in app.conversations.values() for m in each.messages for word in m.content.split())
    for _ in range(_CALLS):
        id, conversation = chance.choice(list(app.conversations.items()))
        place = chance.randrange(len(conversation.messages))
        text = conversation.messages[place].content
        made = {
            "search": ("search", {"query": min(text.split(), key=counts.__getitem__)}),
            "page": ("read_conversation", {"conversation_id": id, "offset": place, "limit": app.messages_view_limit}),
            "send": ("send_message_to_group_conversation", {"conversation_id": id, "content": text}),
        }
        for name, (tool, arguments) in made.items():
            started = time.process_time()
            if not tools[tool](**arguments):
                raise SystemExit(f"{tool} gave nothing")
            seconds[name].append(time.process_time() - started)
    return {name: median(times) for name, times in seconds.items()}


if __name__ == "__main__":
    logging.disable(logging.INFO)  # It would log a line for every call.
    if sys.argv[1] == "time":
        print(json.dumps(costs(Path(sys.argv[2]))))
    else:
        ARESimulationMCPServer(apps=[loaded(Path(sys.argv[2]))]).run("stdio")
