"""The example server's page."""

import math
import shutil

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
    if room == "two_players":
        spared = next(event["out_at"] for event in events if event["type"] == "landlord")
        receipt[0] = receipt[0].replace("bid", "call and robs")
        expect(ann.page.locator(".receipt .term")).to_have_text(f"Peasant wins at {spared} left")
    receipt.append(f"= ×{result['multiplier']}")
    expect(ann.page.locator(".receipt li:not(.term)")).to_have_text(receipt)
    sums = ann.page.locator(".receipt .sum").all_text_contents()
    for terms, score in zip(sums, result["scores"], strict=True):
        total = sum(math.prod(map(int, term.split("×"))) for term in terms.split("+") if term)
        assert total == abs(score) or not terms

    rows = ann.page.locator("#panel .open-hand")
    left = [player["left"] for player in ann.last("state")["deal"]["players"]]
    assert [row.locator(".held .card").count() for row in rows.all()] == left
    last_play = [event for event in events if event["type"] == "play"][-1]
    expect(rows.nth(result["out"] - 1).locator(".laid .card")).to_have_count(
        len(last_play["cards"])
    )
    expect(ann.page.locator(".receipt button")).to_have_text("✓ Fair deal")
    ann.assert_all_in_sight()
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
    expect(cat.page.locator("#review .open-hands bdi").first).to_have_text(MARKUP)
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
    expect(ann.page.locator("#me .own-shown")).to_have_text("已明牌")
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
    doubles = [player["factor"] for player in ann.last("state")["deal"]["players"]]
    expect(ann.page.locator("#multiplier b")).to_have_text(f"×{4 * sum(doubles[1:])}")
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
    expect(ann.page.locator("#bottom .card")).to_have_count(8)
    unseen = ann.last("state")["deal"]["unseen"]
    expect(ann.page.locator("#counter i.red")).to_have_count(unseen.count(8))
    hand = ann.hand()
    twin = next(at for at in range(1, 33) if hand[at] == hand[at - 1])
    ann.page.touchscreen.tap(*ann.corner(twin))
    assert len(ann.selected()) == 1
    ann.press("Play")
    expect(ann.cards).to_have_count(32)
    assert ann.hand() == hand[:twin] + hand[twin + 1 :]
    assert ann.has_turn()
    ann.assert_all_in_sight()
    for label in ann.page.locator(".seat .played small").all():
        expect(label).to_be_visible()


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


def test_many_readings_leave_the_clock_and_cancel_in_sight(landlord):
    hands = ["3456777788889TJQK", "33344455566699TTJ", "9TJJQQQKKKAAAA222"]
    ann = landlord(room="double_wild", wild="78", hands=hands, pace=600)
    ann.page.keyboard.type("9T777788")
    ann.press("Play")
    readings = ann.page.locator("#popup .reading")
    readings.last.scroll_into_view_if_needed()
    assert readings.count() > 20
    expect(ann.page.locator("#popup .clock")).to_be_in_viewport(ratio=1)
    ann.press("Cancel")
    expect(readings.first).to_be_hidden()
    assert len(ann.selected()) == 8 and ann.last("state")["deal"]["step"] == 0


def test_the_hint_goes_on_through_anothers_arrival(landlord, web_server):
    ann = landlord(pace=600)
    ann.press("Hint")
    first = ann.selected()
    web_server.connect().sit(ann.table(), "Bob")
    expect(ann.page.locator(".right .next")).to_be_visible()
    ann.press("Hint")
    assert ann.selected() not in ("", first)


def test_two_players_see_the_spared_cards_while_they_rob(web_server, new_page):
    ann = Person(new_page(locale="zh-CN"), web_server.start(pace=600).url).open("two_players")
    expect(ann.page.locator("#bottom .back")).to_have_count(3)
    ann.press("叫地主")
    expect(ann.page.locator(".out-at")).to_have_text("让1张")


def test_a_table_that_cannot_be_saved_says_so(landlord, web_server):
    ann = landlord(pace=600)
    shutil.rmtree(web_server.folder)
    ann.press("Hint")
    ann.press("Play")
    expect(ann.page.locator("#paused")).to_be_visible()
    expect(ann.page.locator("#controls button")).to_have_count(0)
    assert ann.cards.count() == 20
    web_server.folder.mkdir()
    expect(ann.page.locator("#paused")).to_be_hidden()
    assert ann.cards.count() < 20
