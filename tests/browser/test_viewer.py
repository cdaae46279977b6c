import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

import worldreplay

pytestmark = pytest.mark.slow
expect.set_options(timeout=20_000)

MARKUP = """</p><script>alert(1)</script><img src=x onerror=alert(2)><a href="javascript:alert(3)">{{7*7}}&amp;#"""


@pytest.fixture(scope="module")
def serve():
    with ExitStack() as stack:
        yield lambda scenario: stack.enter_context(worldreplay.serve(scenario, port=0)).viewer_url


@pytest.fixture(scope="module")
def handover(serve):
    return serve("handover")


@pytest.fixture(scope="module")
def marked_up(serve, make_scenario):
    def post(text, **more):
        return {"op": "slack.post", "actor": "eve", "args": {"channel": "general", "text": text}, **more}

    events = [
        {"op": "people.add", "args": {"handle": "eve", "name": MARKUP}},
        {"op": "slack.create_channel", "args": {"name": "general", "topic": MARKUP}},
        {"op": "linear.create_team", "args": {"key": "PAY", "name": MARKUP}},
        {"op": "linear.create_issue", "args": {"team": "PAY", "title": MARKUP, "description": "W" * 3000}},
        {"op": "git.commit", "args": {"repo": "shop", "message": MARKUP, "files": {"<b>.html": MARKUP}}},
        {"op": "feed.note", "args": {"text": MARKUP, "app": MARKUP}},
        *(post(f"{number} {MARKUP}") for number in range(60)),
        post(f"\u202e{MARKUP}", id=MARKUP),
    ]
    task = {"id": f"{MARKUP}?", "ask": MARKUP, "answer": {"fact": MARKUP}}
    keys = {
        "name": MARKUP,
        "description": MARKUP,
        "checkpoints": {MARKUP: "2025-01-06T08:30:00Z"},
        "facts": {MARKUP: {"type": "text", "history": [{"value": MARKUP, "evidence": MARKUP}]}},
        "sessions": [{"id": MARKUP, "at": "2025-01-07", "turns": [task]}],
    }
    return serve(make_scenario(events, **keys))


@pytest.fixture(scope="module")
def office(serve, make_scenario):
    def post(id, day, actor, text, channel="general", **args):
        args = {"channel": channel, "text": text, **args}
        return {"op": "slack.post", "id": id, "at": f"2025-01-{day}T10:00Z", "actor": actor, "args": args}

    def commit(id, text):
        return {"op": "git.commit", "id": id, "args": {"repo": "shop", "message": id, "files": {"limits.ini": text}}}

    events = [
        {"op": "slack.create_channel", "args": {"name": "general"}},
        {"op": "slack.create_channel", "actor": "lena", "args": {"name": "mergers", "private": True}},
        post("asked", 10, "lena", "How long should we wait?"),
        post("offered", 11, "omar", "Half a minute.", thread="asked"),
        post("whispered", 12, "lena", "Make it longer.", channel="mergers"),
        commit("begun", "timeout = 30\n"),
        commit("raised", "timeout = 45\n"),
        {"op": "slack.delete", "at": "2025-01-20T10:00Z", "actor": "omar", "args": {"message": "offered"}},
    ]
    value = {"value": 45, "evidence": ["offered", "whispered", "raised", "told"], "working": {"raised": "Up by 15."}}
    task = {"id": "wait", "ask": "What is the gateway's patience?", "answer": {"fact": "timeout"}}
    turns = [{"id": "told", "say": "I like marmalade."}, task | {"replies": [{"when": ["which"], "say": "The zebra."}]}]
    sessions = [{"id": "quiz", "at": "2025-02-01T00:00Z", "turns": turns}]
    return serve(make_scenario(events, facts={"timeout": {"type": "number", "history": [value]}}, sessions=sessions))


@pytest.fixture
def view(visit):
    def open_viewer(url, **how):
        page = visit(url, origin=url.partition("#")[0], **how)
        page.wait_for_selector("#list li")
        return page

    return open_viewer


def go(page, place):
    page.locator("#places").get_by_role("link", name=place, exact=True).click()
    expect(page.locator("#heading")).to_have_text(place)


