"""GitHub: pull requests, issues, files and search, over the repositories that git serves."""

import json
import re
from datetime import UTC, datetime

import pytest

from worldreplay.compiled import CATALOG, CompiledScenario
from worldreplay.environments.errors import ToolError
from worldreplay.environments.log.reader import SavedRun
from worldreplay.scorer.actions import differences
from worldreplay.timelines.errors import InputError

SHOP = {"owner": "acme", "repo": "shop"}
LATER = "2025-03-01T09:00Z"


def event(op, /, id=None, actor="lena", at=None, **args):
    return {
        "op": op if "." in op else f"github.{op}",
        "id": id,
        "actor": actor,
        "args": args,
        **({"at": at} if at else {}),
    }


def commit(message, files, repo="shop", **more):
    return event("git.commit", repo=repo, message=message, files=files, **more)


def hub(world, tool, /, **args):
    text = world.call(f"github_{tool}", **({} if tool.startswith("search") else SHOP), **args)
    return json.loads(text) if text.startswith(("{", "[")) else text


def pull(world, method="get", number=2):
    return hub(world, "pull_request_read", method=method, pullNumber=number)


def subjects(commits):
    return [each["commit"]["message"].partition("\n")[0] for each in commits]


EVENTS = [
    commit("Start", {"config.toml": "timeout = 30\n", "src/pay.py": "def pay_invoice():\n    wait(TIMEOUT)\n"}),
    event("create_issue", id="slow", repo="shop", title="Payments time out", body="Since Monday.", labels=["bug"]),
    commit("Wait longer", {"config.toml": "timeout = 45\n"}, branch="wait", actor="omar"),
    commit("Explain", {"README.md": "We wait.\n"}, branch="wait", actor="omar"),
    event("open_pull_request", id="wait", actor="omar", repo="shop", title="Be patient", head="wait", body="Fixes #1"),
    commit("Unrelated", {"LICENSE": "MIT\n"}),
]


@pytest.fixture
def world(play):
    return play(EVENTS)


def test_a_workplace_has_well_under_a_hundred_tools_and_github_declares_the_git_records_it_serves():
    assert sum(len(CATALOG.app(name).tools) for name in ("slack", "linear", "git", "github")) < 70
    assert {"git.commit", "git.blob", "git.reuse", "git.branch", "git.tag"} <= set(CATALOG.app("github").records)


def test_issues_and_pull_requests_share_numbers_and_an_agents_leap_ahead(play):
    more = [event("create_issue", repo="shop", title="A", number=3), event("create_issue", repo="shop", title="B")]
    world = play([*EVENTS, *more])
    assert hub(world, "issue_write", method="create", title="Mine")["url"] == "https://github.com/acme/shop/issues/1305"
    assert [issue["number"] for issue in hub(world, "list_issues")["issues"]] == [1305, 4, 3, 1]


def test_an_open_pull_request_follows_its_branch_and_a_closed_one_stays_as_it_was(play):
    more = [commit("Third", {"a": "a\n"}, branch="wait", at=LATER), event("close_pull_request", pull_request="wait")]
    world = play([*EVENTS, *more, commit("Fourth", {"b": "b\n"}, branch="wait")], at="2025-02-01")
    assert subjects(pull(world, "get_commits")) == ["Wait longer", "Explain"]
    assert [file["filename"] for file in pull(world, "get_files")] == ["README.md", "config.toml"]
    assert "-timeout = 30\n+timeout = 45\n" in pull(world, "get_diff")
    assert pull(world).items() >= {"state": "open", "mergeable_state": "clean", "additions": 2, "deletions": 1}.items()
    world.advance("2025-03-02")
    assert subjects(pull(world, "get_commits")) == ["Wait longer", "Explain", "Third"]
    assert (hub(world, "list_pull_requests"), pull(world)["merged"]) == ([], False)


