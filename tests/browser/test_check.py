"""The receipt's check of a deal. test_table.py sees it pass in every room."""

import copy
import hashlib

from person import Person
from playwright.sync_api import expect
from recordings import Replay
from web_server import is_over

LOSE_SALTS = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) { if (!text.includes("salt")) send.call(this, text); };
}"""


def findings(page):
    """The marks of the key, the commitment, the salt and the cards."""
    page.locator(".receipt button").evaluate("button => button.onclick()")
    return page.locator(".check li").evaluate_all("items => items.map(item => item.className)")


def test_the_pages_own_sha256_is_right_at_every_length_of_padding(web_server, new_page):
    page, texts = new_page(), ["x" * length for length in range(200)] + ["盐值"]
    page.goto(f"{web_server.start().url}sha256.js")
    hashes = page.evaluate("async all => all.map((await import('./sha256.js')).sha256)", texts)
    assert hashes == [hashlib.sha256(text.encode()).hexdigest() for text in texts]


def test_a_player_checks_a_deal_after_a_restart_and_a_reload(web_server, new_page):
    ann = Person(new_page(), web_server.start().url).open(alone=False)
    commitment = ann.last("state")["commitment"]
    ann.press("Ready")
    assert ann.has_turn()
    web_server.kill()
    web_server.start()
    ann.page.reload()
    assert ann.has_turn()
    ann.take_turn()
    ann.press("Auto")

    ann.press("✓ Fair deal")
    (proof,) = [deal["proof"] for deal in web_server.archive()]
    expect(ann.page.locator(".check dd")).to_have_text([commitment, proof["key"], proof["salt"]])
    expect(ann.page.locator(".check .passed").last).to_contain_text("The 54 cards")
    expect(ann.page.locator(".check .card")).to_have_count(54)

    watcher = Person(new_page(), ann.page.url)
    expect(watcher.page.locator(".receipt button")).to_have_text("Check the deal")
    assert findings(watcher.page) == ["passed", "unknown", "unknown", "passed"]


def leave_it_honest(states):
    pass


def change_commitment_after_the_salt(states):
    states.insert(0, states[0] | {"commitment": "0" * 64})


def change_key(states):
    states[-1]["deal"]["proof"]["key"] = "0" * 64


def change_shuffle(states):
    states[0]["deck"]["shuffle"] = 0


def change_salt(states):
    states[-1]["deal"]["proof"]["salt"] = "chosen||"


def add_salt_as_a_robot(states):
    states[-1]["deal"]["proof"]["salt"] += "chosen"


def slip_a_robot_a_card(states):
    own_card = states[1]["deal"]["hand"][0]
    states[-1]["deal"]["players"][1]["hand"].append(own_card)


def change_wild_rank(states):
    deal = states[-1]["deal"]
    deal["wild"] = "4" if deal["wild"] == "3" else "3"


def withhold_key(states):
    del states[-1]["deal"]["proof"]


def test_each_way_to_cheat_fails_the_check(web_server, new_page):
    ann = web_server.start().connect()
    ann.open("wild", ready=False)
    waiting = ann.until("state")
    ann.send("salt", commitment=waiting["commitment"], salt="07" * 16)
    ann.send("ready")
    ann.act(ann.own_turn())
    ann.play_out()
    honest = [
        waiting,
        *(next(filter(test, ann.received)) for test in (lambda m: "deal" in m, is_over)),
    ]

    page = new_page()
    page.add_init_script("crypto.getRandomValues = (bytes) => bytes.fill(7)")
    replay = Replay(page, web_server.url)
    replay.show(ann.hello)
    for cheat, failing in {
        leave_it_honest: [],
        change_key: [0, 3],
        change_commitment_after_the_salt: [1],
        change_shuffle: [1],
        change_salt: [2, 3],
        add_salt_as_a_robot: [2, 3],
        slip_a_robot_a_card: [3],
        change_wild_rank: [3],
        withhold_key: [0, 1, 2, 3],
    }.items():
        states = copy.deepcopy(honest)
        cheat(states)
        for state in states:
            replay.show(state | {"table": cheat.__name__})
        expect(page.locator(".receipt button")).to_have_text(
            "✗ Check failed" if failing else "✓ Fair deal"
        )
        assert findings(page) == ["failed" if at in failing else "passed" for at in range(4)], cheat


def test_a_deal_without_the_pages_salt_is_not_called_fair(web_server, new_page):
    page = new_page()
    page.add_init_script(LOSE_SALTS)
    ann = Person(page, web_server.start().url).open()
    assert ann.has_turn()
    ann.take_turn()
    ann.press("Auto")
    expect(page.locator(".receipt button")).to_have_text("Check the deal")
    assert findings(page) == ["passed", "passed", "unknown", "passed"]
