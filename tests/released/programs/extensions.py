"""An app and a kind of memory from another package, found by their entry points."""

import json
import sys
from pathlib import Path

PLUGIN = '''
from worldreplay.environments.app import App, Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.paging import Cursor, Limit, paged
from worldreplay.environments.records import Record
from worldreplay.environments.view import View
from worldreplay.memory import Backend, Item, Setup


class Jar(Record):
    kind = "pantry.jar"
    graded_by = ("name",)

    name: str


app = App("pantry", "What is in the cupboard.", records=[Jar])


@app.op
def stock(view: View, name: str) -> Told:
    """The actor puts something in."""
    return Told(f"{view.actor.name} stocked {name}.", view.add(Jar(key=name, name=name)))


@app.read
def list_jars(view: View, limit: Limit = 20, cursor: Cursor = None) -> dict:
    """List what is there."""
    return paged(view, "jars", view.find(Jar), lambda view, jar: view.show(jar).name, limit, cursor)


class Diary(Backend):
    def add(self, item):
        with (self.setup.folder / "diary.txt").open("a") as diary:
            diary.write(item.text + "\\n")

    def search(self, query, limit, now):
        return [Item(line) for line in (self.setup.folder / "diary.txt").read_text().splitlines() if "rice" in line]
'''
SCENARIO = """
format: 1
name: cupboard
user: sam
apps: [pantry]
timeline: timeline.jsonl
sessions:
  - {id: one, at: 2025-02-01, feed: true}
  - {id: two, at: 2025-02-02, turns: [{say: What have we got?}]}
"""
EVENTS = [
    {"at": "2025-01-01T09:00:00Z", "app": "people", "op": "add", "args": {"handle": "sam", "name": "Sam Okafor"}},
    {"at": "2025-01-02T09:00:00Z", "app": "pantry", "op": "stock", "actor": "sam", "args": {"name": "rice"}},
]
FILES = {
    "site/plugin.py": PLUGIN,
    "site/plugin-1.dist-info/METADATA": "Name: plugin\nVersion: 1\n",
    "site/plugin-1.dist-info/entry_points.txt": (
        "[worldreplay.apps]\npantry = plugin:app\n[worldreplay.memories]\ndiary = plugin:Diary\n"
    ),
    "cupboard/scenario.yaml": SCENARIO,
    "cupboard/timeline.jsonl": "".join(json.dumps(event) + "\n" for event in EVENTS),
}
for name, text in FILES.items():
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)
sys.path.append(str(Path("site").resolve()))


def agent(session):
    while (turn := json.loads(session.call("next_turn")))["status"] == "turn":
        if turn["kind"] == "message":
            print(json.loads(session.call("pantry_list_jars"))["jars"])
            print([memory["text"].rpartition("] ")[2] for memory in turn["memories"]])
        session.call("submit_answer")


def main():
    import worldreplay

    print(worldreplay.run("cupboard", agent, memory="diary", memory_mode="auto").finished)


main()
