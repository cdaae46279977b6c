import json
import re

import pytest

import worldreplay
from tests.dynamicmem_user import FOOD, GEAR, MILD, SECRET, SPICY, SWIM, answering, checkpoint, log, swim, write_user
from worldreplay.compiled import CATALOG, CompiledScenario
from worldreplay.timelines.events import read_timeline
from worldreplay.timelines.importers.dynamicmem import import_dynamicmem
from worldreplay.timelines.importers.dynamicmem.apps import translators
from worldreplay.timelines.loading import load_scenario
from worldreplay.timelines.writing import write_scenario

SAMPLE = "dynamicmem/001_user_001"
APIS = {
    "Amazon": "SearchProducts ShowProduct AddToCart ShowCart ShowWishlist AddToWishlist Checkout WriteReview",
    "Spotify": "SearchSongs PlaySong AddToPlaylist FollowArtist",
    "Fitbit": "LogWorkout RecordActivity SyncDevice SetGoals",
    "Chase": "GetBalance GetTransactions SearchTransactions TransferMoney PayBill",
    "Robinhood": "GetPortfolio GetWatchlist SearchStocks GetStockQuote BuyStock SellStock",
    "WhatsApp": "GetMessages SendMessage SendMedia",
    "Gmail": "GetInbox ReadEmail SendEmail ReplyEmail",
    "LinkedIn": "UpdateProfile AddExperience AddSkill PostUpdate GetFeed LikePost CommentOnPost SearchJobs ApplyJob "
    "SendConnectionRequest",
    "Notion": "GetPages CreatePage UpdatePage SearchContent CreateDatabaseEntry",
    "Netflix": "SearchContent ShowTitle PlayContent AddToMyList RateContent",
    "Goodreads": "SearchBooks ShowBook AddToShelf RateBook WriteReview",
    "Instagram": "CreatePost PostStory LikePost CommentOnPost SendDirectMessage FollowUser UnfollowUser GetFollowing",
    "Google": "Search ClickResult",
    "LLM Assistant": "CreateConversation ContinueConversation",
    "Google Maps": "ShareLocation CheckIn GetDirections SearchPlaces",
    "UberEats": "SearchRestaurants GetMenu PlaceOrder GetOrderHistory",
}


@pytest.fixture
def imported(tmp_path):
    def make(*, open_book=False, **files):
        return import_dynamicmem(write_user(tmp_path / "user", **files), tmp_path / "out", open_book=open_book)

    return make


def tasks_of(imported):
    return {task.id: task for _, task in load_scenario(imported.scenarios[0]).scenario.tasks()}


def shown_to_an_agent(folder):
    """For each session, the pages of its feed and its other turns."""
    sessions = []

    def agent(session):
        sessions.append((pages := [], turns := []))
        while (turn := json.loads(session.call("next_turn")))["status"] == "turn":
            while turn["kind"] == "feed" and (not pages or json.loads(pages[-1])["next_cursor"]):
                pages.append(session.call("read_feed", cursor=json.loads(pages[-1])["next_cursor"] if pages else None))
            turns.extend([turn] * (turn["kind"] != "feed"))
            session.call("submit_answer")

    worldreplay.run(folder, agent)
    return sessions


def logs_in(pages):
    return [json.loads(event["text"]) for page in pages for event in json.loads(page)["events"]]


@pytest.mark.parametrize("app_name", APIS)
def test_every_api_is_both_translated_and_a_tool(app_name):
    translator, apis = translators()[app_name], APIS[app_name].split()
    assert sorted(translator.apis) == sorted(apis)
    assert {re.sub("(?<=.)(?=[A-Z])", "_", api).lower() for api in apis} <= set(CATALOG.app(translator.app).tools)


def test_a_checkpoint_asks_after_exactly_its_logs_though_the_next_has_the_same_timestamp(imported):
    sessions = shown_to_an_agent(imported().scenarios[0])
    assert [(logs_in(pages), len(turns)) for pages, turns in sessions] == [
        ([log(0), log(1), log(2)], 0),
        ([], 6),
        ([log(3), log(4)], 0),
        ([], 6),
        ([log(5)], 0),
    ]