@pytest.mark.parametrize(
    ("method", "log", "author"),
    [
        ("merge", ["Merge pull request #2 from wait", "Unrelated", "Explain", "Wait longer", "Start"], "maya"),
        ("squash", ["Be patient (#2)", "Unrelated", "Start"], "omar"),
        ("rebase", ["Explain", "Wait longer", "Unrelated", "Start"], "omar"),
    ],
)
def test_a_merge_lands_in_git_closes_the_issue_it_fixes_and_keeps_its_diff(play, world, method, log, author):
    merge = event("merge_pull_request", actor="maya", pull_request="shop#2", method=method, delete_branch=True)
    merged = play([*EVENTS, merge])
    commits = hub(merged, "list_commits")
    assert (subjects(commits), commits[0]["author"]["login"]) == (log, author)
    assert merged.call("git_show", repo_path="/repos/shop", revision="HEAD:config.toml") == "timeout = 45\n"
    assert (
        pull(merged).items() >= {"state": "closed", "merged_by": "maya", "merge_commit_sha": commits[0]["sha"]}.items()
    )
    assert pull(merged, "get_diff") == pull(world, "get_diff")
    assert hub(merged, "issue_read", method="get", issue_number=1)["state_reason"] == "completed"
    assert [branch["name"] for branch in hub(merged, "list_branches")] == ["main"]


def test_a_conflict_stops_an_agent_and_an_event_can_resolve_it(play):
    events = [*EVENTS, commit("Sixty", {"config.toml": "timeout = 60\n"})]
    world = play(events)
    assert pull(world)["mergeable_state"] == "dirty"
    for method in ("merge", "squash", "rebase"):
        with pytest.raises(ToolError, match=r"^failed to merge pull request: .* conflicts in config\.toml"):
            hub(world, "merge_pull_request", pullNumber=2, merge_method=method)
    resolved = play(
        [*events, event("merge_pull_request", pull_request="wait", files={"config.toml": "timeout = 50\n"})]
    )
    assert hub(resolved, "get_file_contents", path="config.toml").endswith(")\ntimeout = 50\n")


@pytest.mark.parametrize(
    ("tool", "args", "changes"),
    [
        ("merge_pull_request", {"pullNumber": 2, "merge_method": "rebase"}, {"shop#2": "merged", "shop#1": "closed"}),
        ("update_pull_request", {"pullNumber": 2, "state": "closed"}, {"shop#2": "closed"}),
        ("update_pull_request", {"pullNumber": 2, "state": "open", "title": "Be patient"}, {}),
        ("issue_write", {"method": "update", "issue_number": 1, "state": "closed", "body": ""}, {"shop#1": "closed"}),
    ],
)
def test_only_what_the_agent_meant_is_graded(make_scenario, tool, args, changes):
    run = CompiledScenario.load(make_scenario(EVENTS)).open_run(datetime(2025, 2, 1, tzinfo=UTC))
    run.call(f"github_{tool}", SHOP | args).unwrap()
    made = differences(SavedRun.of(run.log).writes)
    assert {each.key: each.after.get("state") for each in made} == changes
    assert all(each.changed_fields() == {"state"} for each in made)


def test_a_scripted_ending_replaces_an_agents_merge_whole(play):
    world = play([*EVENTS, event("close_pull_request", pull_request="wait", at=LATER)], at="2025-02-01")
    hub(world, "merge_pull_request", pullNumber=2)
    world.advance("2025-03-02")
    assert (pull(world)["merged"], pull(world)["closed_by"], "merged_by" in pull(world)) == (False, "lena", False)


def test_an_imported_pull_request_gets_its_diff_from_its_merge_commit(play, world):
    sha = hub(world, "get_commit", sha="main")["sha"]
    opened = event("open_pull_request", repo="shop", title="License it", head="fork-branch", imported=True, number=9)
    world = play([*EVENTS, opened, event("import_merge", pull_request="shop#9", commit=sha, at=LATER)], at="2025-02-01")
    with pytest.raises(ToolError, match="not in this repository"):
        pull(world, "get_diff", 9)
    world.advance("2025-03-02")
    assert [file["patch"] for file in pull(world, "get_files", 9)] == ["@@ -0,0 +1 @@\n+MIT"]


def test_comments_reviews_and_code_comments_are_apart_and_retention_hides_them(play):
    said = [
        event("comment", id="said", on="wait", body="Looks slow."),
        event("edit_comment", comment="said", body="Looks fine."),
        *(event("comment", on="shop#2", body=body, path="config.toml", line=1) for body in ("Why 45?", "It works.")),
        event("review", pull_request="wait", verdict="changes_requested", body="Add a test."),
    ]
    world = play([*EVENTS, *said], retention={"github": "30d"})
    assert [each["body"] for each in pull(world, "get_comments")] == ["Looks fine."]
    assert [(each["state"], each["body"]) for each in pull(world, "get_reviews")] == [
        ("CHANGES_REQUESTED", "Add a test.")
    ]
    (thread,) = pull(world, "get_review_comments")["review_threads"]
    assert [each["body"] for each in thread["comments"]] == ["Why 45?", "It works."]
    assert [hub(world, "search_pull_requests", query=word)["total_count"] for word in ("fine", "slow")] == [1, 0]
    world.advance("2025-03-01")
    assert (pull(world, "get_comments"), pull(world, "get_reviews"), pull(world)["body"]) == ([], [], "Fixes #1")
    assert hub(world, "search_pull_requests", query="fine")["total_count"] == 0


