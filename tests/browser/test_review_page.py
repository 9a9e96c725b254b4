"""The page that `qipai review --html` writes."""

import os
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect
from screens import DESKTOP, PHONE, SIDEWAYS

DATA = Path(__file__).resolve().parents[1] / "data"
MARKUP_NAMES = ["</script><!--<script>", "<img src=x onerror=alert(1)>", "{report}{script} & \"'"]

pytestmark = pytest.mark.skipif(
    bool(os.environ.get("PREBUILT")), reason="an archive has no command"
)


@pytest.fixture
def review(new_page, tmp_path):
    def open_review(*options, saved=DATA / "reviewed-game.txt", size=DESKTOP, language="en"):
        file = tmp_path / "review.html"
        command = [os.environ["QIPAI_COMMAND"], "review", saved, "--language", language]
        subprocess.run([*command, "--html", file, *options], check=True)
        page = new_page(size=size)
        # Not from its folder: the page must need no other file.
        page.set_content(file.read_text(encoding="utf-8"))
        return page

    return open_review


def hands(page):
    return ["".join(hand.split()) for hand in page.locator(".hand").all_inner_texts()]


def test_keys_step_through_every_hand(review):
    page = review()
    dealt = ["★2AAKKQ9887764444", "★22QJJJJ987765333", "2AKQ10101010998665553"]
    assert hands(page) == dealt
    page.keyboard.press("ArrowLeft")
    assert hands(page) == dealt
    for _ in range(9):
        page.keyboard.press("ArrowRight")
    expect(page.locator("#verdict .index")).to_have_text("#8")
    expect(page.locator(".chosen")).to_have_text(["7", "7"])
    page.keyboard.press("ArrowRight")
    assert hands(page)[0] == "★2AAAKKKQQ98864444"
    page.keyboard.press("End")
    assert hands(page) == ["", "★Q98765", "2AK99866"]
    expect(page.locator("#verdict")).to_have_text("The landlord wins")
    page.keyboard.press("Home")
    assert hands(page) == dealt


def test_costly_moves_are_marked_with_the_better_one(review):
    page = review()
    rows = page.locator("#moves .costly-move")
    assert rows.count() == page.locator("#chart .drop").count() > 0
    for row in rows.all():
        page.keyboard.press("c")
        expect(page.locator("#verdict .index")).to_have_text(
            f"#{row.locator('.index').inner_text()}"
        )
        better = page.locator("#verdict .better")
        expect(better).to_have_text(row.locator(".better").text_content())
        advised = page.locator(".advised").all_text_contents()
        assert sorted(advised) == sorted(better.locator(".card").all_text_contents())


def test_absence_and_the_score_in_chinese(review):
    page = review(language="zh")
    expect(page).to_have_title("牌局复盘")
    expect(page.locator("#moves button:has(.auto) .index")).to_have_text(["21", "24", "27"])
    expect(page.locator("#chart .hollow")).to_have_count(3)
    expect(page.locator("#chart circle")).to_have_count(28)
    expect(page.locator("#receipt tr")).to_contain_text(
        ["底牌×3", "炸弹×2", "（封顶）×8", "底分10"]
    )
    expect(page.locator("#totals td:last-child")).to_have_text(["+420", "-100", "-320"])


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_phone_steps_by_touch_and_names_stay_text(review, size):
    page = review(*(f"--name={name}" for name in MARKUP_NAMES), size=size)
    expect(page.locator("#hands .name")).to_have_text(MARKUP_NAMES)
    expect(page.locator("#table")).to_be_in_viewport(ratio=0.99)
    index = page.locator("#verdict .index")
    page.locator("#next").tap()
    expect(index).to_have_text("#1")
    chart = page.locator("#chart")
    chart.tap(position={"x": chart.bounding_box()["width"] - 4, "y": 20})
    expect(index).to_have_text("#35")
    page.locator("#previous").tap()
    expect(index).to_have_text("#34")
    page.locator("#moves button:has(.auto)").first.tap()
    expect(page.locator("#verdict .auto")).to_be_in_viewport()
    expect(page.locator("#next-costly")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.body.scrollWidth <= document.body.clientWidth")


def test_an_unfinished_game_has_no_score(review):
    page = review("--player=all", saved=DATA / "saved-game-v2.txt")
    expect(page.locator("#ending")).to_have_text("The game is not over")
    expect(page.locator("#receipt tr")).to_have_count(0)