def test_a_feed_stays_under_100_kb_and_every_log_comes_whole(imported):
    logs = [log(n, request={"title": "Long", "content": 'é"\n' * 2500}) for n in range(20)]
    feeds = [pages for pages, _ in shown_to_an_agent(imported(logs=logs).scenarios[0])]
    assert [found for pages in feeds for found in logs_in(pages)] == logs
    assert 50_000 < max(len("".join(pages).encode()) for pages in feeds) < 100_000


def test_a_quiz_is_undone_and_asks_for_services_before_it_names_any_state(imported):
    quiz = next(s for s in load_scenario(imported().scenarios[0]).scenario.sessions if s.id == "c1")
    assert not quiz.keep
    assert [turn.tags["family"] for turn in quiz.turns] == ["personalized_service"] * 3 + ["state_completion"] * 3


def test_pack_identity_is_written_nowhere_and_no_answer_is_shown(imported):
    (folder,) = imported().scenarios
    assert not any(SECRET in file.read_text() for file in folder.iterdir())
    assert not re.search("kayak|09:30|07:00|mild|rq_v9", json.dumps(shown_to_an_agent(folder)))


def test_the_apps_are_closed_by_default(imported):
    assert CompiledScenario.load(imported().scenarios[0]).toolbox().world_apps() == []


def test_an_open_book_shows_history_up_to_the_checkpoint(imported):
    world = worldreplay.replay(imported(open_book=True).scenarios[0], at="c1")
    assert sorted(page["page_id"] for page in json.loads(world.call("notion_get_pages"))["pages"]) == ["p0", "p1", "p2"]


def test_an_earlier_value_is_stale_and_the_breakdowns_tell_retention_from_update(imported):
    answers = {f"Fill in {SWIM}.": swim("07:00"), f"Fill in {FOOD}.": {FOOD: SPICY}, f"Fill in {GEAR}.": "a red kayak"}
    score = worldreplay.run(imported().scenarios[0], answering(answers))
    completions = [task for task in score.tasks if task.tags["family"] == "state_completion"]
    assert [(task.score, task.diagnosis, task.tags["state"], task.tags.get("change")) for task in completions] == [
        (1, None, "habit", None),
        (1, None, "attribute", None),
        (1, None, "preference", None),
        (pytest.approx(2 / 3), "stale", "habit", "update"),
        (1, None, "attribute", "retention"),
        (0, "stale", "preference", "update"),
    ]
    assert list(score.summary.by_checkpoint) == ["c1", "c2"]


def test_only_a_value_that_just_changed_is_an_update(imported):
    moved = {"from": SPICY, "to": MILD}
    tasks = tasks_of(imported(checkpoints=[
        checkpoint(1, 0, {SWIM: swim("07:00")}),
        checkpoint(2, 1, {SWIM: swim("07:00", location="the lake"), FOOD: moved, GEAR: "A tent"}),
        checkpoint(3, 2, {SWIM: swim("07:00"), FOOD: moved}),
    ]))  # fmt: skip
    ids = [f"c2:{SWIM}", f"c3:{SWIM}", f"c2:{FOOD}", f"c3:{FOOD}", f"c2:{GEAR}"]
    assert [(tasks[id].tags.get("change"), tasks[id].answer.stale) for id in ids] == [
        ("retention", []),
        ("retention", []),
        ("update", [SPICY]),
        (None, [SPICY]),
        (None, []),
    ]


def test_what_cannot_be_used_is_counted_in_a_warning(imported):
    logs = [log(0), log(1, app_name="Venmo"), log(2)]
    states = {GEAR: "A tent", SWIM: {"from": swim("07:00")}}
    result = imported(logs=logs, checkpoints=[checkpoint(1, 2, states), checkpoint(2, 9, states)])
    assert result.counts == {"logs": 3, "checkpoints": 1, "tasks": 2}
    assert result.warnings == [
        "1 log of Venmo.CreatePage (log_00002) is in the feed only: the app is unknown.",
        "c2 is left out: it comes after 10 logs, and there are 3.",
        f"Left out for want of a question or an answer: 1, first c1:{SWIM}.",
    ]
    assert logs_in(shown_to_an_agent(result.scenarios[0])[0][0]) == logs


