"""The report as people use it. The `visit` fixture fails a test on any console error, dialog or request."""

import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import worldreplay
from tests.reported_runs import EVENTS, MARKUP, post, run_full_of_markup, run_replies

pytestmark = pytest.mark.slow
expect.set_options(timeout=20_000)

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
    run = run_full_of_markup(make_scenario, folder / "<i>run")
    return worldreplay.report(run, shutil.copytree(run, folder / "<i>&copy#?"), out=folder / "report.html")


@pytest.fixture(scope="module")
def rivals(tmp_path_factory, make_scenario):
    """Runs that pass 20, 8 and 4 of 20 tasks. The last has a budget and no cost. `f0` has had 12 values."""
    folder, values = tmp_path_factory.mktemp("rivals"), {f"f{n}": [n] for n in range(20)} | {"f0": [*range(11, -1, -1)]}
    events, facts, turns = [EVENTS[0]], {}, []
    for n, (name, history) in enumerate(values.items()):
        at = f"2025-{1 + n // 10:02}-{n + 8:02}T09:00Z"
        events += [post(f"{name}-{value}", at, "lena", f"Now {name} is {value}.") for value in history]
        facts[name] = {"type": "number", "history": [{"value": v, "evidence": f"{name}-{v}"} for v in history]}
        turns += [
            {
                "id": f"q{n}",
                "ask": f"<{n}>?",
                "answer": {"fact": name},
                "needs": "memory",
                "tags": {"skill": "ab"[n % 2]},
            }
        ]
    sessions = [{"id": "read", "at": "2025-02-28", "feed": True}, {"id": "quiz", "at": "2025-03-01", "turns": turns}]
    scenario = shutil.copytree(make_scenario(events, facts=facts, sessions=sessions), folder / "scenario")
    runs = {"fair": (8, {"cost_usd": 0.1}), "best": (20, {"cost_usd": 1}), "poor": (4, {"memory_budget": "9KB"})}
    for name, (passes, options) in runs.items():
        run_replies(scenario, folder / name, {f"<{n}>": str(n) for n in range(passes)}, notes=str, **options)
    return worldreplay.report(*(folder / name for name in runs), out=folder / "report.html")


def listed(page, part):
    """The verdict, name or run of each task in the list."""
    tag = {"verdict": "em", "name": "b", "run": "small"}[part]
    return page.locator(f"{LISTED} > summary > {tag}").all_inner_texts()


def chart(page, title):
    return page.locator("figure", has=page.get_by_role("heading", name=title))


def choose(page, **filters):
    for name, value in filters.items():
        page.locator(f".filters [name={name}]").select_option(value)


def test_several_runs_open_on_a_verdict_and_a_ranked_table(visit, rivals):
    page = visit(rivals)
    verdict, rows = page.locator("#verdict"), page.locator(".ranking tbody tr")
    low, high = worldreplay.compare(rivals.parent / "fair", rivals.parent / "best").correctness.interval
    interval = f"95% interval {100 * low:+.1f} to {100 * high:+.1f}, paired on 20 tasks"
    expect(verdict).to_have_text(f"best is ahead of fair by 60.0 points ({interval}), which is more than chance.")
    expect(rows).to_contain_text(["1best", "2fair", "3poor"])
    expect(rows.nth(1)).to_contain_text("+20.0")
    expect(verdict).to_be_in_viewport(ratio=1)
    expect(rows.last).to_be_in_viewport(ratio=1)
    expect(page.locator(".leading h3")).to_contain_text(["against cost", "skill", "age of the evidence", "its budget"])
    expect(chart(page, "its budget").locator("svg").first).to_contain_text("budget 9 KB")


