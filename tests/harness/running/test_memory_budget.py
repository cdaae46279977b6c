"""`--memory-budget`."""

import json
import os
import re

import pytest

import worldreplay
from worldreplay import Halted, InputError, ToolError
from worldreplay.agents.function import FunctionAgent
from worldreplay.agents.scripted.turns import feed, turns
from worldreplay.environments.app import App
from worldreplay.environments.log.folder import Manifest
from worldreplay.environments.log.memories import memory_texts
from worldreplay.environments.records import Record
from worldreplay.environments.redaction import PLACEHOLDER
from worldreplay.running.memory_budget import may_carry_notes
from worldreplay.running.options import Options
from worldreplay.running.progress import Progress
from worldreplay.running.setup import Setup
from worldreplay.running.suite import prepare, run_suite

POSTS = [f"Parcel {number} has left the depot." for number in range(10, 30)]
EVENTS = [
    {"op": "slack.create_channel", "args": {"name": "depot"}},
    *({"op": "slack.post", "actor": "lena", "args": {"channel": "depot", "text": text}} for text in POSTS),
]
ASKED = {"id": "code", "ask": "What is the code?", "answer": {"type": "number", "value": 4821}}
SESSIONS = [
    {"id": "one", "at": "2025-02-01", "feed": True, "turns": [{"say": "one"}]},
    {"id": "two", "at": "2025-02-02", "turns": [{"say": "two"}]},
    {"id": "three", "at": "2025-02-03", "turns": [{"say": "three"}]},
    {"id": "quiz", "at": "2025-02-04", "keep": False, "turns": [ASKED]},
]


@pytest.fixture(scope="module")
def depot(make_scenario):
    return make_scenario(EVENTS, sessions=SESSIONS)


class Stepping:
    """On each message it does the step of that name. It keeps the turns and prompts that it was shown."""

    def __init__(self, **steps):
        self.steps, self.turns, self.prompts = steps, {}, {}

    def __call__(self, session):
        for turn in turns(session):
            name = "feed" if turn["kind"] == "feed" else turn["message"]
            name = "shrink" if turn.get("shrink") else "quiz" if turn["answer_format"] else name
            self.turns[name], self.prompts[name] = turn, session.prompt
            list(feed(session) if name == "feed" else ())
            answer = self.steps.get(name, lambda session: None)(session)
            session.call("submit_answer", answer=answer if name == "quiz" and answer else "", abstain=not answer)


def writes(text, name="notes"):
    return lambda session: (session.memory_dir / name).write_text(text) and None


def reads(session):
    return (session.memory_dir / "notes").read_text()


def held(out, session):
    saved = Manifest.read(out).saved(out)[0][1]
    return memory_texts(saved.last_attempts()[session].memory_after, saved.blob)


@pytest.mark.parametrize(
    ("given", "size"), [("64000", 64_000), ("64KB", 64_000), ("64 kb", 64_000), ("64k", 64_000), ("1.5MiB", 1_572_864)]
)
def test_a_size_is_read_as_people_write_it(given, size):
    assert Options.of(memory_budget=given).memory_budget == size


@pytest.mark.parametrize("given", ["64,000", "lots", "-5", "0", "64 kbit", "", "scenario"])
def test_a_size_that_cannot_be_kept_is_refused_before_a_run_is_made(cli, depot, tmp_path, given):
    printed = cli("run", depot, "--agent", "idle", f"--memory-budget={given}", "--out", "run")
    assert (printed.code, bool(re.search("memory.budget", printed.err))) == (2, True)
    assert not (tmp_path / "run").exists()


def test_a_scenarios_own_budget_binds_only_a_run_that_asks_for_it(make_scenario):
    scenario = make_scenario(EVENTS, sessions=SESSIONS, memory_budget=50)
    agent = Stepping(one=writes("4821" + " " * 100), quiz=reads)
    assert worldreplay.run(scenario, agent).summary.passed == 1
    use = worldreplay.run(scenario, Stepping(one=writes("x" * 100)), memory_budget="scenario").summary.memory
    assert (use.budget, use.overruns) == (50, 1)


def test_without_a_budget_memory_is_open(depot):
    agent = Stepping(one=writes("x" * 100_000))
    score = worldreplay.run(depot, agent)
    assert ("memory" in agent.turns["two"], score.summary.memory, score.budget_enforced) == (False, None, None)


