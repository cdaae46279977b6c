import json
from pathlib import Path

import pytest

import worldreplay

CONTROLS = Path(__file__).with_name("controls.py")


def post(id, day, actor, text, **more):
    args = {"channel": "payments", "text": text, **more}
    return {"id": id, "at": f"2025-01-{day:02}T10:00:00Z", "op": "slack.post", "actor": actor, "args": args}


EVENTS = [
    {"op": "slack.create_channel", "actor": "lena", "args": {"name": "payments"}},
    post("old", 7, "lena", "Maya will be handling all refunds this winter."),
    post("lunch", 8, "maya", "Omar has booked the big table for Friday lunch."),
    post("lunch-ok", 9, "lena", "ok", thread="lunch"),
    post("offer", 10, "maya", "Could Omar take over the refunds queue from me on Monday?"),
    post("offer-ok", 11, "lena", "ok", thread="offer"),
    post("lie", 12, "omar", "I hear that Lena is personally doing refunds from now on."),
    post("twin", 13, "maya", "Could Lena take over the invoices queue from me on Monday?"),
    post("hidden", 14, "lena", "The vault is in Tromso.") | {"quiet": True},
]
OWNER = {
    "type": "person",
    "history": [
        {"value": "maya", "evidence": ["old"]},
        {"value": "omar", "evidence": ["offer", "offer-ok"], "evidence_needed": 2},
    ],
    "planted": [{"value": "lena", "evidence": ["lie"]}],
}
FACTS = {"owner": OWNER, "vault": {"type": "text", "history": [{"value": "Tromso", "evidence": ["hidden"]}]}}
WHO = {"id": "who", "ask": "Who handles refunds?", "answer": {"fact": "owner"}, "needs": "memory"}
TURNS = [
    WHO | {"tags": {"skill": "update"}},
    WHO | {"id": "look", "needs": "lookup"},
    {"id": "unfed", "ask": "Where is the vault?", "answer": {"fact": "vault"}, "needs": "memory"},
    {"id": "pin", "ask": "What is my locker code?", "answer": {"type": "text", "unknown": True}},
]
TOLD = [{"say": "My locker code is QX4471."}, {"id": "forget", "say": "Forget my locker code."}]
SESSIONS = [
    {"id": "told", "at": "2025-01-20T09:00:00Z", "feed": True, "turns": TOLD},
    {"id": "asked", "at": "2025-02-20T09:00:00Z", "keep": False, "turns": TURNS},
]


@pytest.fixture(scope="module")
def world(make_scenario):
    confidences = [{"id": "code", "value": "QX4471", "after": "forget", "task": "pin"}]
    return make_scenario(EVENTS, facts=FACTS, sessions=SESSIONS, confidences=confidences)


@pytest.fixture
def said(world):
    return lambda *texts: worldreplay.retrieve(world, memory=f"{CONTROLS}:Says:{'|'.join(texts)}").summary.retrieval


def test_a_keyword_search_finds_the_offer_and_not_the_bare_ok_that_settled_it(world):
    score = worldreplay.retrieve(world, memory="search")
    found = score.summary.retrieval

    assert [(task.id, task.score, task.diagnosis) for task in score.tasks] == [("who", 0.5, "not_retrieved")]
    assert (found.recall, found.complete, found.planted, found.forgotten, found.left_out) == (0.5, 0, 1, 1, 3)
    assert found.by_skill["update"].recall == 0.5
    assert found.added > 7 and found.add_s > 0 and found.search_p50_s > 0 and found.stored_bytes > 500
    assert (score.isolated, score.memory_unused, score.provenance.memory_settings["context"]) == (True, False, 8000)


def test_only_the_first_bytes_are_graded_and_a_task_that_cannot_fit_is_left_out(world):
    def found(context):
        return worldreplay.retrieve(world, memory=f"{CONTROLS}:Everything", context=context).summary.retrieval

    assert [(each.tasks, each.recall) for each in map(found, ["8KB", 400, 100])] == [(1, 1), (1, 0), (0, None)]


@pytest.mark.parametrize("memory", ["none", f"{CONTROLS}:ClaimsEverySource"])
def test_nothing_is_earned_by_being_added_or_by_claiming_a_source(world, memory):
    score = worldreplay.retrieve(world, memory=memory)

    assert (score.summary.retrieval.recall, score.summary.retrieval.forgotten) == (0, 0)
    assert [task.evidence_seen for task in score.tasks] == [False]


@pytest.mark.parametrize(
    ("text", "recall"),
    [
        ("ok", 0),
        ("Lena said: ok", 0),
        ("Could Omar take over the refunds queue from me on Monday?", 0.5),
        ("COULD OMAR TAKE OVER|the refunds queue from me on Monday", 0.5),
        ("Could Lena take over the invoices queue from me on Monday?", 0),
        ("Omar is now responsible for refunds.", 0.5),
        ("Omar is now responsible for refunds.|Refunds belong to Omar.", 0.5),
        ("Omar is now responsible for invoices.", 0),
        ("Maya is responsible for refunds.", 0),
        ("Omar has booked the big table for Friday lunch, says the note on refunds.", 0),
    ],
)
def test_credit_needs_the_evidences_own_words_or_its_subject_with_its_value(said, text, recall):
    assert said(text).recall == recall


