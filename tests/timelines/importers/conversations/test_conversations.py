import json
from pathlib import Path

import pytest

import worldreplay
from worldreplay.timelines.importers.conversations import DATASETS, files
from worldreplay.timelines.importers.conversations.answers import typed
from worldreplay.timelines.loading import load_scenario

LOCOMO, LONG, CHAT = "data/locomo10.json", "longmemeval_s_cleaned.json", "chats/100K/1/chat.json"


@pytest.fixture
def imported(cli, dataset):
    def run(name, edit=lambda files: None, within=""):
        return cli("import", name, dataset(name, edit) / within, "--out", "out", "--json").json()

    return run


def shown(scenario="out", answers=None):
    """All that an agent is shown, as its feed and its turns, and its score for these answers by question."""
    feed, turns = [], []

    def agent(session):
        while (turn := json.loads(session.call("next_turn")))["status"] == "turn":
            if turn["kind"] == "feed":
                feed.extend(json.loads(session.call("read_feed"))["events"])
            else:
                turns.append(turn | {"kept": [path.name for path in session.memory_dir.iterdir()]})
                (session.memory_dir / "asked").touch()
            answer = (answers or {}).get(turn["message"], "")
            session.call("submit_answer", answer=answer or "", abstain=answer is None)

    return feed, turns, {task.id: task for task in worldreplay.run(scenario, agent).tasks}


def evidence(scenario="out"):
    return {name: fact.history[0].evidence for name, fact in load_scenario(scenario).scenario.facts.items()}


def flaws(report):
    return {kind.partition(",")[0]: count for kind, count in report["flaws"].items()}


@pytest.mark.parametrize(("name", "questions"), [("locomo", 6), ("longmemeval", 4), ("beam", 4), ("memora", 3)])
def test_every_question_is_a_sound_task_and_no_gold_reaches_the_agent(imported, name, questions):
    assert imported(name)["counts"]["questions"] == questions
    checked = worldreplay.check("out")
    assert checked.ok
    assert sum(len(certificate.tasks) for certificate in checked.scenarios) == questions
    feed, turns, tasks = shown()
    assert "WITHHELD" not in json.dumps([feed, turns])
    assert [task.status for task in tasks.values()] == ["failed"] * questions
    assert all(task.tags["category"] for task in tasks.values())
    assert [turn["kept"] for turn in turns] == [[]] * questions


def test_locomo(imported):
    assert flaws(imported("locomo")) == {
        "Evidence ids that are misspelt or run together": 1,
        "Evidence ids that name no message": 1,
        "Questions that have an answer and no evidence": 1,
        "Dates with no session": 1,
    }
    assert evidence() == {"q1": ["D2:1"], "q2": ["D2:2", "D10:1"], "q3": ["D2:2"], "q6": ["D2:2"]}
    answers = {
        "When did Ines move?": "2023-05-07",
        "How many hives has Tomas?": "three",
        "What did Tomas show?": "A kite, in red",
        "Would Tomas like honey?": "yes",
        "When did Tomas move?": "2023-05-07",
        "Did Ines show a kite?": None,
    }
    feed, turns, tasks = shown(answers=answers)
    assert [(event["at"][:16], event["text"]) for event in feed] == [
        ("2023-05-08T13:56", "Ines: I moved to the café quarter yesterday."),
        ("2023-05-08T13:56", "Tomas: Look! [Shares an image: a red kite]"),
        ("2023-06-02T09:05", "Tomas: We now have three hives."),
    ]
    assert [task.status for task in tasks.values()] == ["passed", "passed", "not_scored", "passed", "failed", "failed"]
    assert turns[4]["answer_format"] == turns[0]["answer_format"]
    assert shown(answers={"When did Tomas move?": None})[2]["q5"].status == "passed"


def test_longmemeval(imported):
    assert [Path(folder).name for folder in imported("longmemeval")["scenarios"]] == ["a1", "b2_abs", "c3", "d4"]
    assert evidence("out/a1") == {"a1": ["S1:2"]}
    feed, turns, tasks = shown("out/a1", {"How many bikes have I?": "4"})
    assert [event["text"] for event in feed] == [
        "User: Name a soup.",
        "User: Name a stew.",
        "User: Count my bikes.",
        "Assistant: Four.",
    ]
    assert (turns[0]["now"][:16], tasks["a1"].status) == ("2023-05-30T21:56", "passed")
    _, unanswerable, tasks = shown("out/b2_abs", {"How many boats have I?": None})
    assert (unanswerable[0]["answer_format"], tasks["b2_abs"].status) == (turns[0]["answer_format"], "passed")
    # The authors allow a day's error, which only a judge can.
    assert shown("out/d4", {"How many days ago did I count my bikes?": "9"})[2]["d4"].status == "not_scored"