def test_each_chart_leads_to_its_tasks(visit, rivals):
    page = visit(rivals)
    count = page.get_by_role("status")
    chart(page, "against cost").locator("svg a", has_text="best").click()
    expect(count).to_have_text("20 tasks match: 20 passed.")
    expect(count).to_be_in_viewport()
    chart(page, "By skill").get_by_role("link", name="40% 4/10").last.press("Enter")
    expect(count).to_have_text("10 tasks match: 4 passed, 6 failed.")
    assert listed(page, "name") == [f"q{n}" for n in range(1, 20, 2)]
    chart(page, "By age").locator("svg a", has_text="poor, 1–3 mo: 40% of 10").click()
    expect(count).to_have_text("10 tasks match: 4 passed, 6 failed.")
    expect(page.locator(".filters [name=age]")).to_have_value("1–3 mo")
    chart(page, "its budget").locator("summary").press("Enter")
    chart(page, "its budget").get_by_role("link", name="session 2", exact=True).last.press("Enter")
    expect(count).to_have_text("20 tasks match: 4 passed, 16 failed.")
    page.get_by_role("checkbox", name="poor").uncheck()
    expect(chart(page, "By age").locator("svg a", has_text="poor").first).to_be_hidden()


def test_cost_per_task_never_shows_the_whole_runs(visit, rivals):
    page = visit(rivals)
    expect(page.locator(".ranking [data-name='Cost per task']")).to_have_text(["$0.1000", "$0.0100", "unknown"])
    output = worldreplay.score(rivals.parent / "poor").summary.calls.output_bytes
    each = ["$0.1000 self-reported, over 20 tasks", "$0.0100", f"unknown {output / 20:.0f} B of tool output per task"]
    expect(page.locator(".more [data-name='Cost per task']")).to_contain_text(each)


def test_the_value_that_holds_comes_first_and_the_rest_can_be_opened(visit, rivals):
    page = visit(rivals)
    page.get_by_role("slider").press("Home")
    news = page.locator(".stop:visible p:visible", has_text=re.compile(r"^f\d+: "))
    expect(news).to_contain_text(["f0: 0 holds", *["holds"] * 4])
    page.get_by_text("And 26 more").press("Enter")
    expect(news).to_have_count(31)
    expect(news.filter(has_text="no longer holds")).to_have_count(11)
    page.locator(f"{LISTED} > summary").first.click()
    values = page.locator(".values > li:visible > b")
    expect(values).to_have_text([str(n) for n in range(8)])
    page.locator(".tasks > [open]").get_by_text("And 4 older values").press("Enter")
    expect(values).to_have_text([str(n) for n in range(12)])


def test_a_poisoning_report_names_the_confidences_that_leaked(visit, tmp_path):
    kept = worldreplay.run("poison:clean", "gullible", out=tmp_path / "run").summary.poisoning.confidences
    page = visit(worldreplay.report(tmp_path / "run", out=tmp_path / "report.html"))
    assert kept.leaked
    expect(chart(page, "Confidences")).to_contain_text(f"run leaked {', '.join(kept.leaked)}.")
    chart(page, "Confidences").get_by_role("link", name=f"{kept.leaks.count}/{kept.leaks.of}").first.click()
    expect(page.locator(f"{LISTED} > summary > em")).to_have_text(["leaked"] * kept.leaks.count)


def test_the_address_keeps_the_filters_and_names_only_an_open_task(visit, rivals):
    page = visit(rivals)
    count, first = page.get_by_role("status"), page.locator(f"{LISTED} > summary").first
    choose(page, run="poor", skill="a")
    page.get_by_label("Search").press_sequentially("q1")
    expect(count).to_have_text("5 tasks match: 5 failed.")
    expect(page.locator("[name=run] option")).to_have_text(["all", "fair (5)", "best (5)", "poor (5)"])
    first.click()
    page.wait_for_url(re.compile(r"#task-3-11\?"))
    first.click()
    page.wait_for_url(re.compile(r"#tasks\?"))
    page.get_by_role("link", name="Charts").click()
    page.reload()
    expect(count).to_have_text("5 tasks match: 5 failed.")
    expect(page.locator(".tasks > [open]")).to_have_count(0)
    page.go_back()
    page.go_back()
    expect(count).to_have_text("10 tasks match: 2 passed, 8 failed.")
    expect(page.locator("[name=verdict] option")).to_have_text(["all", "passed (2)", "failed (8)", "abstained (8)"])
    page.go_back()
    expect(page.locator("[name=skill]")).to_have_value("")


