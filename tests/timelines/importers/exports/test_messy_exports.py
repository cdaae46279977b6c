"""Whatever an export holds, its scenario compiles, accounts for every record, and is the same if imported twice."""

from random import Random

import pytest

from tests.exports import NOON, USERS, contents_of, events_of, ts, when, write_csv, write_zip

IDS = ["U1", "U2", "U3", "U4", "U9", "USLACKBOT", "", None, 7]
NAMES = ["general", "General", "chat", "#x", "@maya", "日本", "C1", " "]
TEXTS = ["hi", "", None, "<@U2> <@U8|kim> <#C2> <@>", "@omar \ud83d", "a\0b", " ", 5, "Maya's <!date^1|then>"]
SUBTYPES = [None] * 6 + ["bot_message", "tombstone", "thread_broadcast", "message_changed", "message_deleted", "odd"]
SUBTYPES += [f"channel_{change}" for change in ("join", "leave", "topic", "purpose", "name", "archive", "unarchive")]


def some(random, fields):
    return {name: value for name, value in fields.items() if random.random() < 0.75}


def messy_message(random):
    pick, moment = random.choice, lambda: ts(random.randrange(25))
    usual = {"user": pick(IDS), "text": pick(TEXTS), "subtype": pick(SUBTYPES), "name": pick(NAMES)}
    rare = {
        "thread_ts": moment(),
        "original_ts": moment(),
        "previous": {"text": pick(TEXTS), "thread_ts": moment()},
        "edited": pick([{"ts": moment()}, {}, "yes"]),
        "reactions": [{"name": pick(["eyes", "a b", None, "Maya"]), "users": random.sample(IDS, 3)}, None],
        "bot_id": "B1",
        "old_name": pick(NAMES),
        "topic": pick(TEXTS),
        "files": [{"mode": "tombstone"}, {"name": pick(TEXTS)}],
        "blocks": pick([None, [{"elements": [{"type": "user", "user_id": pick(IDS)}]}]]),
    }
    stamp = pick([moment()] * 9 + [float(moment()), "soon"])
    return {"ts": stamp, **some(random, usual), **dict(random.sample(sorted(rare.items()), 4))}


def messy_slack(random):
    pick = random.choice
    files = {"users.json": random.sample([*USERS, {"id": "U4", "name": "maya", "real_name": "Maya Rao"}, {}, 3], 4)}
    for number in range(1, 6):
        listing = {
            "name": pick(NAMES),
            "created": pick([NOON - 60, NOON + 600, 0, "x"]),
            "creator": pick(IDS),
            "members": random.sample(IDS, random.randrange(5)),
            "is_archived": random.random() < 0.3,
            "topic": {"value": pick(TEXTS), "last_set": pick([0, NOON - 999, NOON + 300]), "creator": pick(IDS)},
            "pins": [{"id": ts(random.randrange(25)), "created": pick([0, NOON + 500]), "user": pick(IDS)}],
        }
        list_name = pick(["channels.json", "groups.json", "groups.json", "dms.json", "mpims.json", "unread.json"])
        files.setdefault(list_name, []).append({"id": f"C{number}", **some(random, listing)})
        files[f"C{number}/2025-01-06.json"] = [messy_message(random) for _ in range(random.randrange(20))]
    return files


def messy_linear(random):
    pick = random.choice
    ids, people = (
        ["A-1", "A-2", "a-3", "B2-1", "B2-01", "A-0", "x", ""],
        ["maya@acme.example", "Maya Rao", "me", "?", ""],
    )
    dates = (
        "Created",
        "Updated",
        "Triaged",
        "Started",
        "Completed",
        "Canceled",
        "Archived",
        "Cycle Start",
        "Cycle End",
    )
    choices = {
        **dict.fromkeys(["ID", "Parent issue", "Duplicate of", "Related to", "Blocked by"], ids),
        **dict.fromkeys(["Creator", "Assignee"], people),
        **dict.fromkeys(
            ["Team", "Title", "Project", "Project Milestone", "Cycle Name"], ("", "Maya", "maya", "A", "'=1")
        ),
        **dict.fromkeys(["Priority", "Estimate", "Cycle Number"], ("", "0", "1", "2.5", "High", "XL", "99999999")),
        "Status": ["", "Done", "todo", "Duplicate", "QA", "qa", "started", "Canceled", "Triage", "Maya's"],
        "Labels": ["", "Bug, bug", ",", "a,b"],
        **dict.fromkeys(dates, ("", "", "", *(when(minute) for minute in range(0, 25, 4)))),
    }
    rows = [{column: pick(values) for column, values in choices.items()} for _ in range(12)]
    return [*rows, {"ID": "C-1", "Created": when(10)}]


def hold(cli, tmp_path, seed):
    random, folder = Random(seed), tmp_path / "s"
    imports = [
        ("slack", write_zip(tmp_path / "a.zip", messy_slack(random))),
        ("linear", write_csv(tmp_path / "a.csv", messy_linear(random))),
    ]
    random.shuffle(imports)
    flags = random.choice([[], [], ["--redact"], ["--since", when(5)], ["--until", when(18)]])
    for words, where in zip(imports, ("--out", "--into"), strict=True):
        printed = cli("import", *words, where, folder, "--json", *flags)
        assert printed.code == 0, printed.err
        report, noun = printed.json(), "messages" if words[0] == "slack" else "issues"
        skipped = sum(count for why, count in report["skipped_why"].items() if why.startswith((noun, "rows", "edits")))
        assert report[noun] == len(events_of(folder, "post" if noun == "messages" else "create_issue"))
        assert 0 <= report[noun] + skipped - report["read"][noun] <= report["read"].get("logged edits", 0)
    assert cli("check", folder).code == 0
    once = contents_of(folder)
    for words in imports:
        assert cli("import", *words, "--into", folder, *flags).code == 0
    assert contents_of(folder) == once


@pytest.mark.parametrize("seed", range(15))
def test_a_messy_export_makes_a_sound_scenario(cli, tmp_path, seed):
    hold(cli, tmp_path, seed)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(15, 130))
def test_many_more_messy_exports_do(cli, tmp_path, seed):
    hold(cli, tmp_path, seed)
