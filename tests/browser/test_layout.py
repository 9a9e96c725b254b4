"""No button or label overflows on a phone, in any room or language."""

import pytest
from playwright.sync_api import expect
from recordings import Replay, record_deal
from screens import SIDEWAYS
from web_server import ROOMS

SIZES = [{"width": 320, "height": 520}, {"width": 390, "height": 664}]
LONG_NAME = "W" * 16
OVERFLOWING = """() => {
  const top = document.querySelector("dialog[open]") ?? document.body;
  const isSeen = (part) => part.checkVisibility({ visibilityProperty: true });
  const seen = (selector) => [...top.querySelectorAll(selector)].filter(isSeen);
  const box = (part) => part.getBoundingClientRect();
  const spills = (part) => {
    const isCutShort = getComputedStyle(part).textOverflow === "ellipsis";
    const isTooLong = part.clientWidth > 0 && part.scrollWidth > part.clientWidth + 1;
    const isTooHigh = part.matches("button") && part.scrollHeight > part.clientHeight + 2;
    const isOutside = box(part).left < -0.5 || box(part).right > screen.width + 0.5;
    return isOutside || isTooHigh || (isTooLong && !isCutShort);
  };
  const labels = "button, label, h1, h2, h3, p, small, summary, li, dd, td, th, bdi, .card.back"
    + ", .said, .role, .factor, .status, .loss, .clock, .out-at, .wilds, .cards, #multiplier";
  const pieces = seen("main > :is(header, footer, nav, .buttons) > *, #actions > * > :not(.resume)"
    + ", #puzzle-felt :is(.held, .move > *, p), #puzzle > #hand");
  const overlaps = (a, b) => a.left < b.right - 1 && b.left < a.right - 1
    && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const covered = pieces.filter((a) => pieces.some((b) => a !== b && overlaps(box(a), box(b))));
  const below = pieces.filter((part) => box(part).bottom > screen.height + 0.5);
  return [...seen(labels).filter(spills), ...covered, ...below].map((part) => part.outerHTML);
}"""

# In one call, so that the browser lays out each message but paints only the last.
OVERFLOWING_AFTER_EACH = f"""(messages) => messages.map((message) => {{
  feed(message);
  return ({OVERFLOWING})();
}})"""

OPEN_CHECK = """() => {
  document.querySelector("#review").close();
  document.querySelector("#panel .receipt button").onclick();
}"""


def look_of(message):
    """Messages that agree in this differ only in their cards."""
    deal = message.get("deal", {})
    labels = {player.get("latest", {}).get("label") for player in deal.get("players", [])}
    buttons = str(deal.get("choices")), deal.get("hints") == []
    return (
        message["type"],
        deal.get("phase"),
        buttons if deal.get("turn") == 1 else max(map(str, labels), default=""),
    )


def with_long_names(message):
    for occupant in message.get("seats", []) + message.get("players", []):
        occupant["name"] = LONG_NAME
    if message["type"] == "state" and "turn" not in message.get("deal", {}):
        message["countdown"] = 15
    return message


def overflows(replay, messages):
    """Shows each message, and returns those that make parts overflow, with the parts."""
    found = replay.page.evaluate(OVERFLOWING_AFTER_EACH, messages)
    return [(message, parts) for message, parts in zip(messages, found, strict=True) if parts]


@pytest.mark.parametrize(("language", "locale"), [("en", "en-US"), ("zh", "zh-CN")])
def test_nothing_overflows(web_server, new_page, language, locale):
    web_server.start()
    replays = [
        Replay(new_page({"viewport": size, "screen": size}, locale), web_server.url)
        for size in SIZES
    ]
    for room in ROOMS:
        looks = {look_of(message): message for message in record_deal(web_server, room, language)}
        assert {"hello", "review"} <= {look[0] for look in looks} and len(looks) > 6
        for replay in replays:
            assert not overflows(replay, [with_long_names(each) for each in looks.values()]), room
            replay.page.evaluate(OPEN_CHECK)
            assert not replay.page.evaluate(OVERFLOWING), (room, "check")
            replay.show({"type": "left"})


@pytest.mark.parametrize(("language", "locale"), [("en", "en-US"), ("zh", "zh-CN")])
def test_nothing_overflows_in_a_puzzle(web_server, new_page, language, locale):
    client = web_server.start().connect(language)
    positions = [client.puzzle(grade=1, number=1) | {"daily": True, "number": 20281228}]
    for number in (4, 5):
        first, second, *_, last = client.solve(grade=5, number=number)
        positions += [first, second, last]
    for position in positions:
        position.pop("hint", None)
    replay = Replay(new_page({"viewport": SIZES[0]}, locale), f"{web_server.url}#puzzle")
    for size in [*SIZES, SIDEWAYS["viewport"]]:
        replay.page.set_viewport_size(size)
        assert replay.page.evaluate("screen.width") == size["width"]
        assert not overflows(replay, positions), size
    expect(replay.page.locator("#puzzle .outcome")).to_be_visible()


def test_the_check_finds_a_label_that_is_too_long(web_server, new_page):
    hello = web_server.start().connect().hello
    hello["skills"][0]["name"] = 3 * LONG_NAME
    replay = Replay(new_page({"viewport": SIZES[0], "screen": SIZES[0]}), web_server.url)
    ((_, parts),) = overflows(replay, [hello])
    assert any(LONG_NAME in part for part in parts)
