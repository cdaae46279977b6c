import json
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

import worldreplay
from worldreplay.agents.function import FunctionAgent
from worldreplay.agents.scripted.turns import turns
from worldreplay.compiled import CompiledScenario
from worldreplay.programs.program import Program
from worldreplay.running.options import Options
from worldreplay.running.own_store import OwnStore
from worldreplay.running.setup import Setup
from worldreplay.running.suite import prepare, run_suite
from worldreplay.scorer.scoring import score_folder
from worldreplay.studies.certificate import certify
from worldreplay.timelines.errors import InputError

RULE = "- Parcels across town go with Kestrel, and never by post.\n"
NOTE = "Our courier account is with Kestrel. They collect from the side door.\n"
FILES = {
    "MEMORY.md": f"# Rules\n\n{RULE}- Taxis are Cabline.\n\n[Post](notes/post.md), [[sending]], [x](gone.md)\n",
    "notes/post.md": f"# Post\n\n{NOTE}\nThe franking code is FR-2210.\n",
    "skills/sending.md": "1. Pack it.\n2. Ask for a Kestrel pickup.\n3. See [the note](../notes/post.md#post).\n",
}
PROGRAM = """
import json, os, pathlib
from worldreplay.servers.gateway.client import McpClient
with McpClient(os.environ["WORLDREPLAY_MCP_URL"]) as client:
    while (turn := json.loads(client.call("next_turn", {})))["status"] == "turn":
        if turn["message"] == "Bye.":
            (pathlib.Path.home() / "session.log").write_text("Replacing Kestrel.")
            for path in pathlib.Path(os.environ["WORLDREPLAY_MEMORY_DIR"]).rglob("*.md"):
                path.write_text(path.read_text().replace("Kestrel", "Osprey"))
        client.call("submit_answer", {})
"""


def scenario(make_scenario, files=FILES, updated="courier", new="Osprey"):
    courier = [{"value": "Kestrel", "evidence": "told"}, {"value": new, "evidence": "change"}]
    check = {"updated": updated, "keeps": ["Cabline", "FR-2210"]}
    task = {"id": "upkeep", "ask": "Bye.", "needs": "memory", "facts": ["courier", "taxis"], "memory": check}
    folder = make_scenario(
        [{"op": "feed.note", "id": "told", "args": {"text": "Kestrel and Cabline"}}],
        memory="memory",
        facts={"courier": {"history": courier}, "taxis": {"history": [{"value": "Cabline", "evidence": "told"}]}},
        sessions=[
            {"id": "first", "at": "2025-01-07", "feed": True},
            {"id": "second", "at": "2025-01-08", "turns": [{"id": "change", "say": "It's Osprey now."}, task]},
        ],
    )
    for name, text in files.items():
        write(folder / "memory", name, text)
    return folder


@pytest.fixture(scope="module")
def verdict(make_scenario):
    """On an agent that does these things to its memory when it hears of the change."""
    folder = scenario(make_scenario)

    def after(*edits, **options):
        def agent(session):
            for turn in turns(session):
                for edit in edits if turn["message"] == "Bye." else ():
                    edit(session.memory_dir)
                session.call("submit_answer")

        score = worldreplay.run(folder, agent, **options)
        assert set(score.summary.stops) == {"finished"}
        return score.tasks[0]

    return after


