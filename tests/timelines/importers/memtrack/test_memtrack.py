import json
import re
import subprocess

import pytest

import worldreplay
from worldreplay.timelines.documents import to_yaml
from worldreplay.timelines.importers.memtrack import clones, import_memtrack
from worldreplay.timelines.loading import load_scenario

KILN = {"url": "https://git.example/pottery/kiln.git", "name": "kiln", "branch": "main"}
REPO = {"repo_path": "/repos/kiln"}


def event(day, platform, **fields):
    return {"timestamp": f"202503{day:02}T0900", "platform": platform, "generation_meta_data": fields}


def said(sender, message):
    return {"sender": sender, "message": message}


def ticket(day, **fields):
    return event(day, "linear", **{"title": "Glaze cracks", "team": "studio", **fields})


HISTORY = [
    ticket(1, description="On cooling.", priority="high", lead="ines", status="todo"),
    event(2, "slack", channel="#studio", **said("ines", "The glaze cracks again.")),
    event(3, "slack", thread_of="20250302T0900", replies=[said("kofi", "Cool it slower."), said("ines", "Will do.")]),
    event(4, "git", commit_id="ab12cd3", author="kofi", message="Slow the ramp", pr="#7", files_changed=["ramp.py"]),
    ticket(5, lead="kofi", status="closed"),
]


@pytest.fixture
def dataset(tmp_path):
    """Write one instance into the dataset's folder, and return its config file."""

    def write(history=HISTORY, id="1", ask=("Who fixed the glaze?",), answers=("kofi",), **sections):
        root, name = tmp_path / "data" / "Memtrak", f"test_event_histories/event_history_{id}.json"
        benchmark = {"event_history": name, "questions": list(ask), "expected_answers": list(answers)}
        files = {
            f"test_configs/config_{id}.yaml": to_yaml({"repository": KILN, "benchmark": benchmark, **sections}),
            name: json.dumps(history, indent=1),
        }
        for path, text in files.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text(text)
        return root / f"test_configs/config_{id}.yaml"

    return write


@pytest.fixture
def opened(dataset, tmp_path):
    def open_world(history=HISTORY, repos=(), **sections):
        imported = import_memtrack(dataset(history, **sections), tmp_path / "out", repos)
        world = worldreplay.replay(tmp_path / "out", at="questions")
        world.warnings = imported.warnings
        return world

    return open_world


@pytest.fixture
def clone(tmp_path):
    """Three commits, each of which sets ramp.py. Returns the folder and their hashes."""
    folder = tmp_path / "clones" / "kiln"
    folder.mkdir(parents=True)

    def git(*words, day=1):
        who = ["-c", "user.name=Kofi", "-c", "user.email=kofi@pottery.example", "-c", "commit.gpgsign=false"]
        date = ["env", f"GIT_COMMITTER_DATE=2026-01-0{day}T00:00:00Z"]
        return subprocess.run(
            [*date, "git", *who, *words], cwd=folder, check=True, capture_output=True, text=True
        ).stdout

    git("init", "-b", "main")
    for rate in (1, 2, 3):
        (folder / "ramp.py").write_text(f"RATE = {rate}\n")
        git("add", ".")
        git("commit", "-m", f"Rate {rate}", day=rate)
    return folder, git("rev-list", "--reverse", "HEAD").split()


def read_everything(call, repo):
    """What an agent reads that goes through the history once, and how many calls that takes."""
    texts = [call("slack_list_user_channels", types="public_channel,private_channel,im,mpim")]
    for channel in dict.fromkeys(re.findall(r"\b[CDG][0-9A-F]{8,}\b", texts[0])):
        texts.append(page := call("slack_read_channel", channel_id=channel))
        for message in re.split("Message TS: ", page)[1:]:
            if "Thread:" in message:
                texts.append(call("slack_read_thread", channel_id=channel, message_ts=re.match(r"[\d.]+", message)[0]))
    texts.append(call("linear_list_issues"))
    texts += [call("linear_get_issue", id=issue["id"]) for issue in json.loads(texts[-1])["issues"]]
    texts += [call("git_log", repo_path=f"/repos/{repo}")] if repo else []
    return "\n".join(texts), len(texts)