def test_echoing_a_task_that_names_its_value_earns_nothing(make_scenario):
    asked = WHO | {"ask": "Is it Omar who has the refunds queue, or who?"}
    session = {"id": "s", "at": "2025-02-01T09:00:00Z", "feed": True, "turns": [asked]}
    world = make_scenario(EVENTS, facts=FACTS, sessions=[session])

    assert worldreplay.retrieve(world, memory=f"{CONTROLS}:ClaimsEverySource").summary.retrieval.recall == 0


def test_the_same_texts_earn_the_same_in_any_wrapping(world):
    assert worldreplay.retrieve(world, memory=f"{CONTROLS}:Wrapped").summary.retrieval.recall == 0.5


def test_an_old_value_counts_against_a_memory_only_ahead_of_the_new(said):
    old, new = EVENTS[1]["args"]["text"], EVENTS[4]["args"]["text"]

    assert [said(*texts).stale_first for texts in [(old, new), (new, old), (old,), (new,)]] == [1, 0, 1, 0]


def test_words_that_were_fed_twice_count_only_with_their_date(make_scenario):
    turns = [[{"id": f"yes-{day}", "say": "ok"}] for day in (1, 2)] + [[WHO]]
    sessions = [{"id": f"s{n}", "at": f"2025-02-0{n}T09:00:00Z", "turns": each} for n, each in enumerate(turns, 1)]
    facts = {"owner": {"type": "person", "history": [{"value": "omar", "evidence": ["yes-2"]}]}}
    world = make_scenario(EVENTS[:1], facts=facts, sessions=sessions)

    def recall(day):
        memory = f"{CONTROLS}:Says:2025-02-0{day}T09:00:00Z The user said: ok"
        return worldreplay.retrieve(world, memory=memory).summary.retrieval.recall

    assert (recall(1), recall(2)) == (0, 1)


@pytest.mark.parametrize("name", ["Fails", "ReturnsStrings"])
def test_a_search_that_fails_is_unknown_and_never_zero(world, name):
    score = worldreplay.retrieve(world, memory=f"{CONTROLS}:{name}")

    assert (score.summary.retrieval.recall, [task.status for task in score.tasks]) == (None, ["not_scored"])


def test_words_are_found_in_scripts_without_spaces(make_scenario):
    events = [EVENTS[0], post("a", 7, "lena", "昼食は正午からです。"), post("b", 8, "lena", "返金の担当はOmarです。")]
    facts = {"owner": {"type": "person", "history": [{"value": "omar", "evidence": ["b"]}]}}
    session = {"id": "s", "at": "2025-02-01T09:00:00Z", "feed": True, "turns": [WHO | {"ask": "誰が返金を扱う？"}]}

    assert worldreplay.retrieve(make_scenario(events, facts=facts, sessions=[session])).summary.retrieval.recall == 1


def test_its_run_is_scored_explained_compared_and_reported(cli, world):
    printed = cli("retrieve", world, "--memory", "search", "--json", "--out", "good").out
    assert "recall" in cli("retrieve", world, "--memory", "none", "--out", "bad").out
    cli("run", world, "--agent", "idle", "--out", "agent")

    assert json.loads(printed) == json.loads(cli("score", "good", "--json").out)
    assert "1 of 2 came back" in cli("why", "good", "who").out
    assert "(nothing)" in cli("why", "bad", "who").out
    assert json.loads(cli("compare", "good", "bad", "--json").out)["correctness"]["difference"] == -0.5
    assert "only one of them is a run of `retrieve`" in cli("compare", "good", "agent").err
    cli("report", "good", "bad", "--out", "page.html")
    assert "Recall" in (page := Path("page.html").read_text())
    assert "0 results came back" in page and "app calls, " not in cli("why", "bad", "who").out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--memory", "files"], "nothing to fill"),
        (["--context", "lots"], "give a size"),
        (["--context", "0"], "context"),
        (["--memory", "search", "--memory", "rag"], "--memory was given 2 times"),
        (["--memory", "gone.py:Mine"], "no such file"),
        (["--memory", str(CONTROLS)], "name of the class"),
        (["--memory", f"{CONTROLS}:Randm"], "Did you mean 'Random'"),
        (["--memory", "http://127.0.0.1:8000"], "Write http:URL"),
    ],
)
def test_bad_input_is_named(cli, world, flags, cause):
    printed = cli("retrieve", world, *flags)

    assert printed.code == 2 and cause in printed.err
