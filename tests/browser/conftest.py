"""Pages in chromium. `make test ARGS=browser` sets up what this needs."""

import shutil

import pytest
from nodes import node  # noqa: F401
from person import NO_SETTLING, Person
from playwright.sync_api import expect, sync_playwright
from screens import PHONE
from web_server import DEAL, hex_ids, web_server  # noqa: F401

PATIENCE_MS = 30_000
OWN_ADDRESSES = ("http://127.0.0.1:", "file:", "data:")


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def has_own_clock():
    """Whether the test moves its pages' clocks. If not, new buttons take a tap at once."""
    return False


@pytest.fixture
def new_page(browser, has_own_clock):
    """Each page is another browser. A script's error or a request elsewhere fails the test."""
    contexts, faults = [], []

    def check(request):
        if not request.url.startswith(OWN_ADDRESSES):
            faults.append(request.url)

    def new_page(size=PHONE, locale="en-US"):
        contexts.append(browser.new_context(**size, locale=locale, reduced_motion="reduce"))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        contexts[-1].on("weberror", lambda failure: faults.append(failure.error))
        contexts[-1].on("request", check)
        if has_own_clock:
            contexts[-1].clock.install()
        else:
            contexts[-1].add_init_script(NO_SETTLING)
        return contexts[-1].new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def landlord(web_server, new_page):  # noqa: F811
    """Seats a person as player 1 of a known deal: its landlord, unless `game` says otherwise."""

    def landlord(size=PHONE, locale="en-US", room="standard", pace=0, hands=DEAL, **game):
        table = web_server.save_table(room, **({"deal": hex_ids(hands)} if hands else {}), **game)
        page = new_page(size, locale)
        page.add_init_script(f"localStorage.setItem('token {table}', 'ann')")
        person = Person(page, f"{web_server.start(pace=pace).url}#{table}")
        expect(person.cards.first).to_be_visible()
        person.wait_until_settled()
        return person

    return landlord
