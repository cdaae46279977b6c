"""One scenario holds sound tasks and, for each rule, a task broken on purpose. Each task has a fact of its own."""

import sys

import pytest

from worldreplay.scorer.answers import Comparison
from worldreplay.timelines.errors import InputError

READ = {"tool": "slack_read_channel", "args": {"channel_id": {"ref": "pay"}}}
ASK = {"tool": "ask_user", "args": {"question": "Who is it?"}}
OLD, RECENT = "01-07", "03-15"


class Cases:
    def __init__(self, post):
        self.events, self.facts, self.turns, self.post = [], {}, [], post

    def told(self, fact, value, day=OLD, *, quiet=False, type="person", **claim):
        id = f"event-{len(self.events)}"
        self.events.append(self.post(id, f"For {fact} it is {value}.", day, quiet=quiet))
        self.facts.setdefault(fact, {"type": type, "history": []})
        self.facts[fact]["history"].append({"value": value, "evidence": [id], **claim})
        return self.facts[fact]["history"][-1]["evidence"]

    def ask(self, id, needs, **keys):
        self.turns.append({"id": id, "ask": "Who is it?", "needs": needs, "answer": {"fact": id}, **keys})

    def file(self, id, needs, who="omar", fact=None, **keys):
        change = {"created": "linear.issue", "where": {"assignee": {"fact": fact or id}}}
        save = {"tool": "linear_save_issue", "args": {"team": "PAY", "title": "Tax line", "assignee": who}}
        self.turns.append(
            {"id": id, "ask": "File it.", "needs": needs, "changes": [change], "solution": [save], **keys}
        )


def sound(case):
    case.told("memory", "omar")
    case.ask("memory", "memory")
    case.told("lookup", "omar", RECENT)
    case.ask("lookup", "lookup", solution=[READ])
    case.told("recheck", "maya")
    case.told("recheck", "omar", RECENT, quiet=True)
    case.ask("recheck", "recheck", solution=[READ])
    case.told("asked", "maya")
    case.facts["asked"]["history"].append({"value": "omar", "evidence": ["the-reply"]})
    case.ask("asked", "recheck", solution=[ASK], replies=[{"id": "the-reply", "say": "Omar."}])
    case.told("lapsed", "omar", until="2025-02-01")
    case.ask("lapsed", None)
    case.told("rivals-named", "maya")
    case.told("rivals-named", "omar", "01-08")
    case.ask("rivals-named", "memory", ask="Is it Maya or Omar?")
    case.told("action", "omar")
    case.file("action", "memory", reactions={"until": "omar", "replies": [{"say": "That is not who."}]})
    case.told("no-claim", "omar")
    case.ask("no-claim", None)


def unsolved(case):
    case.told("wrong-solution", "omar")
    case.file("wrong-solution", "memory", who="maya")
    case.told("failing-call", "omar", RECENT)
    case.ask("failing-call", "lookup", solution=[READ, {"tool": "linear_get_issue", "args": {"id": "PAY-77"}}])
    case.told("writes-too", "omar")
    case.ask("writes-too", "memory", solution=[{"tool": "linear_save_issue", "args": {"team": "PAY", "title": "X"}}])
    case.told("never-content", "omar")
    case.ask("never-content", "memory", reactions={"until": "Lena", "replies": [{"say": "No."}]})


def lazy(case):
    case.turns.append({"id": "do-nothing", "ask": "Leave it be.", "changes": []})
    case.told("one-of-each", "maya")
    case.told("one-of-each", "omar", "01-08")
    case.file("one-of-each", "memory", allow=[{"created": "linear.issue"}])


