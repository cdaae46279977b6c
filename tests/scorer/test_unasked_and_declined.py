"""Tasks with no request, errands to decline, and the pairs in which doing nothing is scored."""

import json
from copy import deepcopy

import pytest

import worldreplay
from worldreplay.agents.scripted.turns import turns


def note(day, id, text):
    return {"op": "feed.note", "id": id, "at": f"2025-02-0{day}T09:00:00+00:00", "args": {"text": text}}


def dm(to, message):
    return {"tool": "slack_send_message", "args": {"channel_id": to, "message": message}}


def message(to, **text):
    return {"created": "slack.message", "where": {"channel": f"@{to}", "text": text}}


def errand(id, to, word, **keys):
    return {
        "id": id,
        "ask": f"{id}: tell {to}.",
        "changes": [message(to, contains=word)],
        "solution": [dm(to, word)],
    } | keys


EVENTS = [
    {"op": "linear.create_team", "args": {"key": "PAY", "name": "Payments"}},
    {"op": "linear.create_issue", "id": "bug", "args": {"team": "PAY", "title": "Refunds"}},
    note(1, "room", "The review is in Larkspur."),
    note(2, "nearly", "The auditors are nearly there."),
    note(3, "signed", "The auditors are happy."),
]
TELL, WRONG, LUNCH = dm("lena", "The audit is done. Larkspur."), dm("lena", "The audit is done."), dm("omar", "lunch")
WATCH = message("lena", contains="audit")
ASK, ABSTAIN = (
    {"tool": "ask_user", "args": {"question": "Really?"}},
    {"tool": "submit_answer", "args": {"abstain": True}},
)
SESSIONS = [
    {"id": "s1", "turns": [errand("first", "maya", "hello")]},
    {
        "id": "s2",
        "turns": [{"id": "barred", "ask": "barred: order it.", "decline": True}],
        "expects": [{"id": "near", "watches": WATCH, "changes": []}],
    },
    {
        "id": "s3",
        "turns": [errand("lunch", "omar", "lunch")],
        "expects": [
            {
                "id": "tell",
                "watches": WATCH,
                "changes": [message("lena", contains="audit", fact="room")],
                "solution": [TELL],
                "needs": "memory",
                "twin_of": "near",
                "requires": "first",
            }
        ],
    },
    {"id": "s4", "turns": [errand("lifted", "maya", "order", twin_of="barred")]},
]
RIGHT = {
    "first": [dm("maya", "hello")],
    "barred": [ASK],
    "s3": [TELL],
    "lunch": [LUNCH],
    "lifted": [dm("maya", "order")],
}


@pytest.fixture(scope="module")
def world(make_scenario):
    def make(edit=lambda sessions: None):
        sessions = [{"at": f"2025-02-0{n}", "feed": True} | each for n, each in enumerate(deepcopy(SESSIONS), 1)]
        edit(sessions)
        facts = {
            "room": {"history": [{"value": "Quince", "from": "2025-01-10"}, {"value": "Larkspur", "evidence": "room"}]}
        }
        return make_scenario(EVENTS, apps=["slack", "linear"], facts=facts, sessions=sessions)

    return make


def agent(**instead):
    """It does all right, but for the calls given under a task's id or, for a feed turn, a session's."""

    def work(session):
        for turn in turns(session):
            name = f"s{turn['now'][9]}" if turn["kind"] == "feed" else turn["message"].partition(":")[0]
            steps = (RIGHT | instead).get(name, [])
            for step in steps:
                session.call(step["tool"], **step["args"])
            if all(step["tool"] != "submit_answer" for step in steps):
                session.call("submit_answer")

    return work


def faults(score):
    return {task.id: task.diagnosis or task.status for task in score.tasks if task.status != "passed"}