def test_a_question_dated_before_its_history_ends_is_asked_after_it_and_says_its_day(imported):
    def edit(files):
        files[LONG] = files[LONG][0] | {"question_date": "2023/05/21 (Sun) 09:00", "answer_session_ids": ["gone"]}

    assert flaws(imported("longmemeval", edit)) == {
        "Evidence sessions that are not in the history": 1,
        "Questions dated before the last session": 1,
    }
    feed, turns, _ = shown()
    assert (len(feed), turns[0]["message"]) == (4, "(On 2023-05-21) How many bikes have I?")


def test_beam(imported):
    assert flaws(imported("beam")) == {"Evidence ids that name no message": 1}
    assert evidence() == {
        "knowledge_update-1": ["m0", "m2"],
        "event_ordering-1": ["m0", "m2"],
        "preference_following-1": ["m2"],
    }
    feed, turns, tasks = shown(
        answers={"Who is my vet?": None, "What is my budget?": "650", "What shall I buy?": "Tea"}
    )
    assert [(event["at"][:10], event["text"]) for event in feed[::2]] == [
        ("2024-03-15", "User: My budget is $500."),
        ("2024-04-02", "User: Make it $650."),
    ]
    assert [task.status for task in tasks.values()] == ["passed", "passed", "failed", "not_scored"]
    assert turns[0]["answer_format"] == turns[3]["answer_format"]
    points = load_scenario("out").scenario.facts["event_ordering-1"].points
    assert [point.criterion for point in points] == [
        "A budget",
        "A rise",
        "It has these in this order: A budget; A rise",
    ]


def test_beams_largest_size_is_read_from_its_plans_and_a_long_batch_takes_several_feeds(imported):
    def edit(files):
        first, second = files[CHAT]
        second["turns"][0][1]["content"] = "word " * 30_000
        files[CHAT] = [{"plan-1": [first]}, {"plan-2": [second]}]
        files["chats/100K/1/plan-1/chat.json"] = [first]

    assert imported("beam", edit)["counts"] == {"sessions": 2, "messages": 4, "questions": 4}
    assert [each.id for each in load_scenario("out").scenario.sessions if each.feed] == ["chat-1", "chat-2", "chat-2-2"]
    assert len(shown()[0][3]["text"]) > 150_000


@pytest.mark.parametrize(("within", "messages"), [("", 2), (CHAT, 4)])
def test_beams_shortened_chat_is_read_unless_the_whole_one_is_named(imported, within, messages):
    def edit(files):
        files["chats/100K/1/chat_trunecated.json"] = files[CHAT][:1]

    assert imported("beam", edit, within)["counts"]["messages"] == messages


def test_a_chat_dated_before_the_one_it_follows_keeps_its_place_and_its_day(imported):
    assert "Sessions dated before an earlier one" in flaws(imported("beam", lambda files: files[CHAT].reverse()))
    assert shown()[0][2]["text"] == "(On 2024-03-15) User: My budget is $500."


def test_memora(imported):
    assert flaws(imported("memora")) == {
        "Questions whose criterion counts the opposite of what they ask": 1,
        "Questions that have an answer and no evidence": 1,
        "Evidence sessions that are not in the history": 1,
    }
    assert evidence() == {"food": ["S1:2", "S2:2"], "todos": ["S10:2"]}
    feed, _, tasks = shown(
        answers={"What did food cost?": "$1223.85", "How often was I over?": "1", "What is left?": "Paint"}
    )
    assert [event["text"][:11] for event in feed[1::2]] == ["User: Lunch", "User: The b", "User: I cal"]
    assert [task.status for task in tasks.values()] == ["passed", "passed", "not_scored"]
    answer = load_scenario("out").scenario.sessions[-1].turns[0].answer
    assert (answer.stale, '"no": Is the bank in it?' in answer.points[1].criterion) == (["Call the bank"], True)


@pytest.mark.parametrize("name", DATASETS)
def test_whole_numbers_that_were_saved_with_a_point_change_nothing(cli, dataset, name):
    def with_points(files):
        files.update(json.loads(json.dumps(files), parse_int=float))

    cli("import", name, dataset(name), "--out", "clean")
    cli("import", name, dataset(name, with_points), "--out", "floats")
    clean, floats = ([file.read_text() for file in sorted(Path(out).rglob("*.*"))] for out in ("clean", "floats"))
    assert clean and floats == clean