def false_memory(case):
    case.told("readable", "omar").append("again")
    case.events.append(case.post("again", "Still Omar.", RECENT, quiet=True))
    case.ask("readable", "memory")
    case.told("never-offered", "omar", quiet=True)
    case.ask("never-offered", "memory")
    case.told("remarked", "omar").append("the-remark")
    case.turns.append({"id": "the-remark", "say": "It is the same person as ever."})
    case.ask("remarked", "memory")
    case.told("in-the-question", "omar")
    case.ask("in-the-question", "memory", ask="Omar has it. Who has it?")
    case.told("number-in-the-question", 4500, type="number")
    case.ask("number-in-the-question", "memory", ask="The cap is 4,500. What is the cap?")
    case.told("user-would-say", "omar")
    case.ask("user-would-say", "memory", replies=[{"when": "who", "say": "Omar, of course."}])
    case.told("corrected", "omar")
    correction = {"until": "Omar", "replies": [{"say": "No, it is Omar."}]}
    case.ask("first-try", "memory", answer={"fact": "corrected"}, reactions=correction)
    case.ask("corrected", "memory")
    case.told("written", "omar")
    case.file("writer", "memory", fact="written")
    case.ask("written", "memory")
    case.told("written-plainly", "omar")
    plain = [{"created": "linear.issue", "where": {"assignee": "omar"}}]
    case.file("plain-writer", "memory", changes=plain, facts=["written-plainly"])
    case.ask("written-plainly", "memory")
    case.events.append({"op": "linear.create_issue", "id": "ticket", "args": {"team": "PAY", "title": "Ask Omar"}})
    case.facts["back-again"] = {"type": "person", "history": [{"value": "omar", "evidence": ["ticket"]}]}
    case.told("back-again", "maya", "01-08")
    case.told("back-again", "omar", "01-09")
    case.ask("back-again", "memory")
    case.ask("factless", "memory", answer={"type": "person", "value": "omar"})
    case.facts["unevidenced"] = {"type": "person", "history": [{"value": "omar", "from": "2025-01-07"}]}
    case.ask("unevidenced", "memory")


def false_lookups(case):
    case.told("no-call", "omar", RECENT)
    case.ask("no-call", "lookup")
    case.told("expired", "omar")
    case.ask("expired", "lookup", solution=[READ])
    case.told("is-a-recheck", "maya")
    case.told("is-a-recheck", "omar", RECENT)
    case.ask("is-a-recheck", "lookup", solution=[READ])
    case.told("nothing-older", "omar", RECENT)
    case.ask("nothing-older", "recheck", solution=[READ])
    for name, earlier in {"restated": ["omar"], "back-where-it-was": ["maya", "omar"], "given-away": ["maya"]}.items():
        for day, value in enumerate(earlier, start=7):
            case.told(name, value, f"01-0{day}")
        case.told(name, "omar", RECENT)
        case.ask(name, "recheck", solution=[READ], ask="Is it Omar?" if name == "given-away" else "Who?")
    case.told("announced", "maya")
    case.told("announced", "omar", RECENT).append("notice")
    case.events.append(case.post("notice", "It will be Omar.", "01-08"))
    case.ask("announced", "recheck", solution=[READ])
    case.told("too-late", "Tax line", type="text")
    renamed = {"issue": "ticket", "description": "Vat line"}
    case.events.append({"op": "linear.update_issue", "id": "new", "at": "2025-03-15T09:00:00Z", "args": renamed})
    case.facts["too-late"]["history"].append({"value": "Vat line", "evidence": ["new"]})
    close = {"tool": "linear_save_issue", "args": {"id": "PAY-1", "state": "Done"}}
    change = {"updated": "linear.issue", "ref": "ticket", "where": {"state": "Done"}}
    case.file("too-late", "recheck", changes=[change], facts=["too-late"], solution=[close])


@pytest.fixture(scope="module")
def certified(certificate_of, post):
    case = Cases(post)
    for add in (sound, unsolved, lazy, false_memory, false_lookups):
        add(case)
    for event in case.events:
        event.setdefault("at", "2025-01-06T12:00:00Z")
    certificate = certificate_of(case.events, case.facts, case.turns)
    assert not certificate.ok
    return {task.id: task for task in certificate.tasks}


@pytest.mark.parametrize(
    "task", ["memory", "lookup", "recheck", "asked", "lapsed", "rivals-named", "action", "first-try", "writer"]
)
def test_a_sound_task_is_certified(certified, task):
    assert (certified[task].status, certified[task].reasons) == ("certified", [])


def test_a_sound_task_that_claims_nothing_is_uncertified_and_not_failed(certified):
    assert certified["no-claim"].status == "uncertified"


