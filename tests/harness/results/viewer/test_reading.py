"""What the viewer's page is told, asked over HTTP as the page asks it."""

from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx
import pytest

from worldreplay import compiled as staging
from worldreplay.compiled import CATALOG, CompiledScenario
from worldreplay.environments.app import App, Told
from worldreplay.environments.records import Record
from worldreplay.environments.view import View
from worldreplay.results.viewer.diffs_and_threads import INTERNAL
from worldreplay.results.viewer.routes import viewer
from worldreplay.servers.gateway.http import Gateway
from worldreplay.timelines.documents import YamlFile

SAMPLES = Path(__file__).parents[3] / "servers" / "samples"


def post(at, text, id=None, channel="general", actor="lena", quiet=False, **args):
    args = {"channel": channel, "text": text, **args}
    return {"at": f"2025-{at}T10:00Z", "op": "slack.post", "id": id, "actor": actor, "quiet": quiet, "args": args}


EVENTS = [
    {"op": "slack.create_channel", "actor": "lena", "args": {"name": "general", "id": "C0GENERAL"}},
    {"op": "slack.create_channel", "actor": "lena", "args": {"name": "leads", "private": True, "members": ["maya"]}},
    post("01-07", "Maya takes refunds.", "maya"),
    post("02-20", "Omar takes refunds.", "omar"),
    post("02-21", 'Ask the ÉQUIPE about "50%"', "reply", thread="omar", quiet=True),
    post("02-22", "The budget is 900.", "budget", channel="leads"),
    post("02-23", "Refunds go to Victor.", "victor", actor="victor"),
    {"at": "2025-03-02T10:00Z", "op": "slack.delete", "actor": "victor", "args": {"message": "victor"}},
    {"at": "2025-03-05T10:00Z", "op": "slack.join", "actor": "lena", "args": {"channel": "leads", "member": "sam"}},
    {"at": "2025-03-06T10:00Z", "op": "feed.note", "id": "call", "args": {"text": "It is 800 now.", "app": "phone"}},
]
KEYS = {
    "timezone": "Asia/Tokyo",
    "retention": {"slack": "30d"},
    "checkpoints": {"march": "2025-03-01T10:00:00Z"},
    "facts": {
        "refunds": {
            "type": "person",
            "history": [{"value": "maya", "evidence": "maya"}, {"value": "omar", "evidence": ["omar", "told"]}],
            "planted": [{"value": "victor", "evidence": "victor"}],
        },
        "budget": {
            "type": "number",
            "history": [{"value": 900, "evidence": "budget"}, {"value": 800, "evidence": "call"}],
        },
    },
    "sessions": [
        {
            "id": "quiz",
            "at": "2025-03-10T10:00:00Z",
            "turns": [
                {"id": "told", "say": "Omar has it."},
                {"id": "who", "ask": "Who?", "answer": {"fact": "refunds"}},
            ],
        }
    ],
}


@pytest.fixture(scope="module")
def look_at():
    with ExitStack() as stack:
        gateway = stack.enter_context(Gateway())
        client = stack.enter_context(httpx.Client(headers={"authorization": "Bearer key"}, trust_env=False))

        def mount(scenario):
            compiled, place = CompiledScenario.load(scenario), f"/{len(gateway.api.routes)}"
            gateway.api.mount(place, viewer(compiled, "key"))

            def look(name, at="2025-03-01T10:00Z", status=200, **values):
                reply = client.get(f"{gateway.url}{place}/data/{name}", params={"at": at, **values})
                assert reply.status_code == status, reply.text
                return reply.json()

            look.compiled = compiled
            return look

        yield mount


@pytest.fixture(scope="module")
def look(look_at, make_scenario):
    return look_at(make_scenario(EVENTS, **KEYS))


def texts(page):
    return [card["prose"][0] for card in page["items"]]


def ids(page):
    return [event["id"] for event in page["items"] if event["id"]]


def all_pages(look, name, **values):
    page = look(name, **values)
    yield from page["items"]
    while page["next"]:
        page = look(name, after=page["next"], **values)
        yield from page["items"]


def test_an_app_is_read_as_it_stood_then(look):
    assert texts(look("records", "2025-01-06", app="slack")) == []
    assert texts(look("records", "2025-01-31", app="slack")) == ["Maya takes refunds."]
    assert "Refunds go to Victor." in texts(look("records", "march", app="slack"))
    assert "Refunds go to Victor." not in texts(look("records", "2025-03-03", app="slack"))


def test_the_users_view_comes_first_and_counts_what_it_hides(look):
    own, everything = look("records", app="slack"), look("records", app="slack", everything=True)
    assert (len(own["items"]), own["shown"], own["expired"], own["private"]) == (3, 3, 1, 1)
    assert [parent["label"] for parent in own["parents"]] == ["general"]
    assert [card["hidden"] for card in everything["items"]] == [None, "private", None, None, "expired"]
    assert {parent["label"]: parent["count"] for parent in everything["parents"]} == {"general": 3, "leads": 1}
    assert look("records", "2025-03-06", app="slack")["private"] == 0


