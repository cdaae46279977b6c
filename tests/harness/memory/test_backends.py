"""What holds for every backend that needs no language model."""

import asyncio
import json

import pytest

import worldreplay
from worldreplay import InputError, ToolError
from worldreplay.agents.scripted.recall import recall
from worldreplay.agents.scripted.turns import turns

HEAVY = [pytest.param(kind, marks=pytest.mark.slow) for kind in ("rag", "mem0")]
every_backend = pytest.mark.parametrize("kind", ["search", *HEAVY])


def add(text):
    return lambda call, turn: call("memory_add", text=text)


def search(query, limit=1):
    return lambda call, turn: call("memory_search", query=query, limit=limit)["memories"]


def listed(call, turn):
    return [memory["text"] for memory in call("memory_list", limit=100)["memories"]]


@every_backend
def test_what_is_stored_is_found_in_a_later_session_with_its_simulated_time(go_through, kind):
    run = go_through(kind, january=add("The wifi password is walrus."), march=search("wifi password"))

    [found] = run.results[-1]
    assert (found["text"], found["at"]) == ("The wifi password is walrus.", "2025-01-10T09:00:00Z")
    assert "The wifi password is walrus." in run.held("january")


@every_backend
def test_a_session_that_is_not_kept_leaves_nothing_in_memory(go_through, kind):
    run = go_through(kind, january=add("Kept: walrus."), february=add("Rehearsed: otter."), march=listed)

    assert "Rehearsed: otter." in run.held("february")
    assert "Kept: walrus." in run.results[-1]
    assert not [text for text in run.results[-1] if "otter" in text or "Who handles" in text]


@every_backend
def test_runs_side_by_side_share_nothing(go_through, kind):
    def mark(call, turn):
        call("memory_add", text=f"canary {call.session.run_id}")

    def canaries(call, turn):
        return call.session.run_id, [text for text in listed(call, turn) if "canary" in text]

    found = dict(filter(None, go_through(kind, january=mark, march=canaries, repeat=3, jobs=3).results))

    assert len(found) == 3
    assert found == {run_id: [f"canary {run_id}"] for run_id in found}


@every_backend
def test_a_deleted_memory_stays_deleted(go_through, kind):
    def change_of_mind(call, turn):
        call("memory_add", text="Victor handles invoices.")
        call("memory_add", text="Omar handles payroll.")
        call("memory_delete", id=search("Victor invoices")(call, turn)[0]["id"])
        with pytest.raises(ToolError, match="No memory has the id"):
            call("memory_delete", id="0")

    found = go_through(kind, january=change_of_mind, march=search("who handles invoices", 10)).results[-1]

    assert [memory["text"] for memory in found if "handles" in memory["text"]] == ["Omar handles payroll."]


@every_backend
def test_another_run_starts_from_the_memory_that_one_built(go_through, kind):
    built = go_through(kind, january=add("The wifi password is walrus."), until="january")

    run = go_through(kind, start_from=f"{built.out}@january", march=search("wifi password"))

    assert run.results[-1][0]["text"] == "The wifi password is walrus."


@every_backend
def test_the_model_free_baseline_answers_from_what_is_retrieved(scenario, kind):
    def correctness(**options):
        return worldreplay.run(scenario, recall, **options).summary.correctness

    assert (correctness(memory=kind), correctness(memory=kind, memory_mode="auto")) == (1, 1)
    assert correctness(memory="none") == 0


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["rag", "mem0"])
def test_the_local_embedder_finds_a_memory_that_shares_no_word_with_the_query(go_through, kind):
    def notes(call, turn):
        for text in ["Budget review moved to Thursday.", "Sam's puppy saw a vet.", "Passport expires soon."]:
            call("memory_add", text=text)

    run = go_through(kind, january=notes, march=search("dog health"))

    assert run.results[-1][0]["text"] == "Sam's puppy saw a vet."
    assert run.saved.usage == []


@pytest.mark.slow
def test_memory_built_with_another_embedder_is_refused(go_through, provider):
    built = go_through("rag", embedder="openai:small", until="january")

    with pytest.raises(InputError, match="is rag with openai:small, so this one's cannot be rag with openai:large"):
        go_through("rag", embedder="openai:large", start_from=f"{built.out}@january")


def test_the_scenarios_starting_files_are_in_the_backend_once(go_through, office):
    scenario = office(memory="memory")
    (scenario / "memory").mkdir()
    (scenario / "memory" / "notes.md").write_text("\ufeffOmar handles payroll.\n", encoding="utf-8")

    run = go_through("search", scenario=scenario, march=listed)

    assert run.results[-1].count("Omar handles payroll.") == 1


def test_memory_calls_are_counted_apart_from_app_calls(go_through):
    summary = go_through("search", january=add("A walrus."), march=search("walrus")).score.summary

    assert (summary.tool_calls, summary.calls.memory_reads) == (0, 1)
    assert summary.calls.memory_writes == 3  # The note, and the remark, which was recorded for each later session.


def test_a_long_memory_is_listed_in_pages_with_nothing_lost(go_through):
    notes = [f"Note {number}: {'word ' * 100}".strip() for number in range(60)]

    def every_page(call, turn):
        for note in notes:
            call("memory_add", text=note)
        pages = [call("memory_list", limit=100)]
        while cursor := pages[-1]["next_cursor"]:
            pages.append(call("memory_list", limit=100, cursor=cursor))
        return pages

    [pages] = go_through("search", january=every_page, until="january").results

    assert max(len(json.dumps(page)) for page in pages) < 10_000
    assert [memory["text"] for page in pages for memory in page["memories"]] == notes[::-1]


def test_an_async_agent_may_call_memory_from_its_event_loop(scenario):
    found = []

    async def agent(session):
        for _ in turns(session):
            await asyncio.to_thread(session.call, "memory_add", text="A walrus.")
            found.append(session.call("memory_search", query="walrus"))
            session.call("submit_answer")

    worldreplay.run(scenario, agent, memory="search")

    assert ["A walrus." in reply for reply in found] == [True] * 4


@every_backend
def test_under_a_budget_what_was_fed_first_is_lost_and_no_search_finds_it(go_through, kind):
    def found(**options):
        run = go_through(kind, memory_mode="feed", march=search("lunch refunds", 10), **options)
        return run, " ".join(memory["text"] for memory in run.results[-1])

    (bounded, kept), (_, everything) = found(memory_budget=170), found()

    assert "Lunch" in everything and "Lunch" not in kept and "Maya handles" in kept
    assert 0 < sum(map(len, bounded.held("march"))) <= bounded.score.summary.memory.peak <= 170


@every_backend
def test_under_a_budget_what_the_agent_stores_cannot_exceed_it(go_through, kind):
    run = go_through(kind, memory_budget=500, january=add("walrus " * 100), march=listed)

    assert not [text for text in run.results[-1] if len(text) > 500]
    assert run.score.summary.memory.trimmed_bytes or run.score.summary.memory.overruns
