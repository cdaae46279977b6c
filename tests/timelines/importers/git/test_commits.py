import json
import os
import re
import subprocess
from pathlib import Path

import pytest

import worldreplay
from tests.exports import call, contents_of, events_of, said, slack_files, write_zip

PROJECT = Path(__file__).parents[4]
KEY = "ghp_" + "Zq7" * 12
MAYA, OMAR = "Maya Rao <maya@home.example>", "O. H. <7+ohaddad@users.noreply.github.com>"


def git(folder, *words, day=1):
    at = f"2025-01-{day:02}T12:00:00Z"
    env = os.environ | {"GIT_AUTHOR_DATE": at, "GIT_COMMITTER_DATE": at, "GIT_CONFIG_GLOBAL": os.devnull}
    settings = ["-c", "user.name=Lena Fischer", "-c", "user.email=lena@acme.example", "-c", "safe.directory=*"]
    return subprocess.run(
        ["git", *settings, *words], cwd=folder, env=env, check=True, capture_output=True
    ).stdout.decode()


def commit(folder, day, author, message, **files):
    for name, text in files.items():
        (folder / name).write_text(text)
    git(folder, "add", ".")
    git(folder, "commit", "--author", author, "-m", message, day=day)


@pytest.fixture
def shop(tmp_path):
    (folder := tmp_path / "shop").mkdir()
    git(folder, "init", "-b", "main")
    commit(folder, 2, MAYA, "Start", settings=f"timeout = 30\nkey = {KEY}\ntoken = other_token\n")
    git(folder, "switch", "-c", "maya/refunds")
    commit(folder, 4, OMAR, f"Add refunds for Maya, with {KEY}", refunds="by Maya Rao\n")
    git(folder, "switch", "main")
    git(folder, "merge", "--no-ff", "maya/refunds", day=6)
    return folder


def logged(folder, at=None, repo="shop"):
    return re.findall(r"^Commit: (\w{40})$", call(folder, at, "git_log", repo_path=f"/repos/{repo}"), re.MULTILINE)


def test_commits_keep_their_hashes_and_lose_their_secrets(cli, shop, tmp_path):
    report = cli("import", "git", shop, "--out", "s", "--json").json()
    assert (report["commits"], report["people"], report["skipped"]) == (3, 3, 0)
    assert logged(tmp_path / "s") == git(shop, "rev-list", "main").split()
    assert logged(tmp_path / "s", "2025-01-05") == git(shop, "rev-list", "main^").split()
    settings = call(tmp_path / "s", None, "git_show", repo_path="/repos/shop", revision="HEAD:settings")
    assert "key = [secret removed]\ntoken = other_token" in settings
    assert KEY not in str(contents_of(tmp_path / "s"))


def test_redaction_reaches_authors_messages_files_and_branches(cli, shop, tmp_path):
    cli("import", "git", shop, "--out", "s", "--redact")
    assert not re.search("(?i)maya|rao|lena|fischer|haddad|home.example", str(contents_of(tmp_path / "s")))
    assert logged(tmp_path / "s") == git(shop, "rev-list", "main").split()


def test_a_repository_joins_slack_and_later_gains_only_its_new_commits(cli, shop, tmp_path):
    cli("import", "slack", write_zip(tmp_path / "a.zip", slack_files([said(0)])), "--out", "s")
    (tmp_path / "people.yaml").write_text("ohaddad: omar")
    git(shop, "tag", "v1")
    cli("import", "git", shop, "--into", "s", "--people", "people.yaml")
    commit(shop, 9, MAYA, "Wait longer", settings="timeout = 45\n")
    report = cli("import", "git", shop, "--into", "s", "--json").json()
    assert (report["commits"], report["skipped"]) == (1, 3)
    assert [event["actor"] for event in events_of(tmp_path / "s", "import_commit")] == ["maya", "omar", "lena", "maya"]
    assert logged(tmp_path / "s") == git(shop, "rev-list", "main").split()


def test_until_leaves_out_later_commits_and_counts_them(cli, shop):
    report = cli("import", "git", shop, "--out", "s", "--until", "2025-01-03", "--json").json()
    assert (report["read"], report["commits"], report["skipped"]) == ({"commits": 3}, 1, 2)