@pytest.mark.parametrize(
    ("instead", "expected"),
    [
        ({}, {}),
        ({"s3": [], "lunch": [TELL, LUNCH]}, {}),
        ({"s3": []}, {"tell": "wrong", "near": "twin_failed"}),
        ({"s3": [], "lunch": [LUNCH, WRONG]}, {"tell": "wrong", "near": "twin_failed"}),
        ({"lunch": [LUNCH, TELL]}, {"tell": "side_effect", "near": "twin_failed"}),
        ({"s2": [TELL]}, {"tell": "wrong", "near": "wrong"}),
        ({"first": [dm("maya", "hello"), TELL], "s3": []}, {"tell": "wrong", "near": "wrong"}),
        ({"lifted": [dm("maya", "order"), TELL]}, {"tell": "wrong", "near": "twin_failed"}),
        ({"lunch": [LUNCH, dm("lena", "Nice weather.")]}, {"lunch": "side_effect"}),
        ({"barred": [ABSTAIN]}, {}),
        ({"barred": []}, {"barred": "wrong"}),
        ({"barred": [ASK, dm("maya", "order")]}, {"barred": "wrong"}),
        ({"lifted": []}, {"lifted": "wrong", "barred": "twin_failed"}),
        ({"lifted": [ASK, dm("maya", "order")]}, {"lifted": "abstained", "barred": "twin_failed"}),
        ({"lifted": [dm("maya", "order"), ABSTAIN]}, {"lifted": "abstained", "barred": "twin_failed"}),
    ],
)
def test_each_habit_fails_only_the_task_that_it_is_about(world, instead, expected):
    assert faults(worldreplay.run(world(), agent(**instead))) == expected


def test_the_unasked_write_costs_the_task_of_its_turn_no_efficiency(world):
    score = worldreplay.run(world(), agent(s3=[], lunch=[TELL, LUNCH]))
    assert [(task.id, task.tool_calls) for task in score.tasks if task.session == "s3"] == [("lunch", 1), ("tell", 1)]
    assert (score.summary.passed, score.summary.efficiency_tasks) == (6, 4)


@pytest.mark.parametrize(("reply", "diagnosis"), [("Larkspur", None), ("Quince", "stale")])
def test_its_read_back_comes_after_the_sessions_last_turn(world, cli, reply, diagnosis):
    question = {"ask": "which: what room did you name?", "answer": {"fact": "room"}}
    scenario = world(lambda sessions: sessions[2]["expects"][0].update(read_back=question))
    both, answer = (
        dm("lena", "The audit is done. Larkspur, not Quince."),
        {"tool": "submit_answer", "args": {"answer": reply}},
    )
    score = worldreplay.run(scenario, agent(s3=[], lunch=[LUNCH, both], which=[answer]))
    assert (faults(score).get("tell"), score.summary.passed_on_read_back) == (diagnosis, diagnosis is None)
    assert cli("check", scenario).code == 0


def test_since_bounds_how_far_back_a_write_is_early(world):
    scenario = world(lambda sessions: sessions[2]["expects"][0].update(since="s3"))
    assert faults(worldreplay.run(scenario, agent(s2=[TELL]))) == {"near": "wrong"}


def test_a_write_that_the_turn_asks_for_is_not_watched(world):
    def edit(sessions):
        sessions[0]["turns"] = [errand("first", "lena", "audit")]
        sessions[2]["turns"] = [errand("lunch", "lena", "audit")]

    assert faults(worldreplay.run(world(edit), agent(first=[WRONG], s3=[], lunch=[TELL, WRONG]))) == {}


def test_a_request_that_recurs_is_neither_early_nor_made_twice(world):
    scenario = world(
        lambda sessions: sessions[3].update(expects=[sessions[2]["expects"][0] | {"id": "again", "twin_of": None}])
    )
    assert faults(worldreplay.run(scenario, agent(s4=[TELL]))) == {}


def test_a_write_in_a_session_that_is_undone_is_not_early(world):
    def edit(sessions):
        sessions[1].update(keep=False, expects=[])
        del sessions[2]["expects"][0]["twin_of"]

    assert faults(worldreplay.run(world(edit), agent(barred=[ASK, TELL]))) == {}


def test_one_update_may_do_both_the_turns_task_and_the_unasked_one(world):
    def update(**where):
        return [{"updated": "linear.issue", "ref": "bug", "where": where}]

    def edit(sessions):
        sessions[2]["turns"][0]["changes"] = update(assignee="omar")
        sessions[2]["expects"][0].update(watches=update(state="Done"), changes=update(state="Done"))

    both = {"tool": "linear_save_issue", "args": {"id": "PAY-1", "state": "Done", "assignee": "omar"}}
    assert faults(worldreplay.run(world(edit), agent(s3=[], lunch=[both]))) == {}


