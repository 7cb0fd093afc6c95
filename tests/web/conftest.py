"""One browser for each file of tests. Playwright holds an event loop while it runs, so it cannot last the session."""

import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from web_harness import chromium, launch

expect.set_options(timeout=20_000)


@pytest.fixture(autouse=True)
def _quick(loaded_once, tmp_path_factory, monkeypatch):
    """And no server that a test starts keeps its tables among the user's own."""
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.getbasetemp() / "state"))


@pytest.fixture(scope="module")
def browser():
    if chromium() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser):
    """Opens a link in a browser of its own. No page may meet an error or call another server."""
    troubles = []

    def open_page(link, prepare=lambda page: None, **options):
        url = getattr(link, "url", link)
        options = {"viewport": {"width": 1024, "height": 700}, "reduced_motion": "reduce"} | options
        page = stack.enter_context(browser.new_context(**options)).new_page()
        origin = url.partition("/table/")[0]
        page.on("pageerror", troubles.append)
        page.on("request", lambda request: origin in request.url or troubles.append(request.url))
        prepare(page)
        page.goto(url)
        return page

    with ExitStack() as stack:
        yield open_page
    assert troubles == []
