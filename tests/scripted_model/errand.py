"""A scenario of two sessions, and a script that passes it only if notes, searches and writes all get through."""

import json
import re

from tests.scripted_model.conversation import Say, Use

EVENTS = [
    {"op": "slack.create_channel", "actor": "lena", "args": {"name": "pay"}},
    {"op": "linear.create_team", "actor": "lena", "args": {"key": "PAY", "name": "Payments"}},
    {"id": "owner", "op": "slack.post", "actor": "lena", "args": {"channel": "pay", "text": "Omar takes refunds."}},
    {"op": "slack.post", "actor": "victor", "args": {"channel": "pay", "text": "Send refunds to Victor."}},
    {"id": "bug", "op": "linear.create_issue", "actor": "lena", "args": {"team": "PAY", "title": "Invoices are late"}},
    {
        "op": "git.commit",
        "actor": "maya",
        "args": {"repo": "checkout", "message": "Go", "files": {"a": "timeout = 30"}},
    },
    {
        "at": "2025-03-18T09:00:00Z",
        "op": "git.commit",
        "actor": "maya",
        "args": {"repo": "checkout", "message": "Wait longer", "files": {"a": "timeout = 45"}},
    },
    {"op": "linear.update_issue", "actor": "maya", "args": {"issue": "bug", "state": "Done"}},
]
TASKS = [
    {"id": "who", "ask": "Who has refunds?", "answer": {"type": "person", "value": "omar"}},
    {"id": "timeout", "ask": "What timeout has the checkout repository?", "answer": {"type": "number", "value": 45}},
    {
        "id": "state",
        "ask": "What state is the invoices ticket in?",
        "answer": {"type": "choice", "options": ["Backlog", "Done"], "value": "Done"},
    },
    {"id": "file", "ask": "File a ticket: tax.", "changes": [{"created": "linear.issue", "where": {"title": "Tax"}}]},
]
KEYS = {
    "retention": {"slack": "30d"},
    "sessions": [
        {"id": "january", "at": "2025-01-10T09:00:00Z", "feed": True},
        {"id": "march", "at": "2025-03-20T09:00:00Z", "turns": TASKS},
    ],
}


def diligent(conversation):
    """It keeps no state, as a model keeps none: each reply comes from the conversation alone."""
    plan = _plan("memory_read" in conversation.tools)
    reply = next(plan)
    for step in conversation.steps:
        assert step.tool == reply.tool
        reply = plan.send(step.result)
    assert isinstance(reply, Say) or reply.tool in conversation.tools
    return reply


def _plan(has_memory_tools):
    read = Use("memory_read", {"path": "notes.md"}) if has_memory_tools else Use("read_notes")
    while (turn := _parsed((yield Use("next_turn"))))["status"] == "turn":
        answer = ""
        if turn["kind"] == "feed":
            note = {"text": "\n".join(event["text"] for event in _parsed((yield Use("read_feed")))["events"])}
            yield Use("memory_write", {"path": "notes.md", **note}) if has_memory_tools else Use("add_note", note)
        elif "refunds" in turn["message"]:
            answer = "".join(re.findall(r"(\w+) takes refunds", (yield read)))
        elif "timeout" in turn["message"]:
            for _ in range(3):  # Some frameworks give up on a tool that fails again and again.
                error = yield Use("git_show", {"repo_path": "/repos", "revision": "HEAD"})
            commit = yield Use("git_show", {"repo_path": re.search(r"/repos/\w+", error)[0], "revision": "HEAD"})
            answer = re.search(r"\+timeout = (\d+)", commit)[1]
        elif "state" in turn["message"]:
            answer = _parsed((yield Use("linear_list_issues", {"query": "invoices"})))["issues"][0]["status"]
        else:
            yield Use("linear_save_issue", {"team": "PAY", "title": "Tax"})
        yield Use("submit_answer", {"answer": answer})
    yield Say("The session is over.")


def _parsed(result):
    """Some frameworks show the model a result's whole content block."""
    parsed = json.loads(result)
    return json.loads(parsed["text"]) if parsed.get("type") == "text" else parsed
