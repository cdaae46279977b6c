"""Slack: threads, edits, deletions, reactions, privacy, retention and search."""

import re
from datetime import UTC, datetime
from random import Random

import pytest

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.errors import ToolError
from worldreplay.environments.log.reader import SavedRun
from worldreplay.timelines.errors import InputError

TS = "1736150520.000001"
"""Of the first message."""
LATER = "2025-03-01T09:00Z"


def event(op, /, name=None, actor="lena", at=None, **args):
    return {"op": f"slack.{op}", "id": name, "actor": actor, "args": args, **({"at": at} if at else {})}


def post(text, channel="pay", **more):
    return event("post", channel=channel, text=text, **more)


def channel(name, id, **more):
    return {"op": "slack.create_channel", "actor": "lena", "args": {"name": name, "id": id, **more}}


def read(world, channel_id="CPAY", **args):
    return world.json("slack_read_channel", channel_id=channel_id, **args)["messages"]


def thread(world, ts=TS, **args):
    return world.json("slack_read_thread", channel_id="CPAY", message_ts=ts, **args)["messages"]


def found(world, query=None, tool="slack_search_public_and_private", **args):
    """The first word of each hit, oldest first."""
    reply = world.json(tool, query=query, sort="timestamp", sort_dir="asc", **args)
    return re.findall(r"^Text: \n(\w+)", reply["results"], re.MULTILINE)


THREAD = [
    channel("pay", "CPAY"),
    post("Who owns refunds?", name="asked"),
    post("Maya does.", name="answer", actor="omar", thread="asked"),
    post("Agreed, refunds are mine.", actor="maya", thread="answer", broadcast=True),
]


def test_a_channel_shows_parents_and_broadcasts_newest_first_and_a_thread_its_replies(play):
    world = play(THREAD)
    assert re.fullmatch(
        r"Channel: #pay \(CPAY\)\n\n=== Message from Maya Rao .*\nAgreed, refunds are mine\.\n.*"
        r"=== Message from Lena Fischer <lena@acme\.example> \(U\w+\) at 2025-01-06 08:02:00 UTC ===\n"
        rf"Message TS: {TS}\nWho owns refunds\?\nThread: 2 replies \(latest: 2025-01-06 08:04:00 UTC\)",
        read(world),
        re.DOTALL,
    )
    assert "Maya does." not in read(world)
    assert re.search(
        r"owns.*REPLIES \(2 total\).*Reply 1 of 2.*Maya does.*Reply 2 of 2.*Agreed", thread(world), re.DOTALL
    )
    reply = re.findall(r"Message TS: (\S+)", thread(world))[1]
    assert thread(world, reply).endswith("Maya does.\n\nNo thread messsages")
    assert "Maya does." not in thread(world, oldest=reply)


def test_nothing_of_a_later_reply_edit_reaction_or_deletion_shows_earlier(play):
    later = [
        post("Now Omar.", thread="asked", at=LATER),
        event("edit", message="asked", text="Who owns payouts?"),
        event("react", message="asked", emoji="eyes"),
        event("delete", actor="omar", message="answer"),
    ]
    world, futureless = play([*THREAD, *later], at="2025-02-01"), play(THREAD, at="2025-02-01")
    assert (read(world), thread(world), found(world, "payouts")) == (read(futureless), thread(futureless), [])
    world.advance("2025-03-02")
    assert f"{TS}\nWho owns payouts? (edited)\nThread: 2 replies" in read(world)
    assert read(world).endswith("Reactions: eyes (1)")
    assert (found(world, "refunds"), found(world, "payouts"), found(world, "does")) == (["Agreed"], ["Who"], [])
    assert "Maya does." not in thread(world)


