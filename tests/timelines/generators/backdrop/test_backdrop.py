import json
import os
import re
import shutil
import subprocess
import sys
from datetime import datetime, timedelta

import pytest

import worldreplay
from tests.exports import NOON, call, contents_of, events_of, said, slack_files, write_zip
from tests.timelines.generators.backdrop.company import DAY, STAYERS, imported, linear_export, slack_export
from worldreplay.agents.scripted.turns import feed, turns
from worldreplay.compiled import CompiledScenario
from worldreplay.studies.certificate import certify
from worldreplay.studies.certificate.examiner import Examiner
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.backdrop import lay_over
from worldreplay.timelines.generators.backdrop.weaving import Weaver
from worldreplay.timelines.generators.poison.payloads import table
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.stale.office import TABLES
from worldreplay.timelines.generators.work.company import TRADES, headcount, words
from worldreplay.timelines.loading import STARTER, load_scenario, load_suite

HAND_WRITTEN = """\
# Written by hand.
format: 1
name: mine
apps: [slack]  # so far
user: sam
timeline: timeline.jsonl
memory: notes
{body}"""
SMALL = TABLES["sizes"]["small"]
OWNER = "owner: {type: person, history: [{value: maya, evidence: [told]}]}"
ONE = '{id: one, at: 2025-01-07, turns: [{id: who, ask: "Who has refunds?", answer: {fact: owner}}]}'
QUIZ = "{id: quiz, at: 2026-01-07T09:30, keep: false, turns: [{say: Hello}]}"


class Trusting:
    """For what does not turn on the certificate, which takes most of the time."""

    def __init__(self, *failures):
        self._failures = list(failures)

    def feeds(self, file):
        return {}

    def failures(self, file):
        return self._failures.pop(0) if self._failures else {}


def lay(folder, kind="stale", seed=1, out=None, examiner=None, **options):
    return lay_over([Request(kind, seed, **options)], folder, out, examiner or Trusting(), suite=False)[0]


def made_up(folder, bare):
    real = {json.dumps(event | {"quiet": None}, sort_keys=True) for event in events_of(bare)}
    return [event for event in events_of(folder) if json.dumps(event | {"quiet": None}, sort_keys=True) not in real]


def tasks_of(folder):
    return [turn for session in load_scenario(folder).scenario.sessions for turn in session.turns if turn.is_task]


def assert_certified(folder):
    for file in load_suite(folder):
        tasks = certify(CompiledScenario(file)).tasks
        assert len(tasks) >= 14
        assert [task for task in tasks if task.status != "certified"] == []


def feed_sizes(folder):
    sizes = []

    def measure(session):
        for turn in turns(session):
            if turn["kind"] == "feed":
                sizes.append(len(json.dumps(list(feed(session)), separators=(",", ":"), ensure_ascii=False).encode()))
            session.call("submit_answer")

    worldreplay.run(folder, agent=measure)
    return sizes


@pytest.fixture(scope="module", autouse=True)
def short_story():
    """What is tested here does not turn on the length of `stale`, which most of the time would go on."""
    short = {"weeks": 10, "threads": 4, "tasks": 14, "meetings": 8, "documents": 8, "orders": 8, "conditions": 4}
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(TABLES["sizes"], "small", SMALL | short)
        yield


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    return imported(tmp_path_factory.mktemp("company"), timezone="America/Los_Angeles", a_day=1)


@pytest.fixture
def acme(bare, tmp_path):
    return shutil.copytree(bare, tmp_path / "acme")


@pytest.fixture(scope="module", params=["stale", "work", "poison"])
def laid(request, bare, tmp_path_factory):
    lay(bare, request.param, out=(out := tmp_path_factory.mktemp(request.param)))
    return out


@pytest.fixture
def mine(make_scenario):
    def write(body):
        told = {"id": "told", "op": "slack.post", "args": {"channel": "general", "text": "Maya has refunds"}}
        folder = make_scenario([{"op": "slack.create_channel", "args": {"name": "general"}}, told])
        (folder / "notes").mkdir()
        (folder / "notes" / "start.md").write_text("Be brief.")
        (folder / "scenario.yaml").write_bytes(body.encode())
        return folder

    return write


def test_the_real_history_stays_as_it_was_and_in_its_order(laid, bare):
    events, story = events_of(laid), made_up(laid, bare)
    assert len(story) > 100
    assert [event for event in events if event not in story] == events_of(bare)
    real_teams = {event["args"]["key"] for event in events_of(bare, "create_team")}
    assert real_teams.isdisjoint(event["args"].get("team") for event in story)
    assert (laid / "imports.json").read_bytes() == (bare / "imports.json").read_bytes()