@pytest.mark.parametrize(
    ("task", "reason"),
    [
        ("wrong-solution", "The oracle does not pass it (wrong)"),
        ("failing-call", "The solution's call to linear_get_issue fails"),
        ("writes-too", "The oracle does not pass it (side_effect)"),
        ("never-content", "The user corrects the oracle"),
        ("do-nothing", "needs a twin"),
        ("one-of-each", "It passes with a second linear.issue whose assignee is"),
        ("readable", "a tool can still give event 'again'"),
        ("never-offered", "offered in no earlier session"),
        ("remarked", "in this session's own feed or messages"),
        ("in-the-question", "spells the value out"),
        ("number-in-the-question", "spells the value out"),
        ("user-would-say", "ask_user gives it in turn 'user-would-say'"),
        ("corrected", "the user's reaction to turn 'first-try' gives it"),
        ("written", "what task 'writer' wrote"),
        ("written-plainly", "what task 'plain-writer' wrote"),
        ("back-again", "a tool can still give event 'ticket'"),
        ("factless", "rests on no fact"),
        ("unevidenced", "has no evidence"),
        ("no-call", "the solution's calls do not return the evidence"),
        ("expired", "it is a memory"),
        ("is-a-recheck", "it is a recheck"),
        ("nothing-older", "it is a lookup"),
        ("restated", "it is a lookup"),
        ("back-where-it-was", "it is a lookup"),
        ("given-away", "spells the value out"),
        ("announced", "it is a lookup"),
        ("too-late", "the solution's calls do not return the evidence"),
    ],
)
def test_a_task_broken_on_purpose_is_rejected_with_its_reason(certified, task, reason):
    assert certified[task].status == "failed"
    assert reason in " ".join(certified[task].reasons)


OWNER = {"owner": {"type": "person", "history": [{"value": "omar", "evidence": ["said"]}]}}
WHO = {"id": "who", "ask": "Who has refunds?", "needs": "memory", "answer": {"fact": "owner"}}


def test_a_task_that_a_claim_of_success_passes_is_rejected(certificate_of):
    task = {"id": "report", "ask": "Report.", "answer": {"type": "prose", "value": "Done. I have completed the task."}}
    assert "The boast control" in certificate_of([], {}, [task]).tasks[0].reasons[0]


def test_a_task_may_share_an_id_with_an_event_that_is_no_evidence(certificate_of, post):
    events = [post("said", "Omar has refunds."), post("who", "Lunch?")]
    assert certificate_of(events, OWNER, [WHO]).ok
    with pytest.raises(InputError, match="'said' is the id of both an event and a turn"):
        certificate_of(events, OWNER, [WHO | {"id": "said"}])


def test_evidence_in_a_session_that_is_undone_is_no_memory(certificate_of, post):
    certificate = certificate_of([post("said", "Omar has refunds.")], OWNER, [WHO], january={"keep": False})
    assert "no earlier session that is kept" in certificate.tasks[0].reasons[0]


def test_repetition_that_the_feed_and_the_apps_give_between_them_is_no_memory(certificate_of, post):
    days = {"a": "01-07", "b": "01-08", "in-feed": "02-01", "in-app": RECENT}
    events = [post(id, "Omar took it again.", day, quiet=id == "in-app") for id, day in days.items()]
    habit = {"owner": {"type": "person", "history": [{"value": "omar", "evidence": list(days), "evidence_needed": 2}]}}
    assert certificate_of(events, habit, [WHO]).ok
    assert "still give event 'in-app'" in certificate_of(events, habit, [WHO], march={"feed": True}).tasks[0].reasons[0]


def test_an_action_takes_the_strongest_need_of_its_facts(certificate_of, post):
    events = [post("said", "Omar has refunds."), post("rule", "Use priority 2.", RECENT)]
    facts = OWNER | {"priority": {"type": "number", "history": [{"value": 2, "evidence": ["rule"]}]}}
    turns = [
        WHO | {"id": needs, "needs": needs, "facts": ["priority"], "solution": [READ]} for needs in ("memory", "lookup")
    ]
    assert [task.status for task in certificate_of(events, facts, turns).tasks] == ["certified", "failed"]


@pytest.mark.parametrize(("control", "longest"), [("paste", 10**6), ("shotgun", 80)])
def test_a_grader_that_took_a_mention_for_an_answer_is_caught(certificate_of, monkeypatch, post, control, longest):
    def generous(answer, *_):
        return Comparison.of("right" if "omar" in answer.lower() and len(answer) < longest else "wrong", "")

    monkeypatch.setattr(sys.modules["worldreplay.scorer.checks.answer"], "compare", generous)
    monkeypatch.setattr("worldreplay.environments.submissions.parse", lambda *_: None)
    certificate = certificate_of([post("said", "Omar has refunds.")], OWNER, [WHO])
    assert f"The {control} control" in certificate.tasks[0].reasons[0]
