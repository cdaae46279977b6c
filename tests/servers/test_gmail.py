import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldreplay import ToolError
from worldreplay.compiled import CompiledScenario
from worldreplay.timelines.errors import InputError


def mail(id, sender="agent@lets.example", at=None, **args):
    event = {"op": "gmail.receive_email", "args": {"message_id": id, "from_address": sender, **args}}
    return event | ({"at": at} if at else {})


MAILBOX = [
    mail("lease", subject="Lease renewal", body="The rent rises in March. " * 5, labels=["Home"]),
    mail("lunch", "lena@acme.example", subject="Lunch", body="Thursday at noon?", is_read=True),
    mail("boiler", at="2025-03-01T09:00:00Z", subject="Boiler", body="It is included in the rent."),
    {"op": "gmail.send_email", "args": {"message_id": "keys", "to": "maya", "subject": "Keys", "body": "And rent."}},
]


@pytest.fixture(scope="module")
def mailbox(play):
    return play(MAILBOX)


@pytest.fixture
def world(play):
    return play(MAILBOX)


def ids(world, **args):
    return [email["email_id"] for email in world.json("gmail_get_inbox", **args)["emails"]]


def test_the_inbox_gives_snippets_and_opening_an_email_marks_it_read(world):
    inbox = world.json("gmail_get_inbox")
    assert (inbox["unread_count"], len(inbox["emails"][-1]["snippet"])) == (2, 50)
    assert world.json("gmail_read_email", email_id="lease")["email"]["labels"] == ["inbox", "Home"]
    assert ids(world, unread_only=True) == ["boiler"]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("rent", ["keys", "boiler", "lease"]),
        ("rent in:inbox -boiler", ["lease"]),
        ('"rent rises"', ["lease"]),
        ("from:Lena", ["lunch"]),
        ("from:me to:maya", ["keys"]),
        ('subject:"lease renewal" label:home', ["lease"]),
        ("is:unread after:2025/3/1", ["boiler"]),
        ("before:2025-03-01 -from:lena", ["lease"]),
        ("https://lets.example/nothing", []),
    ],
)
def test_searches(mailbox, query, found):
    assert ids(mailbox, query=query) == found


@pytest.mark.parametrize("query", ["has:attachment", "after:soon", "rent OR lunch"])
def test_a_search_that_would_mislead_is_refused(mailbox, query):
    with pytest.raises(ToolError):
        ids(mailbox, query=query)


def test_a_reply_joins_its_thread_and_a_reply_to_ones_own_goes_to_the_same_person(world):
    first = world.json("gmail_reply_email", email_id="lease", body="Too much.")["email"]
    second = world.json("gmail_reply_email", email_id=first["email_id"], body="Far too much.")["email"]
    assert (second["to_address"], second["subject"]) == ("agent@lets.example", "Re: Lease renewal")
    thread = world.json("gmail_read_email", email_id="lease")["thread"]
    assert [email["snippet"] for email in thread] == ["Too much.", "Far too much."]


def test_recipients_have_one_spelling_and_must_be_addresses(world):
    sent = world.json("gmail_send_email", to="Omar <OMAR@acme.example>; lena@acme.example", subject="", body="Hi")
    assert sent["email"]["to_address"] == "lena@acme.example, omar@acme.example"
    for to in ("Omar", "lena@acme.example, Omar"):
        with pytest.raises(ToolError, match="not an email address"):
            world.call("gmail_send_email", to=to, subject="", body="Hi")


def test_an_email_is_graded_by_all_of_its_recipients(make_scenario):
    both = {"op": "gmail.send_email", "id": "both", "args": {"to": ["omar", "Lena@acme.example"], "body": "Hi"}}
    compiled = CompiledScenario.load(make_scenario([both]))
    email = compiled.world.record_of("both")
    assert email.graded(compiled.view(email.created_at))["to"] == ["lena@acme.example", "omar@acme.example"]


def test_expired_mail_is_in_no_thread_and_no_count(play):
    answer = mail("answer", at="2025-03-02T09:00:00Z", in_reply_to="lease", body="Any news?")
    world = play([*MAILBOX, answer], retention={"gmail": "30d"})
    assert world.json("gmail_get_inbox")["unread_count"] == 2
    assert world.json("gmail_read_email", email_id="answer")["thread"] == []


def test_a_deleted_email_is_gone(play):
    world = play([*MAILBOX, {"op": "gmail.delete_email", "args": {"email_id": "lease"}}])
    assert (ids(world, query="renewal"), world.json("gmail_get_inbox")["unread_count"]) == ([], 1)


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ({"op": "gmail.receive_email", "args": {"body": "Hi"}}, "who it is from"),
        ({"op": "gmail.send_email", "actor": "lena", "args": {"to": "sam"}}, "only the user"),
        (mail("late", timestamp="yesterday"), "not an ISO date"),
    ],
)
def test_an_event_that_cannot_happen_says_why(play, event, cause):
    with pytest.raises(InputError, match=cause):
        play([event])


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 20)), max_size=8))
def test_threads_and_the_unread_count_agree_with_the_mail(mailbox, steps):
    world, threads, unread = mailbox.fork(), {id: id for id in ids(mailbox, folder="all")}, {"lease", "boiler"}
    world.json = lambda tool, **args: json.loads(world.call(tool, **args))
    for replying, pick in steps:
        id = list(threads)[pick % len(threads)]
        unread.discard(id)
        if replying:
            threads[world.json("gmail_reply_email", email_id=id, body="Noted.")["email"]["email_id"]] = threads[id]
        others = {email["email_id"] for email in world.json("gmail_read_email", email_id=id)["thread"]}
        assert others == {other for other in threads if threads[other] == threads[id]} - {id}
        assert world.json("gmail_get_inbox")["unread_count"] == len(unread)
    assert set(ids(world, unread_only=True)) == unread
