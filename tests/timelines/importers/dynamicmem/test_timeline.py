import json
from itertools import pairwise

import pytest

from worldreplay.timelines.importers.dynamicmem.apps import translators
from worldreplay.timelines.importers.dynamicmem.logs import Log, read_logs
from worldreplay.timelines.importers.dynamicmem.timeline import timeline_of

SAMPLE = "dynamicmem/001_user_001/app_log_large.json"


def logs_of(*changes):
    usual = {"timestamp": "2025-02-01 09:00:00", "app_name": "Google", "api_name": "Search", "response": {}}
    return [
        Log.of({"app_log_id": f"log_{index}", **usual, "request": {"query": f"q{index}"}, **change})
        for index, change in enumerate(changes)
    ]


def opened(play, timeline, at=None):
    """The cast joins in 2025, so the user of older logs is added here."""
    user = {"op": "people.add", "at": "2000-01-01T00:00:00Z", "args": {"handle": "pat", "name": "Pat Doe"}}
    return play([user, *(event.model_dump() for event in timeline.events)], at=at, user="pat", apps=timeline.apps)


def test_all_79_apis_of_the_16_apps_are_translated():
    assert (len(translators()), sum(len(translator.apis) for translator in translators().values())) == (16, 79)


def test_the_feed_has_each_log_whole_under_its_id_and_nothing_else():
    logs = logs_of({"extra": "é"}, {"app_name": "Google Maps", "api_name": "SearchPlaces"})
    told = [event for event in timeline_of(logs).events if not event.quiet]
    assert [(event.id, event.args["app"]) for event in told] == [("log_0", "google"), ("log_1", "maps")]
    assert [json.loads(event.args["text"]) for event in told] == [log.raw for log in logs]


def test_a_logs_instant_shows_it_and_no_later_log_though_timestamps_tie_or_go_back(play):
    timeline = timeline_of(logs_of({}, {}, {"timestamp": "2025-01-31 09:00:00"}, {"timestamp": "2025-02-02 09:00:00"}))
    assert timeline.instants[-1].isoformat() == "2025-02-02T09:00:00+00:00"
    for index, instant in enumerate(timeline.instants):
        searches = opened(play, timeline, instant).json("google_search", in_history=True)["searches"]
        assert [search["query"] for search in searches] == [f"q{n}" for n in range(index, -1, -1)]


def test_a_log_that_cannot_be_translated_stays_in_the_feed_and_is_counted():
    senseless = {"request": {}, "response": {"results": [{"result_id": "r1"}]}}
    timeline = timeline_of(logs_of({"app_name": "Venmo"}, {"api_name": "Lens"}, senseless, {"app_name": "Venmo"}))
    assert [event.id for event in timeline.events] == ["log_0", "log_1", "log_2", "log_3"]
    assert timeline.warnings == [
        "2 logs of Venmo.Search (first log_0) are in the feed only: the app is unknown.",
        "1 log of Google.Lens (log_1) is in the feed only: the API is unknown.",
        "1 log of Google.Search (log_2) is in the feed only: it has no query.",
    ]


def test_half_of_a_surrogate_pair_is_kept_in_the_feed_and_compiles(play):
    timeline = timeline_of(logs_of({"request": {"query": "cut \ud83d"}}))
    assert json.loads(timeline.events[0].args["text"])["request"] == {"query": "cut \ud83d"}
    assert opened(play, timeline).json("google_search", in_history=True)["searches"][0]["query"] == "cut ?"


@pytest.mark.parametrize("body", [None, {}, {"error": "not found"}])
def test_a_log_of_any_api_with_nothing_in_it_compiles(play, body):
    calls = [(name, api) for name, translator in translators().items() for api in translator.apis]
    logs = logs_of({}, *({"app_name": name, "api_name": api, "request": body, "response": body} for name, api in calls))
    assert len(opened(play, timeline_of(logs)).json("google_search", in_history=True)["searches"]) == 1


def test_the_published_sample_is_translated_whole_and_compiles(play, test_data):
    logs = read_logs(test_data / SAMPLE)
    timeline = timeline_of(logs)
    assert (len(timeline.instants), timeline.warnings) == (466, [])
    assert all(earlier < later for earlier, later in pairwise(timeline.instants))
    plays = opened(play, timeline).json("spotify_get_library", section="plays", limit=100)["plays"]
    assert [play["title"] for play in reversed(plays)] == [
        log.raw["response"]["song"]["title"] for log in logs if log.api_name == "PlaySong"
    ]
