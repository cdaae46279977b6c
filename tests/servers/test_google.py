import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldreplay.environments.errors import ToolError


def event(op, at=None, id=None, **args):
    return {"op": f"google.{op}", "id": id, "args": args} | ({"at": at} if at else {})


WEB = [
    event("add_page", result_id="bleed", title="Bleeding a radiator", snippet="Open the valve.", content="Use a key."),
    event("add_page", result_id="sizes", title="Radiator sizes", snippet="A table for each room."),
    event("add_page", result_id="tyres", title="Tyre valve caps", snippet="For the car."),
    event("add_page", result_id="paint", title="Radiator paint", snippet="It must stand heat."),
]
WORDS = {
    "radiator": {"bleed", "sizes", "paint"},
    "valve": {"bleed", "tyres"},
    "heat": {"paint"},
    "zebra": set(),
}


@pytest.fixture(scope="module")
def web(play):
    return play(WEB)


def found(world, query):
    return [result["result_id"] for result in json.loads(world.call("google_search", query=query))["results"]]


def searches(world, **filters):
    return json.loads(world.call("google_search", in_history=True, **filters))["searches"]


def test_more_words_beat_fewer_rare_words_beat_common_ones_and_filler_finds_nothing(web):
    assert found(web, "what is the valve for my old radiator") == ["bleed", "tyres", "paint", "sizes"]


def test_only_opening_a_page_gives_its_text(web):
    assert "Use a key" not in web.call("google_search", query="radiator")
    assert web.json("google_click_result", result_id="bleed")["result"]["content"] == "Use a key."


def test_a_click_joins_that_days_search_and_a_later_one_makes_its_own(play):
    click = {"result_id": "bleed", "search_query": "Cold radiator"}
    world = play(
        [
            *WEB,
            event("search", query="cold radiator", results=["bleed", "sizes"]),
            event("search", query="tyres"),
            event("click_result", **click),
            event("click_result", "2025-02-01T00:00:00Z", **click),
        ]
    )
    history = [(row["result_ids"], len(row["clicked"])) for row in searches(world, query="radiator")]
    assert history == [(["bleed"], 1), (["bleed", "sizes"], 1)]


def test_a_removed_page_leaves_no_trace_in_results_or_history(play):
    seen = [
        event("search", query="caps", results=["tyres"]),
        event("click_result", result_id="tyres", search_query="caps"),
    ]
    world = play([*WEB, *seen, event("remove_page", result_id="tyres")])
    assert found(world, "caps") == []
    assert [(row["result_ids"], row["clicked"]) for row in searches(world)] == [([], [])]
    with pytest.raises(ToolError, match="no result 'tyres'"):
        world.call("google_click_result", result_id="tyres")


def test_retention_hides_searches_but_not_the_web(play):
    world = play([*WEB, event("search", query="heat")], at="2025-06-01", retention={"google": "30d"})
    assert (searches(world), found(world, "heat")) == ([], ["paint"])


@given(st.lists(st.lists(st.sampled_from(sorted(WORDS)), min_size=1, unique=True), max_size=4))
def test_a_search_finds_each_page_with_any_word_once_and_leaves_no_history(web, queries):
    world = web.fork()
    for words in queries:
        results = found(world, " ".join(words))
        matched = [sum(page in WORDS[word] for word in words) for page in results]
        assert sorted(results) == sorted(set().union(*(WORDS[word] for word in words)))
        assert matched == sorted(matched, reverse=True)
    assert searches(world) == []
