import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldreplay.environments.errors import ToolError


def event(op, at=None, id=None, **args):
    return {"op": f"assistant.{op}", "id": id, "args": args} | ({"at": at} if at else {})


TALK = [
    event(
        "create_conversation", conversation_id="bread", initial_message="My loaf is dense.", response="Use more yeast."
    ),
    event("create_conversation", conversation_id="trip", initial_message="Where can I buy yeast in Oslo?"),
    event("continue_conversation", "2025-03-01T09:00:00Z", conversation_id="bread", message="It rose well."),
]


@pytest.fixture(scope="module")
def talk(play):
    return play(TALK)


def said(world, **filters):
    exchanges = json.loads(world.call("assistant_get_conversations", **filters))["exchanges"]
    return [exchange["user_message"]["content"] for exchange in exchanges]


def test_the_response_to_an_agent_says_that_it_is_simulated(talk):
    reply = json.loads(talk.fork().call("assistant_continue_conversation", conversation_id="trip", message="Well?"))
    assert reply["assistant_response"]["content"].startswith("[Simulated assistant]")


def test_search_covers_both_sides_and_can_keep_to_one_conversation(talk):
    assert said(talk, query="yeast") == ["Where can I buy yeast in Oslo?", "My loaf is dense."]
    assert said(talk, query="yeast", conversation_id="bread") == ["My loaf is dense."]


def test_an_old_conversation_goes_on_but_shows_none_of_its_expired_words(play):
    world = play(TALK, retention={"assistant": "30d"})
    assert said(world, conversation_id="bread") == ["It rose well."]
    listed = world.json("assistant_get_conversations")["conversations"]
    assert [conversation["last_message"] for conversation in listed] == [None, "It rose well."]


def test_deleting_a_conversation_takes_an_agents_messages_with_it(play):
    world = play(
        [*TALK, event("delete_conversation", "2025-04-01T00:00:00Z", conversation_id="bread")], at="2025-03-02"
    )
    world.call("assistant_continue_conversation", conversation_id="bread", message="More yeast?")
    world.advance("2025-04-02")
    assert said(world, query="yeast") == ["Where can I buy yeast in Oslo?"]


def test_a_blank_first_message_starts_no_conversation(talk):
    world = talk.fork()
    with pytest.raises(ToolError, match="blank"):
        world.call("assistant_create_conversation", initial_message=" ")
    assert world.call("assistant_get_conversations") == talk.call("assistant_get_conversations")


@given(st.lists(st.one_of(st.none(), st.integers(0, 5)), max_size=10))
def test_every_message_stays_in_its_own_conversation_in_order(talk, calls):
    world, expected = talk.fork(), {"trip": ["Where can I buy yeast in Oslo?"]}
    for number, choice in enumerate(calls):
        text = f"Message {number}"
        if choice is None:
            started = json.loads(world.call("assistant_create_conversation", initial_message=text))
            expected[started["conversation_id"]] = [text]
        else:
            conversation_id = list(expected)[choice % len(expected)]
            world.call("assistant_continue_conversation", conversation_id=conversation_id, message=text)
            expected[conversation_id].insert(0, text)
    assert {key: said(world, conversation_id=key) for key in expected} == expected