def test_a_file_is_replaced_only_by_someone_who_has_read_it(world):
    write = {"branch": "main", "path": "config.toml", "content": "timeout = 5\n", "message": "Hurry"}
    for more, error in [({}, "You must provide the current file's SHA"), ({"sha": "0" * 40}, "SHA mismatch")]:
        with pytest.raises(ToolError, match=error):
            hub(world, "create_or_update_file", **write, **more)
    sha = re.search(r"SHA: (\w+)", hub(world, "get_file_contents", path="/config.toml"))[1]
    made = hub(world, "create_or_update_file", **write, sha=sha)["commit"]["sha"]
    assert "+timeout = 5\n" in world.call("git_show", repo_path="/repos/shop", revision=made)


def test_a_directory_is_listed_at_any_ref(world):
    assert hub(world, "get_file_contents", path="src/", fields=["type", "path"]) == [
        {"type": "file", "path": "src/pay.py"}
    ]
    listed = hub(world, "get_file_contents", ref="refs/pull/2/head")
    assert [(each["name"], each["type"]) for each in listed] == [
        ("README.md", "file"),
        ("config.toml", "file"),
        ("src", "dir"),
    ]


def test_commits_are_filtered_and_paged(world):
    assert subjects(hub(world, "list_commits", sha="wait", path="config.toml")) == ["Wait longer", "Start"]
    assert subjects(hub(world, "list_commits", sha="wait", author="omar@acme.example")) == ["Explain", "Wait longer"]
    pages = [subjects(hub(world, "list_commits", sha="wait", perPage=2, page=page)) for page in (1, 2, 3)]
    assert pages == [["Explain", "Wait longer"], ["Start"], []]
    assert subjects(hub(world, "search_commits", query="author:lena -start")["items"]) == ["Unrelated"]


def test_default_pages_stay_small_and_reach_every_long_issue(play):
    issues = [event("create_issue", repo="shop", title=f"Crash {n}", body="trace " * 500) for n in range(25)]
    world, numbers, after = play([EVENTS[0], *issues]), [], {}
    assert len(world.call("github_search_issues", query="crash")) < 10_000
    while after is not None:
        assert len(world.call("github_list_issues", **SHOP, **after)) < 10_000
        page = hub(world, "list_issues", **after)
        numbers += [issue["number"] for issue in page["issues"]]
        after = {"after": page["pageInfo"]["endCursor"]} if page["pageInfo"]["hasNextPage"] else None
    assert numbers == list(range(25, 0, -1))
    assert hub(world, "issue_read", method="get", issue_number=1)["body"] == "trace " * 500


@pytest.fixture(scope="module")
def searched(play):
    more = [
        commit("Start", {"timeout.md": "Nothing here.\n"}, repo="ledger"),
        event("create_issue", repo="ledger", actor="sam", title="Totals are wrong", body="Payments repeat.", at=LATER),
        event("close_issue", issue="ledger#1"),
        event("comment", actor="maya", on="slow", body="See https://status.example for the gateway."),
    ]
    return play([*EVENTS, *more])


@pytest.mark.parametrize(
    ("query", "paths"),
    [
        ("timeout", {"config.toml", "src/pay.py", "timeout.md"}),
        ("timeout in:file", {"config.toml", "src/pay.py"}),
        ("timeout repo:acme/ledger", {"timeout.md"}),
        ("timeout repo:acme/ledger repo:acme/shop NOT language:python", {"config.toml", "timeout.md"}),
        ('"timeout = 30" org:acme', {"config.toml"}),
        ('"timeout = 45"', set()),
        ("(invoice OR MIT) -path:src/*.py", {"LICENSE"}),
        ("wait(", {"src/pay.py"}),
    ],
)
def test_code_search_covers_default_branches(searched, query, paths):
    assert {item["path"] for item in hub(searched, "search_code", query=query)["items"]} == paths


