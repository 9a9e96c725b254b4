"""The page that `qipai audit --html` writes."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

DEALS = (Path(__file__).resolve().parents[1] / "data/audited-deals.jsonl").read_text("utf-8")
FEEDER = "</script><img src=x onerror=alert(1)>{review}" + "W" * 60

pytestmark = pytest.mark.skipif(
    bool(os.environ.get("PREBUILT")), reason="an archive has no command"
)


@pytest.mark.parametrize(("language", "title"), [("en", "Audit"), ("zh", "对局稽查")])
def test_a_cited_move_opens_in_the_review_and_names_stay_text(new_page, tmp_path, language, title):
    deals, file = tmp_path / "deals.jsonl", tmp_path / "audit.html"
    deals.write_text(DEALS.replace("阿明", FEEDER), "utf-8")
    command = [os.environ["QIPAI_COMMAND"], "audit", deals]
    subprocess.run([*command, "--language", language, "--html", file], check=True)
    cited = json.loads(subprocess.check_output([*command, "--json"]))["findings"][0]["moves"]
    page = new_page()
    page.goto(file.as_uri())

    expect(page.locator("h1")).to_have_text(title)
    expect(page.locator(".finding bdi")).to_have_text([FEEDER, "Bo"])
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    for link, move in zip(page.locator(".cited button").all(), cited, strict=True):
        link.click()
        expect(page.locator(".mover bdi")).to_have_text(FEEDER)
        # The list has a row for each action, and one for taking the bottom.
        step = page.locator(".all-moves [aria-current=step]").get_attribute("data-step")
        assert int(step) == move["index"]
        page.keyboard.press("Escape")
        expect(link).to_be_focused()

    page.get_by_role("searchbox").fill("ＣＹ ")
    expect(page.locator("tbody bdi")).to_have_text(["Cy"])
