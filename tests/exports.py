"""Small Slack and Linear exports, and a way to look at what an import made of them."""

import csv
import io
import json
import zipfile
from datetime import UTC, datetime

import worldreplay

NOON = 1_736_164_800
"""Monday, 6 January 2025, in seconds."""
USERS = [
    {"id": "U1", "name": "maya", "profile": {"real_name": "Maya Rao", "email": "maya@acme.example"}},
    {"id": "U2", "name": "omar", "profile": {"real_name": "Omar Haddad", "email": "omar@acme.example"}},
    {"id": "U3", "name": "lena", "profile": {"real_name": "Lena Fischer"}},
]
ISSUE = {
    "ID": "PAY-1",
    "Team": "Payments",
    "Title": "Café refunds fail",
    "Description": 'Two lines,\nwith "quotes"; and more',
    "Status": "Done",
    "Estimate": "3",
    "Priority": "High",
    "Project": "Checkout",
    "Creator": "maya@acme.example",
    "Assignee": "omar@acme.example",
    "Labels": "Bug, Money",
    "Created": "2025-01-07T10:00:00.000Z",
    "Updated": "2025-01-15T12:00:00.000Z",
    "Started": "2025-01-08T09:30:00.000Z",
    "Completed": "2025-01-14T16:00:00.000Z",
    "Due Date": "2025-01-31T00:00:00.000Z",
    "Parent issue": "",
}


def ts(minute):
    return f"{NOON + minute * 60}.000100"


def when(minute):
    """Just after the message of that minute."""
    return datetime.fromtimestamp(NOON + minute * 60 + 1, UTC).isoformat()


def said(minute, text="hello", user="U1", **more):
    return {"type": "message", "ts": ts(minute), "user": user, "text": text, **more}


def channel(id="C1", name="general", **more):
    return {"id": id, "name": name, "created": NOON - 86_400, "creator": "U1", "members": ["U1", "U2"], **more}


def slack_files(messages=(), **listing):
    return {"users.json": USERS, "channels.json": [channel(**listing)], "general/2025-01-06.json": list(messages)}


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content if isinstance(content, bytes) else json.dumps(content))
    return path


def csv_text(rows, delimiter=","):
    text = io.StringIO()
    writer = csv.DictWriter(text, list({key: None for row in rows for key in row}), delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def write_csv(path, rows):
    path.write_bytes(csv_text(rows).encode())
    return path


def events_of(folder, op=None):
    events = map(json.loads, (folder / "timeline.jsonl").read_bytes().splitlines())
    return [event for event in events if op in (None, event["op"])]


def contents_of(folder):
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def call(folder, at, tool, **args):
    with worldreplay.replay(folder, at=at) as world:
        return world.call(tool, **args)


def read_channel(folder, at=None, id="C1"):
    return json.loads(call(folder, at, "slack_read_channel", channel_id=id))["messages"]


def get_issue(folder, at=None, id="PAY-1", **args):
    return json.loads(call(folder, at, "linear_get_issue", id=id, **args))
