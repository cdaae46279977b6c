"""Git: scripted history, merges and the agent's clone. The importer's tests compare its replies with git's."""

import re
from datetime import UTC, datetime

import pytest

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.errors import ToolError
from worldreplay.environments.log.reader import SavedRun
from worldreplay.timelines.errors import InputError

CONFIG = "timeout = 30\n\n[retry]\n\ntries = 1\n"


def event(op, /, id=None, actor="lena", at=None, **args):
    return {"op": f"git.{op}", "id": id, "actor": actor, "args": {"repo": "shop", **args}, **({"at": at} if at else {})}


def commit(message, files, **more):
    return event("commit", message=message, files=files, **more)


def git(world, tool, /, **args):
    return world.call(f"git_{tool}", repo_path="/repos/shop", **args)


def messages(world, **args):
    return re.findall(r"^Message: (.*)", git(world, "log", **args), re.MULTILINE)


START = commit("Start", {"config.toml": CONFIG}, id="start")
EDIT = event("edit_files", actor="sam", files={"notes.md": "To do\n"})


def test_no_tool_reaches_a_later_commit_branch_or_repository(play):
    later = [commit("Later", {"new": "x"}, branch="fix", at="2025-03-01T09:00Z"), commit("Other", {}, repo="ledger")]
    sha = git(play([START, *later]), "show", revision="fix").split()[1]
    world = play([START, *later], at="2025-02-01")
    for revision in (sha, sha[:7], "fix"):
        with pytest.raises(ToolError, match="did not resolve"):
            git(world, "show", revision=revision)
    with pytest.raises(ToolError, match=r"Repositories: /repos/shop$"):
        world.call("git_status", repo_path="/repos/ledger")
    world.advance("2025-03-02")
    assert git(world, "show", revision=f"{sha}:new") == "x"


def test_relative_dates_follow_the_simulated_clock(play):
    world = play([START, commit("Recent", {}, at="2025-03-01T09:00Z")], at="2025-03-04")
    assert messages(world, start_timestamp="1 week ago") == ["Recent"]
    assert messages(world, end_timestamp="1 week ago") == ["Start"]
    assert messages(world, start_timestamp="2025-03-01", end_timestamp="2025-03-01") == ["Recent"]


def test_a_merge_joins_changes_to_different_lines_and_follows_a_rename(play):
    theirs = commit("Retry", {"config.toml": CONFIG.replace("= 1", "= 3")}, branch="retry")
    ours = commit("Move", {"config.toml": None, "etc/config.toml": CONFIG.replace("30", "45")})
    world = play([START, theirs, ours, event("merge", branch="retry")])
    assert git(world, "show", revision="HEAD:etc/config.toml") == "timeout = 45\n\n[retry]\n\ntries = 3\n"
    assert git(world, "show", revision="HEAD:") == "etc/"
    assert messages(world) == ["Merge branch 'retry'", "Move", "Retry", "Start"]


@pytest.mark.parametrize("ours", [CONFIG.replace("30", "45"), None], ids=["edited", "deleted"])
def test_a_conflict_fails_the_timeline_until_the_event_resolves_it(play, ours):
    theirs = commit("Sixty", {"config.toml": CONFIG.replace("30", "60")}, branch="slow")
    events = [START, theirs, commit("Ours", {"config.toml": ours})]
    with pytest.raises(InputError, match=r"conflicts in config\.toml"):
        play([*events, event("merge", branch="slow")])
    world = play([*events, event("merge", branch="slow", files={"config.toml": "timeout = 50\n"})])
    assert git(world, "show", revision="HEAD:config.toml") == "timeout = 50\n"


def test_staging_and_committing_is_one_graded_change_in_the_terms_of_the_op(make_scenario):
    run = CompiledScenario.load(make_scenario([START, EDIT])).open_run(datetime(2025, 2, 1, tzinfo=UTC))
    for tool, args in [("git_add", {"files": ["."]}), ("git_commit", {"message": "Take notes"})]:
        run.call(tool, {"repo_path": "/repos/shop", **args}).unwrap()
    graded = [(w.kind, w.after) for w in SavedRun.of(run.log).writes if not w.incidental and w.before != w.after]
    fields = {"repo": "shop", "branch": "main", "message": "Take notes", "files": {"notes.md": "To do\n"}}
    assert graded == [("git.commit", fields)]