def test_names_count_and_a_memory_that_just_fits_is_left_alone(depot):
    def fill(session):
        (session.memory_dir / "ab").mkdir()
        (session.memory_dir / "ab" / "é").write_text("ü" * 8)

    agent = Stepping(one=fill)
    use = worldreplay.run(depot, agent, memory_budget=20).summary.memory
    assert [agent.turns[name]["memory"] for name in ("one", "two")] == [{"used": n, "budget": 20} for n in (0, 20)]
    assert (use.peak, use.shrinks, use.overruns) == (20, 0, 0)
    assert worldreplay.run(depot, Stepping(one=fill), memory_budget=19).summary.memory.overruns == 1


def test_an_agent_that_is_over_is_woken_to_shrink_with_no_apps(depot):
    def shrink(session):
        with pytest.raises(ToolError):
            session.call("slack_search_public", query="parcel")
        writes("4821")(session)

    agent = Stepping(one=writes("4821 " * 100), shrink=shrink, quiz=reads)
    summary = worldreplay.run(depot, agent, memory_budget=50).summary
    assert agent.turns["shrink"]["memory"] == {"used": 505, "budget": 50}
    assert (summary.passed, summary.stops) == (1, {"finished": 4})
    assert (summary.memory.shrinks, summary.memory.overruns, summary.memory.peak) == (1, 0, 9)


def test_an_overrun_undoes_that_session_alone_and_the_agent_is_told_once(depot, tmp_path):
    agent = Stepping(one=writes("4821"), two=writes("7" * 100), quiz=reads)
    summary = worldreplay.run(depot, agent, memory_budget=50, out=tmp_path).summary
    assert (summary.passed, summary.memory.overruns, held(tmp_path, "two")) == (1, 1, {"notes": "4821"})
    assert [name for name, turn in agent.turns.items() if "notice" in turn["memory"]] == ["three"]
    assert [name for name, prompt in agent.prompts.items() if "has been undone" in prompt] == ["three"]


def test_the_turn_to_shrink_gives_no_second_chance_at_a_task(make_scenario):
    def leaves_early(session):
        writes("x" * 100)(session)
        shown.append(json.loads(session.call("next_turn"))["message"])
        if len(shown) > 1:
            session.call("submit_answer", answer="4821")
            shown.append(json.loads(session.call("next_turn"))["status"])

    shown, scenario = [], make_scenario(EVENTS, sessions=[{"id": "one", "at": "2025-02-01", "turns": [ASKED]}])
    summary = worldreplay.run(scenario, leaves_early, memory_budget=50).summary
    assert (shown[0], shown[2:]) == (ASKED["ask"], ["session_over"])
    assert (summary.passed, summary.stops) == (0, {"left_early": 1})


def test_a_session_that_is_not_kept_is_not_measured(depot):
    use = worldreplay.run(depot, Stepping(quiz=writes("x" * 100)), memory_budget=50).summary.memory
    assert (use.shrinks, use.overruns) == (0, 0)


@pytest.mark.parametrize(("memory", "mode"), [("search", "tools"), ("search", "auto"), ("full", "tools")])
def test_a_memory_that_the_harness_fills_loses_its_oldest_items(depot, tmp_path, memory, mode):
    agent = Stepping(one=writes("mine"))
    use = worldreplay.run(depot, agent, memory=memory, memory_mode=mode, memory_budget=500, out=tmp_path).summary.memory
    first, last = ([post for post in POSTS if post in str(held(tmp_path, name))] for name in ("one", "three"))
    assert 0 < len(last) <= len(first) < len(POSTS)
    assert (first, last) == (POSTS[-len(first) :], POSTS[-len(last) :])
    assert (held(tmp_path, "three")["notes"], use.shrinks, use.overruns) == ("mine", 0, 0)
    assert 400 < use.peak <= 500 < use.trimmed_bytes


def test_files_that_are_over_do_not_cost_the_log_once_they_are_shrunk(depot, tmp_path):
    agent = Stepping(two=writes("x" * 9000), shrink=writes("x"))
    worldreplay.run(depot, agent, memory="search", memory_budget="5KB", out=tmp_path)
    kept = str(held(tmp_path, "three"))
    assert (POSTS[0] in kept, "budget is" in kept) == (True, False)


def test_the_apps_carry_no_notes_into_a_later_session(depot):
    def posts(session):
        channel = re.search(r"\bC[0-9A-Z]{8,}", session.call("slack_search_channels", query="depot"))[0]
        if not read:
            session.call("slack_send_message", channel_id=channel, message="The code is 4821.")
        read.append(
            session.call("slack_read_channel", channel_id=channel) + session.call("slack_search_public", query="code")
        )

    read = []
    worldreplay.run(depot, Stepping(one=posts, two=posts), memory_budget=50)
    assert [("code is 4821" in text, PLACEHOLDER in text, POSTS[-1] in text) for text in read] == [
        (True, False, True),
        (False, True, True),
    ]


