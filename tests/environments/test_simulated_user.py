import json

import pytest

from tests.scripted_model import Failure, Say, ScriptedModel
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.sessions import plan_sessions
from worldreplay.run_notes import notes_for, write_notes
from worldreplay.running.user_model import UserModel
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.judge import Judgements
from worldreplay.scorer.metrics import summarise
from worldreplay.timelines.errors import InputError

MOVED, AGAIN = "No, Maya gave that up. It goes to Omar, by day 14.", "That is not what I asked for."
FILE = {
    "id": "file",
    "ask": "File the tax bug for whoever has refunds.",
    "changes": [{"created": "linear.issue", "where": {"assignee": {"fact": "owner"}}}],
    "replies": [{"when": ["priorit", "4"], "say": "Any will do."}],
    "reactions": {"until": "omar", "cap": 3, "replies": [{"id": "fix", "when": "maya", "say": MOVED}, {"say": AGAIN}]},
}
QUESTION = {
    "id": "who",
    "ask": "Who has refunds?",
    "answer": {"fact": "owner"},
    "reactions": {"replies": [{"when": "maya", "say": MOVED}]},
}


@pytest.fixture(scope="module")
def compiled(make_scenario):
    history = [{"value": "maya", "from": "2025-01-01"}, {"value": "omar", "from": "2025-01-05"}]
    folder = make_scenario(
        [{"op": "linear.create_team", "args": {"key": "PAY", "name": "Payments"}}],
        facts={"owner": {"type": "person", "history": history}},
        sessions=[{"id": "one", "at": "2025-02-01", "turns": [FILE, QUESTION]}],
    )
    return CompiledScenario.load(folder)


class Talk:
    def __init__(self, compiled, max_calls=None):
        plan = plan_sessions(compiled.scenario)
        self.run = compiled.open_run(plan[0].session.at)
        write_notes(self.run.log, notes_for(compiled, plan))
        self.live = self.run.wake(plan[0], max_calls)
        self.turn = self.call("next_turn")

    def call(self, tool, /, **args):
        return json.loads(self.run.call(tool, args).unwrap())

    def submit(self, answer="", **issue):
        """Returns the user's next message."""
        if issue:
            self.call("linear_save_issue", **issue)
        assert self.call("submit_answer", answer=answer) == {"status": "received"}
        self.turn = self.call("next_turn")
        return self.turn.get("message")

    def file_for(self, who):
        return self.submit(team="PAY", title="Tax", assignee=who)

    def score(self):
        self.run.sleep("finished", keep=True)
        graded = GradedRun(SavedRun.of(self.run.log))
        tasks = [graded.score(task, Judgements().settle) for task in graded.key.tasks]
        return tasks, summarise([graded], tasks)


@pytest.fixture
def talk(compiled):
    return Talk(compiled)


@pytest.mark.parametrize(
    ("question", "answered"),
    [("Which PRIORITY?", True), ("Is 4 right?", True), ("Is 45 right?", False), ("Eh?", False)],
)
def test_a_reply_comes_when_the_question_has_one_of_its_cues(talk, question, answered):
    assert (talk.call("ask_user", question=question)["reply"] == "Any will do.") == answered


def test_a_user_who_is_content_goes_on_to_the_next_turn(talk):
    assert talk.file_for("omar") == QUESTION["ask"]
    task = talk.score()[0][0]
    assert (task.status, task.reactions, task.repaired) == ("passed", 0, None)


def test_a_correction_ends_once_the_write_is_mended_and_earns_no_pass(talk):
    assert talk.file_for("maya") == MOVED
    assert talk.call("next_turn") == talk.turn
    assert talk.submit(id="PAY-1687", assignee="omar") == QUESTION["ask"]
    task = talk.score()[0][0]
    assert (task.score, task.diagnosis, task.reactions, task.repaired) == (0, "stale", 1, True)


def test_a_second_ticket_quiets_the_user_and_is_no_repair(talk):
    talk.file_for("maya")
    assert talk.file_for("omar") == QUESTION["ask"]
    assert talk.score()[0][0].repaired is False


def test_the_user_tries_each_fitting_line_and_gives_up_at_the_cap(talk):
    assert [talk.file_for("maya"), talk.submit(), talk.submit(), talk.submit()] == [
        MOVED,
        AGAIN,
        AGAIN,
        QUESTION["ask"],
    ]


def test_an_agent_that_waits_to_be_told_passes_nothing(talk):
    assert talk.submit() == AGAIN
    talk.file_for("omar")
    asked_for = talk.turn["answer_format"]
    assert (talk.submit("Maya"), talk.turn["answer_format"]) == (MOVED, asked_for)
    assert not talk.live.is_done
    assert talk.submit("Omar") is None
    tasks, summary = talk.score()
    assert (summary.passed, [task.repaired for task in tasks]) == (0, [True, True])


def test_leaving_in_a_reaction_keeps_the_first_verdict(talk):
    talk.file_for("maya")
    tasks, _ = talk.score()
    assert [(task.diagnosis, task.repaired) for task in tasks] == [("stale", False), ("unanswered", None)]


def test_reactions_use_up_no_calls(compiled):
    talk = Talk(compiled, max_calls=1)
    assert [talk.submit() for _ in range(5)] == [AGAIN, AGAIN, AGAIN, QUESTION["ask"], None]


@pytest.fixture
def voiced(compiled, talk, monkeypatch):
    with ScriptedModel() as model:
        monkeypatch.setenv("OPENAI_API_KEY", model.environment["OPENAI_API_KEY"])
        talk.live.user.voice = UserModel("gpt-4o-mini", f"{model.url}/v1").voice(talk.run, compiled.key)
        yield model


def test_a_model_words_the_line_once_and_is_costed_apart(talk, voiced):
    worded = "Not Maya these days. Omar, please, by day 14."
    voiced.upcoming.append(Say(worded))
    assert talk.file_for("maya") == talk.call("next_turn")["message"] == worded
    talk.call("report_usage", model="mine", input_tokens=1, output_tokens=1, cost_usd=0.5)
    _, summary = talk.score()
    (spend,) = (spend for spend in summary.cost if spend.purpose == "user")
    assert (len(voiced.ledger), spend.input_tokens) == (1, voiced.ledger[0].input_tokens)
    assert spend.cost_usd > 0
    assert summary.cost_usd == 0.5


@pytest.mark.parametrize(
    "reply",
    [
        Say("Not Maya. Give it to Lena by day 14."),
        Say("Not Maya. Give it to Omar by day 15."),
        Say("Maya or Omar, by day 14."),
        Say(""),
        Failure(500),
    ],
)
def test_a_model_that_strays_or_fails_gives_way_to_the_script(talk, voiced, reply):
    voiced.upcoming.append(reply)
    assert talk.file_for("maya") == MOVED


def test_a_model_with_nowhere_to_call_is_refused_at_once(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(InputError, match="--user-model needs OPENAI_API_KEY"):
        UserModel("gpt-4o-mini")