@pytest.mark.parametrize("own_branch", [False, True])
def test_an_agents_commit_leaves_later_scripted_ones_as_they_would_have_been(play, own_branch):
    events = [START, EDIT, commit("Later", {"config.toml": "timeout = 60\n"}, at="2025-03-01T09:00Z")]
    world = play(events, at="2025-02-01")
    if own_branch:
        git(world, "create_branch", branch_name="notes")
        git(world, "checkout", branch_name="notes")
    git(world, "add", files=["notes.md"])
    mine = git(world, "commit", message="Take notes").split()[-1]
    world.advance("2025-03-02")
    assert git(world, "show", revision="main") == git(play(events), "show", revision="main")
    assert messages(world) == ["Take notes" if own_branch else "Later", "Start"]
    assert git(world, "show", revision=f"{mine}:notes.md") == "To do\n"


def test_checkout_never_overwrites_local_changes(play):
    world = play([START, commit("Notes", {"notes.md": "Theirs\n"}, branch="notes"), EDIT])
    with pytest.raises(ToolError, match=r"overwritten by checkout:\n\tnotes\.md"):
        git(world, "checkout", branch_name="notes")
    assert "On branch main" in git(world, "status")


def test_a_long_reply_comes_in_small_pages_that_lose_nothing(play):
    text = "".join(f"line {n} é\n" for n in range(2000))
    world = play([commit("Start", {"big": text})])
    pages = [git(world, "show", revision="HEAD:big", page=page) for page in (1, 2, 3)]
    assert all(len(page.encode()) < 10_000 for page in pages)
    assert "".join(page.split("\n[More follows.")[0] for page in pages) == text


@pytest.mark.parametrize(
    ("tool", "args", "error"),
    [
        ("commit", {"message": "Nothing"}, "No changes staged"),
        ("add", {"files": ["../ledger"]}, "outside the repository"),
        ("add", {"files": ["nope"]}, "did not match any files"),
        ("create_branch", {"branch_name": "main/x"}, "refs/heads/main already exists"),
        ("checkout", {"branch_name": "--force"}, "cannot start with '-'"),
        ("show", {"revision": "HEAD~4"}, "not enough parent commits"),
        ("log", {"start_timestamp": "whenever"}, "is not a date"),
    ],
)
def test_a_bad_call_is_refused_in_the_real_servers_form(play, tool, args, error):
    with pytest.raises(ToolError, match=f"^Error executing tool git_{tool}: .*{error}"):
        git(play([START]), tool, **args)


@pytest.mark.parametrize(
    ("bad", "error"),
    [
        (commit("x", {"gone": None}), "no file 'gone'"),
        (commit("x", {"../out": "x"}), "not a valid path"),
        (commit("x", {"config.toml/a": "x"}), "cannot also be a directory"),
        (event("merge", branch="mian"), "Did you mean 'main'"),
        (event("delete_branch", name="main"), "is the default branch"),
        (event("tag", name="v1", revision="strat"), "Did you mean 'start'"),
        (event("import_ref", kind="tag", name="v1", commit="a" * 40), "Import it first"),
    ],
)
def test_an_event_that_cannot_happen_fails_with_its_line(play, bad, error):
    with pytest.raises(InputError, match=error) as raised:
        play([START, bad])
    assert raised.value.line == 8


def test_the_feed_gives_a_commits_hash_message_and_diff(make_scenario, play):
    events = [START, commit("Wait longer", {"config.toml": CONFIG.replace("30", "45")}, id="wait")]
    told, sha = (
        CompiledScenario.load(make_scenario(events)).world.event("wait"),
        git(play(events), "show", revision="HEAD").split()[1],
    )
    assert told.text.startswith(f"Lena Fischer committed {sha} to main in shop: Wait longer\n")
    assert "-timeout = 30\n+timeout = 45\n" in told.text
