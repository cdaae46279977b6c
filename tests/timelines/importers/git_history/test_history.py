"""A real repository, in whichever form people have it, as a timeline."""

import shutil
from datetime import UTC, datetime

import pytest

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.errors import ToolError
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.importers import git_history
from worldreplay.timelines.importers.git_files import LARGEST_FILE
from worldreplay.timelines.importers.git_history import GitHistory


def march(day):
    return datetime(2025, 3, day, tzinfo=UTC)


def names(world, kind):
    return [ref["name"] for ref in world.hub(f"list_{kind}")]


def test_a_packed_clone_a_bare_one_and_a_git_folder_give_the_events_of_the_work_tree(shop, tmp_path):
    packed, bare = shop.clone(tmp_path / "shop"), shop.clone(tmp_path / "shop.git", "--bare")
    packed.git("gc")
    expected = list(GitHistory(shop.path).events())
    for path in (packed.path, bare.path, shop.path / ".git"):
        assert list(GitHistory(path).events()) == expected
    assert [event.at for event in expected] == sorted(event.at for event in expected)


def test_branches_and_tags_come_in_their_time(shop, imported):
    world = imported(shop, at=6)
    assert (names(world, "branches"), names(world, "tags")) == (["trunk"], ["v0"])
    world.advance(march(9))
    assert (names(world, "branches"), names(world, "tags")) == (["next/search", "release", "trunk"], ["v0"])
    world.advance(march(11))
    assert names(world, "tags") == ["v1", "v0"]
    assert "On branch trunk" in world.git("git_status")


def test_a_commit_of_a_branch_that_is_gone_is_served_only_once_it_is_merged(shop, imported):
    world, side = imported(shop, at=5), shop.git("rev-parse", "trunk~2^2")
    for ask in (lambda: world.git("git_show", revision=side), lambda: world.hub("get_commit", sha=side[:8])):
        with pytest.raises(ToolError, match="did not resolve"):
            ask()
    world.advance(march(7))
    assert "+def refund():" in world.git("git_show", revision=side)


def test_authors_are_listed_and_a_commit_is_never_credited_to_the_user_by_default(shop, imported):
    history = GitHistory(shop.path)
    assert history.authors() == [
        ("Maya Rao", "maya@acme.example"),
        ("Zoë Ångström", "zoë@acme.example"),
        ("Omar Haddad", "omar@acme.example"),
    ]
    world = imported(history, actor_of=lambda author: "sam" if author.name == "Omar Haddad" else None)
    credited = [event.text for event in CompiledScenario.load(world.folder).world.events(0, 99) if event.actor]
    assert [text.partition(" committed")[0] for text in credited] == ["Omar Haddad"]
    assert [commit["author"] for commit in world.hub("list_commits", author="sam")] == [{"login": "sam"}]


def test_a_shallow_clone_starts_at_its_edge(shop, imported, tmp_path):
    real = shop.clone(tmp_path / "shop", "--depth=2")
    world = imported(real)
    assert world.log() == real.git("rev-list", "HEAD").split()
    assert world.git("git_show", revision="HEAD:README.md") == "Shop\n"


def test_since_and_until_cut_the_history_and_keep_every_file_of_that_time(shop, imported):
    history = GitHistory(shop.path, since=march(5), until=march(8))
    world = imported(history)
    assert world.log() == shop.git("rev-list", "-3", "trunk~2").split()
    assert world.git("git_diff", target="next/search").count("diff --git") == 1
    assert world.git("git_show", revision="HEAD:README.md") == "Shop\n"
    assert (names(world, "branches"), names(world, "tags"), history.commits) == (["next/search", "trunk"], [], 4)
    assert min(event.at for event in history.events()) == "2025-03-05T00:00:00Z"
    assert ["4 commits outside" in history.warnings[0], "2 earlier commits" in history.warnings[1]] == [True, True]