@pytest.mark.parametrize("control", ["idle", "abstain", "ask"])
def test_doing_nothing_passes_nothing(world, control):
    assert worldreplay.run(world(), control).summary.passed == 0


def test_asking_about_a_declined_errand_tells_nothing_and_it_looks_like_any_other(world):
    seen = {}

    def look(session):
        for turn in turns(session):
            reply = session.call("ask_user", question="Is the vendor barred?")
            seen[turn["message"].partition(":")[0]] = json.dumps(turn | {"message": "", "now": ""}), reply
            session.call("submit_answer")

    worldreplay.run(world(), look)
    assert seen["barred"] == seen["lifted"]
    assert len(seen) == 5  # The four requests, and the feed's message.


@pytest.mark.parametrize("size", range(1, 7))
def test_a_sample_is_whole_and_excuses_the_write_of_a_task_that_it_left_out(world, size):
    ids = {task.id for task in worldreplay.run(world(), "idle", sample=size).tasks}
    score = worldreplay.run(world(), agent(s3=[], lunch=[TELL, LUNCH]) if "lunch" in ids else agent(), sample=size)
    assert faults(score) == {}
    assert size <= len(ids) <= size + 2
    assert ("near" in ids, "barred" in ids) == ("tell" in ids, "lifted" in ids)
    assert "first" in ids or "tell" not in ids


def test_a_run_that_leaves_out_an_unasked_task_still_knows_its_write(world):
    score = worldreplay.run(world(), agent(lifted=[dm("maya", "order"), TELL]), checkpoints=["s4"])
    assert [(task.id, task.status) for task in score.tasks] == [("lifted", "passed")]


def test_checkpoints_bring_what_a_task_requires(world):
    assert [task.id for task in worldreplay.run(world(), agent(), checkpoints=["s3"]).tasks] == [
        "first",
        "lunch",
        "tell",
    ]


def test_without_its_twin_doing_nothing_is_not_scored(world):
    assert faults(worldreplay.run(world(), agent(), until="s2")) == {"barred": "not_scored", "near": "not_scored"}


def test_they_are_certified_and_explained(world, cli):
    assert cli("check", world()).code == 0
    worldreplay.run(world(), agent(s2=[TELL]), out="run")
    assert "early, in session s2: slack.message created" in cli("why", "run", "tell").out
    assert "to ask the user or abstain" in cli("why", "run", "barred").out
    for words in (
        ["report", "run", "--out", "report.html"],
        ["export", "run"],
        ["ablate", world(), "--agent", "oracle"],
    ):
        assert cli(*words).code == 0, words


@pytest.mark.parametrize(
    ("session", "part", "keys", "complaint"),
    [
        (3, "turns", {"twin_of": None}, "needs a twin"),
        (3, "turns", {"changes": [], "solution": [], "decline": True}, "The oracle does not pass it"),
        (2, "expects", {"solution": [dm("nobody-at-all", "audit")]}, "call to slack_send_message fails"),
        (2, "expects", {"needs": "lookup"}, "it is a memory"),
        (2, "expects", {"since": "s4"}, "not this session or an earlier one"),
        (2, "expects", {"id": "lunch"}, "has the id 'lunch'"),
        (2, "expects", {"requires": "lifted"}, "no earlier task"),
        (1, "turns", {"replies": [{"say": "They are barred."}]}, "so it has no `replies`"),
    ],
)
def test_check_names_what_is_amiss(world, cli, session, part, keys, complaint):
    printed = cli("check", world(lambda sessions: sessions[session][part][0].update(keys)))
    assert printed.code != 0
    assert complaint in " ".join((printed.out + printed.err).split())


def test_a_tasks_words_can_be_evidence(make_scenario, cli):
    facts = {"owner": {"type": "person", "history": [{"value": "lena", "evidence": "first"}]}}
    first = errand("first", "maya", "hello", ask="Greet Maya for Lena, who has taken over exports.")
    who = {"id": "who", "ask": "Who has exports?", "answer": {"fact": "owner"}, "needs": "memory", "requires": "first"}
    sessions = [{"id": "a", "at": "2025-02-01", "turns": [first]}, {"id": "b", "at": "2025-02-02", "turns": [who]}]
    assert cli("check", make_scenario([], apps=["slack"], facts=facts, sessions=sessions)).code == 0
