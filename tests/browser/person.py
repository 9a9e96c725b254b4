"""Somebody at the example server's page, who uses only what the page shows."""

import json

from playwright.sync_api import expect

TO_ACT = "#controls .gold:not(.resume, .ready), #controls .pass"
NO_SETTLING = """{
  const wait = setTimeout;
  window.setTimeout = (then, ms, ...rest) => wait(then, ms === 400 ? 0 : ms, ...rest);
}"""
OUT_OF_SIGHT = """parts => parts.filter((part) => {
  const box = part.getBoundingClientRect();
  const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 4);
  const isInside = box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
  return part.checkVisibility({ visibilityProperty: true }) && !(isInside && part.contains(top));
}).map((part) => part.parentElement.outerHTML)"""


class Person:
    def __init__(self, page, url):
        self.page = page
        self.received = []
        page.on("websocket", self.record)
        page.goto(url)
        self.cards = page.locator("#hand .card")

    def record(self, socket):
        socket.on("framereceived", lambda text: self.received.append(json.loads(text)))

    def last(self, type):
        return next(message for message in reversed(self.received) if message["type"] == type)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def open(self, room="standard", name="", alone=True):
        self.page.check(f"#rooms [value={room}]")
        self.page.fill("#name", name)
        self.page.click("#alone" if alone else "#friends")
        expect(self.page.locator("#table")).to_be_visible()
        return self

    def table(self):
        return self.page.url.split("#")[1]

    def hand(self):
        return self.cards.evaluate_all("cards => cards.map(card => card.ariaLabel)")

    def selected(self):
        chosen = self.page.locator("#hand [aria-checked=true]")
        return "".join(chosen.evaluate_all("cards => cards.map(card => card.dataset.letter)"))

    def corner(self, place):
        """A point of a card that its neighbours leave uncovered."""
        box = self.cards.nth(place).bounding_box()
        return box["x"] + 8, box["y"] + 12

    def wait_until_settled(self):
        """Playwright's clicks wait for this by themselves, but keys and bare taps do not."""
        self.page.wait_for_selector("[aria-disabled=true]", state="detached")

    def has_turn(self):
        """Waits for a turn, or else for the end of the deal."""
        self.page.wait_for_selector(f"{TO_ACT}, .receipt")
        self.wait_until_settled()
        return not self.page.locator(".receipt").count()

    def take_turn(self):
        """Makes the highest bid or double, and plays the first hint."""
        controls = self.page.locator("#controls")
        if controls.locator(".hint").count():
            self.page.keyboard.press("h")
            self.page.keyboard.press("Enter")
            if self.has_turn() and self.page.locator("dialog[open] .reading").count():
                self.page.keyboard.press("1")
        else:
            controls.locator(".gold, .pass").last.click()

    def play_out(self):
        while self.has_turn():
            self.take_turn()

    def scores(self):
        amounts = self.page.locator("#panel .amount")
        return [int(amount) for amount in amounts.all_text_contents()]

    def assert_all_in_sight(self):
        """Every card and button is on the screen, and each card's corner is uncovered."""
        parts = self.page.locator(":is(#hand, .move, .ending) .card > b, #table button")
        unseen = parts.evaluate_all(OUT_OF_SIGHT)
        assert not unseen, unseen
