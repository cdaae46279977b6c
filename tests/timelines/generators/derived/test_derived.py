import json
import os
import subprocess
from datetime import UTC, datetime

import pytest

from tests.exports import ISSUE, said, slack_files, ts, write_csv, write_zip
from worldreplay.compiled import CompiledScenario
from worldreplay.studies.certificate import certify
from worldreplay.timelines.generators.backdrop.survey import Survey
from worldreplay.timelines.generators.derived import Records
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.loading import load_scenario

MAYA, OMAR, BOT = "Maya Rao <maya@acme.example>", "Omar Haddad <omar@acme.example>", "renovate[bot] <b@bots.example>"


@pytest.fixture
def derive(tmp_path):
    """The certified tasks of the import in `s`, over several seeds, as (kind, question, answer)."""

    def tasks(seeds=(1, 2, 3)):
        file, found = load_scenario(tmp_path / "s"), set()
        survey = Survey()
        records = Records(file.scenario, survey.people)
        for placed in file.source.events(file.scenario.zone):
            survey.note(placed)
            records.note(placed)
        for seed in seeds:
            script = Script.of(file)
            script.session("before", datetime(2024, 1, 1, tzinfo=UTC), feed=True)
            records.ask(script, Request("work", seed, "full"))
            for turn in (turn for _, session in script.sessions for turn in session["turns"]):
                found.add(
                    (turn["tags"]["kind"], turn["ask"], script.facts[turn["answer"]["fact"]]["history"][0]["value"])
                )
        script.write(tmp_path / "asked")
        assert [
            task for task in certify(CompiledScenario.load(tmp_path / "asked")).tasks if task.status != "certified"
        ] == []
        return found

    return tasks


def answers(tasks, kind, *words):
    return {value for of, ask, value in tasks if of == kind and all(word in ask for word in words)}


def issues(cli, tmp_path, rows, *options):
    numbered = [ISSUE | {"ID": f"PAY-{number}"} | row for number, row in enumerate(rows, start=1)]
    assert cli("import", "linear", write_csv(tmp_path / "issues.csv", numbered), "--out", "s", *options).code == 0


def git(folder, *words, day=1, hour=12):
    at = f"2025-01-{day:02}T{hour}:00:00Z"
    env = os.environ | {"GIT_AUTHOR_DATE": at, "GIT_COMMITTER_DATE": at, "GIT_CONFIG_GLOBAL": os.devnull}
    settings = ["-c", "user.name=Lena Fischer", "-c", "user.email=lena@acme.example", "-c", "safe.directory=*"]
    done = subprocess.run(["git", *settings, *words], cwd=folder, env=env, check=True, capture_output=True)
    return done.stdout.decode().strip()


def commit(folder, day, author, *paths, hour=12, message="Change"):
    for path in paths:
        (folder / path).write_text(f"{path} {day} {hour}")
    git(folder, "add", ".")
    git(folder, "commit", "--author", author, "-m", message, day=day, hour=hour)
    return git(folder, "rev-parse", "--short=7", "HEAD")


@pytest.fixture
def shop(tmp_path):
    (folder := tmp_path / "shop").mkdir()
    git(folder, "init", "-b", "main")
    return folder


def test_an_issue_is_asked_about_only_on_the_days_that_the_export_dates(cli, derive, tmp_path):
    issues(cli, tmp_path, [{}] * 12)
    tasks = derive()
    assert answers(tasks, "issue-state", "the end of 8 January 2025 (UTC)") == {"In Progress"}
    assert answers(tasks, "issue-state", "the end of 14 January 2025 (UTC)") == {"Done"}
    assert all(" 8 January" in ask or " 14 January" in ask for kind, ask, _ in tasks if kind == "issue-state")
    assert answers(tasks, "issue-completed") == {"2025-01-14"}
    assert answers(tasks, "issue-author") == {"maya"}


def test_a_state_or_a_date_that_the_importer_guessed_is_never_asked(cli, derive, tmp_path):
    undated = {"Started": "", "Completed": "", "Creator": ""}
    triaged = undated | {"Status": "Backlog", "Triaged": "2025-01-09T10:00:00Z"}
    issues(cli, tmp_path, [undated, triaged, undated | {"Status": ""}])
    tasks = derive()
    assert {(kind, value) for kind, _, value in tasks} == {("issue-state", "Done")}
    assert all("PAY-1" in ask and "12:01 on 15 January 2025" in ask for _, ask, _ in tasks)


