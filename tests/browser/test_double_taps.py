"""The second tap of a double tap presses nothing, and a cut network is noticed.

The tests move the page's clock.
"""

import json
import signal

import pytest
from person import Person
from playwright.sync_api import expect

BETWEEN_TAPS_MS = 150
DOUBLING = {"doubling": {"factors": [2, 4]}, "showing": True}


@pytest.fixture
def has_own_clock():
    return True


class Finger:
    """Stops the page's clock, and records what the page sends from then on."""

    def __init__(self, person):
        self.page = person.page
        person.wait_until_settled()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 3)
        self.page.evaluate("""() => {
          const send = WebSocket.prototype.send;
          window.sent = [];
          WebSocket.prototype.send = function (text) { sent.push(text); send.call(this, text); };
        }""")

    def sent(self):
        messages = map(json.loads, self.page.evaluate("sent"))
        return [m.get("action", m["type"]) for m in messages if m["type"] not in ("ping", "salt")]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def tap(self, target):
        target.wait_for()
        box = target.bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def tap_twice(self, first, then):
        """Wherever the layout puts the button that comes next, the second tap lands on it."""
        self.tap(self.button(first))
        then.wait_for()
        self.page.clock.run_for(BETWEEN_TAPS_MS)
        self.tap(then)

    def wait(self):
        self.page.clock.run_for(1000)


@pytest.mark.parametrize(
    ("game", "first", "then", "actions"),
    [
        (DOUBLING, "不加倍", "明牌", [False, "show"]),
        (DOUBLING, "明牌", "超级加倍", ["show", 4]),
        ({"bidding": "rob", "first": 3, "doubling": True}, "不抢", "加倍", [False, True]),
    ],
)
def test_the_next_button_takes_no_second_tap(landlord, game, first, then, actions):
    hands = ["334455667788TTJJQ", "334455667788TTJJQ", "9QQKKKKAAAA2222BR"]
    ann = landlord(locale="zh-CN", hands=hands, **game)
    expect(ann.page.locator("#controls .clock")).to_be_visible()
    finger = Finger(ann)
    finger.tap_twice(first, finger.button(then))
    assert finger.sent() == actions[:1]
    finger.wait()
    finger.tap(finger.button(then))
    assert finger.sent() == actions


def test_ready_twice_makes_no_call(web_server, new_page):
    ann = Person(new_page(locale="zh-CN"), web_server.start().url).open(alone=False)
    finger = Finger(ann)
    finger.tap_twice("准备", finger.button("不叫"))
    assert finger.sent() == ["ready"]
    finger.wait()
    finger.tap(finger.button("不叫"))
    assert finger.sent() == ["ready", False]


def test_play_twice_neither_picks_a_reading_nor_closes_them(landlord):
    ann = landlord(locale="zh-CN", room="wild", wild="7", pace=600)
    ann.page.keyboard.type("9997")
    finger, readings = Finger(ann), ann.page.locator("dialog[open] .reading")
    finger.tap_twice("出牌", readings.first)
    ann.page.touchscreen.tap(5, 5)
    assert len(finger.sent()) == 1 and readings.count() == 2
    finger.wait()
    finger.tap(readings.first)
    expect(ann.cards).to_have_count(16)


def test_auto_twice_stays_on(landlord):
    ann = landlord(pace=600)
    finger = Finger(ann)
    finger.tap_twice("Auto", finger.button("Stop auto play"))
    finger.tap(finger.button("Auto"))
    assert finger.sent() == ["auto"]


def test_closing_a_dialog_presses_nothing_under_it(landlord):
    ann = landlord(showing=True)
    ann.press("‹ Leave")
    finger = Finger(ann)
    finger.tap_twice("Stay", finger.button("Show hand"))
    assert finger.sent() == []


def test_a_key_pressed_twice_acts_once(landlord):
    ann = landlord(**DOUBLING)
    expect(ann.page.locator("#controls .clock")).to_be_visible()
    finger = Finger(ann)
    ann.page.keyboard.press("s")
    finger.button("No double").wait_for()
    ann.page.keyboard.press("4")
    assert finger.sent() == ["show"]


def test_a_button_that_has_not_changed_takes_a_tap_at_once(landlord, web_server):
    ann = landlord(showing=True, pace=600)
    finger = Finger(ann)
    web_server.connect().sit(ann.table(), "Bob")
    expect(ann.page.locator(".right .next")).to_have_text("Next: Bob")
    finger.tap(finger.button("Show hand"))
    assert finger.sent() == ["show"]


def test_leave_twice_does_not_answer_its_question(landlord):
    ann = landlord(pace=600)
    finger = Finger(ann)
    finger.tap_twice("‹ Leave", ann.page.locator("#popup button").last)
    assert finger.sent() == []


def test_a_silent_server_is_noticed_within_five_seconds(landlord, web_server):
    ann = landlord(pace=600)
    finger, server = Finger(ann), web_server.nodes[-1].process
    web_server.connect().sit(ann.table(), "Bob")
    expect(ann.page.locator(".right .next")).to_be_visible()
    server.send_signal(signal.SIGSTOP)
    for _ in range(5):
        finger.wait()
    assert ann.page.locator("#offline").is_visible()
    server.send_signal(signal.SIGCONT)
    expect(ann.page.locator("#offline")).to_be_hidden()
