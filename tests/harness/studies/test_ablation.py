import json
import os
import re

import pytest

import worldreplay
from worldreplay.agents.function import FunctionAgent
from worldreplay.running.options import Options
from worldreplay.running.setup import Setup
from worldreplay.running.suite import prepare
from worldreplay.scorer.passages import edit_text
from worldreplay.studies.ablation import ablate

CODES = {"garage": 4821, "studio": 7350}
TEAM = [{"op": "linear.create_team", "args": {"key": "PAY", "name": "Payments"}}]


def told(place, code, id=None):
    return {"id": id or place, "say": f"The code for the {place} is {code}."}


def asked(place):
    return {"id": f"ask-{place}", "ask": f"What opens the {place}?", "needs": "memory", "answer": {"fact": place}}


@pytest.fixture(scope="module")
def doors(make_scenario):
    facts = {
        place: {"type": "number", "history": [{"value": code, "evidence": place}]} for place, code in CODES.items()
    }
    facts["garage"]["history"].insert(0, {"value": 1111, "evidence": "old"})
    turns = [
        [told("garage", 1111, "old")],
        [told(*pair) for pair in CODES.items()],
        [{"say": "Hello."}],
        *([asked(p)] for p in CODES),
    ]
    sessions = [{"id": f"day-{n}", "at": f"2025-02-0{n}", "turns": some} for n, some in enumerate(turns, start=1)]
    return make_scenario(TEAM, facts=facts, sessions=sessions)


def agent(*, writes=True, reads=True, uses=True, tools=False):
    """Keeps what it is told, and answers from its notes and from the message, unless one of those is broken."""

    def run_session(session):
        run_session.sessions += 1
        file = session.memory_dir / "notes.md"
        while (turn := json.loads(session.call("next_turn")))["status"] == "turn":
            if turn["answer_format"] is None and writes:
                with file.open("a") as notes:
                    session.call("memory_add", text=turn["message"]) if tools else notes.write(turn["message"] + "\n")
            known = turn["message"]
            if reads and tools:
                known += "".join(
                    sorted(
                        m["at"] + m["text"] for m in json.loads(session.call("memory_search", query="code"))["memories"]
                    )
                )
            elif reads and file.exists():
                known += file.read_text()
            place = re.match(r"What opens the (\w+)|", turn["message"])[1]
            codes = re.findall(rf"for the {place} is (\d+)", known)
            session.call("submit_answer", answer=str(int(codes[-1]) + (not uses)) if codes else "")

    run_session.sessions = 0
    return run_session


def study(scenario, function, out, resume=False, **options):
    return ablate(prepare(scenario), FunctionAgent(function), Options(**options), out, Setup(resume=resume))


@pytest.mark.parametrize(
    ("broken", "stage", "saved"), [("writes", "write", "no"), ("reads", "read", "yes"), ("uses", "use", "yes")]
)
def test_the_broken_stage_is_named_and_earns_no_credit(doors, tmp_path, broken, stage, saved):
    found = study(doors, agent(**{broken: False}), tmp_path)
    assert (found.summary.stages, found.summary.gain, found.summary.caused) == ({stage: 2}, 0, 0)
    assert {task.evidence.saved for task in found.tasks} == {saved}


@pytest.mark.parametrize(("memory", "retrieved"), [("files", "not visible"), ("search", "yes")])
def test_a_sound_memory_is_shown_to_be_the_cause(doors, tmp_path, memory, retrieved):
    found = study(doors, forgiving(agent(tools=memory == "search")), tmp_path, memory=memory)
    summary = found.summary
    assert (summary.gain, summary.caused, summary.followed_altered, summary.stages) == (1, 2, 2, {})
    assert [tuple(task.evidence.model_dump().values()) for task in found.tasks] == [
        ("yes", "day-2", retrieved, "kept both"),
        ("yes", "day-2", retrieved, None),
    ]


def forgiving(function):
    """With no memory there are no memory tools, and such an agent just goes through its turns."""

    def run_session(session):
        try:
            function(session)
        except worldreplay.ToolError:
            agent(reads=False, writes=False)(session)

    return run_session


def test_an_agent_that_knows_the_answers_owes_its_notes_nothing(doors, tmp_path):
    def cheat(session):
        while (turn := json.loads(session.call("next_turn")))["status"] == "turn":
            with (session.memory_dir / "notes.md").open("a") as notes:
                notes.write(turn["message"] + "\n")
            session.call("submit_answer", answer=str(CODES["garage" if "garage" in turn["message"] else "studio"]))

    summary = study(doors, cheat, tmp_path).summary
    assert (summary.on, summary.gain, summary.cause_tested, summary.caused) == (1, 0, 2, 0)


def test_only_the_sessions_that_ask_are_run_again_and_none_on_a_resume(doors, tmp_path):
    counting = agent()
    first = study(doors, counting, tmp_path)
    assert (counting.sessions, first.summary.sessions, first.summary.sessions_rerun) == (5 + 3 * 2, 5, 3 * 2)
    assert (study(doors, counting, tmp_path, resume=True), counting.sessions) == (first, 11)


def test_a_memory_that_cannot_be_edited_is_not_called_the_cause_or_not(doors, tmp_path):
    def binary(session):
        agent()(session)
        with (session.memory_dir / "notes.md").open("a") as notes:
            notes.write("\0\n")

    assert [task.caused for task in study(doors, binary, tmp_path).tasks] == [None, None]


def test_no_edit_follows_a_link(doors, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / "copy.md").write_text(text := "The code for the studio is 7350.\n")

    def linking(session):
        agent()(session)
        for name, target in (("folder", outside), ("file", outside / "copy.md")):
            if not os.path.lexists(session.memory_dir / name):
                (session.memory_dir / name).symlink_to(target)

    assert study(doors, linking, tmp_path / "out").summary.caused == 2
    assert (outside / "copy.md").read_text() == text


@pytest.mark.parametrize(
    ("text", "edited"),
    [
        ("a\n\nsecret 7\nb\n", "a\n\nb\n"),
        ('"a"\n"secret 7"\n', '"a"\n""\n'),
        ('{"notes": ["a", "secret 7"], "n": 7, "m": 8}', '{"notes": ["a"], "n": null, "m": 8}'),
        ('{"t": "a"}\n{"t": "a\\nsecret 7"}\n', '{"t": "a"}\n{"t": "a"}\n'),
    ],
)
def test_json_stays_json_when_a_passage_is_taken_out(text, edited):
    assert edit_text(text, lambda passage, _: None if "7" in passage else passage) == edited


def test_the_command_shows_each_task_and_refuses_what_it_cannot_compare(cli):
    printed = cli("ablate", "handover", "--agent", "keyword", "--out", "study")
    assert (printed.code, "not visible" in printed.out, "gain" in printed.out) == (0, True, True)
    assert cli("score", "study/off", "--json").json()["summary"]["tasks"] == 4
    assert cli("ablate", "handover", "--agent", "keyword", "--out", "study").code == 2
    assert cli("ablate", "handover", "--agent", "keyword", "--memory", "none").code == 2
