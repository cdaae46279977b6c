"""Search finds words in every script, in history and in what the agent wrote."""

from pathlib import Path

import pytest

from worldreplay.timelines.documents import YamlFile

FOUND = [
    ("我们明天发布新版本", "发布", "发票"),
    ("请付款。项目已结束", "款", "款项"),
    ("サーバーの再起動は月曜日です", "再起動", "起床"),
    ("新しいﾊﾟｽﾜｰﾄﾞを送りました", "パスワード", "バスワード"),
    ("このAPIは２０２５年に終了", "api 2025", "apix"),
    ("회의는 금요일에 합니다", "금요일", "목요일"),
    ("พรุ่งนี้มีประชุมงบประมาณ", "ประชุม", "ประชัม"),
    ("ກອງປະຊຸມມື້ອື່ນ", "ປະຊຸມ", "ປະຊາ"),
    ("កិច្ចប្រជុំនៅថ្ងៃស្អែក", "ប្រជុំ", "ប្រជា"),
    ("မနက်ဖြန်အစည်းအဝေးရှိသည်", "အစည်းအဝေး", "အလုပ်"),
    ("यह काम कल होगा", "काम", "कीमा"),
    ("الاِجْتِمَاع غدا", "الاجتماع", "الميزانية"),
    ("Η ΣΥΝΆΝΤΗΣΗ αύριο", "συναντηση", "συνάλλαγμα"),
    ("Отчёт готов", "отчет", "отчим"),
    ("Die Straße ist zu ❤️danke", "STRASSE danke", "Strafe"),
    ("Hẹn gặp ở cafe\u0301", "café gap", "gấu"),
]


@pytest.fixture(scope="module")
def world(play):
    posts = [{"op": "slack.post", "args": {"channel": "all", "text": text}} for text, _, _ in FOUND]
    return play([{"op": "slack.create_channel", "args": {"name": "all", "id": "C1"}}, *posts])


@pytest.mark.parametrize(("text", "word", "other"), FOUND, ids=range(len(FOUND)))
def test_a_word_is_found_and_one_like_it_is_not(world, text, word, other):
    def hits(query):
        return world.call("slack_search_public", query=query, include_context=False).count("### Result")

    assert (hits(word), hits(other)) == (1, 0)
    world.call("slack_send_message", channel_id="C1", message=text)
    assert (hits(word), hits(other), hits(f"{word} -{word.split()[0]}")) == (2, 0, 0)


def test_a_name_is_the_same_with_its_accents_apart_or_a_no_break_space(play):
    events = [
        {"op": "people.add", "args": {"handle": "zoe", "name": "Zoe\u0308\u00a0Roy"}},
        {"op": "slack.create_channel", "args": {"name": "e\u0301te\u0301"}},
        {"op": "slack.post", "actor": "Zo\u00eb Roy", "args": {"channel": "\u00e9t\u00e9", "text": "Bonjour"}},
    ]
    assert "Bonjour" in play(events).call("slack_search_public", query='from:"Zo\u00eb Roy" in:#\u00e9t\u00e9')


def searches():
    for file in sorted((Path(__file__).parent / "samples").glob("*.yaml")):
        calls = YamlFile(file).data["calls"]
        if any("query" in call.get("args", {}) for call in calls):
            yield file


@pytest.mark.parametrize("file", list(searches()), ids=lambda file: file.stem)
def test_each_app_finds_a_word_that_no_space_sets_apart(play, tmp_path, file):
    """The sample's own searches are made again, with their word put into Chinese wherever the events have it."""
    sample, tried = YamlFile(file).data, 0
    for call in (
        call
        for call in sample["calls"]
        if "query" in call.get("args", {})
        and call["tool"] not in ("linear_get_team", "linear_get_user", "linear_get_project")
    ):
        word = call["args"]["query"].split()[-1 if file.stem == "google" else 0].strip('"')
        events = _beside(sample["events"], word.lower())
        with play(events, apps=[file.stem, *sample.get("apps", [])]) as world:
            usual, found, missed = (
                world.call(call["tool"], **call["args"] | {"query": query}) for query in (word, "预算", "发票")
            )
        if "下周预算会" in usual:
            tried += 1
            assert ("下周预算会" in found, "下周预算会" in missed) == (True, False), call
    assert tried


def _beside(data, word, key=""):
    if isinstance(data, dict):
        return {name: _beside(value, word, name) for name, value in data.items()}
    if isinstance(data, list):
        return [_beside(value, word) for value in data]
    is_text = (
        isinstance(data, str)
        and word in data.lower()
        and (key in ("title", "text", "body", "merchant", "genre") or " " in data)
    )
    return f"{data} 下周预算会" if is_text else data