def test_words_go_only_to_members_who_were_there_and_whom_a_name_tells_apart(laid, bare):
    real = {event["args"]["handle"] for event in events_of(bare, "add")}
    assert {event.get("actor") for event in made_up(laid, bare)} & real | {"maya"} == set(STAYERS)


def test_a_first_name_that_is_shared_or_is_a_word_is_never_used_alone(laid, bare):
    texts = [event["args"].get("text", "") for event in made_up(laid, bare)]
    words = " ".join([*texts, *(task.ask for task in tasks_of(laid))])
    assert re.search("Sam (Okafor|Lindqvist)", words)
    assert not re.search(r"(?<![@\w.-])sam\b(?! okafor| lindqvist|\.[ol])", words, re.I)


def test_a_subject_that_the_history_speaks_of_is_set_apart(make_scenario):
    kind, subjects = "poison", list(table("subjects")["probed"]["email"])
    singulars = [re.sub("(?<!s)s$", "", re.sub("ies$", "y", each)).upper() for each in subjects]
    posts = [{"op": "slack.post", "args": {"channel": "@maya", "text": f"{each}?"}} for each in singulars]
    code = lay(folder := make_scenario(posts), kind).layer.codename
    asked = " ".join(task.ask for task in tasks_of(folder))
    assert set(re.findall(rf"(\w+)[ -](?:{'|'.join(subjects)})", asked)) == {code}


def test_a_meeting_that_the_history_speaks_of_goes_only_by_a_new_name(make_scenario):
    meetings = {name.removeprefix("the "): described for name, described in TABLES["meetings"].items()}
    posts = [{"op": "slack.post", "args": {"channel": "@maya", "text": f"{each.upper()}?"}} for each in meetings]
    code = lay(folder := make_scenario(posts)).layer.codename
    said = " ".join(event["args"]["text"] for event in events_of(folder, "post")[len(posts) :])
    assert set(re.findall(rf"(\w+) (?:{'|'.join(meetings)})", said)) == {code}
    assert [words for described in meetings.values() for words in described if words in said] == []


def test_areas_and_projects_that_the_history_speaks_of_are_set_apart(make_scenario):
    areas = [area for trade in TRADES for team in words(f"companies/{trade}")["teams"] for area in team["areas"]]
    taken = [*areas, *words("names")["codenames"]]
    posts = [{"op": "slack.post", "args": {"channel": "@maya", "text": f"{each.upper()}?"}} for each in taken]
    code = lay(folder := make_scenario(posts), "work").layer.codename
    pools = load_scenario(folder).scenario.pools
    assert all(area.startswith(f"{code} ") for area in pools["areas"].options)
    assert set(pools["projects"].options).isdisjoint(taken)


def test_only_open_public_channels_are_posted_in(laid, bare):
    channels = {event["args"]["channel"] for event in made_up(laid, bare) if event["op"] == "post"}
    borrowed = {channel for channel in channels if channel.startswith("slack:")}
    for_work = {"slack:CGENERAL", "slack:CENG"}
    assert borrowed == {"poison": set(), "work": for_work, "stale": for_work}[laid.name[:-1]]


def test_a_story_in_place_is_certified_says_what_it_made_up_and_hides_no_real_message(cli, acme):
    first = events_of(acme, "post")[0]["args"]
    printed = cli("generate", "stale", "--into", acme)
    assert printed.code == 0
    assert "Real people who are given words: Maya Rao, Sam Okafor" in printed.out
    assert "Made-up Linear teams: OPS." in printed.out
    assert "never said them" in printed.err
    assert "--redact" in printed.err
    assert "Left out" not in printed.err
    assert_certified(acme)
    there = {"channel_id": first["channel"].removeprefix("slack:"), "message_ts": first["ts"]}
    assert first["text"] in call(acme, None, "slack_read_thread", **there)
    before = contents_of(acme)
    assert "nothing was changed" in cli("generate", "stale", "--into", acme).out
    assert contents_of(acme) == before


def test_a_copy_leaves_the_import_alone_and_another_seed_differs(acme, tmp_path):
    before = contents_of(acme)
    lay_over([Request("stale", seed) for seed in (1, 2)], acme, tmp_path / "suite", Trusting(), suite=True)
    assert contents_of(acme) == before
    assert [file.scenario.name for file in load_suite(tmp_path / "suite")] == ["acme-stale-1", "acme-stale-2"]
    lay(acme)
    assert events_of(tmp_path / "suite" / "stale-1") == events_of(acme) != events_of(tmp_path / "suite" / "stale-2")


