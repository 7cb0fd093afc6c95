"""The main path in Firefox. Playwright needs a build of its own, so Debian's is driven by Marionette."""

import shutil
import socket

import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import NoSuchElementException
from marionette_driver.marionette import Marionette

from web_harness import hosted

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
BATTLE = {
    "phase": "main",
    "begun": True,
    "p1": {"deck": ["Thunder Moko"]},
    "p2": {"field": ["Lullaby Ruri"], "deck": ["5x Taiko Ponta"]},
}
# Firefox starts fewer processes with these.
FRUGAL = {"fission.autostart": False, "dom.ipc.processPrelaunch.enabled": False, "browser.newtabpage.enabled": False}


@pytest.fixture
def firefox(tmp_path):
    if FIREFOX is None:
        pytest.skip("this test needs firefox on PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    driver = Marionette(
        bin=FIREFOX, port=port, headless=True, prefs=FRUGAL, workspace=str(tmp_path), gecko_log=str(tmp_path)
    )
    try:
        driver.start_session()
        yield driver
    finally:
        driver.cleanup()


def test_the_sandbox_a_battle_a_question_undo_and_the_end(firefox):
    def find(selector):
        waiting = Wait(firefox, timeout=30, ignored_exceptions=NoSuchElementException)
        return waiting.until(lambda _: firefox.find_element(By.CSS_SELECTOR, selector))

    with hosted("digiko", ["human", "friend"], given=BATTLE) as host:
        firefox.navigate(host.url)
        find('[data-key="sandbox"]').click()
        find('[data-key="add-p1.field"]').click()
        find("[name=search]").send_keys("goldfish")
        find('.chosen[aria-label^="Goldfish"]')
        find('[data-key="put"]').click()
        find('body:not(:has(dialog[open])) [data-key="play-on"]').click()
        find(".playable").click()
        find(".target").click()
        host.until(lambda state: state["to_move"] == 1)
        host.seat(1).choose("pass")
        assert "Lullaby Ruri hits Goldfish Kinako for 300" in find(".question").text
        find("#prompt .move").click()
        assert "You ran out of cards." in find("#prompt.over").text
        find('[data-key="undo"]').click()
        find("#prompt.yours").send_keys("e")
        assert "Goldfish Kinako" in find('[data-zone="p1.trash"] .card').text