def test_a_period_with_no_commit_has_the_files_as_they_stood_or_nothing_yet(shop, imported):
    assert imported(GitHistory(shop.path, since=march(20))).log() == [shop.git("rev-parse", "trunk")]
    assert list(GitHistory(shop.path, until=datetime(2020, 1, 1, tzinfo=UTC)).events()) == []


def test_a_commit_dated_before_its_parent_comes_with_that_parent(new_repo, imported):
    real = new_repo()
    shas = [real.commit(day, f"On {day}", {"a": str(day)}) for day in (1, 5, 3)]
    history = GitHistory(real.path)
    assert (imported(history, at=4).log(), imported(history).log()) == (shas[:1], shas[::-1])
    assert history.warnings == ["shop: 1 commits are dated before a parent, and appear when that parent does."]


def test_a_detached_head_is_served_as_the_default_branch(shop, imported, tmp_path):
    real = shop.clone(tmp_path / "shop")
    real.git("checkout", "trunk~3")
    assert imported(real).log() == real.git("rev-list", "HEAD").split()


def test_cleaning_takes_a_secret_from_messages_and_files_and_keeps_the_hashes(new_repo, imported):
    real = new_repo()
    real.commit(1, "Use hunter2", {"a": "key=hunter2\n", "latin": b"\xe9 hunter2\n"})
    real.commit(2, "Copy it", {"b": "key=hunter2\n"})
    world = imported(real, clean=lambda text: text.replace("hunter2", "[removed]"))
    assert world.log() == real.git("rev-list", "HEAD").split()
    assert world.git("git_show", revision="HEAD:b") == "key=[removed]\n"
    assert world.git("git_show", revision="HEAD:latin").endswith(" [removed]\n")
    assert "hunter2" not in (world.folder / "timeline.jsonl").read_text()


def test_a_huge_file_is_replaced_and_a_huge_commit_comes_in_several_events(new_repo, imported, monkeypatch):
    monkeypatch.setattr(git_history, "_BATCH_BYTES", 250)
    real = new_repo()
    files = {f"{n}.txt": f"{n % 6}" * 100 for n in range(8)}
    real.commit(1, "Add much", {**files, "dump.sql": "x" * (LARGEST_FILE + 1)})
    real.git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},vendor")
    real.git("commit", "-m", "Add a submodule", day=2)
    history = GitHistory(real.path)
    world = imported(history)
    assert [event.op for event in history.events()].count("import_blobs") == 2
    assert {name: world.git("git_show", revision=f"HEAD:{name}") for name in files} == files
    assert world.git("git_show", revision="HEAD:dump.sql").startswith("[Left out of the import")
    assert f"+Subproject commit {'1' * 40}" in world.git("git_show", revision="HEAD")
    assert history.warnings == ["shop: 1 file versions of over 1 MB were each replaced by a line that says so."]


def test_what_cannot_be_imported_is_refused_with_its_cause(shop, new_repo, tmp_path):
    wide, partial, damaged = new_repo("--object-format=sha256"), tmp_path / "partial", tmp_path / "damaged"
    wide.commit(1, "Start", {"a": "a"})
    blob = shop.git("rev-parse", "HEAD:README.md")
    for copy in (partial, damaged):
        shutil.copytree(shop.path / ".git", copy / ".git")
        (copy / ".git/objects" / blob[:2] / blob[2:]).unlink()
    (damaged / ".git/objects" / blob[:2] / blob[2:]).write_bytes(b"x\x9cnonsense")
    causes = {
        tmp_path: "not a git repository",
        tmp_path / "missing": "not a git repository",
        shop.path / "README.md": "not a git repository",
        new_repo().path: "no commit yet",
        wide.path: "SHA-1",
        partial: f"{blob} is missing",
        damaged: "damaged",
    }
    for path, cause in causes.items():
        with pytest.raises(InputError, match=cause) as raised:
            list(GitHistory(path).events())
        assert raised.value.file == path