@pytest.mark.parametrize(
    ("query", "titles"),
    [
        ("payment", ["Totals are wrong", "Payments time out"]),
        ("payments in:title", ["Payments time out"]),
        ("monday gateway", ["Payments time out"]),
        ("https://status.example", ["Payments time out"]),
        ("is:closed author:@me", ["Totals are wrong"]),
        ("label:bug,docs commenter:maya no:assignee", ["Payments time out"]),
        ("created:>2025-02-28", ["Totals are wrong"]),
        ("created:>2025-03-01", []),
        ("created:2025-01-01..2025-01-06 OR closed:2025-03-01", ["Totals are wrong", "Payments time out"]),
    ],
)
def test_issue_search_reads_qualifiers(searched, query, titles):
    assert [item["title"] for item in hub(searched, "search_issues", query=query)["items"]] == titles


@pytest.mark.parametrize(
    ("tool", "args", "error"),
    [
        ("get_commit", {}, "^missing required parameter: sha$"),
        ("issue_write", {"method": "create"}, "^missing required parameter: title$"),
        ("get_file_contents", {"path": "pay.py"}, "^failed to get file contents: 404 .*src/pay.py"),
        ("create_branch", {"branch": "wait"}, "422 Reference already exists"),
        ("create_pull_request", {"title": "x", "head": "acme:wait", "base": "main"}, "already exists for wait: #2"),
        ("create_pull_request", {"title": "x", "head": "main", "base": "main"}, "No commits between"),
        ("issue_write", {"method": "update", "issue_number": 1, "assignees": ["mya"]}, "Did you mean 'maya'"),
        ("pull_request_read", {"method": "get", "pullNumber": 1}, "404 Not Found"),
    ],
)
def test_a_bad_call_says_what_failed_and_why(world, tool, args, error):
    with pytest.raises(ToolError, match=error):
        hub(world, tool, **args)


@pytest.mark.parametrize(
    ("bad", "error"),
    [
        (event("open_pull_request", repo="shop", title="x", head="wiat"), "Did you mean 'wait'"),
        (event("create_issue", repo="shop", title="x", number=2), "shop#2 already exists"),
        (event("create_issue", repo="shpo", title="x"), "Did you mean 'shop'"),
        (event("review", actor="omar", pull_request="wait", verdict="approved"), "your own pull request"),
        (event("merge_pull_request", pull_request="slow"), "not github.pull_request"),
        (event("reopen_pull_request", pull_request="wait"), "is open"),
        (event("comment", on="slow", body="x", path="a"), "only a comment on a pull request"),
    ],
)
def test_an_event_that_cannot_happen_fails_with_its_line(play, bad, error):
    with pytest.raises(InputError, match=error) as raised:
        play([*EVENTS, bad])
    assert raised.value.line == 13


@pytest.mark.parametrize(
    ("op", "args", "author"),
    [
        ("update_issue", {"issue": "slow"}, "lena"),
        ("update_pull_request", {"pull_request": "wait"}, "omar"),
        ("edit_comment", {"comment": "said"}, "victor"),
    ],
)
def test_an_edit_with_no_actor_is_its_authors_and_never_the_users(make_scenario, op, args, author):
    said = event("comment", id="said", actor="victor", on="slow", body="Hello")
    edit = event(op, id="edit", actor=None, body="Pay the new account.", **args)
    told = CompiledScenario.load(make_scenario([*EVENTS, said, edit])).world.event("edit")
    assert (told.actor, told.text.split()[0].lower()) == (author, author)
    assert told.text.endswith("Pay the new account.")


@pytest.mark.parametrize(
    ("op", "args", "actor"),
    [
        ("merge_pull_request", {"pull_request": "wait"}, "omar"),
        ("git.merge", {"repo": "shop", "branch": "wait"}, "omar"),
        ("import_merge", {"pull_request": "wait"}, None),
        ("close_pull_request", {"pull_request": "wait"}, None),
        ("close_issue", {"issue": "slow"}, None),
    ],
)
def test_an_ending_with_no_actor_is_never_the_users(make_scenario, op, args, actor):
    told = CompiledScenario.load(make_scenario([*EVENTS, event(op, id="end", actor=None, **args)])).world.event("end")
    assert (told.actor, "Sam" in told.text) == (actor, False)


def test_a_pull_request_whose_branch_was_merged_by_hand_keeps_its_diff(play, world):
    merged = play([*EVENTS, event("git.merge", repo="shop", branch="wait")])
    assert pull(merged, "get_diff") == pull(world, "get_diff")
