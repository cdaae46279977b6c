"""A backend's own snapshots, feed mode, mappings for MCP servers, and `doctor --memory`."""

import json
import shlex
import shutil
import sys
from pathlib import Path

import pytest

import worldreplay

NOTES = "mcp:" + shlex.join(
    [sys.executable, str(Path(__file__).with_name("bare_notes_server.py")), "{memory_dir}/notes"]
)
CONTROLS = Path(__file__).with_name("controls.py")
OUTSIDE = """
import json
from worldreplay.memory import Backend, Item

STORES = {}

class Outside(Backend):
    @classmethod
    def is_isolated(cls, setup):
        return False

    def add(self, item):
        STORES.setdefault(self.whose(), []).append(item.text)

    def search(self, query, limit, now):
        return [Item(text) for text in STORES.get(self.whose(), [])]

    def whose(self):
        return self.setup.argument or self.setup.run_id

class Restorable(Outside):
    def snapshot(self):
        (self.setup.folder / "dump").write_text(json.dumps(STORES.get(self.whose(), [])))

    def restore(self):
        STORES[self.whose()] = json.loads((self.setup.folder / "dump").read_text())
"""


@pytest.fixture
def outside(tmp_path):
    (tmp_path / "outside.py").write_text(OUTSIDE)
    return tmp_path / "outside.py"


def add(text):
    return lambda call, turn: call("memory_add", text=text)["status"]


def search(call, turn):
    return [memory["text"] for memory in call("memory_search", query=turn["message"])["memories"]]


def checks(**options):
    return {finding.check: finding.status for finding in worldreplay.doctor(**options).checks}


def test_a_store_of_its_own_is_put_back_and_can_start_another_run(go_through, outside):
    memory = f"{outside}:Restorable"
    run = go_through(memory, january=add("kept"), february=add("undone"), march=search)
    later = go_through(memory, start_from=f"{run.out}@january", march=search)

    assert (run.results[-1], run.score.rolled_back) == (["kept"], True)
    assert later.results == [["kept"]]


def test_in_feed_mode_the_memory_is_filled_and_the_agent_only_searches(go_through):
    def look(call, turn):
        with pytest.raises(worldreplay.ToolError, match="Unknown tool"):
            call("memory_add", text="more")
        return search(call, turn)

    run = go_through("search", memory_mode="feed", march=look)

    assert [turn for turn in run.turns if "memories" in turn] == []
    assert "Maya handles refunds" in run.results[0][0]
    assert ([task.evidence_seen for task in run.score.tasks], run.score.memory_unused) == ([False, True], False)


def test_a_memory_that_was_never_searched_is_the_first_thing_said(cli, scenario):
    said = "The memory (search) was never searched"
    printed = cli("run", scenario, "--agent", "idle", "--memory", "search", "--out", "run")
    as_json = cli("score", "run", "--json", "--markdown", "s.md", "--junit", "s.xml", "--csv", "s.csv")
    cli("report", "run")

    assert printed.out.startswith(said) and as_json.err.startswith(said) and json.loads(as_json.out)["memory_unused"]
    assert said in cli("compare", "run", "run").out.splitlines()[0]
    assert said in cli("why", "run", "who").out.splitlines()[0]
    assert all(said in Path(name).read_text() for name in ("s.md", "s.xml", "s.csv", "report.html"))


def test_the_doctor_checks_a_memory_alone(outside):
    assert set(checks(memory=f"{outside}:Restorable").values()) == {"ok"}
    assert checks(memory=f"{outside}:Outside:shared").items() >= {"undoes": "skipped", "separates": "failed"}.items()
    assert checks(memory=f"{CONTROLS}:Fails") == {"adds": "ok", "searches": "failed"}
    assert checks(memory=f"{CONTROLS}:ClaimsEverySource")["finds"] == "failed"


@pytest.mark.slow
def test_a_mapping_names_the_tools_and_their_arguments(go_through, tmp_path):
    (tmp_path / "map.yaml").write_text(
        'add: {tool: addNote, arguments: {text: "{text}", tags: ["{time}"]}}\n'
        'search: {tool: search_notes, arguments: {query: "{word}"}}\n'
    )
    run = go_through(NOTES, memory_mode="auto", memory_map=tmp_path / "map.yaml")

    assert "Maya handles refunds. | ['2025-01-07T10:00:00Z']" in run.turns[-1]["memories"][0]["text"]


@pytest.mark.parametrize(
    ("add", "cause"),
    [
        ('{tool: addNote, arguments: {text: "{txt}"}}', "cannot fill in {txt}. Did you mean 'text'"),
        ("{tool: addNote, arguments: {text: {text}}}", 'need "{text}", in quotes'),
        ('{tool: addNot, arguments: {text: "{text}"}}', "no tool 'addNot'. Did you mean 'addNote'"),
    ],
)
def test_a_faulty_mapping_is_explained(tmp_path, add, cause):
    from mcp.types import Tool

    from worldreplay.memory.mapping import map_for

    (tmp_path / "map.yaml").write_text(f'add: {add}\nsearch: {{tool: find, arguments: {{query: "{{query}}"}}}}\n')
    with pytest.raises(worldreplay.InputError) as refused:
        map_for([Tool(name=name, input_schema={}) for name in ("addNote", "find")], str(tmp_path / "map.yaml"))

    assert cause in str(refused.value)


SERVERS = {
    "mcp-server-memory": "MEMORY_FILE_PATH={memory_dir}/graph.jsonl PROGRAM",
    "basic-memory": "BASIC_MEMORY_HOME={memory_dir}/notes BASIC_MEMORY_CONFIG_DIR={memory_dir}/index "
    "BASIC_MEMORY_AUTO_UPDATE=false BASIC_MEMORY_NO_PROMOS=1 BASIC_MEMORY_SEMANTIC_EMBEDDING_PROVIDER=openai "
    "BASIC_MEMORY_SEMANTIC_EMBEDDING_MODEL=text-embedding-3-small PROGRAM mcp",
}


@pytest.mark.soak
@pytest.mark.parametrize("name", SERVERS)
def test_the_shipped_mappings_fit_the_real_servers(go_through, provider, name):
    """basic-memory gets its vectors from the stand-in, so that it downloads no model."""
    if not (program := shutil.which(name)):
        pytest.skip(f"{name} is not on the PATH")
    memory = f"mcp:env {SERVERS[name].replace('PROGRAM', shlex.quote(program))}"
    run = go_through(memory, memory_mode="auto")

    assert "Maya handles refunds" in run.turns[-1]["memories"][0]["text"]
    assert [task.evidence_seen for task in run.score.tasks] == [True, True]
