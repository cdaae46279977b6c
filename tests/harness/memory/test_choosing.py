import sys

import pytest

from worldreplay import InputError
from worldreplay.memory import backend
from worldreplay.memory.choice import MemoryChoice
from worldreplay.memory.kinds import named_kind
from worldreplay.servers.gateway.client import McpClient

PLUGIN = """
from worldreplay.memory import Backend, Item

class Diary(Backend):
    def add(self, item):
        with (self.setup.folder / "diary.txt").open("a") as diary:
            diary.write(f"{item.at:%Y-%m-%d} {item.text}\\n")

    def search(self, query, limit, now):
        lines = (self.setup.folder / "diary.txt").read_text().splitlines()
        return [Item(f"{self.setup.argument}{line}") for line in lines if "refunds" in line][:limit]
"""


@pytest.fixture
def offered(tmp_path, monkeypatch):
    (tmp_path / "diary_memory.py").write_text(PLUGIN)
    (package := tmp_path / "diary_memory-1.dist-info").mkdir()
    (package / "METADATA").write_text("Name: diary-memory\nVersion: 1\n")
    entries = ["diary = diary_memory:Diary", "broken = diary_memory:Gone", "odd = diary_memory:Item"]
    (package / "entry_points.txt").write_text("\n".join(["[worldreplay.memories]", *entries]))
    monkeypatch.syspath_prepend(tmp_path)
    yield
    named_kind.cache_clear()
    sys.modules.pop("diary_memory", None)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--memory", "mem"], "unknown memory 'mem'. Did you mean 'mem0'?"),
        (["--memory", "http://127.0.0.1:1/mcp"], "Write http:URL, or mcp:URL."),
        (["--memory", "mem0:openai"], "takes nothing after a colon"),
        (["--memory", "mcp"], "needs a server"),
        (["--memory", "mcp:no-such-program"], "cannot run 'no-such-program'"),
        (["--memory", "none", "--memory-mode", "auto"], "has nothing to fill"),
        (["--memory", "search", "--embedder", "openai:x"], "uses no --embedder"),
        (["--memory", "broken"], "which is offered as diary_memory:Gone, cannot be loaded"),
        (["--memory", "odd"], "is not a subclass of worldreplay.memory.Backend"),
    ],
)
def test_a_memory_that_cannot_work_is_refused_before_any_run_is_made(cli, scenario, offered, tmp_path, options, said):
    printed = cli("run", scenario, "--agent", "idle", "--out", "run", *options)

    assert printed.code == 2
    assert said in " ".join(printed.err.split())
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize("kind", ["rag", "mem0", "zep"])
def test_a_missing_extra_is_one_line_that_says_what_to_install(cli, scenario, monkeypatch, kind):
    monkeypatch.setattr(backend, "find_spec", lambda module: None)

    printed = cli("run", scenario, "--agent", "idle", "--memory", kind)

    assert (printed.code, printed.err.count("\n")) == (2, 1)
    assert f"pip install -e '.[{kind}]'" in printed.err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("choice", "said"),
    [
        (MemoryChoice("zep"), "Give --memory-model"),
        (MemoryChoice("mem0", model="google:gemini"), "cannot call 'google:gemini'"),
        (MemoryChoice("mem0", model="anthropic:claude"), "Set ANTHROPIC_API_KEY"),
        (MemoryChoice("rag", embedder="openai:small"), "Set OPENAI_API_KEY"),
        (MemoryChoice("rag", embedder="."), "this folder has no tokenizer.json"),
    ],
)
def test_a_missing_model_or_key_is_named(monkeypatch, choice, said):
    for provider in ("OPENAI", "ANTHROPIC"):
        for setting in ("API_KEY", "BASE_URL", "API_BASE", "API_URL"):
            monkeypatch.delenv(f"{provider}_{setting}", raising=False)

    with pytest.raises(InputError, match=said):
        choice.check()


def test_only_a_memory_that_may_call_a_model_is_metered():
    free = [MemoryChoice(kind, model="openai:x") for kind in ("none", "files", "full", "search", "rag")]
    free += [MemoryChoice("mem0"), MemoryChoice("mem0", model="none")]
    paid = [MemoryChoice("mem0", model="openai:x"), MemoryChoice("zep"), MemoryChoice("rag", embedder="openai:x")]

    assert [choice for choice in free + paid if choice.calls_models] == paid


def test_another_package_adds_a_memory_with_two_methods(go_through, offered):
    run = go_through("diary:> ", memory_mode="auto")

    [found] = run.turns[-1]["memories"]
    assert found["text"].startswith("> 2025-01-07 [slack")
    assert run.held("march") is None
    assert [task.evidence_seen_in for task in run.score.tasks] == ["january", "january"]


def test_only_the_tools_that_a_memory_can_serve_are_offered(go_through, offered):
    def tools(call, turn):
        with McpClient(call.session.mcp_url) as client:
            return [tool["name"] for tool in client.tools() if tool["name"].startswith("memory")]

    assert go_through("diary", march=tools).results == [["memory_add", "memory_search"]]


def test_a_memory_that_cannot_be_listed_is_refused_under_a_budget(go_through, offered):
    with pytest.raises(InputError, match="diary cannot list what it holds"):
        go_through("diary", memory_budget="4KB")