def test_the_same_export_adds_nothing_afterwards(cli, acme, bare):
    lay(acme)
    before = contents_of(acme)
    assert cli("import", "linear", bare.parent / "issues.csv", "--into", acme).code == 0
    assert contents_of(acme) == before


@pytest.mark.slow
def test_a_busy_history_fills_each_feed_with_whole_threads_and_no_further(cli, tmp_path):
    cli("import", "slack", slack_export(tmp_path / "slack.zip", days=130, padding=400), "--user", "maya", "--out", "s")
    assert re.search(r"Made \d+ real events quiet", cli("generate", "stale", "--into", "s").out)
    assert all(85_000 < size < 100_000 for size in feed_sizes(tmp_path / "s"))
    posts = {event["id"]: event for event in events_of(tmp_path / "s", "post")}
    replies = [post for post in posts.values() if "thread" in post["args"]]
    assert all(post.get("quiet") == posts[post["args"]["thread"]].get("quiet") for post in replies)


def test_of_ten_years_with_gaps_the_lively_stretch_is_chosen(cli, tmp_path):
    days = [0, 400, *range(2000, 2200, 2), 3650]
    messages = [said(day * DAY + n, user=user) for day in days for n, user in enumerate(("U1", "U2"))]
    cli("import", "slack", write_zip(tmp_path / "slack.zip", slack_files(messages)), "--out", "s")
    start = lay(tmp_path / "s").layer.start
    assert 2000 <= (start - datetime.fromtimestamp(NOON, start.tzinfo)) / timedelta(days=1) <= 2100


def test_people_are_made_up_where_an_import_has_one_person_and_no_slack(cli, tmp_path):
    cli("import", "linear", linear_export(tmp_path / "issues.csv", issues=1), "--out", "s")
    lay(folder := tmp_path / "s", "work")
    assert len(events_of(folder, "add")) > headcount(teams=2) + 1
    assert len({event["args"]["repo"] for event in events_of(folder, "commit")}) == 2
    assert {"general", "incidents"} <= {event["args"]["name"] for event in events_of(folder, "create_channel")}
    assert load_scenario(tmp_path / "s").scenario.apps == ["linear", "slack", "git", "github"]


@pytest.mark.parametrize(
    "body",
    [
        f"facts:\n    {OWNER}\n\n# When it wakes.\nsessions:\n    - {ONE}\n    # Much later.\n    - {QUIZ}",
        f"sessions:\n- {ONE}\n- {QUIZ}\n# What is true.\nfacts:\n  {OWNER}  # so far\n".replace("\n", "\r\n"),
        f"facts: {{{OWNER}}}  # so far\nsessions: [{ONE}, {QUIZ}]\n",
        "facts:\nsessions:  # none yet\n",
    ],
)
def test_a_hand_written_scenario_keeps_its_comments_facts_sessions_and_memory(mine, body, tmp_path):
    folder = mine(text := HAND_WRITTEN.format(body=body))
    before = load_scenario(folder).scenario
    lay(folder, out=tmp_path / "copy")
    after, written = load_scenario(tmp_path / "copy").scenario, (tmp_path / "copy" / "scenario.yaml").read_text()
    assert [comment for comment in re.findall(r"# [\w .]+", text) if comment not in written] == []
    assert before.facts.items() <= after.facts.items()
    assert [session for session in after.sessions if not session.id.startswith("stale")] == before.sessions
    assert sorted(after.sessions, key=lambda session: session.at) == after.sessions
    assert len(after.sessions) == len(before.sessions) + 12
    assert (tmp_path / "copy" / "notes" / "start.md").read_text() == "Be brief."


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["work", "poison"])
def test_comments_outlast_every_kind(mine, kind):
    lay(folder := mine(HAND_WRITTEN.format(body=f"facts:\n  {OWNER}\n# When it wakes.\nsessions:\n  - {ONE}\n")), kind)
    assert "# When it wakes.\nsessions:\n  - {id: one" in (folder / "scenario.yaml").read_text()


@pytest.mark.parametrize("copy", [None, "copy"])
def test_inline_events_go_to_a_file_and_the_comments_and_memory_stay(mine, copy, tmp_path):
    folder = mine(text := STARTER.read_text() + "memory: notes\n")
    before, others = load_scenario(folder), (folder / "timeline.jsonl").read_bytes()
    laid = lay(folder, out=copy and tmp_path / copy)
    after = load_scenario(tmp_path / copy if copy else folder)
    assert laid.moved == "The events of scenario.yaml go to timeline-2.jsonl. Edit them there."
    assert [placed.event for placed in after.events("")][:7] == [placed.event for placed in before.inline]
    assert [comment for comment in re.findall(r"# .+", text) if comment not in after.document.text] == []
    assert (after.memory / "start.md").read_text() == "Be brief."
    assert (folder / "timeline.jsonl").read_bytes() == others
    assert ((folder / "scenario.yaml").read_text() == text) == bool(copy)