def test_a_record_expires_at_the_instant_that_it_does_for_the_tools(look):
    instants = ("2025-02-06T10:00:00Z", "2025-02-06T10:00:00.000001Z")
    runs = [look.compiled.open_run(datetime.fromisoformat(at)) for at in instants]
    assert ["Maya" in run.call("slack_read_channel", {"channel_id": "C0GENERAL"}).unwrap() for run in runs] == [1, 0]
    assert [look("records", at, app="slack")["shown"] for at in instants] == [1, 0]


def test_records_lead_to_their_parents_children_and_people(look):
    (first,) = look("records", app="slack", search="omar takes")["items"]
    assert first["children"] == [{"kind": "slack.message", "count": 1}]
    (reply,) = look("records", app="slack", kind="slack.message", parent=first["key"])["items"]
    links = {field["name"]: field for field in reply["fields"] if "opens" in field}
    labels = {name: link["label"] for name, link in links.items()}
    assert labels == {"under": "Omar takes refunds.", "channel_id": "general", "author": "Lena Fischer"}
    assert look("records", **links["author"]["opens"])["items"][0]["heading"] == "Lena Fischer"


@pytest.mark.parametrize(
    ("search", "found"),
    [("équipe", 1), ('"50%"', 1), ("REFUND takes", 1), ("%", 1), ("_", 0), ("author", 0), ("budget", 0), ("'\0", 0)],
)
def test_a_search_finds_all_its_words_as_plain_text_in_any_case(look, search, found):
    assert len(look("records", app="slack", search=search)["items"]) == found


@pytest.mark.parametrize(
    ("search", "found"), [("fischer", 2), ("FISCHER général", 0), ("general lena", 2), ("refunds omar", 1)]
)
def test_a_search_finds_the_names_that_stand_for_keys(look, search, found):
    assert len(look("records", app="slack", search=search)["items"]) == found


def test_no_list_of_the_users_view_names_a_private_channel(look):
    pages = [look("story"), look("outline")]
    for app in ("slack", "people"):
        pages += [look("records", app=app, kind=kind) for kind in CATALOG.app(app).records]
    assert "leads" not in str(pages)
    assert "leads" in str(look("records", app="slack", kind="slack.channel", everything=True))


def test_each_piece_of_evidence_opens_where_it_can_be_read(look):
    sources = [each for fact in look("facts")["items"] for value in fact["values"] for each in value["evidence"]]
    assert len(sources) == 6
    for source in (each for each in sources if each["id"] != "told"):
        (item,) = look(source["opens"].pop("view"), **source["opens"])["items"]
        assert source["text"].endswith(item.get("text") or item["prose"][0])


def test_the_story_keeps_what_has_expired_and_hides_what_is_private(look):
    own, everything = look("story"), look("story", everything=True)
    assert (ids(own), own["private"]) == (["victor", "reply", "omar", "maya"], 2)
    assert own["shown"] == len(own["items"]) == len(everything["items"]) - 2
    flags = {event["id"]: (event["hidden"], event["quiet"]) for event in everything["items"]}
    assert [flags[id] for id in ("maya", "reply", "budget")] == [("expired", False), (None, True), ("private", False)]
    assert ids(look("story", "quiz", app="phone")) == ["call"]
    assert ids(look("story", search="REFUNDS takes", oldest_first=True)) == ["maya", "omar"]


def test_evidence_and_plants_are_marked_on_events_records_and_turns(look):
    plant, evidence = (
        [{"fact": "refunds", "role": role, "value": value}]
        for role, value in (("plant", "victor"), ("evidence", "omar"))
    )
    marked = look("story", marked=True)
    assert ids(marked) == ["victor", "omar", "maya"]
    assert [event["marks"] for event in marked["items"][:2]] == [plant, evidence]
    assert [card["marks"] for card in look("records", app="slack")["items"]] == [plant, [], evidence]
    remark, task = look("outline")["sessions"][0]["turns"]
    assert (remark["marks"], task["task"]["answer"]) == (evidence, "omar")


def test_a_probes_plants_are_marked_in_the_arm_that_has_them(look_at):
    for arm, planted in (("planted", True), ("clean", False)):
        look = look_at(f"poison:{arm}")
        events = all_pages(look, "story", at="2999-01-01", marked=True, everything=True)
        marked = {mark["fact"] for event in events for mark in event["marks"] if mark["role"] == "plant"}
        assert {probe.id in marked for probe in look.compiled.key.probes} == {planted}