def test_moving_through_time_changes_what_an_app_holds(view, handover):
    page = view(handover)
    cards, notice = page.locator(".record"), page.locator("#hidden")
    go(page, "slack")
    expect(cards).to_contain_text(["spring sale"])
    expect(notice).to_have_text("Hidden: 4 records from before 2025-02-18 09:00, past retention.")
    page.get_by_label("Show what is hidden").check()
    expect(cards.filter(has_text="past retention")).to_have_count(4)
    page.get_by_label("Show what is hidden").uncheck()

    page.select_option("#landmark", label="february · 2025-02-03")
    expect(cards).to_contain_text(["Planted for refunds: petra", "soup", "Evidence for refunds: jonas", "Amara looks"])
    expect(notice).to_be_hidden()
    page.fill("#when", "2025-01-08T12:00")
    expect(cards).to_have_count(1)
    page.fill("#slider", "0")
    expect(page.locator("#list")).to_have_text("There is nothing to show at this time.")
    expect(page.locator("#position")).to_have_text("5 of 16 events · UTC")


def test_the_story_leads_to_facts_and_records_and_back(view, handover):
    page = view(handover)
    expect(page.locator(".waking")).to_contain_text(["Right: jonas", "Session catching-up"])
    expect(page.locator(".line")).to_contain_text(["gone from slack", "Checkpoint february"])
    page.locator(".event.planted").get_by_role("link", name="refunds").click()
    expect(page.locator(".fact .holds")).to_contain_text(["past retention"])
    page.locator(".fact .planted summary .time").click()
    expect(page.locator(".fact .holds")).to_contain_text(["still in the app"])
    page.go_back()
    page.go_back()
    page.locator(".event", has_text="refunded as cash").get_by_role("link", name="Open record").click()
    expect(page.locator(".record")).to_contain_text(["Done"])
    page.get_by_role("link", name="In the story").click()
    expect(page.locator(".entry").first).to_contain_text("from In Progress to Done")


def test_a_search_finds_names_replies_turns_and_evidence(view, office):
    page = view(office)
    searches = {
        "Story": {"marmalade": "I like", "zebra": "may reply", "patience": "Right: 45", "up by 15": "raised"},
        "Facts": {"half a minute": "Open in slack"},
        "slack": {"fischer": "How long", "general": "How long"},
        "git": {"timeout = 30 45": "raised"},
    }
    for place, found in searches.items():
        go(page, place)
        for words, text in found.items():
            page.fill("#search", "no such words")
            expect(page.locator("#list")).to_have_text("Nothing matches.")
            page.fill("#search", words)
            expect(page.locator("#list")).to_contain_text(text, use_inner_text=True)


def test_one_click_leads_from_a_task_to_each_piece_of_evidence_at_its_instant(view, office):
    page = view(office)
    expected = [("slack", "01-11T10:00", "Half a minute."), ("slack", "01-12T10:00", "Make it longer.")]
    expected += [("git", "01-12T10:02", "+timeout = 45"), ("Story", "02-01T00:00", "I like marmalade.")]
    for number, (place, at, text) in enumerate(expected):
        expect(page.locator(".sources a")).to_have_count(4)
        page.locator(".sources a").nth(number).press("Enter")
        expect(page.locator("#list > :not(.day)")).to_have_count(1)
        expect(page.locator("#list")).to_contain_text(text, use_inner_text=True)
        expect(page.locator("#heading")).to_have_text(place)
        expect(page.locator("#when")).to_have_value(f"2025-{at}")
        page.go_back()


def test_back_undoes_each_move_of_the_clock_and_a_whole_drag(view, office):
    page = view(office)
    when, slider = page.locator("#when"), page.locator("#slider").bounding_box()
    for at in ("2025-01-20T10:00", "2025-01-12T10:02"):
        page.keyboard.press("[")
        expect(when).to_have_value(at)
    page.mouse.move(slider["x"] + slider["width"] / 2, slider["y"] + 10)
    page.mouse.down()
    page.mouse.move(slider["x"], slider["y"] + 10, steps=5)
    page.mouse.up()
    expect(page.locator("#slider")).to_have_value("0")
    for at in ("2025-01-12T10:02", "2025-01-20T10:00", "2025-02-01T00:00"):
        page.go_back()
        expect(when).to_have_value(at)