def test_a_ticket_whose_title_recurs_is_updated_and_shows_its_history(opened):
    world = opened()
    (listed,) = json.loads(world.call("linear_list_issues"))["issues"]
    assert (listed["status"], listed["assignee"], listed["description"]) == ("Closed", "kofi", "On cooling.")
    assert "ines" in world.call("linear_get_issue", id=listed["id"])


def test_one_title_in_two_teams_is_two_tickets(opened):
    world = opened([ticket(1, status="todo"), ticket(2, team="shop", status="done")])
    assert sorted(issue["status"] for issue in json.loads(world.call("linear_list_issues"))["issues"]) == [
        "Done",
        "Todo",
    ]


@pytest.mark.parametrize(("fields", "shown"), [
    ({"status": "blocked"}, "Blocked"), ({"status": "cancelled"}, "Cancelled"), ({"status": "completed"}, "Completed"),
    ({"status": "in_progress"}, "In Progress"), ({"status": "on ice"}, "On Ice"), ({}, "No Status"),
    ({"priority": "critical"}, "priority: critical"), ({"priority": "completed"}, "priority: completed"),
    ({"labels": ["kiln", "bug"]}, "kiln"), ({"milestone": "Spring fair"}, "Spring fair"), ({"lead": None}, "Glaze"),
    ({"attached_resources": [{"url": "https://x.example/log"}]}, "x.example/log"),
    ({"linked_pr": "#7"}, "linked_pr: #7"),
    ({"closed_date": "2025-03-09", "resolution": "Refired"}, "resolution: Refired"), ({"team": None}, "Glaze"),
    ({"expected_finish_date": "soon"}, "soon"), ({"expected_finish_date": "2025-04-01"}, "2025-04-01"),
])  # fmt: skip
def test_every_field_of_a_ticket_can_be_read(opened, fields, shown):
    world = opened([ticket(1, **fields)])
    (listed,) = json.loads(world.call("linear_list_issues"))["issues"]
    assert shown in world.call("linear_get_issue", id=listed["id"])


TALK = [said("kofi", "First words"), said("ines", "Last words")]


@pytest.mark.parametrize("fields", [
    {"channel": "studio", "thread": TALK}, {"channel": "#Studio", "conversation": TALK}, {"conversation": TALK},
    {"channel": "studio", **TALK[0], "replies": TALK[1:]}, {"channel": "Kiln Room!", "conversation": TALK},
    {"thread_of": "20250301T0900", "conversation": TALK}, {"thread_of": "20250302T0900", "replies": TALK},
    {"thread_of": "20250303T0900", "channel": "shop", "conversation": TALK},
    {"thread_of": "20250304T0900", "replies": TALK}, {"thread_of": "19990101T0000", "replies": TALK},
    {"recipients": ["ines"], "conversation": TALK}, {"recipients": ["agent"], "conversation": TALK},
    {"channel": "studio", "recipients": ["ines"], "thread": TALK}, {"channel": "@agent", "thread": TALK},
])  # fmt: skip
def test_every_shape_of_message_can_be_found_and_read(opened, fields):
    world = opened([*HISTORY, event(6, "slack", **fields)])
    found = world.call("slack_search_public_and_private", query="words from:ines", include_context=False)
    assert "Last words" in found
    assert "First words" not in found
    text, _ = read_everything(world.call, "kiln")
    assert "First words" in text
    assert "Last words" in text


def test_a_commit_is_found_by_the_id_that_people_quote(opened):
    shown = opened().call("git_show", **REPO, revision="ab12cd3")
    assert all(part in shown for part in ("kofi", "Slow the ramp", "pr: #7", "ramp.py"))


def test_the_reference_calls_are_those_of_one_reading(opened, tmp_path):
    _, calls = read_everything(opened(ask=["Who?", "When?"], answers=["kofi", "March"]).call, "kiln")
    tasks = [task for _, task in load_scenario(tmp_path / "out").scenario.tasks()]
    assert [(task.reference_calls, task.follows) for task in tasks] == [(calls, None), (calls, "q1")]