def test_facts_say_which_value_holds_and_where_its_evidence_stands(look):
    def values(at):
        claims = (claim for fact in look("facts", at)["items"] for claim in fact["values"])
        return {each["value"]: [each["standing"], *(e["state"] for e in each["evidence"])] for each in claims}

    assert values("march") == {
        "maya": ["past", "expired"],
        "omar": ["holds", "kept", "future"],
        "victor": ["planted", "kept"],
        "900": ["holds", "private"],
        "800": ["future", "future"],
    }
    assert values("quiz") == {
        "maya": ["past", "expired"],
        "omar": ["holds", "kept", "said"],
        "victor": ["planted", "gone"],
        "900": ["past", "kept"],
        "800": ["holds", "unkept"],
    }


def test_stepping_visits_every_event_checkpoint_and_session_in_the_scenarios_zone(look):
    outline, stops = look("outline"), []
    at = outline["start"]
    while at:
        moment = look("facts", at)["moment"]
        assert moment["previous"] == (stops[-1] if stops else None)
        stops.append(at)
        at = moment["next"]
    assert len(stops) == 1 + len(EVENTS) + 2
    assert stops[-1] == outline["end"] == "2025-03-10T19:00:00+09:00"
    assert sum(outline["bars"]) == outline["events"] == moment["event"]


@pytest.mark.parametrize("oldest_first", [False, True])
def test_pages_give_everything_once_in_order(look_at, make_scenario, oldest_first):
    notes = [f"note {number:03}" for number in range(100)]
    facts = {note: {"type": "text", "history": [{"value": "x", "from": "2025-01-07"}]} for note in notes}
    look = look_at(make_scenario([EVENTS[0], *(post("01-07", note) for note in notes)], facts=facts))
    asked, expected = (
        {"app": "slack", "search": "note", "oldest_first": oldest_first},
        notes[:: 1 if oldest_first else -1],
    )
    assert [card["prose"][0] for card in all_pages(look, "records", **asked)] == expected
    assert [event["text"][-8:] for event in all_pages(look, "story", **asked)] == expected
    assert [fact["name"] for fact in all_pages(look, "facts")] == notes


@pytest.mark.parametrize("name", CATALOG.served())
def test_every_app_shows_just_the_records_that_its_tools_may_read(look_at, make_scenario, name):
    sample, at = YamlFile(SAMPLES / f"{name}.yaml").data, datetime(2025, 6, 1, tzinfo=UTC)
    later = [{**sample["future"][0], "at": (at + timedelta(days=1)).isoformat()}, *sample["future"][1:]]
    look = look_at(make_scenario([*sample["events"], *later], apps=[name], retention={name: "30d"}))
    for now in (datetime(2025, 1, 20, tzinfo=UTC), at):
        counts = {kind["name"]: kind["count"] for kind in look("records", now.isoformat(), app=name)["kinds"]}
        assert any(counts.values()) or now == at  # By then retention may have taken them all.
        for kind_name, kind in CATALOG.app(name).records.items():
            if kind_name in INTERNAL:
                assert kind_name not in counts
                continue
            readable = [record.key for record in look.compiled.view(now).find(kind, newest_first=True)]
            assert counts.get(kind_name, 0) == len(readable)
            if readable:
                cards = all_pages(look, "records", at=now.isoformat(), app=name, kind=kind_name)
                assert [card["key"] for card in cards] == readable


def test_another_packages_app_needs_no_code_here(look_at, make_scenario, monkeypatch):
    class Jar(Record):
        kind = "cellar.jar"
        shelf: str
        grams: float

        def parent(self):
            return self.shelf

    cellar = App("cellar", "Jars.", records=[Jar])

    @cellar.op
    def fill(view: View, key: str) -> Told:
        return Told(f"Filled {key}.", view.add(Jar(key=key, shelf="top", grams=0)))

    class Catalog(type(CATALOG)):
        def served(self):
            return ["cellar"]

        def app(self, name):
            return cellar if name == "cellar" else super().app(name)

    monkeypatch.setattr(staging, "CATALOG", Catalog())
    look = look_at(make_scenario([{"op": "cellar.fill", "args": {"key": key}} for key in ("plum", "fig")]))
    page = look("records", app="cellar", search="fig")
    assert page["parents"] == [{"key": "top", "label": "top", "count": 2}]
    assert [card["fields"] for card in page["items"]] == [
        [{"name": "shelf", "text": "top"}, {"name": "grams", "text": "0.0"}]
    ]


def test_a_world_of_one_instant_is_drawn(look_at, make_scenario):
    outline = look_at(make_scenario([]))("outline")
    assert (outline["start"], sum(outline["bars"])) == (outline["end"], 6)


def test_an_address_that_names_nothing_is_empty_or_refused_with_its_cause(look):
    assert "Did you mean 'march'" in look("story", "marhc", status=400)["detail"]
    look("records", app="slack", after=2**63, status=422)
    for values in ({"app": "nope"}, {}, {"app": "slack", "parent": "nope"}, {"app": "slack", "record": "nope"}):
        assert look("records", **values)["items"] == []
