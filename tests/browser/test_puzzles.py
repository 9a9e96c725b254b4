"""The page's endgame puzzles."""

import re

from person import Person
from playwright.sync_api import expect
from web_server import letters_of


def position(person):
    """Waits for the buttons, and returns the server's latest answer."""
    person.page.wait_for_selector("#puzzle-controls button")
    person.wait_until_settled()
    return person.last("puzzle")


def follow_a_hint(person):
    with_hint = person.page.locator("#hand [aria-checked=true], #toast span")
    person.page.evaluate("document.querySelector('#toast').replaceChildren()")
    person.page.keyboard.press("h")
    expect(with_hint.first).to_be_visible()
    person.page.keyboard.press("Enter" if person.selected() else "p")


def test_hints_solve_a_grades_first_puzzle_and_the_next_is_remembered(web_server, new_page):
    ann = Person(new_page(locale="zh-CN"), web_server.start().url)
    title = ann.page.locator("#puzzle-name")
    ann.press("残局闯关")
    expect(title).to_have_text(re.compile(r"每日残局 · \d{4}-\d\d-\d\d"))
    ann.press("入门")
    expect(title).to_have_text("第1关")
    while "won" not in position(ann):
        follow_a_hint(ann)
    expect(ann.page.locator(".outcome")).to_have_text("闯关成功")
    ann.press("下一关")
    expect(title).to_have_text("第2关")
    assert ann.page.url.endswith("#puzzle-1-2")

    ann.page.go_back()
    ann.press("残局闯关")
    ann.press("入门")
    expect(title).to_have_text("第2关")
    ann.press("‹ 离开")
    ann.open()
    expect(ann.page.locator("#table #hand .card").nth(16)).to_be_visible()


def test_a_wrong_play_loses_through_a_restart_and_can_be_undone(web_server, new_page):
    start = web_server.start().connect().puzzle(grade=2, number=5, hint=True)
    ann = Person(new_page(), f"{web_server.url}#puzzle-2-5")
    position(ann)
    dealt, undo = ann.hand(), ann.page.get_by_role("button", name="Undo")
    expect(undo).to_be_disabled()
    others = sum(len(player["hand"]) for player in start["players"][1:])
    expect(ann.page.locator(".opponent .held .card")).to_have_count(others)

    letters = sorted(set(letters_of(start["players"][0]["hand"])))
    ann.page.keyboard.type(letters[0] + letters[1])
    ann.press("Play")
    expect(ann.page.locator("#toast span")).to_be_visible()
    assert ann.last("refused")["code"] == "not_a_group"
    ann.page.keyboard.press("Escape")
    ann.page.keyboard.press(
        next(letter for letter in letters if letter != letters_of(start["hint"]))
    )
    ann.press("Play")
    expect(ann.cards).to_have_count(len(dealt) - 1)
    played = position(ann)

    web_server.kill()
    expect(ann.page.locator("#offline")).to_be_visible()
    web_server.start()
    expect(ann.page.locator("#offline")).to_be_hidden()
    assert position(ann) == played
    while "won" not in (now := position(ann)):
        if not now["can_pass"]:
            ann.page.keyboard.press(letters_of(now["players"][0]["hand"])[0])
        ann.page.keyboard.press("p" if now["can_pass"] else "Enter")
    expect(ann.page.locator(".outcome")).to_have_text("You lost")

    for left in reversed(range(len(now["plays"]))):
        undo.click()
        assert len(position(ann)["plays"]) == left
    assert ann.hand() == dealt


def test_a_link_to_no_puzzle_opens_the_lobby(web_server, new_page):
    ann = Person(new_page(), f"{web_server.start().url}#puzzle-9-1")
    expect(ann.page.locator("#lobby")).to_be_visible()
    assert "#" not in ann.page.url
