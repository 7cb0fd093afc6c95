"""One browser for each file of tests. Playwright holds an event loop while it runs, so it cannot last the session."""

import os
from collections import defaultdict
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
        yield (running := launch(playwright))
        running.close()


@pytest.fixture(scope="module")
def spare_pages():
    """By their options. Opening a page costs more than most tests."""
    return defaultdict(list)


@pytest.fixture
def visit(browser, spare_pages):
    """Opens a link in a browser of its own. No page may meet an error or call another server."""
    troubles = []

    def open_page(link, listeners=(), **options):
        url = getattr(link, "url", link)
        options = {"viewport": {"width": 1024, "height": 700}, "reduced_motion": "reduce"} | options
        spare, origin = spare_pages[repr(options)], url.partition("/table/")[0]
        page = spare.pop() if spare else browser.new_context(**options).new_page()
        stack.callback(spare.append, page)
        stack.callback(page.goto, "about:blank")
        stack.callback(page.evaluate, "localStorage.clear()")
        watching = {
            "pageerror": lambda error: troubles.append(error),
            "request": lambda call: origin in call.url or troubles.append(call.url),
        }
        for event, listener in (watching | dict(listeners)).items():
            page.on(event, listener)
            stack.callback(page.remove_listener, event, listener)
        page.goto(url)
        return page

    with ExitStack() as stack:
        yield open_page
    assert troubles == []