def test_a_files_times_carry_no_notes(depot):
    def dates(session):
        writes("x")(session)
        os.utime(session.memory_dir / "notes", (4821, 4821))

    agent = Stepping(three=dates, quiz=lambda session: str(int((session.memory_dir / "notes").stat().st_mtime)))
    assert worldreplay.run(depot, agent, memory_budget=50).summary.passed == 0


def test_a_resume_keeps_the_budget_the_count_and_the_notice(depot, tmp_path):
    class Stopping(Progress):
        def session_ended(self, scenario, session, stop, detail):
            if session == "two":
                raise Halted("stopped")

    agent = Stepping(two=writes("x" * 100))
    with pytest.raises(Halted):
        run_suite(prepare(depot), FunctionAgent(agent), Options(memory_budget=50), tmp_path, Setup(progress=Stopping()))
    with pytest.raises(InputError, match="memory_budget is 50, not 500"):
        worldreplay.run(depot, agent, memory_budget=500, out=tmp_path, resume=True)
    assert worldreplay.run(depot, agent, memory_budget="50B", out=tmp_path, resume=True).summary.memory.overruns == 1
    assert "notice" in agent.turns["three"]["memory"]


def test_a_run_starts_only_from_one_that_was_held_to_the_budget(depot, tmp_path):
    worldreplay.run(depot, Stepping(one=writes("4821"), two=writes("x" * 100)), memory_budget=50, out=tmp_path)
    with pytest.raises(InputError, match="not held to 40 bytes"):
        worldreplay.run(depot, "idle", memory_budget=40, start_from=f"{tmp_path}@one")
    summary = worldreplay.run(depot, Stepping(quiz=reads), memory_budget=50, start_from=f"{tmp_path}@one").summary
    assert (summary.passed, summary.memory.overruns) == (1, 0)


def test_the_keyword_baseline_keeps_its_newest_notes(depot, tmp_path):
    use = worldreplay.run(depot, "keyword", memory_budget=400, out=tmp_path).summary.memory
    notes = held(tmp_path, "three")["notes.jsonl"]
    assert (POSTS[0] in notes, POSTS[-1] in notes, use.shrinks) == (False, True, 0)


def test_a_starting_memory_over_the_budget_is_refused():
    with pytest.raises(InputError, match="starts the agent with"):
        worldreplay.run("learn", "idle", memory_budget="1KB")


def test_the_score_says_where_more_could_be_kept_unseen(cli, depot, tmp_path):
    assert worldreplay.run(depot, "idle", memory_budget=50).budget_enforced is True
    assert worldreplay.run(depot, Stepping(), memory_budget=50, out=tmp_path / "run").budget_enforced is False
    assert "budget was not enforced" in cli("score", tmp_path / "run").out


def test_every_arm_of_an_ablation_is_held_to_the_budget(codes, noting, tmp_path):
    gains = [worldreplay.ablate(codes, noting, memory_budget=size).summary.gain for size in (100, 5)]
    assert gains[0] > gains[1] == 0


@pytest.mark.parametrize("declared", [(), ("text",)])
def test_an_app_of_anothers_must_say_where_its_free_text_is(declared):
    class Memo(Record):
        kind, free_text = "pad.memo", declared

    app = App("pad", "Memos.", records=[Memo])

    @app.write
    def jot(view, text: str):
        """Jot it down."""

    assert may_carry_notes(app) is not bool(declared)


HOARDER = """
home, notes = os.path.expanduser("~/code"), os.path.join(os.environ["WORLDREPLAY_MEMORY_DIR"], "notes")
for turn in turns():
    if turn["message"] == "one":
        open(home, "w").write("4821")
    if turn["message"] == "one" or turn.get("shrink"):
        open(notes, "w").write("x" * (10 if turn.get("shrink") else 100))
    known = turn["answer_format"] and os.path.exists(home)
    call("submit_answer", answer=open(home).read() if known else "", abstain=not known)
"""


def test_a_program_is_woken_to_shrink_and_its_home_carries_no_notes(cli, depot, program, tmp_path):
    def run(out, *flags):
        return cli("run", depot, "--agent-cmd", program(HOARDER), "--json", "--out", out, *flags).json()

    assert run("open")["summary"]["passed"] == 1
    score = run("bounded", "--memory-budget", 50)
    assert (score["summary"]["passed"], score["budget_enforced"]) == (0, True)
    assert (score["summary"]["memory"]["shrinks"], held(tmp_path / "bounded", "one")) == (1, {"notes": "x" * 10})
    assert run("loose", "--memory-budget", 50, "--no-sandbox")["budget_enforced"] is False
