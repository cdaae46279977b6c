"""Headless Chromium for the tests of pages. Mark such tests `slow`."""

import shutil

import pytest

DESKTOP = {"width": 1280, "height": 900}
PHONE = {"width": 375, "height": 740}


@pytest.fixture(scope="module")
def browser():
    """One for each module, since Playwright keeps an event loop running in this thread for as long as it is open."""
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.skip("there is no chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser):
    """Open a file or a URL. The test fails on any console error, dialog, or request beyond that file or `origin`."""
    contexts, faults = [], []

    def open_page(target, *, origin=None, phone=False, dark=False, scripts=True):
        url = target if isinstance(target, str) else target.resolve().as_uri()
        scheme, size = "dark" if dark else "light", PHONE if phone else DESKTOP
        contexts.append(browser.new_context(viewport=size, color_scheme=scheme, java_script_enabled=scripts))
        page = contexts[-1].new_page()

        def admit(route):
            asked = route.request.url
            if asked == url.partition("#")[0] or (origin and asked.startswith(origin.rstrip("/") + "/")):
                route.continue_()
            else:
                faults.append(f"request: {asked}")
                route.abort()

        page.route("**/*", admit)
        page.on("console", lambda said: faults.append(f"console: {said.text}") if said.type == "error" else None)
        page.on("pageerror", lambda error: faults.append(f"script: {error}"))
        page.on("dialog", lambda dialog: (faults.append(f"dialog: {dialog.message}"), dialog.dismiss()))
        page.set_default_timeout(20_000)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