def test_a_day_is_the_scenarios_own_and_one_that_utc_would_dispute_is_not_asked_for(cli, derive, tmp_path):
    issues(cli, tmp_path, [{"Started": "", "Creator": "", "Updated": "2025-02-01T00:00Z"}], "--timezone", "Asia/Tokyo")
    tasks = derive()
    assert {(kind, value) for kind, _, value in tasks} == {("issue-state", "Done")}
    assert all("15 January 2025 (Asia/Tokyo)" in ask for _, ask, _ in tasks)


def test_who_last_changed_a_file_is_asked_only_where_git_has_one_answer(cli, derive, shop):
    for day in range(1, 6):
        commit(shop, day, BOT, "lock")
    plain = commit(shop, 6, MAYA, "plain")
    commit(shop, 7, OMAR, "twice")
    later = commit(shop, 7, MAYA, "twice", hour=15)
    commit(shop, 8, OMAR, "paired", message=f"Pair\n\nCo-authored-by: {MAYA}")
    git(shop, "switch", "-c", "side")
    commit(shop, 9, OMAR, "merged")
    git(shop, "switch", "main")
    git(shop, "merge", "--no-ff", "side", day=10)
    git(shop, "switch", "-c", "open")
    commit(shop, 12, OMAR, "plain")
    git(shop, "switch", "main")
    cli("import", "git", shop, "--out", "s")
    tasks = derive(range(8))
    assert answers(tasks, "file-author") == {"maya"}
    assert answers(tasks, "file-commit") == {plain, later}
    assert not any(name in ask for _, ask, _ in tasks for name in ("lock", "paired", "merged", "12 January"))


def test_a_fix_is_asked_for_where_one_merged_pull_request_claims_it_and_the_issue_closed_then(
    cli, derive, shop, tmp_path
):
    commit(shop, 1, MAYA, "start")
    made, ended = {"createdAt": "2025-01-10T09:00:00Z", "title": "Work"}, "2025-01-14T16:00:00Z"
    closed = made | {"state": "CLOSED", "closedAt": ended, "stateReason": "COMPLETED"}
    merged = made | {"state": "MERGED", "mergedAt": ended, "headRefName": "fix"}
    topics = [closed | {"number": number} for number in (1, 2, 3, 4)]
    topics += [
        closed | {"number": 5, "stateReason": "NOT_PLANNED"},
        closed | {"number": 6, "closedAt": "2025-03-01T00:00Z"},
    ]
    bodies = [
        "Fixes #1",
        "Fixes #2",
        "More on #2",
        "See #3",
        "Does not fix #4",
        "Closes #5",
        "Fixes #6",
        "Resolves PAY-1",
    ]
    topics += [merged | {"number": number, "body": body} for number, body in enumerate(bodies, start=21)]
    (tmp_path / "gh.json").write_text(json.dumps(topics))
    issues(cli, tmp_path, [{"Started": "", "Creator": ""}])
    assert cli("import", "git", shop, "--github", "gh.json", "--into", "s").code == 0
    tasks = derive(range(8))
    assert (answers(tasks, "fixed-by", "#1"), answers(tasks, "fixed-by", "PAY-1")) == ({21}, {28})
    assert answers(tasks, "fixed-by") == {21, 28}


def test_a_first_reply_is_asked_for_where_it_is_another_persons(cli, derive, tmp_path):
    messages = [said(0), said(1, user="U2", thread_ts=ts(0)), said(2, user="U3", thread_ts=ts(0))]
    messages += [said(10), said(11, thread_ts=ts(10)), said(12, user="U3", thread_ts=ts(10))]
    messages += [said(20), said(21, user="", bot_id="B1", thread_ts=ts(20)), said(30, user="U3")]
    cli("import", "slack", write_zip(tmp_path / "slack.zip", slack_files(messages)), "--out", "s")
    tasks = derive()
    assert answers(tasks, "first-reply", "Maya Rao", "#general at 12:00 on 6 January 2025") == {"omar"}
    assert {value for _, _, value in tasks} == {"omar"}