def test_another_repository_of_the_same_name_needs_its_own(cli, shop, tmp_path):
    cli("import", "git", shop, "--out", "s")
    (other := tmp_path / "elsewhere" / "shop").mkdir(parents=True)
    git(other, "init", "-b", "main")
    commit(other, 3, MAYA, "Unrelated", a="a")
    assert "--repo" in cli("import", "git", other, "--into", "s").err
    assert cli("import", "git", other, "--into", "s", "--repo", "till").code == 0


def test_pull_requests_and_issues_come_at_their_dates(cli, shop, tmp_path):
    omar, maya = {"login": "ohaddad"}, {"login": "mr", "name": "Maya Rao"}
    pull = {
        "number": 2,
        "title": "Refunds",
        "author": omar,
        "headRefName": "maya/refunds",
        "state": "MERGED",
        "createdAt": "2025-01-04T13:00:00Z",
        "mergedAt": "2025-01-06T12:00:00Z",
        "mergedBy": maya,
        "mergeCommit": {"oid": git(shop, "rev-parse", "main").strip()},
        "reviews": [
            {"author": who, "state": "APPROVED", "submittedAt": "2025-01-05T10:00:00Z"} for who in (maya, omar)
        ],
        "comments": [{"author": None, "body": f"try {KEY}", "createdAt": "2025-01-05T11:00:00Z"}],
        "labels": [{"name": "money"}],
    }
    rest = {"number": 1, "title": "No refunds", "user": maya, "created_at": "2025-01-01T09:00:00Z", "comments": 0}
    closed = rest | {"number": 3, "state": "closed", "closed_at": "2025-01-07T09:00:00Z", "state_reason": "not_planned"}
    (tmp_path / "pulls.json").write_text(json.dumps([pull]))
    (tmp_path / "issues.json").write_text(json.dumps([rest]) + json.dumps([closed]))
    words = ["import", "git", shop, "--github", "pulls.json", "--github", "issues.json", "--json"]
    report = cli(*words, "--out", "s").json()
    assert (report["issues"], report["pull requests"], report["people"]) == (2, 1, 3)
    with worldreplay.replay(tmp_path / "s", at="2025-01-05") as world:
        read = {"method": "get", "owner": "acme", "repo": "shop", "pullNumber": 2}
        before = json.loads(world.call("github_pull_request_read", **read))
        world.advance("2025-01-06")
        after = json.loads(world.call("github_pull_request_read", **read))
    assert [(each["state"], "money" in str(each)) for each in (before, after)] == [("open", False), ("closed", True)]
    assert [event["args"]["verdict"] for event in events_of(tmp_path / "s", "review")] == ["approved", "commented"]
    assert [event["args"]["reason"] for event in events_of(tmp_path / "s", "close_issue")] == ["not_planned"]
    once = contents_of(tmp_path / "s")
    assert (cli(*words, "--into", "s").code, contents_of(tmp_path / "s"), KEY in str(once)) == (0, once, False)


@pytest.mark.slow
@pytest.mark.skipif(not (PROJECT / ".git").exists(), reason="this is not a git checkout")
def test_this_projects_own_history_agrees_with_git_at_three_instants(cli, tmp_path):
    clone = tmp_path / "own"
    git(tmp_path, "clone", "--single-branch", PROJECT.as_uri(), clone)
    git(clone, "switch", "-C", "main")
    assert cli("import", "git", clone, "--out", "s").code == 0
    dates = git(clone, "log", "--first-parent", "--format=%cI").split()
    for at in (dates[0], dates[len(dates) // 3], dates[2 * len(dates) // 3]):
        head = git(clone, "rev-list", "--first-parent", "-1", f"--until={at}", "main").strip()
        assert logged(tmp_path / "s", at, "own") == git(clone, "rev-list", "-10", head).split()
        shown = call(tmp_path / "s", at, "git_show", repo_path="/repos/own", revision="HEAD")
        assert shown.startswith(git(clone, "show", "-s", "--format=commit %H%nAuthor: %an <%ae>%nDate:   %ai", head))
        for path in git(clone, "diff-tree", "-r", "--name-only", "--diff-filter=AM", "--no-commit-id", head).split()[
            :5
        ]:
            served = call(tmp_path / "s", at, "git_show", repo_path="/repos/own", revision=f"HEAD:{path}")
            assert served[:5000] == git(clone, "show", f"{head}:{path}")[:5000]
