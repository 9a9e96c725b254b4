"""A whole deal, from the lobby to the review, by clicks alone."""

from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from web_server import PATIENCE

TO_ACT = "#controls .gold:not(.ready), #controls .pass"
NOTE_ERRORS = "window.errors = []; addEventListener('error', (e) => errors.push(e.message))"
OUTSIDE = """return [...document.querySelectorAll("#hand .card, #table button")].filter((part) => {
  const box = part.getBoundingClientRect();
  return box.left < 0 || box.right > innerWidth || box.bottom > innerHeight;
}).length"""


class Player:
    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, PATIENCE, 0.05, [StaleElementReferenceException])

    def find(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def await_last(self, selector):
        self.wait.until(lambda _: any(part.is_displayed() for part in self.find(selector)))
        self.wait.until(lambda _: not self.find("[aria-disabled=true]"))
        return self.find(selector)[-1]

    def press(self, selector):
        self.await_last(selector).click()

    def texts(self, selector):
        return [part.get_attribute("textContent") for part in self.find(selector)]

    def take_turn(self):
        if not self.find("#controls .hint"):
            return self.press(TO_ACT)
        ActionChains(self.driver).click(self.find("#hand .card")[-1]).perform()
        assert len(self.find("#hand [aria-checked=true]")) == 1
        self.press("#controls .hint")
        self.press("#controls .play")
        self.await_last(f"{TO_ACT}, .receipt")
        if self.find("dialog[open] .reading"):
            self.press(".reading")


def test_a_whole_deal_and_its_review(driver, web_server):
    driver.get(web_server.start().url)
    driver.execute_script(NOTE_ERRORS)
    ann = Player(driver)
    ann.press("#rooms label:has([value=wild])")
    ann.await_last("#name").send_keys("Ann")
    ann.press("#alone")
    while ann.await_last(f"{TO_ACT}, .receipt") and not ann.find(".receipt"):
        assert driver.execute_script(OUTSIDE) == 0
        ann.take_turn()

    events = web_server.whole_deal(driver.current_url.split("#")[1])
    assert list(map(int, ann.texts("#panel .amount"))) == events[-1]["result"]["scores"]
    assert not any(event.get("auto") for event in events)
    assert ann.texts(".receipt button") == ["✓ Fair deal"]
    ann.press("#open-review")
    ann.press("[aria-keyshortcuts=Home]")
    assert len(ann.find("#review .mover .held .card")) == 17
    own_plays = [event for event in events if event["type"] == "play" and event["player"] == 1]
    assert len(ann.find("#review .bar")) == len(own_plays)
    assert driver.execute_script("return errors") == []

    driver.back()
    ann.press("#own-tables button")
    assert "Ann" in ann.await_last("#panel .receipt .you").get_attribute("textContent")