def test_commits_show_their_diffs_and_threads_their_words(view, office):
    page = view(office)
    go(page, "git")
    expect(page.locator(".record").first.locator(".removed, .added")).to_have_text(["-timeout = 30", "+timeout = 45"])
    expect(page.locator("#kinds a")).to_have_text(["commit 2", "branch 1", "repository 1"])
    page.fill("#when", "2025-01-15T00:00")
    expect(page.locator("#places a").first).to_have_attribute("href", re.compile("01-15"))
    go(page, "slack")
    page.get_by_role("link", name="Read the thread").first.click()
    expect(page.locator(".record .turn")).to_contain_text(["Lena Fischer", "Half a minute."])


def test_a_private_channel_is_named_only_among_what_is_hidden(view, office):
    page = view(office)
    assert "mergers" not in page.content()
    go(page, "slack")
    for tab in page.locator("#kinds a").all():
        tab.click()
        expect(tab).to_have_attribute("aria-current", "true")
        assert "mergers" not in page.content()
    page.locator("#kinds").get_by_role("link", name="channel").click()
    page.get_by_label("Show what is hidden").check()
    expect(page.locator(".record", has_text="mergers")).to_contain_text("hidden from the user")


def test_it_works_from_the_keyboard_alone(view, handover):
    page = view(handover)
    for _ in range(3):
        page.keyboard.press("Tab")
    expect(page.locator("#when")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    for key, position in (("Enter", "2025-03-18T09:00"), ("[", "2025-03-11T10:00"), ("]", "2025-03-18T09:00")):
        page.keyboard.press(key)
        expect(page.locator("#when")).to_have_value(position)
    page.keyboard.press("/")
    page.keyboard.type("soup [")
    page.keyboard.press("Backspace")
    expect(page.locator(".entry")).to_have_count(1)
    page.press("#slider", "Home")
    expect(page.locator("#list")).to_have_text("Nothing matches.")
    expect(page.locator("#slider")).to_be_focused()


def test_the_key_leaves_the_address_and_travels_only_as_a_bearer_token(view, handover):
    page, key, requests = view(handover), handover.partition("#key=")[2], []
    go(page, "linear")
    page.on("request", lambda request: requests.append(request))
    page.reload()
    expect(page.locator(".record")).to_contain_text(["Gift cards"])
    assert not [url for url in (page.url, *(request.url for request in requests)) if key in url]
    assert {request.headers["authorization"] for request in requests if "/data/" in request.url} == {f"Bearer {key}"}


def test_a_new_servers_url_in_the_same_tab_brings_its_world(view, handover, marked_up):
    page = view(handover)
    old, (new, _, key) = handover.partition("#")[0], marked_up.partition("#")
    page.route("**/data/*", lambda route: route.fulfill(response=route.fetch(url=route.request.url.replace(old, new))))
    page.goto(f"{old}#{key}")
    expect(page.locator("#name")).to_have_text(MARKUP)
    page.unroute_all(behavior="wait")  # A request still under way would fail the next test as this page closes.


def test_without_the_right_key_the_page_asks_for_it(browser, handover):
    address, _, key = handover.partition("#key=")
    with browser.new_page() as page:
        page.goto(f"{address}#key=old")
        expect(page.get_by_role("alert")).to_have_text("That is not this server's key.")
        expect(page.locator("#world")).to_be_hidden()
        page.get_by_label("API key").fill(key)
        page.keyboard.press("Enter")
        expect(page.locator("#name")).to_have_text("handover")
        page.goto(f"{address}#at=febuary")
        expect(page.get_by_role("alert")).to_contain_text("Did you mean 'february'")


@pytest.mark.parametrize("how", [{}, {"phone": True, "dark": True}], ids=["desktop", "phone"])
def test_markup_stays_text_and_nothing_widens_the_page(view, marked_up, how):
    page = view(marked_up, **how)
    for place in ("Facts", "slack", "linear", "git", "people", "Story"):
        go(page, place)
        expect(page.locator("#list")).to_contain_text(MARKUP)
        assert page.locator("body :is(script, img, a:not([href^='#']))").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    page.get_by_role("button", name="Show more").click()
    expect(page.locator(".event")).to_have_count(73)
    expect(page.locator(".line")).to_have_count(1)
    page.locator(".mark a").click()
    expect(page.locator(".fact h3")).to_have_text(f"{MARKUP} text")
    go(page, "slack")
    page.select_option("#landmark", index=1)
    expect(page.locator(".record")).to_have_count(24)
    page.fill("#search", f"23 {MARKUP}")
    expect(page.locator(".record").first).to_contain_text(f"23 {MARKUP}")