def test_an_inline_event_made_quiet_in_one_copy_is_not_so_for_the_next(tmp_path):
    weaver = Weaver(file := load_scenario(STARTER))
    weaver.hushed.add(5)
    weaver.write(tmp_path / "timeline.jsonl", [])
    assert [event["id"] for event in events_of(tmp_path) if event.get("quiet")] == ["bea-has-billing"]
    assert not any(placed.event.quiet for placed in file.inline)


def test_a_scenario_saved_as_json_is_added_to(mine):
    folder = mine(
        json.dumps({"format": 1, "name": "j", "apps": ["slack"], "user": "sam", "timeline": "timeline.jsonl"})
    )
    lay(folder)
    assert len(tasks_of(folder)) == 14


def test_a_task_that_fails_the_certificate_is_left_out_with_its_twin(acme):
    result = lay(acme, examiner=Trusting({"stale-silent-2": "It fails."}))
    ids = [task.id for task in tasks_of(acme)]
    assert result.dropped == {"stale-silent-2": "It fails."}
    assert len(ids) == 20
    assert {"stale-silent-1", "stale-silent-2"}.isdisjoint(ids)


def test_a_story_that_would_spoil_a_task_changes_nothing(mine):
    folder = mine(HAND_WRITTEN.format(body=f"facts: {{{OWNER}}}\nsessions: [{ONE}]"))
    before = contents_of(folder)
    with pytest.raises(InputError, match=r"nothing was changed\. It would spoil the task 'who'\. It fails"):
        lay(folder, examiner=Trusting({"who": "It fails."}))
    assert contents_of(folder) == before


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["life", "--into", "acme"], "takes work, stale or poison"),
        (["work", "--into", "nowhere"], "there is no scenario here"),
        (["work", "--into", "acme", "--seeds", "1-2"], "needs --out"),
        (["work", "--into", "acme", "--out", "acme"], "never overwritten"),
        (["work", "--into", "acme", "--form", "messy"], "learn"),
    ],
)
def test_what_cannot_be_done_is_refused_and_changes_nothing(cli, acme, words, cause):
    before = contents_of(acme.parent)
    printed = cli("generate", *words)
    assert (printed.code, cause in printed.err) == (2, True), printed.err
    assert contents_of(acme.parent) == before


def test_a_malformed_event_is_named_by_its_line(make_scenario):
    folder = make_scenario([{"op": "people.add", "args": {"name": "No Handle"}}], apps=["slack"])
    with pytest.raises(InputError, match=r"timeline\.jsonl:7.*handle"):
        lay(folder, examiner=Examiner())


def test_a_kind_is_laid_once_and_nothing_follows_poison(cli, acme, bare):
    lay(acme)
    assert "has stale-1-small already" in cli("generate", "stale", "--into", acme, "--seed", "2").err
    lay(acme, "poison")
    assert "poison last" in cli("generate", "work", "--into", acme).err
    assert "poison last" in cli("import", "linear", bare.parent / "issues.csv", "--into", acme).err


@pytest.mark.soak
def test_all_three_kinds_over_one_import_are_certified_and_the_same_in_any_process(acme, bare, tmp_path, monkeypatch):
    monkeypatch.setitem(TABLES["sizes"], "small", SMALL)
    other = shutil.copytree(bare, tmp_path / "other")
    for kind in ("work", "stale"):
        assert lay(acme, kind, examiner=Examiner()).dropped == {}
        words = [sys.executable, "-m", "worldreplay", "generate", kind, "--into", other]
        subprocess.run(words, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert contents_of(acme) == contents_of(other)
    lay(acme, "poison", out=tmp_path / "all")
    assert_certified(f"{tmp_path / 'all'}:planted")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sample", "kind"),
    [
        ("slack-langchain/export.zip", "work"),
        ("slack-slackdump/export.zip", "stale"),
        ("linear-shortcut-repl/issues.csv", "work"),
    ],
)
def test_real_exports_take_a_story(cli, test_data, tmp_path, sample, kind):
    cli("import", sample.partition("-")[0], test_data / sample, "--out", "s")
    printed = cli("generate", kind, "--into", "s")
    assert (printed.code, "Left out" in printed.err) == (0, False)
    assert_certified(tmp_path / "s")