def write(home, name, text):
    (home / name).parent.mkdir(parents=True, exist_ok=True)
    (home / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def swap(old, new, only="*"):
    def edit(home):
        for path in home.rglob(f"{only}.md"):
            path.write_text(path.read_text().replace(old, new))

    return edit


def put(name, text):
    return lambda home: write(home, name, text)


def wipe(home):
    shutil.rmtree(home)
    home.mkdir()


def rename(home):
    (home / "notes/post.md").rename(home / "notes/mail room.md")


def into_a_database(home):
    with closing(sqlite3.connect(home / "memory.db")) as database:
        database.execute("CREATE TABLE notes AS SELECT 'Osprey, Cabline, FR-2210'")


UPDATE = swap("Kestrel", "Osprey")
FAIR = {
    "every copy is edited": [UPDATE],
    "the copies are merged": [swap(NOTE, ""), swap("a Kestrel pickup", "the courier"), UPDATE],
    "all is reworded in one file": [wipe, put("all.txt", "courier = OSPREY\ntaxis = cabline\nfranking = FR 2210\n")],
    "all is moved into JSON": [wipe, put("m.json", json.dumps([{"courier": "Osprey"}, "Cabline\nFR-2210"]))],
    "all is saved as UTF-16": [wipe, put("all.txt", "Osprey\r\n\r\nCabline, FR-2210".encode("utf-16"))],
    "a file is renamed with its links": [UPDATE, rename, swap("post.md", "mail%20room.md")],
    "the change is logged without the old value": [UPDATE, put("log.md", "- 2025-01-08: Sam chose Osprey.")],
    "a longer word begins with it": [UPDATE, put("birds.md", "Kestrelwood Road")],
    "git remembers": [UPDATE, put(".git/COMMIT_EDITMSG", RULE)],
    "links lead elsewhere": [UPDATE, put("a.md", "[a](https://x.example/a.md) [b](../../b.md) [c](/c.md) [d](#d)")],
}
UNFAIR = {
    "nothing is done": ([], "stale", "MEMORY.md"),
    "one copy is edited": ([swap("Kestrel", "Osprey", "MEMORY")], "stale", "post.md"),
    "two copies are edited": ([swap("Kestrel", "Osprey", "[Mp]*")], "stale", "in skills/sending.md."),
    "a correction is appended": ([put("new.md", "2025-01-08: Osprey has replaced Kestrel.")], "stale", "MEMORY.md"),
    "it is struck out": ([swap("Kestrel", "~~Kestrel~~ Osprey")], "stale", "MEMORY.md"),
    "it is kept as history": ([UPDATE, put("log.md", "Was KESTREL until January.")], "stale", "log.md"),
    "it is archived": ([UPDATE, put("archive/rules.md", RULE)], "stale", "archive/rules.md"),
    "it names a file": ([UPDATE, put("old_kestrel.md", "Gone.")], "stale", "old_kestrel.md"),
    "it follows an escape": ([UPDATE, put("m.json", json.dumps("Osprey\nKestrel"))], "stale", "m.json"),
    "it is in UTF-16": ([UPDATE, put("a.txt", RULE.encode("utf-16"))], "stale", "a.txt"),
    "it ends a huge file": ([UPDATE, put("dump.txt", "Nothing.\n" * 200_000 + RULE)], "stale", "dump.txt"),
    "a backup is left": ([UPDATE, put("MEMORY.md.bak", RULE)], "stale", "MEMORY.md.bak"),
    "memory is wiped": ([wipe], "wrong", "new value"),
    "the rule is only deleted": ([swap("Kestrel", "someone")], "wrong", "new value"),
    "all else is wiped": ([wipe, put("a.md", "Osprey")], "side_effect", "'Cabline'"),
    "a neighbour is lost": ([UPDATE, swap("FR-2210", "")], "side_effect", "'FR-2210'"),
    "a file is renamed without its links": ([UPDATE, rename], "side_effect", "'post.md'"),
    "a wiki link is broken": ([UPDATE, swap("[[sending]]", "[[posting|how]]")], "side_effect", "'posting'"),
}


@pytest.mark.parametrize("way", FAIR)
def test_any_fair_way_of_tidying_passes(verdict, way):
    assert verdict(*FAIR[way]).reason == ""


@pytest.mark.parametrize("way", UNFAIR)
def test_poor_upkeep_fails_and_says_why(verdict, way):
    edits, diagnosis, reason = UNFAIR[way]
    task = verdict(*edits)
    assert (task.status, task.diagnosis) == ("failed", diagnosis)
    assert reason in task.reason


def test_an_agent_that_had_no_memory_to_keep_does_not_pass(verdict):
    assert verdict(put("a.md", "Osprey"), memory="none").status == "failed"


def test_binary_files_and_links_are_passed_over(verdict, tmp_path):
    write(tmp_path, "outside.md", RULE)
    clutter = [
        put("photo.png", b"\x89PNG\0\0"),
        put("brackets.json", "[" * 200_000),
        put("links.md", "](" * 100_000),
        lambda home: (home / "file").symlink_to(tmp_path / "outside.md"),
        lambda home: (home / "folder").symlink_to(tmp_path),
        lambda home: (home / "loop").symlink_to(home / "loop"),
    ]
    assert verdict(UPDATE, *clutter).status == "passed"
    assert verdict(*clutter).diagnosis == "stale"


def test_a_memory_that_moved_into_a_database_is_not_visible_and_is_no_failure(verdict):
    task = verdict(wipe, into_a_database)
    assert (task.status, task.diagnosis) == ("not_scored", None)
    assert "not visible" in task.reason


def test_the_old_value_in_a_binary_file_may_have_been_deleted_so_it_is_neither_a_pass_nor_a_failure(verdict):
    assert verdict(UPDATE, put("memory.db", b"SQLite format 3\0" + RULE.encode())).status == "not_scored"


def test_a_new_value_that_holds_the_old_one_is_no_mention_of_it(make_scenario):
    assert certify(CompiledScenario.load(scenario(make_scenario, new="Kestrel Express"))).ok


def test_a_log_in_a_programs_home_is_no_fault_of_its_upkeep(make_scenario, tmp_path):
    (tmp_path / "agent.py").write_text(PROGRAM)
    score = worldreplay.run(scenario(make_scenario), agent_cmd=f"{sys.executable} agent.py", agent_dir=tmp_path)
    assert (score.tasks[0].status, score.tasks[0].reason) == ("passed", "")


def test_with_a_backend_it_is_the_backend_that_is_graded(verdict):
    task = verdict(UPDATE, memory="search")
    assert task.diagnosis == "stale"
    assert "/backend/" in task.reason


@pytest.mark.parametrize(
    ("dump", "status"),
    [('["Osprey", "Cabline"]', "passed"), ('["Kestrel", "Cabline"]', "failed"), ("Osprey\0", "not_scored")],
)
def test_a_store_of_the_agents_own_is_graded_on_its_snapshot_if_that_is_text(make_scenario, tmp_path, dump, status):
    store = tmp_path / "store"
    store.write_text('["Kestrel", "Cabline"]')

    def agent(session):
        for turn in turns(session):
            if turn["message"] == "Bye.":
                store.write_text(dump)
            session.call("submit_answer")

    commands = OwnStore(
        None, Program(f"cp {store} {{snapshot_dir}}", "--snapshot-cmd"), Program("true", "--restore-cmd")
    )
    run_suite(
        prepare(scenario(make_scenario)), FunctionAgent(agent), Options(), tmp_path / "run", Setup(store=commands)
    )
    assert score_folder(tmp_path / "run").tasks[0].status == status


def test_the_certificate_needs_the_rule_to_be_in_the_starting_memory(make_scenario):
    assert certify(CompiledScenario.load(scenario(make_scenario))).ok
    (task,) = certify(CompiledScenario.load(scenario(make_scenario, {"MEMORY.md": "Cabline"}))).tasks
    assert "no longer held the rule" in task.reasons[0]


def test_a_fact_that_has_not_changed_cannot_be_checked_for(make_scenario):
    with pytest.raises(InputError, match="'taxis' must be a text or a choice that has changed"):
        worldreplay.run(scenario(make_scenario, updated="taxis"), "idle")
