"""The example server's page."""

import re

import pytest
from hidden_cards import assert_nothing_hidden
from person import Person
from playwright.sync_api import expect
from screens import DESKTOP, PHONE, SIDEWAYS
from web_server import ROOMS

MARKUP = "<img src=x>&lt;"


@pytest.mark.parametrize("room", ROOMS)
def test_a_whole_game_in_each_room(web_server, new_page, room):
    ann = Person(new_page(), web_server.start().url).open(room)
    ann.play_out()
    events = web_server.whole_deal(ann.table())
    result = events[-1]["result"]
    assert ann.scores() == result["scores"]
    receipt = [f"{item['label']} ×{item['factor']}" for item in result["factors"]]
    expect(ann.page.locator(".receipt li")).to_have_text(receipt)
    assert not any(event.get("auto") for event in events)
    assert_nothing_hidden(ann.received, events, 1)

    ann.press("Next deal")
    expect(ann.page.locator("#room-name")).not_to_contain_text("Deal 1")
    expect(ann.page.locator("#me .score")).to_have_text(str(result["scores"][0]))


def test_two_people_play_and_a_third_watches(web_server, new_page):
    ann = Person(new_page(), web_server.start().url).open(name=MARKUP, alone=False)
    link = ann.page.input_value(".link")
    bob, cat = Person(new_page(SIDEWAYS, "zh-CN"), link), Person(new_page(DESKTOP), link)
    bob.page.fill("#controls input", "小明")
    bob.press("坐下")
    bob.press("准备")
    expect(ann.page.locator(".right .name")).to_have_text("小明")
    ann.press("Ready")

    ann.press("Call")
    bob.press("不抢")
    expect(cat.page.locator(".right .count")).to_have_text("17")
    assert not set(ann.hand()) & set(bob.hand()) and not cat.hand()
    ann.press("Auto")
    expect(bob.page.locator(".left .status")).to_have_text("托管")
    for _ in range(3):
        if bob.has_turn():
            bob.take_turn()
    if bob.has_turn():
        bob.press("托管")
    bob.page.wait_for_selector(".receipt")

    events = web_server.whole_deal(ann.table())
    for person, viewer in [(ann, 1), (bob, 2), (cat, None)]:
        expect(person.page.locator(".receipt bdi").first).to_have_text(MARKUP)
        assert person.scores() == events[-1]["result"]["scores"]
        assert_nothing_hidden(person.received, events, viewer)
    cat.press("Review")
    expect(cat.page.locator(".hands bdi").first).to_have_text(MARKUP)
    expect(cat.page.locator("img[src=x]")).to_have_count(0)


def test_a_reload_and_a_killed_server_keep_the_seat(web_server, new_page):
    ann = Person(new_page(), web_server.start().url).open(name="Ann")
    for _ in range(3):
        assert ann.has_turn()
        ann.take_turn()
    assert ann.has_turn()
    hand = ann.hand()

    ann.page.reload()
    assert ann.has_turn() and ann.hand() == hand
    web_server.kill()
    expect(ann.page.locator("#offline")).to_be_visible()
    states = len(ann.received)
    web_server.start()
    while not any(message["type"] == "state" for message in ann.received[states:]):
        ann.page.wait_for_timeout(100)
    expect(ann.page.locator("#offline")).to_be_hidden()
    assert ann.hand() == hand

    other_tab = Person(ann.page.context.new_page(), ann.page.url)
    ann.press("Play here")
    expect(other_tab.page.locator("#popup")).to_contain_text("another window")
    ann.press("Auto")
    expect(ann.page.locator(".receipt .you")).to_contain_text("Ann")


def test_cards_are_selected_by_tap_drag_and_hint(landlord):
    ann = landlord(locale="zh-CN", pace=600, showing=True)
    expect(ann.page.get_by_role("button", name="出牌")).to_be_disabled()
    ann.page.touchscreen.tap(*ann.corner(0))
    ann.page.touchscreen.tap(*ann.corner(2))
    assert ann.selected() == "R2"
    ann.press("出牌")
    expect(ann.page.locator("#toast")).to_have_text("您选的牌不符合出牌规则")

    hints = next(m for m in ann.received if m["type"] == "state")["deal"]["hints"]
    for hint in [*hints, hints[0]]:
        ann.press("提示")
        assert sorted(ann.selected()) == sorted(" A23456789TJQKBR"[id & 15] for id in hint)
    ann.page.touchscreen.tap(180, 250)
    assert ann.selected() == ""

    ann.press("明牌")
    expect(ann.page.locator("#multiplier")).to_contain_text("×2")
    finger = ann.page.context.new_cdp_session(ann.page)
    for kind, place in [("touchStart", 14), ("touchMove", 17), ("touchMove", 19)]:
        point = dict(zip("xy", ann.corner(place), strict=True))
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert ann.selected() == "444333"
    ann.press("出牌")
    expect(ann.page.locator("#own-move small")).to_have_text("飞机")
    expect(ann.cards).to_have_count(14)
    expect(ann.page.locator("#counter i")).to_have_text(list("003444441331111"))

    ann.press("托管")
    ann.press("取消托管")
    expect(ann.page.locator("#auto")).to_have_attribute("aria-pressed", "false")
    ann.press("‹ 离开")
    ann.press("‹ 离开")
    expect(ann.page.locator("#lobby")).to_be_visible()