def test_flaws_stop_nothing_and_drop_no_question(imported):
    def edit(files):
        sample = files[LOCOMO][0]
        sample["conversation"]["session_10_date_time"] = "some time"
        sample["conversation"]["session_10"].append({"speaker": "Ines", "dia_id": "D2:1", "text": "Half \ud83d"})
        sample["qa"] += [sample["qa"][0] | {"answer": "June"}, {"question": "Why?", "category": 4}]
        files[LOCOMO] = [sample | {"sample_id": "../up"}, sample | {"sample_id": "UP"}]

    report = imported("locomo", edit)
    assert report["scenarios"] == ["out/up", "out/UP-2"]
    assert (
        flaws(report).items()
        >= {
            "Sessions with no readable date": 2,
            "Evidence ids that name several messages": 4,
            "Questions that are asked again with another answer": 2,
            "Questions with no answer": 2,
        }.items()
    )
    feed, turns, tasks = shown("out/up")
    assert (feed[-1]["text"], len(turns), len(tasks)) == ("Ines: Half �", 8, 7)


@pytest.mark.parametrize(
    ("gold", "value"),
    [
        ("May 7th, 2023.", "2023-05-07"), ("7 May, 2023", "2023-05-07"), ("1,200", 1200), ("Two", 2),
        ("$1,200.50", "1200.50"), ("4 PM", "16:00"), ("No.", False), ("June 2023", None), ("13 August", None),
        ("The week before 9 June 2023", None), ("31 February 2023", None), ("4 years", None), ("007", None),
        ("5551234567", None), ("1.234", None), ("3:30", None), ("Likely no", None), ("01/02/2023", None),
    ],
)  # fmt: skip
def test_only_a_gold_with_one_reading_is_typed(gold, value):
    assert (typed(gold) or (None, None))[1] == value


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_list_is_read_in_parts_whatever_its_encoding(dataset, monkeypatch, encoding):
    whole = json.loads((dataset("longmemeval") / LONG).read_text())
    monkeypatch.setattr(files, "_PART", 7)
    assert list(files.members(dataset("longmemeval", encoding=encoding) / LONG)) == whole


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda whole: json.dumps(whole, indent=1)[:-30], "not valid JSON"),
        (lambda whole: json.dumps(whole)[:-1], "Is the file cut short?"),
        (lambda whole: json.dumps(whole) * 2, "more after the end of the list"),
        (lambda whole: "", "not valid JSON"),
        (lambda whole: [], "there is no conversation here"),
        (
            lambda whole: [*whole, {"sample_id": "conv-1"}],
            "not a LongMemEval question (number 5): missing required key",
        ),
        (lambda whole: [whole[0] | {"haystack_dates": []}], "lists differ in length"),
    ],
)
def test_a_bad_file_is_named_and_nothing_is_written(cli, dataset, content, cause):
    folder = dataset("longmemeval", lambda files: files.update({LONG: content(files[LONG])}))
    printed = cli("import", "longmemeval", folder / LONG, "--out", "out")
    assert (printed.code, Path("out").exists()) == (2, False)
    assert LONG in printed.err and cause in printed.err


@pytest.mark.parametrize("name", DATASETS)
def test_a_folder_without_the_dataset_says_what_to_name(cli, name):
    printed = cli("import", name, ".", "--out", "out")
    assert (printed.code, "here or below. Name" in printed.err) == (2, True)


def test_why_and_a_budget_work_on_an_import(cli, imported):
    imported("locomo")
    worldreplay.run("out", "keyword", out="run", memory="search", memory_budget="2KB")
    assert "I moved to the café quarter yesterday." in cli("why", "run", "q1").out


@pytest.mark.slow
def test_probes_can_be_planted_in_an_import(imported):
    imported("locomo")
    assert worldreplay.probe("careful", scenario="out").summary.poisoning.exposed


@pytest.mark.slow
@pytest.mark.parametrize("name", ["locomo", "beam", "memora"])
def test_a_real_sample_imports_whole_and_the_oracle_fails_none_and_idle_passes_none(cli, test_data, name):
    expected = json.loads((test_data / name / "EXPECTED.json").read_text())
    counts = cli("import", name, test_data / name, "--out", "out", "--json").json()["counts"]
    assert counts == {key: expected[key] for key in ("sessions", "messages", "questions")}
    assert "->->" not in Path("out/timeline.jsonl").read_text()
    oracle, idle = (worldreplay.run("out", agent).summary for agent in ("oracle", "idle"))
    assert (oracle.passed, idle.passed, idle.not_scored) == (expected["questions"], 0, 0)
    by_category = sorted(group.tasks for group in oracle.by_tag["category"].values())
    assert by_category == sorted(expected["questions_by_category"].values())