@pytest.mark.parametrize(
    ("more", "keys", "notice"),
    [
        ([event("delete", message="asked")], {}, "was deleted"),
        ([], {"retention": {"slack": "30d"}}, "no longer available"),
    ],
    ids=["deleted", "expired"],
)
def test_replies_outlive_their_parent_and_its_words_are_gone_from_every_tool(play, more, keys, notice):
    world = play([*THREAD, post("Still true.", thread="asked", at=LATER), *more], **keys)
    assert notice in read(world)
    assert "Still true." in thread(world)
    assert "owns" not in read(world) + thread(world)
    assert "owns" not in world.call("slack_search_public", query="true")
    assert found(world, "owns") == []


def test_retention_hides_messages_and_keeps_the_channel(play):
    world = play(THREAD, at="2025-03-01", retention={"slack": "30d"})
    assert (read(world), found(world, "refunds")) == ("Channel: #pay (CPAY)", [])
    with pytest.raises(ToolError, match="thread_not_found"):
        thread(world)


def test_reactions_are_counted_by_person_and_can_be_taken_back(play):
    given = [event("react", actor=who, message="asked", emoji=":thumbsup:") for who in ("omar", "maya")]
    world = play([*THREAD, *given, event("unreact", actor="omar", message="asked", emoji="+1")])
    for _ in range(2):
        world.call("slack_add_reaction", channel_id="CPAY", message_ts=TS, emoji="+1")
    listed = world.json("slack_get_reactions", channel_id="CPAY", message_ts=TS)["result"]
    assert re.search(r":\+1: \(2\): Maya Rao .*, Sam Okafor", listed)


def test_a_private_channel_is_readable_only_while_the_user_is_in_it(play):
    events = [
        channel("leads", "CLEADS", private=True, members=["maya"]),
        post("Secret budget", "leads"),
        event("join", channel="leads", member="sam", at="2025-02-01T09:00Z"),
        event("leave", channel="leads", member="sam", at=LATER),
    ]
    world = play(events, at="2025-01-20")

    def refusal(id):
        with pytest.raises(ToolError) as raised:
            read(world, id)
        return str(raised.value)

    def is_hidden():
        listed = world.call("slack_search_channels", query="lead", channel_types="private_channel")
        return (
            found(world, "budget") == []
            and "CLEADS" not in listed
            and refusal("CLEADS") == refusal("leads") == refusal("CNONE")
        )

    assert is_hidden()
    world.advance("2025-02-02")
    assert "Secret budget" in read(world, "CLEADS")
    assert (found(world, "budget"), found(world, "budget", "slack_search_public")) == (["Secret"], [])
    world.advance("2025-03-02")
    assert is_hidden()


def test_only_the_users_own_dms_are_served_and_a_user_id_means_the_dm(play):
    world = play([post("Mine budget", "@sam"), post("Theirs budget", "@maya"), post("Group budget", "@sam,@omar")])
    assert found(world, "budget") == ["Mine", "Group"]
    lena = re.search(r"User ID: (\w+)", world.json("slack_search_users", query="lena")["results"])[1]
    sent = world.json("slack_send_message", channel_id=lena, message="Thanks")["message_context"]
    assert sent["channel_id"].startswith("D")
    assert re.search("Thanks.*Mine budget", read(world, sent["channel_id"]), re.DOTALL)


@pytest.fixture(scope="module")
def searched(play):
    events = [
        channel("pay", "CPAY"),
        channel("ops", "COPS"),
        post("Alpha refunds are slow", name="alpha"),
        post("Bravo slow refund, see https://x.example", actor="omar", thread="alpha"),
        post(
            "Charlie refunded it for @sam",
            "ops",
            name="charlie",
            actor="maya",
            files=["log.pdf"],
            at="2025-02-10T09:00Z",
        ),
        post("Delta refund", "@sam", actor="maya", at="2025-02-11T23:30Z"),
        post("Echo refund deployed", "ops", actor="deploybot", at=LATER),
        event("react", actor="sam", message="alpha", emoji="eyes"),
        event("react", message="charlie", emoji="eyes"),
        event("pin", message="charlie"),
        event("save", actor="sam", message="alpha"),
    ]
    return play(events, at="2025-03-02")


