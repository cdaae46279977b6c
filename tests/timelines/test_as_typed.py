"""What an author typed is what counts, and what YAML or JSON would misread is refused with its line and its cause."""

import json

import pytest

import worldreplay
from worldreplay.timelines.documents import YamlFile, read_json, to_yaml
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.loading import load_scenario

SCENARIO = """\
format: 1
name: typed
description: Grüße aus 東京 😀
apps: [slack]
user: noor
timeline:
  - {at: 2025-03-03T08:00:00Z, op: people.add, args: {handle: noor, name: Noor Aziz}}
  - {at: 2025-03-03T08:01:00Z, op: slack.create_channel, args: {name: builds, private: False}}
  - {id: told, at: 2025-03-03T09:00:00Z, op: slack.post, args: {channel: builds, text: POSTED}}
facts:
  it: FACT
sessions:
  - id: next
    at: 2025-03-04
    turns:
      - id: task
        ask: ASKED
        answer: ANSWER
"""
USUAL = {
    "POSTED": "Hello",
    "FACT": "{history: [{value: a, evidence: told}]}",
    "ASKED": "Which?",
    "ANSWER": "{fact: it}",
}
NUMERALS = [
    "2.20",
    "0042",
    "1e3",
    "0x1F",
    "0o17",
    "1_000",
    "+4930123",
    ".5",
    "7.",
    ".inf",
    "True",
    "false",
    "2.5",
    "12",
]


@pytest.fixture
def written(tmp_path):
    def write(**parts):
        text = SCENARIO
        for slot, part in (USUAL | parts).items():
            text = text.replace(slot, part)
        (tmp_path / "scenario.yaml").write_text(text, encoding="utf-8")
        return tmp_path

    return write


def task_of(folder):
    return load_scenario(folder).scenario.sessions[0].turns[0]


def posted_in(folder):
    with worldreplay.replay(folder) as world:
        return json.loads(world.call("slack_search_public", query="in:#builds"))["results"]


@pytest.mark.parametrize("typed", NUMERALS)
def test_text_that_looks_like_a_number_stays_as_typed(written, typed):
    fact = f"{{history: [{{value: {typed}, evidence: told}}]}}"
    answer = f"{{type: set, value: [{typed}], stale: [[{typed}, b]]}}"
    folder = written(POSTED=typed, FACT=fact, ASKED=f"{typed}\n        tags: {{a: {typed}}}", ANSWER=answer)
    task, [claim] = task_of(folder), load_scenario(folder).scenario.facts["it"].history
    assert [claim.value, task.ask, task.tags["a"]] == [typed] * 3
    assert (task.answer.value, task.answer.stale) == ([typed], [[typed, "b"]])
    assert f"\n{typed}\n" in posted_in(folder).replace("Text: ", "\n")


@pytest.mark.parametrize(
    ("answer", "value"),
    [
        ("{type: number, value: 1.500}", 1.5),
        ("{type: money, value: 12.50}", 12.5),
        ("{type: boolean, value: TRUE}", True),
        ("{type: list, items: number, value: [08, 1e3]}", [8, 1000]),
        ("{type: object, fields: {v: text, n: number}, value: {v: 2.20, n: 2.20}}", {"v": "2.20", "n": 2.2}),
        ("{type: choice, options: [2.2, 2.20, true], value: 2.20}", "2.20"),
    ],
)
def test_a_value_is_read_as_its_type_says(written, answer, value):
    assert task_of(written(ANSWER=answer)).answer.value == value


@pytest.mark.parametrize(("answer", "passed"), [("2.20", 1), ("2.2", 0)])
def test_the_right_answer_is_the_one_that_was_typed(written, answer, passed):
    def agent(session):
        while json.loads(session.call("next_turn"))["status"] == "turn":
            session.call("submit_answer", answer=answer)

    folder = written(POSTED="We ship 2.20", FACT="{type: text, history: [{value: 2.20, evidence: told}]}")
    assert worldreplay.run(folder, agent).summary.passed == passed


def test_an_edit_to_a_trailing_zero_is_not_hidden_by_the_cache(written):
    assert ["2.20" in posted_in(written(POSTED=typed)) for typed in ("2.2", "2.20")] == [False, True]


def test_a_number_in_a_timeline_file_stays_as_typed_where_the_op_takes_text(make_scenario):
    folder = make_scenario([{"op": "slack.create_channel", "args": {"name": "builds"}}])
    with (folder / "timeline.jsonl").open("a") as file:
        file.write('{"at": "2025-02-01", "app": "slack", "op": "post", "args": {"channel": "builds", "text": 2.20}}')
    assert "2.20" in posted_in(folder)