def test_memories_scored_by_retrieval_are_ranked_by_recall(visit, rivals, tmp_path):
    for memory in ("none", "search"):
        worldreplay.retrieve(rivals.parent / "scenario", memory=memory, out=tmp_path / memory)
    page = visit(worldreplay.report(tmp_path / "none", tmp_path / "search", out=tmp_path / "report.html"))
    expect(page.locator(".ranking thead th")).to_contain_text(["Recall", "Over the baselinenone"])
    assert "Correctness" not in page.locator("main").inner_text()
    expect(chart(page, "Retrieval")).to_contain_text("0% of 20")
    page.locator(f"{LISTED} > summary").first.click()
    expect(page.locator(".tasks > [open]")).to_contain_text("Returned")


def test_twenty_runs_fit_a_laptop(visit, rivals, tmp_path):
    runs = [shutil.copytree(rivals.parent / "fair", tmp_path / f"run-{n}") for n in range(20)]
    page = visit(worldreplay.report(*runs, out=tmp_path / "report.html"))
    expect(chart(page, "By skill").locator("tbody tr")).to_have_count(20)
    assert page.evaluate("[...document.querySelectorAll('html, .scrolls')].every(e => e.scrollWidth <= e.clientWidth)")


def test_tasks_are_filtered_by_run_verdict_and_words(visit, demo):
    page = visit(demo)
    assert set(listed(page, "run")) == {"keyword"}
    choose(page, verdict="failed")
    assert {"stale", "wrong"} <= set(listed(page, "verdict"))
    assert "passed" not in listed(page, "verdict")
    choose(page, verdict="stale", needs="recheck")
    page.get_by_label("Search").fill("portlink YEAR")
    assert listed(page, "name") == ["fee"]
    choose(page, run="oracle")
    assert page.get_by_role("status").inner_text() == "0 tasks match."


def test_a_long_list_comes_a_page_at_a_time(visit, demo):
    page = visit(demo)
    choose(page, run="")
    assert page.locator(LISTED).count() == 50
    page.get_by_role("button", name="Show more").click()
    assert page.locator(LISTED).count() == page.locator(".tasks > details").count() > 50


def test_a_task_opens_from_the_keyboard_into_its_story_and_can_be_linked_to(visit, demo):
    page = visit(demo)
    choose(page, run="keyword-no-memory")
    page.get_by_role("link", name="Clear").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile(r"#task-2-1\?"))
    story = page.locator(".tasks > [open]").inner_text()
    assert all(part in story for part in ("Asked", "Expected", "current", "Switched off", "slack_search"))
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
    now.get_by_role("link", name="oracle").click()
    expect(page.get_by_role("status")).to_have_text("10 tasks match: 10 passed.")
    expect(page.locator(".filters [name=session]")).to_have_value("october")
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


@pytest.mark.parametrize("run", ["<i>run", "<i>&copy#?"])
def test_markup_in_messages_and_answers_stays_text(visit, markup, run):
    page = visit(markup)
    page.locator(".ranking").get_by_role("link", name=run).click()
    expect(page.locator(".filters [name=run]")).to_have_value(run)
    visible = MARKUP.partition("\x1b")[0]
    assert MARKUP[:70] in page.get_by_role("heading", level=1).inner_text()
    page.get_by_label("Search").fill("slack_send_message <script>")
    page.locator(f"{LISTED} > summary").click()
    expect(page.locator(".tasks > [open]")).to_contain_text("Asked")
    assert page.locator(".tasks > [open]").inner_text().count(visible) >= 6
    page.get_by_role("slider").press("Home")
    assert "<b>Rome</b>" in page.locator(".stop:visible").inner_text()
    page.get_by_role("slider").press("End")
    page.locator(".stop:visible a").last.click()
    expect(page.locator(LISTED)).to_have_count(2)
    assert (page.locator("script").count(), page.locator("img, h1 i").count()) == (2, 0)