@pytest.mark.parametrize(
    ("query", "hits"),
    [
        ("refund", "Alpha Bravo Charlie Delta"),
        ('"slow refund"', "Bravo"),
        ("refund -slow", "Charlie Delta"),
        ("char*", "Charlie"),
        ("in:#pay", "Alpha Bravo"),
        ("in:<#COPS> in:@maya", "Charlie Delta"),
        ("refund -in:pay", "Charlie Delta"),
        ("in:nowhere", ""),
        ("from:omar from:@lena", "Alpha Bravo"),
        ("to:me", "Delta"),
        ("with:@omar", "Alpha Bravo"),
        ("is:thread", "Alpha Bravo"),
        ("is:dm", "Delta"),
        ("is:saved", "Alpha"),
        ("has:link", "Bravo"),
        ("has:pin has:file type:pdfs", "Charlie"),
        ("has::eyes:", "Alpha Charlie"),
        ("hasmy::eyes:", "Alpha"),
        ("after:2025-02-10", "Delta"),
        ("before:2025-02-10", "Alpha Bravo"),
        ("on:2025-02-11", "Delta"),
        ("during:february", "Charlie Delta"),
        ("@sam", "Charlie"),
    ],
)
def test_search_reads_modifiers(searched, query, hits):
    assert found(searched, query) == hits.split()


def test_search_takes_the_newer_parameters_too(searched):
    assert found(searched, keywords=["refund"], filters="in:ops", include_bots=True) == ["Charlie", "Echo"]
    assert found(searched, "refund", after="1739178000", before="1739178000") == ["Charlie"]
    assert found(searched, "refund", channel_types="im", after="2025-03-01") == ["Delta"]
    assert f"?thread_ts={TS[:7]}" in searched.call("slack_search_public", query="bravo")


@pytest.mark.parametrize(
    ("tool", "args"), [("slack_read_channel", {"channel_id": "CPAY"}), ("slack_search_public", {"query": "note"})]
)
def test_small_pages_give_each_message_once_though_the_agent_posts_between_them(play, tool, args):
    posts = [post(f"note n{n}x " + "word " * (n % 9 * 9), at="2025-02-01T09:00Z") for n in range(130)]
    world, seen, cursor = play([channel("pay", "CPAY"), *posts]), [], [None]
    while cursor:
        reply = world.call(tool, **args, **({"include_context": False} if "query" in args else {}), cursor=cursor[0])
        assert len(reply.encode()) < 10_240
        seen += re.findall(r"note n(\d+)x", reply)
        cursor = re.findall(r"use cursor: `(.*)`", reply)
        world.call("slack_send_message", channel_id="CPAY", message="A note of mine")
    assert sorted(map(int, seen)) == list(range(130))


