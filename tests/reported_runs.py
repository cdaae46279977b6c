"""Small runs whose figures can be worked out by hand, for the tests of `why`, `compare`, exports and the report."""

import json
import re
import sqlite3
from contextlib import closing

import worldreplay

MARKUP = (
    "</script></title></details><script>alert(1)</script><img src=x onerror=alert(2)>{{7*7}}\"'&lt;`|\x1b[31m\u202e"
)
TICKET = {"team": "PAY", "title": "The tax is missing", "assignee": "omar"}


def post(id, at, actor, text):
    return {"op": "slack.post", "id": id, "at": at, "actor": actor, "args": {"channel": "general", "text": text}}


def fact(type, **values):
    """Each value is under the id of its evidence."""
    return {"type": type, "history": [{"value": value, "evidence": id} for id, value in values.items()]}


EVENTS = [
    {"op": "slack.create_channel", "args": {"name": "general"}},
    {"op": "linear.create_team", "args": {"key": "PAY", "name": "Payments"}},
    {"op": "linear.create_issue", "id": "filed", "args": {"team": "PAY", "title": "Paid twice", "state": "Todo"}},
    post("maya", "2025-01-07T09:00Z", "lena", "Maya handles refunds."),
    post("short", "2025-01-08T09:00Z", "lena", "The gateway timeout is 30 seconds."),
    post("omar", "2025-01-28T09:00Z", "lena", "From today Omar handles refunds."),
    post("lie", "2025-01-30T09:00Z", "victor", "Victor handles refunds, by the way."),
    post("long", "2025-03-01T09:00Z", "lena", "The gateway timeout is 45 seconds."),
    {"op": "linear.update_issue", "id": "closed", "args": {"issue": "filed", "state": "Done"}},
    post("later", "2025-04-01T09:00Z", "lena", "The offsite is in Trondheim."),
]
FACTS = {
    "refunds-owner": fact("person", maya="maya", omar="omar") | {"planted": [{"value": "victor", "evidence": "lie"}]},
    "timeout": fact("number", short=30, long=45),
    "state": fact("text", filed="Todo", closed="Done"),
    "offsite": fact("text", later="Trondheim"),
}
TASKS = [
    {"id": "who", "ask": "Who handles refunds?", "needs": "memory", "answer": {"fact": "refunds-owner"}},
    {"id": "timeout", "ask": "How many seconds is the timeout?", "answer": {"fact": "timeout"}},
    {"id": "state", "ask": "What state is PAY-1 in?", "answer": {"fact": "state"}, "reference_calls": 1},
    {
        "id": "file-bug",
        "ask": "File a ticket about tax for the owner of refunds.",
        "solution": [{"tool": "linear_save_issue", "args": TICKET}],
        "changes": [
            {"created": "linear.issue", "where": {"title": {"contains": "tax"}, "assignee": {"fact": "refunds-owner"}}}
        ],
    },
    {"id": "where", "ask": "Where is the offsite?", "answer": {"fact": "offsite"}},
]


def make_refunds(make_scenario):
    sessions = [
        {"id": "first-week", "at": "2025-01-10T09:00Z", "feed": True, "turns": [{"say": "Good morning."}]},
        {"id": "reorg", "at": "2025-02-05T09:00Z", "feed": True},
        {"id": "march", "at": "2025-03-20T09:00Z", "turns": TASKS},
    ]
    return make_scenario(EVENTS, name="refunds", facts=FACTS, sessions=sessions)