def test_a_keyboard_is_enough(landlord):
    ann = landlord(DESKTOP, doubling={"factors": [2, 4]})
    expect(ann.page.get_by_role("button", name="Super ×4")).to_be_visible()
    seconds = ann.page.locator("#controls .clock")
    expect(seconds).not_to_have_text(seconds.text_content())
    ann.page.keyboard.press("4")
    expect(ann.page.locator("#me .factor")).to_have_text("×4")
    assert ann.has_turn()
    ann.page.keyboard.type("333399r")
    assert ann.selected() == "R99"
    ann.page.keyboard.press("Escape")
    ann.page.keyboard.type("br")
    ann.page.keyboard.press("Enter")
    expect(ann.cards).to_have_count(18)


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_33_cards_fit_a_phone_and_twins_are_told_apart(landlord, size):
    ann = landlord(size, room="four_players", hands=None, seed=1)
    expect(ann.cards).to_have_count(33)
    ann.assert_all_in_sight()
    hand = ann.hand()
    twin = next(at for at in range(1, 33) if hand[at] == hand[at - 1])
    ann.page.touchscreen.tap(*ann.corner(twin))
    assert len(ann.selected()) == 1
    ann.press("Play")
    expect(ann.cards).to_have_count(32)
    assert ann.hand() == hand[:twin] + hand[twin + 1 :]
    assert ann.has_turn()
    ann.assert_all_in_sight()


@pytest.mark.parametrize(("label", "face"), [("软炸", "9999"), ("三带一", "9997")])
def test_wild_cards_offer_a_choice_of_readings(landlord, label, face):
    ann = landlord(locale="zh-CN", room="wild", wild="7", pace=600)
    expect(ann.page.locator("#hand .wild")).to_have_count(1)
    ann.page.keyboard.type("9997")
    ann.press("出牌")
    expect(ann.page.locator(".reading")).to_have_count(2)
    ann.page.locator(".reading", has_text=label).click()
    expect(ann.page.locator("#own-move small")).to_contain_text(label)
    expect(ann.page.locator("#own-move .card b")).to_have_text(list(face))
    expect(ann.page.locator("#own-move .wild")).to_have_count(1)


def test_the_review_shows_a_costly_move_and_a_better_one(landlord):
    hands = ["334578899JJQKA2BR", "344556677TTJQKA22", "35668899TTJQQKKAA"]
    ann = landlord(DESKTOP, hands=hands)
    ann.page.keyboard.type("br")
    ann.press("Play")
    ann.press("Auto")
    ann.press("Review")
    review = ann.page.locator("#review")
    expect(review.locator(".mover .card")).to_have_count(20)
    moves = next(m for m in ann.received if m["type"] == "review")["moves"]
    expect(review.locator(".chart span")).to_have_count(len(moves))
    expect(review.locator(".caption b")).to_have_text(f"{moves[0]['win']:.0%}")
    expect(review.locator(".verdict .costly .card")).to_have_count(len(moves[0]["best"]))

    ann.wait_until_settled()
    for _ in range(3):
        ann.page.keyboard.press("ArrowRight")
    expect(review.locator(".mover .card")).to_have_count(18)
    expect(review.locator(".verdict")).to_contain_text("Ann (Auto)")
    ann.press("Next costly move")
    expect(review.locator(".chart .current")).to_have_class(re.compile("costly"))


def test_a_link_to_a_closed_table_leads_to_the_lobby(web_server, new_page):
    ann = Person(new_page(), f"{web_server.start().url}#0123456789ab")
    expect(ann.page.locator("#toast")).to_have_text("That table has closed")
    expect(ann.page.locator("#lobby")).to_be_visible()
