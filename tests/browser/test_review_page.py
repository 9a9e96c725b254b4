"""The review page, at the table and as `qipai review --html` writes it."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect
from screens import DESKTOP, PHONE, SIDEWAYS

DATA = Path(__file__).resolve().parents[1] / "data"
MARKUP_NAMES = ["</script><!--<script>", "<img src=x onerror=alert(1)>", "{review}{script} $& \"'"]
LETTERS = "cards => cards.map((card) => card.dataset.letter ?? '?').join('')"
# What is said at each step, and the ranks of the cards.
EVERY_STEP = """(review) => [...review.querySelectorAll(".all-moves button")].map((way) => {
  way.click();
  const copy = review.cloneNode(true);
  copy.querySelectorAll("header, .card :is(i, u), .receipt summary, bdi, h3:not(.verdict *)")
    .forEach((part) => part.remove());
  return copy.textContent;
})"""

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


def letters(part, selector=".card"):
    return part.locator(selector).evaluate_all(LETTERS)


def hands(page):
    return [letters(hand) for hand in page.locator(".held").all()]


def go_to(page, index):
    page.locator(f".all-moves button:has(.index:text-is('{index}'))").click()


def lost_chances(page, within):
    losses = page.locator(f"{within} .loss").all_text_contents()
    return [int(loss[1:-1]) for loss in losses if loss.endswith("%")]


def test_keys_step_through_every_hand(review):
    page = review()
    dealt = ["R2AAKKQ9887764444", "B22QJJJJ987765333", "2AKQTTTT998665553"]
    for key in ["Home", "ArrowLeft"]:
        page.keyboard.press(key)
        assert hands(page) == dealt
    go_to(page, 8)
    assert letters(page, ".chosen") == "77"
    page.keyboard.press("ArrowRight")
    assert hands(page)[0] == "R2AAAKKKQQ98864444"
    assert letters(page, ".laid:has(.to-beat) .card") == "77"
    page.keyboard.press("End")
    assert hands(page) == ["", "BQ98765", "2AK99866"]
    expect(page.locator(".verdict")).to_have_text("The landlord won")


def test_it_opens_on_the_costliest_move_and_ranks_a_players_own(review):
    page = review()
    assert lost_chances(page, ".verdict") == [
        max(lost_chances(page, ".all-moves button:not(:has(.status))"))
    ]
    page = review("--player=2")
    ranked = lost_chances(page, ".mistakes")
    assert len(ranked) > 1 and ranked == sorted(ranked, reverse=True)
    assert set(hands(page)[0]) == {"?"}
    height = page.locator(".chart").bounding_box()["height"]
    for loss, key in zip(ranked, "cn" * len(ranked), strict=False):
        assert lost_chances(page, ".verdict") == [loss]
        drawn = page.locator(".chart [aria-current] .lost").bounding_box()["height"]
        assert drawn / height == pytest.approx(loss / 100, abs=0.02)
        assert sorted(letters(page, ".advised")) == sorted(letters(page, ".better .card"))
        page.keyboard.press(key)


def test_absence_and_the_score_in_chinese(review):
    page = review(language="zh")
    expect(page).to_have_title("复盘")
    expect(page.locator(".all-moves button:has(.status) .index")).to_have_text(["21", "24", "27"])
    expect(page.locator(".receipt li")).to_contain_text(["底牌 ×3", "炸弹 ×2", "封顶8倍", "底分10"])
    expect(page.locator(".receipt .amount")).to_have_text(["+420", "-100", "-320"])
    expect(page.locator(".receipt .sum")).to_have_text(["100 + 320", "已达输赢上限", "8 × 10 × 4"])


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_phone_steps_by_touch_and_names_stay_text(review, size):
    page = review(*(f"--name={name}" for name in MARKUP_NAMES), size=size)
    expect(page.locator(".follow bdi")).to_have_text(MARKUP_NAMES)
    for part in [".open-hands", ".verdict", "nav"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    index = page.locator(".verdict .index")
    page.locator(".follow").first.tap()
    expect(page.locator(".chances h3")).to_contain_text(MARKUP_NAMES[0])
    page.locator(".bar").last.tap()
    expect(index).to_have_text("#35")
    page.get_by_label("Previous move").tap()
    expect(index).to_have_text("#34")
    page.locator(".all-moves button:has(.status)").first.tap()
    expect(page.locator(".verdict .status")).to_be_in_viewport()
    assert page.evaluate("document.body.scrollWidth <= document.body.clientWidth")


def test_an_unfinished_game_has_no_score(review):
    page = review("--player=all", saved=DATA / "saved-game-v2.txt")
    page.keyboard.press("End")
    expect(page.locator(".verdict")).to_have_text("The game is not over")
    expect(page.locator(".receipt")).to_have_count(0)


def test_the_table_and_the_command_show_one_review(landlord, web_server, review):
    hands = ["334578899JJQKA2BR", "344556677TTJQKA22", "35668899TTJQQKKAA"]
    options = {"bidding": "rob", "doubling": {"factors": [2, 4]}, "showing": True}
    ann = landlord(DESKTOP, room="wild", wild="7", hands=hands, **options)
    while ann.has_turn() and not ann.page.locator("#controls .hint").count():
        ann.take_turn()
    ann.page.keyboard.type("997")
    ann.press("Play")
    ann.press("Auto")
    ann.press("Review")
    page = ann.page.locator("#review .review")
    expect(page.locator(".verdict h3")).to_contain_text("Ann")
    expect(page.locator(".verdict .loss")).to_have_text(
        page.locator(".mistakes .loss").first.inner_text()
    )
    play = page.locator(".all-moves .played:has(.changed)").first
    assert letters(play) == "999" and re.fullmatch("★.7", play.locator(".changed i").inner_text())

    (day,) = web_server.folder.glob("deals-*")
    offline = review(saved=day)
    expect(offline.locator(".follow bdi").first).to_contain_text("Ann#")
    offline.locator(".follow").first.click()
    assert offline.locator(".review").evaluate(EVERY_STEP) == page.evaluate(EVERY_STEP)
    web_server.kill()
    assert review(saved=web_server.save_of(ann.table())).locator(".receipt").count() == 1


def test_calls_are_judged_and_a_forced_pass_is_not_praised(review):
    page, verdicts = review(), []
    for way in page.locator(".all-moves button").all():
        way.evaluate("way => way.click()")
        verdicts.append(page.locator(".verdict").text_content())
    assert all(re.search(r"Chosen[+-]?[\d.]+ points", verdict) for verdict in verdicts[:4])
    assert any(re.search(r"−[\d.]+ points.*Better", verdict) for verdict in verdicts[:9])
    forced = [verdict for verdict in verdicts if "No other move" in verdict]
    assert forced and not any("Good move" in verdict for verdict in forced)


def test_only_a_play_on_the_table_is_marked_as_the_one_to_beat(review):
    marked = (
        review()
        .locator(".review")
        .evaluate(
            """(review) => [...review.querySelectorAll(".all-moves button")].map((way) => {
          way.click();
          return review.querySelectorAll(".to-beat").length;
        })"""
        )
    )
    assert set(marked) == {0, 1}