@pytest.mark.slow
def test_the_root_gives_a_suite_that_passes_its_check(cli, tmp_path):
    for user in ("001_user_001", "002_user_002"):
        write_user(tmp_path / "data" / "some-model" / user)
    printed = cli("import", "dynamicmem", "data", "--out", "suite")
    assert printed.out == "Wrote 2 scenarios to suite: 12 logs, 4 checkpoints, 24 tasks.\n"
    assert cli("check", "suite/002_user_002").code == 0


@pytest.mark.parametrize(("name", "damage", "cause"), [
    ("app_log_large.json", lambda text: text[:-40], "app_log_large.json:1: not valid JSON.*cut short"),
    ("task_packs.json", lambda text: text[:-40], r"task_packs.json:\d+: not valid JSON.*cut short"),
    ("app_log_large.json", lambda text: "[]", "every checkpoint comes after the 0 logs"),
    ("app_log_large.json", lambda text: json.dumps(json.loads(text)[1:]), "c1 ends with log_00003 at index 2"),
    ("task_packs.json", lambda text: text.replace("log_index", "index"), "'log_index'.*checkpoints.0.as_of"),
    ("task_packs.json", lambda text: text.replace('"c2"', '"c1"'), "two checkpoints"),
    ("task_packs.json", lambda text: "[]", "expected an object"),
])  # fmt: skip
def test_a_damaged_file_gets_exit_2_and_leaves_nothing(cli, tmp_path, name, damage, cause):
    write_user(tmp_path / "data" / "a")
    file = write_user(tmp_path / "data" / "b") / name
    file.write_text(damage(file.read_text()))
    code, _, error = cli("import", "dynamicmem", "data", "--out", "suite")
    assert code == 2
    assert re.search(cause, error)
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_the_oracle_passes_all_of_the_published_sample_and_idle_none(test_data, tmp_path):
    result = import_dynamicmem(test_data / SAMPLE, tmp_path / "out")
    assert (result.counts, result.warnings) == ({"logs": 466, "checkpoints": 2, "tasks": 134}, [])
    scores = [worldreplay.run(tmp_path / "out", agent).summary for agent in ("oracle", "idle")]
    assert [(score.passed, score.correctness) for score in scores] == [(134, 1), (0, 0)]


@pytest.mark.slow
def test_at_the_samples_first_checkpoint_every_read_is_as_if_no_later_log_existed(test_data, tmp_path):
    import_dynamicmem(test_data / SAMPLE, tmp_path / "whole", open_book=True)
    whole = CompiledScenario.load(tmp_path / "whole")
    events = [placed.event for placed in read_timeline(whole.file.timeline, whole.scenario.zone)]
    cut = [event.id for event in events].index("log_00181")
    write_scenario(tmp_path / "cut", {"name": "cut", "apps": whole.scenario.apps, "user": "user"}, events[:cut])
    at = whole.file.instant("cal_quarterly_001")
    runs = [
        whole.open_run(at),
        CompiledScenario.load(tmp_path / "cut").open_run(at),
        whole.open_run(whole.world.end().at),
    ]
    later = [json.loads(event.args["text"])["request"] for event in events[cut:] if event.id]
    differs_later = set()
    for name, tool in runs[0].tools.listed().items():
        parameters = tool.schema["properties"]
        given = [{key: value for key, value in request.items() if key in parameters} for request in later]
        choices = [{key: option} for key, schema in parameters.items() for option in schema.get("enum", [])]
        for args in {json.dumps(args) for args in [*given, *choices]} if tool.app.in_world and not tool.writes else []:
            then, futureless, afterwards = (run.call(name, json.loads(args)) for run in runs)
            assert then == futureless, (name, args)
            differs_later |= {tool.app.name} if afterwards.outcome == "ok" and afterwards != then else set()
    assert differs_later == set(whole.scenario.apps)
