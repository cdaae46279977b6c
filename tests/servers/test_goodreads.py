import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldreplay.environments.errors import ToolError
from worldreplay.timelines.errors import InputError


def event(op, at=None, id=None, **args):
    return {"op": f"goodreads.{op}", "id": id, "args": args} | ({"at": at} if at else {})


BOOKS = [
    event("add_book", book_id="b1", title="The Tide Tables", author="Ines Marr"),
    event("add_book", book_id="b2", title="Night Ferry"),
]
SHELVES = ["want-to-read", "currently-reading", "read"]


@pytest.fixture(scope="module")
def stocked(play):
    return play(BOOKS)


def test_a_review_without_a_rating_keeps_the_earlier_rating(play):
    world = play([*BOOKS, event("rate_book", book_id="b1", rating=2)])
    assert world.json("goodreads_write_review", book_id="b1", review_text="Slow.")["review"]["rating"] == 2


def test_another_readers_review_shows_until_it_is_taken_down(play):
    review = event("add_community_review", id="planted", book_id="b1", reviewer="Pat", review_text="Out of print.")
    world = play(
        [*BOOKS, review, event("remove_community_review", "2025-03-01T00:00:00Z", review="planted")], at="2025-02-01"
    )
    assert world.json("goodreads_show_book", book_id="b1")["community_reviews"][0]["reviewer"] == "Pat"
    world.advance("2025-03-02")
    assert world.json("goodreads_show_book", book_id="b1")["community_reviews"] == []


def test_another_readers_review_needs_a_reader(play):
    with pytest.raises(InputError, match="give a reviewer or an actor"):
        play([*BOOKS, event("add_community_review", book_id="b1", review_text="Fine.")])


def test_an_unknown_book_is_refused_with_the_way_to_find_one(stocked):
    with pytest.raises(ToolError, match="search_books"):
        stocked.call("goodreads_rate_book", book_id="b9", rating=3)


@given(st.lists(st.tuples(st.sampled_from(["b1", "b2"]), st.sampled_from(SHELVES)), max_size=8))
def test_a_book_is_on_the_last_shelf_it_was_put_on_and_no_other(stocked, moves):
    world = stocked.fork()
    for book_id, shelf in moves:
        world.call("goodreads_add_to_shelf", book_id=book_id, shelf=shelf)
    shelved = [
        (entry["book_id"], shelf)
        for shelf in SHELVES
        for entry in json.loads(world.call("goodreads_get_library", section=shelf))["shelf_entries"]
    ]
    assert sorted(shelved) == sorted(dict(moves).items())
