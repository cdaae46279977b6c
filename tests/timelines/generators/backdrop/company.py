"""The exports of a small company with the awkward people and channels that real ones have."""

from datetime import UTC, datetime, timedelta
from random import Random

from tests.exports import NOON, channel, said, ts, write_csv, write_zip
from worldreplay.timelines.importers.exports.options import Options
from worldreplay.timelines.importers.linear import import_linear
from worldreplay.timelines.importers.slack import import_slack

DAY = 24 * 60
STAYERS = {
    "maya": "Maya Rao",
    "sam.o": "Sam Okafor",
    "sam.l": "Sam Lindqvist",
    "will": "Will Turner",
    "zoe": "Zoë Müller-Ebert",
    "ming": "王明",
    "kofi": "Kofi O'Mensah",
}
TWINS = {"lee1": "Jo Lee", "lee2": "Jo Lee"}
OTHERS = {"leaver": "Lars Vik", "late": "Ines Duarte", "guest": "Victor Lang", "bot": "Deploy Bot"}
TALK = [
    "The design crit is in the attic from now on",
    "Kofi has taken over the audit log and refunds",
    "Payments planning is at 10:15",
    "Project Juniper launches on 3 June",
    "Send courier claims to claims@carrier.example",
    "Is staging slow for anyone else?",
]


def slack_export(path, days=280, a_day=3, padding=0):
    dice, names = Random(1), STAYERS | TWINS | OTHERS
    users = [
        {"id": id, "name": id, "is_bot": id == "bot", "is_restricted": id == "guest"}
        | {"profile": {"real_name": name, "email": f"{id}@acme.example"}}
        for id, name in names.items()
    ]
    posts = {name: [] for name in ("general", "random", "eng", "old", "board")}
    for day in range(days):
        here = [id for id in names if not ((id == "leaver" and day > 40) or (id == "late" and day < days - 60))]
        for number in range(a_day):
            minute, place = day * DAY + 2 * number, dice.choice(list(posts))
            author, replier = dice.sample(here, 2)
            posts[place].append(said(minute, dice.choice(TALK) + " and so on" * padding, author))
            posts[place].append(said(minute + 1, "Noted", replier, thread_ts=ts(minute)))
    listed = {name: channel(f"C{name.upper()}", name, creator="maya", members=list(names)) for name in posts}
    listed["old"]["is_archived"] = True
    files = {"users.json": users, "groups.json": [listed.pop("board")], "channels.json": list(listed.values())}
    return write_zip(path, files | {f"{name}/2025-01-06.json": messages for name, messages in posts.items()})


def linear_export(path, issues=24):
    """Its teams have the keys that the generators would take."""

    def day(number):
        return (datetime.fromtimestamp(NOON, UTC) + timedelta(days=number)).isoformat()

    rows = [
        {"ID": f"{('ENG', 'PAY', 'SHOP', 'FUL', 'PLAT')[n % 5]}-{n + 1}", "Title": f"Chore {n}"}
        | {"Creator": f"{list(STAYERS)[n % 7]}@acme.example", "Created": day(10 * n), "Started": day(10 * n + 2)}
        | {"Status": "Done", "Completed": day(10 * n + 5), "Updated": day(10 * n + 6)}
        for n in range(issues)
    ]
    return write_csv(path, rows)


def imported(folder, timezone=None, **traffic):
    folder.mkdir(exist_ok=True)
    options = Options(out=folder / "acme", user="maya", timezone=timezone)
    import_slack(slack_export(folder / "slack.zip", **traffic), options)
    import_linear(linear_export(folder / "issues.csv"), Options(into=folder / "acme"))
    return folder / "acme"
