"""`files` and `none`, and what a snapshot holds."""

import json
import random
from contextlib import ExitStack
from datetime import datetime

import pytest

from worldreplay import ToolError
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.memories import memory_texts, read_snapshot
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.writer import RunLog
from worldreplay.memory import run_memory
from worldreplay.memory.choice import MemoryChoice


@pytest.fixture
def opened(scenario, tmp_path):
    """One run's memory and a function that calls its tools."""
    compiled, memories = CompiledScenario.load(scenario), ExitStack()

    def open_memory(choice):
        memory = memories.enter_context(run_memory.open_memory(choice, "run", {}))
        run = compiled.open_run(datetime.fromisoformat("2025-01-10T09:00Z"), tools=compiled.toolbox(extra=memory.apps))
        return memory, lambda tool, /, **args: json.loads(run.call(tool, args).unwrap())

    with memories:
        yield open_memory


@pytest.mark.parametrize(("kind", "found"), [("files", ["notes.md"]), ("none", [])])
def test_the_folder_lasts_unless_there_is_no_memory(go_through, kind, found):
    def write(name):
        return lambda call, turn: (call.session.memory_dir / name).write_text("A walrus.")

    def names(call, turn):
        return [path.name for path in call.session.memory_dir.iterdir()]

    assert go_through(kind, january=write("notes.md"), february=write("quiz.md"), march=names).results[-1] == found


@pytest.mark.parametrize("choice", [MemoryChoice("files"), MemoryChoice("none"), MemoryChoice("none", file_tools=True)])
def test_there_are_no_memory_tools_where_none_are_needed(opened, choice):
    assert opened(choice)[0].apps == []


def test_file_tools_write_append_list_read_and_delete(opened):
    memory, call = opened(MemoryChoice("files", file_tools=True))

    call("memory_write", path="people/maya.md", text="Refunds", append=True)
    call("memory_write", path="people/maya.md", text="Søk", append=True)
    call("memory_write", path="old.md", text="Gone")
    call("memory_delete", path="old.md")

    assert call("memory_list") == {"files": [{"path": "people/maya.md", "bytes": 12}]}
    assert call("memory_read", path="people/maya.md") == {"text": "Refunds\nSøk", "next_offset": None}
    assert str(memory.folder) not in memory.advice


def test_a_long_file_is_read_in_parts(opened):
    _, call = opened(MemoryChoice("files", file_tools=True))
    call("memory_write", path="long.md", text="é" * 30_000)

    first = call("memory_read", path="long.md")
    second = call("memory_read", path="long.md", offset=first["next_offset"])

    assert (first["text"] + second["text"], second["next_offset"]) == ("é" * 30_000, None)


@pytest.mark.parametrize("path", ["../outside.md", "out/outside.md", "a\0b", ".", "notes.md/under", "é" * 150])
def test_a_name_that_cannot_be_used_is_the_agents_mistake_and_writes_nothing(opened, tmp_path, path):
    memory, call = opened(MemoryChoice("files", file_tools=True))
    call("memory_write", path="notes.md", text="Kept")
    (memory.folder / "out").symlink_to(tmp_path)

    with pytest.raises(ToolError):
        call("memory_write", path=path, text="Escaped")

    assert [path.name for place in (tmp_path, memory.folder.parent) for path in place.iterdir()] == ["memory"]


def test_a_missing_file_is_answered_with_the_nearest_name(opened):
    _, call = opened(MemoryChoice("files", file_tools=True))
    call("memory_write", path="notes.md", text="Kept")

    with pytest.raises(ToolError, match=r"Did you mean 'notes\.md'"):
        call("memory_read", path="note.md")


def test_a_snapshot_has_the_agents_folder_at_the_top_and_the_backend_as_one_entry(opened):
    (memory, call), log = opened(MemoryChoice("search")), RunLog()
    (memory.folder / "notes.md").write_text("A file.")
    call("memory_add", text="A note.")

    digest = memory.snapshot(log)
    log.commit()
    blob = SavedRun.of(log).blob

    entries = [(entry.path, entry.type, entry.size) for entry in read_snapshot(digest, blob)]
    assert entries == [("/backend", "backend", 7), ("notes.md", "file", 7)]
    assert memory_texts(digest, blob) == {"notes.md": "A file.", "/backend/1": "A note."}


def test_a_snapshot_costs_what_changed_and_not_all_that_is_held(opened):
    (memory, call), log = opened(MemoryChoice("search")), RunLog()

    def stored():
        memory.snapshot(log)
        return log.connection.execute("SELECT sum(length(content)) FROM blob").fetchone()[0]

    for number in range(300):
        call("memory_add", text=random.Random(number).randbytes(4000).hex())
    whole = stored()
    call("memory_add", text="One more.")

    assert stored() - whole < whole / 10
