"""Our read tools against the official mcp-server-git, which runs git itself, on one repository."""

import asyncio
import random
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

import pytest
from mcp import Client
from mcp_server_git.server import create_server

from worldreplay.environments.errors import ToolError
from worldreplay.timelines.events import Event
from worldreplay.timelines.importers.git_history import GitHistory

PROJECT = Path(__file__).parents[4]
READS = [
    ("git_status", {}),
    ("git_diff_unstaged", {}),
    ("git_diff_staged", {}),
    ("git_log", {}),
    ("git_log", {"max_count": 2}),
    ("git_log", {"start_timestamp": "2025-03-03T00:00:00Z", "end_timestamp": "2025-03-07T00:00:00Z"}),
    ("git_log", {"start_timestamp": "2026-01-01T00:00:00Z"}),
    *(("git_show", {"revision": name}) for name in ("HEAD", "HEAD~2^2", "next/search", "v0", "HEAD:README.md")),
    *(("git_show", {"revision": f"trunk~{n}"}) for n in range(1, 6)),
    *(("git_diff", {"target": target}) for target in ("HEAD", "v0", "v1", "HEAD~2", "next/search")),
    *(("git_diff", {"target": "v0", "context_lines": n}) for n in (0, 1, 20)),
    *(("git_branch", {"branch_type": type}) for type in ("local", "remote", "all")),
    ("git_branch", {"branch_type": "local", "contains": "v1"}),
    ("git_branch", {"branch_type": "local", "not_contains": "HEAD"}),
    ("git_show", {"revision": "nope"}),
    ("git_diff", {"target": "nope"}),
    ("git_diff", {"target": "v0..v1"}),
]


def theirs(path, calls):
    async def ask():
        async with Client(create_server(path)) as client:
            return [await client.call_tool(tool, {"repo_path": str(path), **args}) for tool, args in calls]

    return [(reply.is_error, reply.content[0].text) for reply in asyncio.run(ask())]


def ours(world, calls):
    def ask(tool, args):
        try:
            return False, world.git(tool, **args)
        except ToolError as error:
            return True, str(error)

    return [ask(*call) for call in calls]


def test_every_read_tool_gives_the_same_text(shop, imported):
    for call, mine, real in zip(READS, ours(imported(shop), READS), theirs(shop.path, READS), strict=True):
        assert mine == real, call


def test_they_agree_on_a_working_tree_with_staged_unstaged_and_untracked_files(shop, imported, tmp_path):
    real = shop.clone(tmp_path / "shop")
    real.git("remote", "remove", "origin")
    files = {
        "README.md": "Shop\nOpen\n",
        "docs/a.md": None,
        "lib/new.py": "x\n",
        "notes/é.md": "n\n",
        "empty": "full\n",
    }
    edit = Event(at="2025-04-01", app="git", op="edit_files", args={"repo": "shop", "files": files})
    world = imported(real, more=[edit])
    real.write(files)
    world.call("git_add", repo_path="/repos/shop", files=["lib", "empty"])
    real.git("add", "lib", "empty")
    calls = [*READS[:3], ("git_diff", {"target": "v0"})]
    assert ours(world, calls) == theirs(real.path, calls)


def test_they_cut_random_edits_into_the_same_hunks(new_repo, imported):
    chance, real, texts = random.Random(7), new_repo(), {f"{n}.py": [] for n in range(40)}
    lines = [
        "\n",
        "\n",
        "}\n",
        "def f():\n",
        "    pass\n",
        "\tx\n",
        *(f"{' ' * (n % 3 * 4)}line {n}\n" for n in range(9)),
    ]
    for day in range(1, 6):
        for text in texts.values():
            for _ in range(4):
                at = chance.randint(0, len(text))
                fresh = [f"{chance.random()}\n" if chance.random() < 0.4 else chance.choice(lines) for _ in range(9)]
                text[at : at + chance.randrange(4)] = chance.choice([fresh, text[max(at - 4, 0) : at]])
        real.commit(day, "Edit", {name: "".join(text) for name, text in texts.items()})
    calls = [("git_diff", {"target": f"HEAD~{n}"}) for n in range(1, 5)]
    assert ours(imported(real), calls) == theirs(real.path, calls)


@pytest.mark.parametrize(("day", "tip", "commits"), [(2, "trunk~4", 2), (5, "trunk~3", 3), (8, "trunk~1", 6)])
def test_log_and_show_agree_with_git_at_an_earlier_instant(shop, imported, day, tip, commits):
    world, real = imported(shop, at=day), shop.git("rev-list", tip).split()
    assert world.log() == real
    assert len(real) == commits
    calls = [("git_show", {"revision": sha}) for sha in real]
    assert ours(world, calls) == theirs(shop.path, calls)
    for later in set(shop.git("rev-list", "trunk").split()) - set(real):
        with pytest.raises(ToolError, match="did not resolve"):
            world.git("git_show", revision=later)


@pytest.mark.soak
@pytest.mark.skipif(not (PROJECT / ".git").exists(), reason="this copy of the project has no history")
def test_this_projects_own_history_agrees_with_git_at_three_instants(shop, imported, tmp_path):
    real = type(shop)(PROJECT).clone(tmp_path / "project", "--single-branch")
    world = imported(GitHistory(real.path), at=datetime(1971, 1, 1, tzinfo=UTC))
    times = sorted(map(int, real.git("log", "--first-parent", "--format=%ct").split()))
    for second in (times[len(times) // 4], times[len(times) // 2], times[-1]):
        world.advance(datetime.fromtimestamp(second, UTC))
        tip = real.git("rev-list", "-1", "--first-parent", f"--until={second}", "HEAD")
        assert world.log() == real.git("rev-list", tip).split()
        calls = [("git_show", {"revision": tip})]
        ((_, mine),), ((_, expected),) = ours(world, calls), theirs(real.path, calls)
        assert net_effect(mine) == net_effect(expected)


def net_effect(shown):
    """Past a few hundred edits to one file, git and we each settle for a longer diff of our own, to the same effect."""
    header, *files = shown.split("\n--- ")
    effects = []
    for lines in (file.split("\n") for file in files):
        added, removed = (Counter(line[1:] for line in lines[2:] if line.startswith(mark)) for mark in "+-")
        effects.append((lines[:2], added - removed, removed - added))
    return header, effects