def test_the_root_gives_a_suite_that_passes_its_check(dataset, cli, tmp_path):
    dataset()
    single = dataset(HISTORY[:2], id="vg_2")
    single.write_text(
        "benchmark:\n  event_history: event_history_vg_2.json\n  question: Which?\n  expected_answer: 3.10"
    )
    printed = cli("import", "memtrack", tmp_path / "data", "--out", "suite", "--json").json()
    assert printed["counts"] == {"tickets": 2, "messages": 4, "commits": 1, "questions": 2}
    assert next(load_scenario(tmp_path / "suite/vg_2").scenario.tasks())[1].answer.value == "3.10"
    assert cli("check", "suite").code == 0


def test_without_a_clone_it_says_which_questions_may_need_one(opened):
    ask = ["Who fixed the glaze?", "Which file holds the ramp?", "What sets the heat?"]
    (warning,) = opened(ask=ask, answers=["kofi", "ramp.py", "set_heat()"]).warnings
    assert "kiln.git was not imported, and q2, q3 may need it" in warning


def test_a_clone_stands_under_the_historys_commits_whatever_its_dates(opened, clone):
    world = opened(repos=[clone[0].parent])
    assert world.warnings == []
    assert "RATE = 3" in world.call("git_show", **REPO, revision="HEAD:ramp.py")
    assert "Slow the ramp" in (log := world.call("git_log", **REPO))
    assert all(sha in log for sha in clone[1])


def test_nothing_after_a_pinned_commit_is_imported(opened, clone):
    folder, (_, pinned, later) = clone
    world = opened(repos=[folder], repository={**KILN, "commit": pinned[:9]})
    assert "RATE = 2" in world.call("git_show", **REPO, revision="HEAD:ramp.py")
    with pytest.raises(worldreplay.ToolError):
        world.call("git_show", **REPO, revision=later)


def test_a_long_history_is_cut_and_says_so(opened, clone, monkeypatch):
    monkeypatch.setattr(clones, "_MOST_COMMITS", 1)
    world = opened(repos=[clone[0]])
    assert clone[1][0] not in world.call("git_log", **REPO)
    assert "RATE = 3" in world.call("git_show", **REPO, revision="HEAD:ramp.py")
    assert any("left out" in warning for warning in world.warnings)


def test_in_a_suite_a_clone_goes_only_to_the_instances_that_name_it(dataset, clone, tmp_path):
    dataset(id="1")
    dataset(id="2", repository={"name": "wheel"})
    (warning,) = import_memtrack(tmp_path / "data", tmp_path / "out", [clone[0]]).warnings
    assert warning.startswith("2: The repository wheel was not imported")


@pytest.mark.parametrize(("keys", "cause"), [
    ({"answers": []}, r"config_1.yaml:\d+: .*`questions` has 1 and `expected_answers` has 0"),
    ({"history": [{**HISTORY[0], "timestamp": "March"}]}, r"event_history_1.json:2: timestamp: 'March'"),
    ({"history": [event(1, "slak")]}, "Did you mean 'slack'"),
    ({"history": [event(1, "linear", team="studio")]}, "needs a `title`"),
    ({"history": {}}, "a JSON list"),
    ({"repository": {**KILN, "commit": "0123abc"}}, "pins the commit 0123abc"),
    ({"repository": {**KILN, "branch": "mian"}}, "Did you mean 'main'"),
])  # fmt: skip
def test_bad_input_gets_exit_2_and_leaves_nothing(dataset, clone, cli, tmp_path, keys, cause):
    code, _, error = cli("import", "memtrack", dataset(**keys), "--out", "out", "--repo", clone[0])
    assert code == 2
    assert re.search(cause, error)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["clones", "data"]


def test_the_published_instance_can_be_read_whole_through_the_tools(test_data, tmp_path):
    (folder,) = import_memtrack(test_data / "memtrack", tmp_path / "out").scenarios
    text, calls = read_everything(worldreplay.replay(folder, at="questions").call, "auth_system_demo")
    history = (test_data / "memtrack/test_event_histories/event_history_pw_1.json").read_text(encoding="utf-8")
    parts = re.findall(r'"(?:title|description|message|resolution|commit_id|pr)": "(.*)",?\n', history)
    assert len(parts) == 27
    assert [part for part in parts if part not in text.replace("\\'", "'")] == []
    assert next(load_scenario(folder).scenario.tasks())[1].reference_calls == calls