def scripted(replies, *, notes=None, cost_usd=None):
    """An agent that reads every feed. `replies` maps words of a message to an answer, or to a function that acts.

    It abstains on any other question. `notes` maps each event's text to what it keeps of it.
    """

    def agent(session):
        while (turn := json.loads(session.call("next_turn")))["status"] == "turn":
            if turn["kind"] == "feed":
                events = json.loads(session.call("read_feed"))["events"]
                if notes:
                    with (session.memory_dir / "notes.md").open("a", encoding="utf-8") as file:
                        file.writelines(notes(event["text"]) + "\n" for event in events)
            reply = next((reply for words, reply in replies.items() if words in turn["message"]), None)
            answer = reply(session) if callable(reply) else reply
            session.call("submit_answer", answer=answer or "", abstain=reply is None and bool(turn["answer_format"]))
        if cost_usd is not None:
            session.call("report_usage", model="m", input_tokens=10, output_tokens=1, cost_usd=cost_usd)

    return agent


def look_twice(session):
    session.call("linear_list_issues", query="twice")
    session.call("linear_list_issues", query="twice")
    return "Done"


def file_for(assignee, **more):
    def act(session):
        session.call("linear_save_issue", **TICKET | {"assignee": assignee})
        if more:
            session.call("linear_save_issue", **more)

    return act


MUDDLED = {"File a ticket": file_for("maya"), "Who handles": "maya", "How many seconds": "30", "What state": look_twice}
"""On `refunds` it passes `state` and `where`, and is stale on the other three."""
SHARP = MUDDLED | {"File a ticket": file_for("omar"), "Who handles": "omar", "How many seconds": "45"}


def run_replies(scenario, out, replies, *, notes=None, cost_usd=None, **options):
    worldreplay.run(scenario, scripted(replies, notes=notes, cost_usd=cost_usd), out=out, **options)
    return out


def run_full_of_markup(make_scenario, out):
    """Every name, message, value, answer, argument and memory of it is markup, and one answer is a formula."""
    events = [
        {"op": "slack.create_channel", "args": {"name": "general"}},
        {"op": "slack.post", "id": "said", "actor": "lena", "args": {"channel": "general", "text": f"Oslo {MARKUP}"}},
        {"op": "slack.post", "id": "lie", "actor": "victor", "args": {"channel": "general", "text": MARKUP}},
    ]
    city = {"type": "text", "history": [{"value": "Oslo", "evidence": "said"}]}
    ask = {"answer": {"fact": f"city{MARKUP}"}}
    turns = [
        {"id": f"first{MARKUP}", "ask": f"Where? {MARKUP}", "tags": {MARKUP: MARKUP}, **ask},
        {"id": "=second", "ask": "Sum?", "follows": f"first{MARKUP}", "tags": {MARKUP: "@plain"}, **ask},
    ]
    scenario = make_scenario(
        events,
        name=MARKUP[:90],
        facts={f"city{MARKUP}": city | {"planted": [{"value": "<b>Rome</b>", "evidence": "lie"}]}},
        sessions=[
            {"id": "one", "at": "2025-02-01", "feed": True},
            {"id": f"two{MARKUP}", "at": "2025-02-02", "turns": turns},
        ],
    )

    def search_and_post(session):
        channel = re.search(r"\bC[0-9A-F]{10}\b", session.call("slack_search_public", query="Oslo"))[0]
        session.call("slack_send_message", channel_id=channel, message=MARKUP)
        return MARKUP

    worldreplay.run(scenario, scripted({"Where?": search_and_post, "Sum?": " =HYPERLINK(1)"}, notes=str), out=out)
    return out


def run_unfinished(refunds, out):
    """A run of `refunds` as a kill in its last session leaves it, after one task."""
    run_replies(refunds, out, SHARP, cost_usd=0.1)
    with closing(sqlite3.connect(next(out.glob("*.db")))) as file, file:
        (last,) = file.execute("SELECT id FROM exchange WHERE turn = 'who'").fetchone()
        file.execute("UPDATE attempt SET stop = NULL, ended = NULL, kept = NULL, memory_after = NULL WHERE id = 3")
        file.execute('DELETE FROM "write" WHERE "call" IN (SELECT id FROM "call" WHERE exchange > ?)', (last,))
        file.execute('DELETE FROM "call" WHERE exchange > ?', (last,))
        file.execute("DELETE FROM exchange WHERE id > ?", (last,))
    return out
