import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldreplay import ToolError

LONG = "Sand the boards. " * 40 + "They were painted green. " + "Oil the hinges. " * 40
NOTES = [
    {"op": "notion.create_page", "args": {"page_id": "shed", "title": "Shed", "content": LONG}},
    {"op": "notion.create_database_entry", "args": {"database_name": "Jobs", "properties": {"Job": "Paint", "H": 2}}},
]


@pytest.fixture(scope="module")
def notes(play):
    return play(NOTES)


def test_a_search_covers_entries_and_quotes_a_page_where_it_matched(notes):
    entry, page = notes.json("notion_search_content", query="painting")["results"]
    assert (entry["title"], entry["snippet"]) == ("Entry in Jobs", "Job: Paint H: 2")
    assert "painted green" in page["snippet"]
    assert len(page["snippet"]) < 210
    assert notes.json("notion_get_page", page_id=entry["page_id"])["entry"]["properties"] == {"Job": "Paint", "H": 2}


def test_a_database_is_the_same_in_any_case(play):
    world = play(NOTES)
    world.call("notion_create_database_entry", database_name=" jobs", properties={"Job": "Oil"})
    assert world.json("notion_get_pages")["databases"] == ["Jobs"]
    assert [e["database_name"] for e in world.json("notion_get_pages", database_name="JOBS")["entries"]] == ["Jobs"] * 2


@pytest.mark.parametrize(("args", "cause"), [({"page_id": "shed"}, "Give a new"), ({"page_id": "x"}, "no page")])
def test_an_update_needs_a_page_and_a_change(notes, args, cause):
    with pytest.raises(ToolError, match=cause):
        notes.call("notion_update_page", **args)


def test_a_later_edit_by_someone_else_names_them_and_keeps_the_agents_title(play):
    edit = {"op": "notion.update_page", "actor": "victor", "args": {"page_id": "shed", "content": "Burn it."}}
    world = play([*NOTES, {**edit, "at": "2025-03-01T09:00:00Z"}], at="2025-02-01", retention={"notion": "1d"})
    world.call("notion_update_page", page_id="shed", title="Hut")
    world.advance("2025-04-01")
    page = world.json("notion_get_page", page_id="shed")["page"]
    assert (page["title"], page["content"], page["last_edited_by"]) == ("Hut", "Burn it.", "Victor Lang")


WORDS = st.sampled_from(["oak", "elm", "ash"])


@given(st.lists(st.tuples(st.integers(0, 5), st.sampled_from(["new", "title", "content"]), WORDS), max_size=8))
def test_a_search_finds_exactly_the_pages_that_now_have_the_word(notes, steps):
    world, pages = notes.fork(), {"shed": {}}
    for pick, change, word in steps:
        if change == "new":
            made = json.loads(world.call("notion_create_page", title=word, content=""))
            pages[made["page"]["page_id"]] = {"title": word}
        else:
            id = list(pages)[pick % len(pages)]
            world.call("notion_update_page", page_id=id, **{change: word})
            pages[id][change] = word
        found = json.loads(world.call("notion_search_content", query="oak"))["results"]
        assert {page["page_id"] for page in found} == {id for id, page in pages.items() if "oak" in page.values()}