def random_channel(dice, count):
    """Its events, and the ts and reply count of what it lists. Several messages share each second."""
    events, listed, heads = [channel("pay", "CPAY")], {}, []
    for number in range(count):
        second = 1738400000 + number // 4
        ts, at = f"{second}.{number + 1:06}", datetime.fromtimestamp(second, UTC).isoformat()
        if heads and dice.random() < 0.4:
            head, broadcast = dice.choice(heads), dice.random() < 0.5
            events.append(post("reply", at=at, ts=ts, thread=f"CPAY/{head}", broadcast=broadcast))
            listed |= {head: listed[head] + 1, **({ts: 0} if broadcast else {})}
        else:
            events.append(post("start", at=at, ts=ts))
            heads.append(ts)
            listed[ts] = 0
    deleted = dice.sample(heads, len(heads) // 4)
    events += [event("delete", message=f"CPAY/{ts}", at=LATER) for ts in deleted]
    return events, {ts: replies for ts, replies in listed.items() if replies or ts not in deleted}


@pytest.mark.parametrize("seed", range(4))
def test_any_span_of_a_channel_pages_in_order_with_broadcasts_and_deleted_parents_in_place(play, seed):
    events, listed = random_channel(dice := Random(seed), 80)
    world = play(events)
    for _ in range(20):
        oldest, latest = sorted(dice.sample(list(listed), 2))
        bounds = dice.choice([{}, {"latest": latest}, {"oldest": oldest}, {"oldest": oldest, "latest": latest}])
        limit, seen, cursor = dice.choice([1, 7, 100]), [], [None]
        while cursor:
            reply = world.json("slack_read_channel", channel_id="CPAY", limit=limit, cursor=cursor[0], **bounds)
            seen += re.findall(r"Message TS: (\S+)\n.*(?:\nThread: (\d+))?", reply["messages"])
            cursor = re.findall(r"`(.*)`", reply["pagination_info"])
        within = [
            ts for ts in sorted(listed, reverse=True) if bounds.get("oldest", "0") < ts < bounds.get("latest", "9")
        ]
        assert [(ts, int(replies or 0)) for ts, replies in seen] == [(ts, listed[ts]) for ts in within]


def test_a_reply_is_one_graded_change_in_the_terms_of_the_op(make_scenario):
    run = CompiledScenario.load(make_scenario(THREAD)).open_run(datetime(2025, 2, 1, tzinfo=UTC))
    reply = {"channel_id": "CPAY", "message": "Thanks <@maya>", "thread_ts": TS, "reply_broadcast": True}
    run.call("slack_send_message", reply).unwrap()
    run.call("slack_send_message", {"channel_id": "omar", "message": "Hi"}).unwrap()
    assert [write.after for write in SavedRun.of(run.log).writes if not write.incidental] == [
        {"channel": "pay", "text": "Thanks @maya", "thread": f"CPAY/{TS}"},
        {"channel": "@omar", "text": "Hi", "thread": None},
    ]


@pytest.mark.parametrize(
    ("args", "error"),
    [
        ({"channel_id": "#pay"}, "channel_not_found\n\n.*The id of #pay is CPAY"),
        ({"channel_id": "COLD"}, "is_archived"),
        ({"thread_ts": "1.0"}, "thread_not_found"),
        ({"message": "x" * 5001}, "msg_too_long"),
        ({"text": "x"}, "parameter_validation_failed"),
    ],
)
def test_a_bad_send_gets_slacks_code_and_the_mend(play, args, error):
    world = play([*THREAD, channel("old", "COLD"), event("archive_channel", channel="old")])
    with pytest.raises(ToolError, match=f"^execution_failed: {error}"):
        world.call("slack_send_message", **{"channel_id": "CPAY", "message": "Hi", **args})


@pytest.mark.parametrize(
    ("bad", "error"),
    [
        (post("x", "pya"), "Did you mean 'pay'"),
        (post("x", thread="askde"), "Did you mean 'asked'"),
        (post("x", "@maya", thread="asked"), "Post the reply there"),
        (post("x", broadcast=True), "only a reply"),
        (event("unreact", message="asked", emoji="eyes"), "has no 'eyes' reaction"),
    ],
)
def test_an_event_that_cannot_happen_fails_with_its_line(play, bad, error):
    with pytest.raises(InputError, match=error) as raised:
        play([*THREAD, bad])
    assert raised.value.line == 11


@pytest.mark.parametrize(("op", "args"), [("edit", {"text": "Pay the new account."}), ("delete", {})])
def test_a_change_with_no_actor_is_the_authors_and_never_the_users(make_scenario, op, args):
    events = [*THREAD, post("Hello", name="guest", actor="victor"), event(op, "change", None, message="guest", **args)]
    told = CompiledScenario.load(make_scenario(events)).world.event("change")
    assert (told.actor, told.text.split()[0]) == ("victor", "Victor")
