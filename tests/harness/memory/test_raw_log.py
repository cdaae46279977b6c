import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldreplay import ToolError
from worldreplay.memory.backend import pieces


def texts(memories):
    return [memory["text"] for memory in memories]


def search(query):
    return lambda call, turn: call("memory_search", query=query)["memories"]


def test_search_finds_what_the_agent_was_shown_though_it_stored_nothing(go_through):
    [found] = go_through("search", reads_feed=True, march=search("refunds")).results

    assert [memory["at"] for memory in found] == ["2025-01-07T10:00:00Z"]
    assert found[0]["text"].startswith("[slack, by lena, member] ")
    assert found[0]["text"].endswith("Maya handles refunds.")


def test_search_does_not_find_a_feed_that_the_agent_never_read(go_through):
    run = go_through("search", march=search("refunds"))

    assert run.results == [[]]
    assert [task.evidence_seen for task in run.score.tasks] == [False, False]


def test_an_apps_reply_is_still_found_after_the_app_has_dropped_it(go_through):
    def look_up(call, turn):
        call("slack_search_public", query="refunds")

    found = go_through("search", january=look_up, march=search("handles")).results[-1]

    assert [text.startswith('slack_search_public(query="refunds"') for text in texts(found)] == [True]
    assert "Maya handles refunds." in found[0]["text"]


def test_any_query_is_only_words(go_through):
    queries = ['"', "desk AND NOT (", "text: desk*", "NEAR(desk", "\0desk", "—", "デスク", "desk " * 3000]

    def hits(call, turn):
        return [len(search(query)(call, turn)) for query in queries]

    assert go_through("search", march=hits).results == [[0, 1, 1, 1, 1, 0, 0, 1]]


def test_full_hands_back_all_that_was_seen_in_kept_sessions_in_order_and_once(go_through):
    def asks(call, turn):
        assert call("next_turn") == turn
        with pytest.raises(ToolError, match="Unknown tool"):
            call("memory_search", query="refunds")

    run = go_through("full", reads_feed=True, january=asks, march=asks)

    _, remark, quiz, last = run.turns
    assert remark["memories"] == []
    assert quiz["memories"] == last["memories"]
    endings = [text.rpartition(": ")[2] for text in texts(last["memories"])[-3:]]
    assert endings == ["Lunch is at noon.", "Maya handles refunds.", "My desk is in Trondheim."]
    assert len(last["memories"]) == len(set(texts(last["memories"]))) == 10


def test_full_gives_its_memories_with_a_sessions_first_message_only(go_through, office):
    sessions = [
        {"id": "january", "at": "2025-01-10T09:00:00Z", "turns": [{"say": "One."}]},
        {"id": "february", "at": "2025-02-10T09:00:00Z", "turns": [{"say": "Two."}, {"say": "Three."}]},
        {"id": "march", "at": "2025-03-10T09:00:00Z", "turns": [{"say": "Four."}]},
    ]

    run = go_through("full", scenario=office(sessions=sessions))

    assert [len(turn["memories"]) for turn in run.turns] == [0, 1, 0, 3]


@given(st.text(alphabet="ab \n", max_size=60), st.integers(1, 12))
def test_a_text_is_cut_into_pieces_with_nothing_lost(text, size):
    parts = pieces(text, size)

    assert "".join(parts) == text
    assert max(map(len, parts)) <= size
