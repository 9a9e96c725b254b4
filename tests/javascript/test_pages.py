"""The installed package and the offline page in chromium. scripts/test_js.sh runs this."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

INSTALLED = Path(os.environ["QIPAI_INSTALLED"])
OFFLINE = Path(os.environ["QIPAI_OFFLINE"])
PATIENCE_MS = 60_000

PLAY_A_DEAL = """async () => {
  const { load } = await import("/node_modules/qipai/qipai.mjs");
  const loaded = await load("/node_modules/qipai/robots-simd.wasm");
  const weights = await (await fetch("/node_modules/qipai/weights/wild.weights")).arrayBuffer();
  const game = loaded.with({ variant: "wild", weights }).game({ force_landlord: true });
  for (let player; (player = game.turn()); ) game.act(player, game.robot(player));
  return game.result().scores;
}"""


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def test_the_installed_package_plays_a_deal(browser):
    files = partial(SimpleHTTPRequestHandler, directory=INSTALLED)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        scores = page.evaluate(PLAY_A_DEAL)
        server.shutdown()
    assert sum(scores) == 0
    assert all(scores)


def test_the_offline_page_plays_a_deal_from_a_file(browser):
    phone = {"width": 390, "height": 780}
    page = browser.new_page(viewport=phone, locale="zh-CN", offline=True)
    page.set_default_timeout(PATIENCE_MS)
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.goto(f"{(OFFLINE / 'index.html').as_uri()}?seed=1&pace=0")
    page.get_by_role("button", name="3分").click()
    cards = page.locator("#hand .card")
    expect(cards).to_have_count(20)

    for card in (cards.first, cards.last):
        card.click(position={"x": 8, "y": 8})
    expect(page.locator("#notice")).to_contain_text("不符合出牌规则")
    expect(page.locator(".play")).to_be_disabled()

    while "next" not in (choice := page.locator("#choices button").last).get_attribute("class"):
        if page.locator(".hint").count():
            page.locator(".hint").dispatch_event("click")
        choice.dispatch_event("click")
    scores = [int(score) for score in page.locator(".factor").all_inner_texts()]
    assert scores[0] == -2 * scores[1] == -2 * scores[2] != 0
    expect(page.locator("#notice")).to_contain_text("胜利" if scores[0] > 0 else "失败")
    assert page.evaluate("document.documentElement.scrollWidth") == phone["width"]
    choice.click()
    expect(page.locator(".factor")).to_have_count(0)
    assert not faults
