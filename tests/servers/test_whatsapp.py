import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldreplay import ToolError

CHATS = [
    {"op": "whatsapp.add_contact", "args": {"name": "Mark", "contact_id": "+1 412 555 0101"}},
    {"op": "whatsapp.receive_message", "args": {"sender": "Mark", "message": "The code is 4417."}},
    {"op": "whatsapp.receive_message", "actor": "lena", "args": {"message": "Call me."}},
    {
        "op": "whatsapp.receive_message",
        "at": "2025-03-01T09:00:00Z",
        "args": {"sender": "Priya", "group": "Walkers", "message": "North gate."},
    },
]


@pytest.fixture(scope="module")
def chats(play):
    return play(CHATS)


def test_chats_are_listed_by_their_last_message_and_a_group_member_is_no_contact(play):
    world = play(CHATS, at="2025-03-02")
    world.call("whatsapp_send_media", to="mark", media_type="photo")
    assert [chat["name"] for chat in world.json("whatsapp_get_chats")["chats"]] == ["Mark", "Walkers", "Lena Fischer"]


def test_a_group_message_names_its_sender(chats):
    (message,) = chats.json("whatsapp_get_messages", contact_id="Walkers")["messages"]
    assert (message["from_user"], message["to_user"], message["from_me"]) == ("Priya", "Walkers", False)


def test_an_unknown_or_shared_name_is_refused(play):
    world = play([*CHATS, {"op": "whatsapp.add_contact", "args": {"name": "Mark", "contact_id": "+14125550102"}}])
    with pytest.raises(ToolError, match="Did you mean 'Walkers'"):
        world.call("whatsapp_send_message", to="Walker", message="Hi")
    with pytest.raises(ToolError, match=r"\+14125550101, \+14125550102"):
        world.call("whatsapp_send_message", to="Mark", message="Hi")


def test_retention_hides_messages_and_keeps_contacts(play):
    world = play(CHATS, retention={"whatsapp": "30d"})
    assert world.json("whatsapp_get_messages", query="code")["messages"] == []
    assert {"contact_id": "+14125550101", "name": "Mark", "last_message_at": None} in (
        world.json("whatsapp_get_chats")["chats"]
    )


SPELLINGS = {
    "MARK": "+14125550101",
    "+1 (412) 555-0101": "+14125550101",
    "Lena Fischer": "lena",
    "Walkers": "Walkers",
    "+44 20 7946 0000": "+442079460000",
    "+442079460000": "+442079460000",
}


@given(st.lists(st.sampled_from(sorted(SPELLINGS)), max_size=8))
def test_each_message_lands_in_one_chat_however_it_is_addressed(chats, recipients):
    world, expected = chats.fork(), Counter(["+14125550101", "lena", "Walkers"])
    for to in recipients:
        world.call("whatsapp_send_message", to=to, message="Hi")
        expected[SPELLINGS[to]] += 1
    listed = [chat["contact_id"] for chat in json.loads(world.call("whatsapp_get_chats"))["chats"]]
    read = {id: json.loads(world.call("whatsapp_get_messages", contact_id=id))["messages"] for id in listed}
    assert {id: len(messages) for id, messages in read.items()} == expected
