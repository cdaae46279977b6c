"""Who said what, to whom, comes out of an export as Slack showed it."""

import pytest

from tests.exports import USERS, call, channel, events_of, read_channel, said, slack_files, ts, write_zip


@pytest.fixture
def load(cli, tmp_path):
    def imported(files, *flags):
        printed = cli("import", "slack", write_zip(tmp_path / "export.zip", files), "--out", "s", *flags)
        assert printed.code == 0, printed.err
        return tmp_path / "s"

    return imported


def words(text, **style):
    return {"type": "text", "text": text, "style": style}


def part(kind, *elements, **more):
    return {"type": f"rich_text_{kind}", "elements": elements, **more}


def rich(*parts):
    return {"type": "rich_text", "elements": parts}


def line(text):
    return rich(part("section", words(text)))


TABLE = {
    "type": "table",
    "rows": [
        [{"type": "raw_text", "text": "Site"}, {"type": "raw_text", "text": "Note"}, line("Racks")],
        [line("Oslo"), None, {"type": "raw_number", "value": 14}],
    ],
}
STYLED = rich(
    part("section", words("R&D "), words("ship", bold=True), words("s for "), {"type": "user", "user_id": "U2"}),
    part("list", part("section", words("one")), part("section", words("two")), style="ordered"),
)
SHARE = {"is_share": True, "author_id": "U2", "author_name": "Omar Haddad"}
CONTENTS = {
    "a table": ("Sites:", {"blocks": [line("Sites:"), TABLE]}, "Sites:\nSite | Note | Racks\nOslo |  | 14"),
    "a table in an attachment": ("", {"attachments": [{"blocks": [TABLE]}]}, "Site | Note | Racks\nOslo |  | 14"),
    "a summary": ("Notice", {"blocks": [line("We move on 2 May.")]}, "Notice\nWe move on 2 May."),
    "a text cut short": ("We move on…", {"blocks": [line("We move on 2 May.")]}, "We move on 2 May."),
    "blocks that repeat": (
        "R&amp;D *ship*s for <@U2>\n1. one\n2. two",
        {"blocks": [STYLED]},
        "R&D *ship*s for @omar\n1. one\n2. two",
    ),
    "blocks alone": ("", {"blocks": [STYLED]}, "R&D ships for @omar\n1. one\n2. two"),
    "struck out and quoted": (
        "",
        {"blocks": [rich(part("quote", words("Mon", strike=True), words(" <#C1> Tue")))]},
        "> ~Mon~ <#C1> Tue",
    ),
    "a forward": (
        "I own it.",
        {"attachments": [SHARE | {"text": "I own it.\nReally."}]},
        "I own it.\nForwarded from Omar Haddad:\n> I own it.\n> Really.",
    ),
    "a link to a message": (
        "",
        {
            "attachments": [
                {"is_msg_unfurl": True, "author_id": "U2", "message_blocks": [{"message": {"blocks": [line("Mine")]}}]}
            ]
        },
        "Forwarded from @omar:\n> Mine",
    ),
    "a forwarded file": (
        "",
        {"attachments": [SHARE | {"files": [{"name": "a.pdf"}]}]},
        "Forwarded from Omar Haddad:\n> Files: a.pdf",
    ),
    "a page's preview": (
        "Look",
        {"attachments": [{"from_url": "https://a.example", "author_name": "Kim", "text": "I quit."}]},
        "Look\nPreview of https://a.example, by Kim:\n> I quit.",
    ),
}


@pytest.mark.parametrize(("text", "more", "shown"), CONTENTS.values(), ids=CONTENTS)
def test_all_that_a_message_says_shows_once_and_as_whose_it_is(load, text, more, shown):
    assert [event["args"]["text"] for event in events_of(load(slack_files([said(0, text, **more)])), "post")] == [shown]


def test_only_a_real_mention_is_one(load):
    users = [*USERS, {"id": "U4", "name": "jo.ann-b", "real_name": "Jo Berg"}]
    edited = said(1, "ask @lena", edited={"ts": ts(2)})
    folder = load(slack_files([said(0, "@omar is what <@U2> and <@U4> type"), edited]) | {"users.json": users})
    shown = read_channel(folder)
    assert ("@omar is what <@U" in shown, "ask @lena" in shown, shown.count("<@U")) == (True, True, 2)


@pytest.mark.parametrize("users", [["U1", "U2"], []])
def test_a_reaction_keeps_its_count_where_its_givers_are_cut_short(load, users):
    folder = load(slack_files([said(0, reactions=[{"name": "tada", "users": users, "count": 61}])]))
    assert "tada (61)" in read_channel(folder)
    listed = call(folder, None, "slack_get_reactions", channel_id="C1", message_ts=ts(0))
    assert f"and {61 - (len(users) or 1)} more" in listed


PRIVATE = channel("G1", "pay: 2026", members=["U2"], creator="U2")


@pytest.mark.parametrize(
    ("folder", "lists", "its_author_finds_it"),
    [
        ("FC:F09XYZ12345:Offer", {}, False),
        ("FC_F09XYZ12345_Offer", {}, False),
        ("FC\uf03aF09XYZ12345\uf03aQ1/Q2", {}, False),
        ("FC:F09XYZ12345:Offer", {"channels.json": [channel(), channel("C2", "FC:F09XYZ12345:Offer")]}, False),
        ("unlisted", {}, True),
        ("pay_ 2026", {"groups.json": [PRIVATE]}, True),
        ("pay: 2026", {"groups.json": [PRIVATE], "channels.json": [channel(), PRIVATE]}, True),
        ("pay: 2026", {"groups.json": [PRIVATE], "channels.json": [channel(), channel("C2", "pay: 2026")]}, True),
    ],
)
@pytest.mark.parametrize("user", ["maya", "omar"])
def test_nothing_is_public_unless_the_export_says_so(load, folder, lists, its_author_finds_it, user):
    files = slack_files([said(0)]) | lists | {f"{folder}/2025-01-06.json": [said(1, "salary", "U2")]}
    scenario = load(files, "--user", user)
    public, any_ = (
        "No results" not in call(scenario, None, tool, query="salary")
        for tool in ("slack_search_public", "slack_search_public_and_private")
    )
    assert (public, any_) == (False, user == "omar" and its_author_finds_it)
