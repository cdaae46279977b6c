"""The report as people use it. The `visit` fixture fails a test on any console error, dialog or request."""

import subprocess
import sys

import pytest

from tests.reported_runs import MARKUP, run_full_of_markup

pytestmark = pytest.mark.slow

LISTED = ".tasks > details:visible"


def command(*words):
    ended = subprocess.run([sys.executable, "-m", "worldreplay", *words], capture_output=True, text=True, check=True)
    return ended.stdout


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    out = tmp_path_factory.mktemp("demo")
    assert command("demo", "--out", out).splitlines()[-1].endswith(str(out / "report.html"))
    return out / "report.html"


@pytest.fixture(scope="module")
def markup(tmp_path_factory, make_scenario):
    folder = tmp_path_factory.mktemp("markup")
    command("report", run_full_of_markup(make_scenario, folder / "<i>run"), "--out", folder / "report.html")
    return folder / "report.html"


def listed(page, name):
    return page.locator(LISTED).evaluate_all(f"tasks => tasks.map(task => task.dataset.{name})")


def choose(page, **filters):
    for name, value in filters.items():
        page.locator(f".filters [name={name}]").select_option(value)


def test_tasks_are_filtered_by_run_verdict_and_words(visit, demo):
    page = visit(demo)
    assert set(listed(page, "run")) == {"keyword"}
    choose(page, verdict="failed")
    assert {"stale", "wrong"} <= set(listed(page, "verdict"))
    assert "passed" not in listed(page, "verdict")
    choose(page, verdict="stale", needs="recheck")
    page.get_by_label("Search").fill("portlink YEAR")
    assert page.locator(f"{LISTED} > summary b").all_inner_texts() == ["fee"]
    choose(page, run="oracle")
    assert page.get_by_role("status").inner_text().startswith("0 of ")


def test_a_long_list_comes_a_page_at_a_time(visit, demo):
    page = visit(demo)
    choose(page, run="")
    assert page.locator(LISTED).count() == 50
    page.get_by_role("button", name="Show more").click()
    assert page.locator(LISTED).count() == page.locator(".tasks > details").count() > 50


def test_a_task_opens_from_the_keyboard_into_its_story_and_can_be_linked_to(visit, demo):
    page = visit(demo)
    choose(page, run="keyword-no-memory")
    page.locator(".filters [name=session]").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    story = page.locator(".tasks > [open]").inner_text()
    assert all(part in story for part in ("Asked", "Expected", "current", "Switched off", "slack_search"))
    page.wait_for_url("**#task-2-1")
    assert visit(page.url).locator(".tasks > [open]").inner_text() == story


@pytest.mark.parametrize("phone", [False, True])
def test_moving_through_time_shows_each_session_and_lists_its_tasks(visit, demo, phone):
    page = visit(demo, phone=phone)
    now, cursor = page.locator(".stop:visible"), page.locator(".future i")
    last = cursor.bounding_box()["x"]
    assert now.get_attribute("data-session") == "november"
    page.get_by_role("slider").press("Home")
    assert now.get_attribute("data-session") == "end-of-september"
    assert cursor.bounding_box()["x"] < last
    page.get_by_label("Later session").click()
    assert "oracle passed 10 of 10" in now.inner_text()
    now.get_by_role("button", name="List its tasks").click()
    assert listed(page, "session") == ["october"] * 10
    page.locator(".lanes").click(position={"x": 100, "y": 10})
    assert now.get_attribute("data-session") == "end-of-september"


@pytest.mark.parametrize("which", ["demo", "markup"])
def test_nothing_is_wider_than_a_phone(visit, request, which):
    page = visit(request.getfixturevalue(which), phone=True)
    page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


@pytest.mark.parametrize("dark", [False, True])
def test_it_follows_the_systems_theme_until_told_otherwise(visit, demo, dark):
    page = visit(demo, dark=dark)

    def is_dark():
        return int(page.evaluate("getComputedStyle(document.body).backgroundColor")[4:].split(",")[0]) < 128

    assert is_dark() == dark
    page.get_by_label("Switch between light and dark").click()
    assert is_dark() != dark


def test_it_can_be_read_with_scripts_off(visit, demo):
    page = visit(demo, scripts=False)
    page.locator(".tasks summary").first.click()
    assert "Expected" in page.locator(".tasks > [open]").inner_text()
    assert page.locator(".filters").is_hidden()


def test_markup_in_messages_and_answers_stays_text(visit, markup):
    page = visit(markup)
    visible = MARKUP.partition("\x1b")[0]
    assert MARKUP[:70] in page.get_by_role("heading", level=1).inner_text()
    page.get_by_label("Search").fill("slack_send_message <script>")
    page.locator(f"{LISTED} > summary").click()
    assert page.locator(".tasks > [open]").inner_text().count(visible) >= 6
    page.get_by_role("slider").press("Home")
    assert "<b>Rome</b>" in page.locator(".stop:visible").inner_text()
    page.get_by_role("slider").press("End")
    page.get_by_role("button", name="List its tasks").click()
    assert page.locator(LISTED).count() == 2
    assert (page.locator("script").count(), page.locator("img, h1 i").count()) == (1, 0)
