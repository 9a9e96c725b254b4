"""The example server's deals follow from a committed key and the players' salts."""

import hashlib
import json
import re
import shutil
import subprocess
import sys

import pytest
from nodes import PROJECT
from web_server import is_over, letters_of

(VERIFIER,) = re.findall(r"```python\n(.*?)```", (PROJECT / "docs/deals.md").read_text(), re.DOTALL)
RANKS = "3456789TJQKA2BR"


def verified_hands(proof):
    """The ranks that the verifier of the docs deals."""
    arguments = [str(proof[name]) for name in ("key", "salt", "variant", "shuffle")]
    printed = subprocess.check_output([sys.executable, "-c", VERIFIER, *arguments], text=True)
    assert f"commitment {proof['commitment']}" in printed
    return re.findall(r"^\d (\w+)", printed, re.MULTILINE)


def ranks_of(cards):
    return "".join(sorted(letters_of(cards), key=RANKS.index))


def add_salt(client, commitment, salt):
    """Returns once the server has taken it."""
    client.send("salt", commitment=commitment, salt=salt)
    client.send("ping")
    client.until("pong")


@pytest.mark.parametrize("room", ["no_shuffle", "four_players"])
def test_a_deal_follows_from_what_was_fixed_before_each_kill(web_server, room):
    ann, bob = web_server.start().connect(), web_server.connect()
    seated = ann.open(room, ready=False)
    table, commitment = seated["table"], ann.until("state")["commitment"]
    bobs_token = bob.sit(table, "Bob")["token"]
    add_salt(ann, commitment, "a1")
    add_salt(bob, commitment, "b2")
    web_server.kill()

    web_server.start()
    again = [web_server.rejoin(table, token) for token in (seated["token"], bobs_token)]
    for player in again:
        assert player.until("state")["commitment"] == commitment
        player.send("ready")
    again[0].act(again[0].own_turn())
    begun = again[0].until("state", lambda state: state["deal"]["step"] > 0)
    web_server.kill()

    web_server.start()
    last = [web_server.rejoin(table, token) for token in (seated["token"], bobs_token)]
    last[1].send("auto", on=True)
    over = last[0].play_out()
    proof = over["deal"]["proof"]
    assert hashlib.sha256(proof["key"].encode()).hexdigest() == proof["commitment"] == commitment
    assert proof["salt"] == "a1|b2" + "|" * (len(over["seats"]) - 2)
    assert over["commitment"] == begun["commitment"] != commitment
    assert [deal["proof"] for deal in web_server.archive()] == [proof]
    dealt = web_server.whole_deal(table)[0]["players"]
    assert verified_hands(proof) == [ranks_of(player["hand"]) for player in dealt]

    next_key = json.loads(web_server.save_of(table).read_text().splitlines()[-1])["secret"]["key"]
    for message in (m for client in [ann, bob, *again, *last] for m in client.received):
        assert next_key not in str(message)
        assert (proof["key"] in str(message)) == is_over(message)


def test_a_salt_serves_one_deal_and_a_deal_that_all_pass_shows_its_key(web_server):
    _, players, watcher = web_server.start().full_table("two_players")
    first = watcher.until("state", lambda state: state["number"] == 1)
    add_salt(players[1], first["commitment"], "b2")
    salts = []
    for number in (1, 2, 3):
        for step in (0, 1):
            players[(number - 1 + step) % 2].send("act", number=number, step=step, action=False)
            state = watcher.until("state", lambda state, step=step: state["deal"]["step"] > step)
        salts.append(state["deal"]["proof"]["salt"])
        watcher.until("state", lambda state, number=number: state["number"] > number)
    assert salts == ["|", "|b2", "|"]


def test_a_salt_is_refused_unless_it_is_a_players_for_the_next_deal(web_server):
    ann, watcher = web_server.start().connect(), web_server.connect()
    watcher.send("join", table=ann.open(ready=False)["table"])
    commitment = ann.until("state")["commitment"]
    assert watcher.refusal("salt", commitment=commitment, salt="w") == "not_seated"
    for salt in ["", "a|b", "a" * 65, "盐", 7, ["a"]]:
        assert ann.refusal("salt", commitment=commitment, salt=salt) == "bad_message"
    assert ann.refusal("salt", salt="a1") == "late"
    ann.send("ready")
    ann.own_turn()
    assert ann.refusal("salt", commitment=commitment, salt="a1") == "late"


def test_a_table_of_version_0_2_gets_a_key_that_a_kill_does_not_change(web_server):
    (save,) = (PROJECT / "tests/data/server-0.2").glob("[0-9a-f]" * 12 + ".jsonl")
    shutil.copy(save, web_server.folder)
    commitments = set()
    for _ in range(2):
        watcher = web_server.start(pace=600).connect()
        watcher.send("join", table=save.stem)
        commitments.add(watcher.until("state", lambda state: "commitment" in state)["commitment"])
        web_server.kill()
    assert len(commitments) == 1


def test_saves_of_version_0_3_open_with_their_keys_and_salts(web_server):
    folder = PROJECT / "tests/data/server-0.3"
    known = json.loads((folder / "known.json").read_text())
    table, state = known["state"]["table"], known["state"]
    shutil.copy(folder / f"{table}.jsonl", web_server.folder)
    ann = web_server.start().rejoin(table, known["tokens"][0])
    restored = ann.until("state")
    assert (restored["seats"], restored["commitment"]) == (state["seats"], state["commitment"])
    assert restored["deal"] | {"seconds": 0} == state["deal"] | {"seconds": 0}

    proof = ann.play_out()["deal"]["proof"]
    assert (proof["commitment"], proof["salt"]) == (known["commitments"][1], "second||")
    assert verified_hands(proof)[0] == ranks_of(
        web_server.whole_deal(table)[0]["players"][0]["hand"]
    )
    ann.send("ready")
    ann.until("state", lambda state: state["number"] == 3)
    proof = ann.play_out()["deal"]["proof"]
    assert (proof["commitment"], proof["salt"]) == (state["commitment"], "third||")
