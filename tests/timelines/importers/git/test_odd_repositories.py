import json
import subprocess

import pytest

from tests.exports import call, events_of

SECOND = 1_741_000_000


def git(folder, *words, given=None):
    return subprocess.run(["git", "-C", folder, *words], input=given, capture_output=True, check=True).stdout.strip()


def stored(folder, kind, text):
    return git(folder, "hash-object", "-t", kind, "-w", "--stdin", "--literally", given=text.encode()).decode()


def repository(folder, zone="+0000"):
    """One commit, with a tag and an image."""
    git(folder.parent, "init", "-b", "main", folder)
    (folder / "icon.gif").write_bytes(b"GIF89a\x01\0\xff")
    git(folder, "add", ".")
    who, tree = f"Noor Aziz <noor@example.com> {SECOND} {zone}".strip(), git(folder, "write-tree").decode()
    commit = stored(folder, "commit", f"tree {tree}\nauthor {who}\ncommitter {who}\n\nBegin\n")
    tag = stored(folder, "tag", f"object {commit}\ntype commit\ntag v1\ntagger {who}\n\nFirst\n")
    (folder / ".git/refs/heads/main").write_text(commit)
    (folder / ".git/refs/tags/v1").write_text(tag)
    return commit


@pytest.mark.parametrize(
    ("zone", "shown"),
    [
        *((zone, "11:06:40+00:00") for zone in ("+073000", "--300", "0100", "", "UTC", "-0000", "+9999")),
        ("+530", "16:36:40+05:30"),
        ("-0700 (PDT)", "04:06:40-07:00"),
    ],
)
@pytest.mark.parametrize("packed", [False, True])
def test_an_odd_time_zone_leaves_the_instant_and_the_hash_as_they_are(cli, tmp_path, zone, shown, packed):
    commit = repository(tmp_path / "site", zone)
    if packed:
        git(tmp_path / "site", "repack", "-ad")
    assert cli("import", "git", "site", "--out", "s").code == 0
    log = call(tmp_path / "s", None, "git_log", repo_path="/repos/site")
    assert f"Commit: {commit}\nAuthor: Noor Aziz\nDate: 2025-03-03 {shown}" in log
    assert {event["at"] for event in events_of(tmp_path / "s")} == {"2025-03-03T11:06:40Z"}
    assert [event["args"]["name"] for event in events_of(tmp_path / "s", "import_ref")] == ["v1"]


def test_the_empty_file_that_a_failed_gh_leaves_is_refused(cli, tmp_path):
    repository(tmp_path / "site")
    (tmp_path / "pulls.json").write_bytes("\r\n".encode("utf-16"))
    assert "the file is empty" in cli("import", "git", "site", "--github", "pulls.json", "--out", "s").err


def test_a_binary_file_is_said_to_be_one(cli, tmp_path):
    repository(tmp_path / "site")
    cli("import", "git", "site", "--out", "s")
    shown = call(tmp_path / "s", None, "git_show", repo_path="/repos/site", revision="v1:icon.gif")
    assert shown == "Binary file icon.gif (9 bytes)"


@pytest.mark.parametrize(
    ("sides", "head"),
    [
        ({"headRefName": "main", "baseRefName": "main"}, "fork:main"),
        ({"headRefName": "main", "isCrossRepository": True, "headRepositoryOwner": {"login": "kim"}}, "kim:main"),
        ({"head": {"ref": "main", "user": {"login": "kim"}, "repo": None}, "base": {"ref": "main"}}, "kim:main"),
        (
            {"head": {"ref": "dev", "repo": {"full_name": "kim/site"}}, "base": {"repo": {"full_name": "acme/site"}}},
            "fork:dev",
        ),
    ],
)
def test_a_pull_request_from_a_fork_is_not_from_our_branch_of_that_name(cli, tmp_path, sides, head):
    repository(tmp_path / "site")
    pull = {"number": 7, "title": "Typo", "createdAt": "2025-03-04T09:00:00Z", "mergedAt": "2025-03-05T09:00:00Z"}
    (tmp_path / "pulls.json").write_text(json.dumps([pull | sides]))
    assert cli("import", "git", "site", "--github", "pulls.json", "--out", "s").code == 0
    asked = {"method": "get", "owner": "acme", "repo": "site", "pullNumber": 7}
    read = json.loads(call(tmp_path / "s", None, "github_pull_request_read", **asked))
    assert (read["head"]["ref"], read["base"]["ref"], read["merged"]) == (head, "main", True)