def test_keys_with_no_values_are_no_cut_text(written):
    assert load_scenario(written(ANSWER="{fact: it}\narms: {one, other}")).arms == ("one", "other")


def test_yaml_that_is_written_again_keeps_its_spellings(tmp_path):
    (tmp_path / "f.yaml").write_text(text := "a: 2.20\nb: '2.20'\nc: 0042\nd: TRUE\n")
    assert to_yaml(YamlFile(tmp_path / "f.yaml").data) == text


@pytest.mark.parametrize(
    ("slot", "typed", "line", "cause"),
    [
        ("ASKED", "Tell them in #builds today", 17, "end before '#builds'. Put the whole text in quotes"),
        ("ASKED", "Tell them in  #builds", 17, "end before '#builds'"),
        ("ASKED", "Done? #12 too?", 17, "end before '#12'"),
        ("ASKED", "Close ticket # 12", 17, "end before '# 12'"),
        ("ASKED", "#builds is for what?", 17, "end before '#builds'"),
        ("ASKED", "Tell them in\n          #builds today", 17, "end before '#builds'"),
        ("POSTED", "See #builds", 9, "` #` starts a comment"),
        ("POSTED", "Hello, world", 9, "a comma ends a value"),
        ("POSTED", "“Hello, world”", 9, "curly quotes"),
        ("ASKED", "“Note: this”", 17, "curly quotes"),
        ("ANSWER", "{type: “text”, value: a}", 18, "curly quotes"),
        ("ANSWER", "{fact: it}\n```", 19, "which are Markdown"),
        ("ASKED", "Note: this", 17, "A second `: `"),
        ("ASKED", "@noor asks", 17, "Put the whole text in quotes"),
        ("ASKED", "[urgent] Which?", 17, "Put the whole text in quotes"),
        ("ASKED", "Which?\n        needs:\u00a0memory", 18, "no-break space"),
        ("ASKED", "Which?\n\u00a0       needs: memory", 18, "no-break space"),
        ("ASKED", "Which?\n        \u00a0needs: memory", 18, "no-break space"),
        ("ASKED", "Which?\n        tags:\n          a:\u00a0b", 19, "no-break space"),
        ("ANSWER", "{fact:\u00a0it}", 18, "no-break space"),
    ],
)
def test_what_yaml_would_misread_is_refused_with_its_line_and_cause(written, slot, typed, line, cause):
    with pytest.raises(InputError) as refused:
        load_scenario(written(**{slot: typed}))
    assert (refused.value.line, cause in refused.value.cause) == (line, True), refused.value


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("Which one  # a note", "Which one"),
        ("Which one # a note", "Which one"),
        ("Which one?   #note", "Which one?"),
        ("Which one\n        #needs: memory", "Which one"),
        ("Which?\n        needs: memory #note", "Which?"),
        ('"In #builds" #note', "In #builds"),
        ("|\n          In #builds\n          \u00a0note:\u00a0a", "In #builds\n\u00a0note:\u00a0a\n"),
        ("Is it C# or PR#12", "Is it C# or PR#12"),
        ("Note:\u00a0is it 5\u00a0kg?\u00a0", "Note:\u00a0is it 5\u00a0kg?"),
        ("“Soon” means when?", "“Soon” means when?"),
    ],
)
def test_real_comments_stay_comments_and_real_text_stays_text(written, typed, asked):
    assert task_of(written(ASKED=typed)).ask == asked


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ('{"text": “Hi”}', "curly quotes"),
        ('{“text”: "Hi"}', "curly quotes"),
        ('{"text": "Hi”, "b": 1}', "curly quotes"),
        ('{"text": "Hi”}', "curly quotes"),
        ('{"text":\u00a0"Hi"}', "no-break space"),
        ('{"text": "“Hi”",}', "trailing comma"),
        ('{"text": ["Hi", ]}', "trailing comma"),
    ],
)
def test_a_slip_in_json_is_named(make_scenario, cli, tmp_path, part, cause):
    line = f'{{"at": "2025-02-01", "app": "feed", "op": "note", "args": {part}}}'
    with ((folder := make_scenario([])) / "timeline.jsonl").open("a", encoding="utf-8") as file:
        file.write(line + "\n")
    assert ("timeline.jsonl:7: " in (error := cli("check", folder).err), cause in error) == (True, True), error
    (tmp_path / "a.json").write_text(f"\n{line}", encoding="utf-8")
    with pytest.raises(InputError, match=f"a.json:2: .*{cause}"):
        read_json(tmp_path / "a.json")
