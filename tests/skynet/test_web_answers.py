"""A client's action is taken as it was meant and when it was meant, or else refused."""

import pytest
from web_server import DEAL, hex_ids

TOKENS = ["ann", "bob", "cat"]


@pytest.fixture
def seat_three(web_server):
    """Three people at a known deal, with the first as its landlord. Each has read step 0."""

    def seat_three(**game):
        table = web_server.save_table("standard", TOKENS, deal=hex_ids(DEAL), **game)
        web_server.start()
        players = [web_server.rejoin(table, token) for token in TOKENS]
        for player in players:
            player.until("state")
        return players

    return seat_three


def reach(player, step):
    return player.until("state", lambda state: state["deal"]["step"] == step)["deal"]


def act(player, action, step):
    player.send("act", action=action, step=step)
    return reach(player, step + 1)


def test_a_repeated_pass_does_not_pass_the_next_turn(seat_three):
    ann, bob, cat = seat_three()
    act(ann, [0x03], 0)
    act(bob, [], 1)
    act(cat, [], 2)
    assert ann.refusal("act", action=[0x13], step=0) == "late"
    act(ann, [0x13], 3)
    for step in [1, 3, 5, -1, 2**62]:
        assert bob.refusal("act", action=[], step=step) == "late"
    assert act(bob, [], 4)["turn"] == 3


def test_an_action_for_an_earlier_deal_is_refused(seat_three):
    players = seat_three(bidding="call")
    for step, player in enumerate(players):
        act(player, False, step)
    for player in players:
        player.send("ready", number=1)
    bob = players[1]
    assert bob.until("state", lambda state: state["number"] == 2)["deal"]["turn"] == 2
    assert bob.refusal("act", action=True, number=1, step=0) == "late"
    assert act(bob, True, 0)["players"][1]["latest"]["action"] is True


def test_players_who_double_together_answer_one_step_once_each(seat_three):
    ann, bob, cat = seat_three(doubling={"factors": [2, 4], "together": True})
    act(cat, 4, 0)
    assert cat.refusal("act", action=1, step=0) == "late"
    bob.send("act", action=1, step=0)
    reach(bob, 2)
    ann.send("act", action=2, step=0)
    assert [player["factor"] for player in reach(ann, 3)["players"]] == [2, 1, 4]
    assert ann.refusal("act", action=[0x03], step=2) == "late"


def test_a_double_cannot_come_before_its_question(seat_three):
    _, bob, cat = seat_three(doubling=True)
    act(bob, True, 0)
    offered = reach(cat, 1)["choices"][-1]["action"]
    assert cat.refusal("act", action=offered, step=0) == "late"


def test_a_double_does_not_delay_a_show_but_a_show_outdates_a_double(seat_three):
    ann, bob, cat = seat_three(doubling={"factors": [2, 4]}, showing=True)
    act(bob, 2, 0)
    ann.send("act", action="show", step=0)
    assert reach(ann, 2)["multiplier"] == 2
    assert cat.refusal("act", action=4, step=1) == "late"


def test_ready_counts_once_and_only_for_the_next_deal(web_server):
    ann, bob = web_server.start().connect(), web_server.connect()
    bob.sit(ann.open(ready=False)["table"], "Bob")
    ann.send("ready", number=0)
    assert ann.refusal("ready", number=0) == "late"
    bob.send("ready", number=0)
    ann.act(ann.own_turn())
    assert ann.refusal("ready", number=1) == "late"
    bob.send("auto", on=True)
    ann.play_out()
    assert ann.refusal("ready", number=0) == "late"
    ann.send("ready", number=1)
    assert ann.until("state")["seats"][0]["ready"]


def test_nothing_malformed_becomes_a_move(seat_three, web_server):
    ann, bob, _ = seat_three()
    act(ann, [0x03], 0)
    reach(bob, 1)
    (save,) = web_server.folder.iterdir()
    saved, four = save.read_text(), hex_ids(DEAL)[1][1]
    for action in [None, [None], [four, None], [None, four], [[None]], {}, {"a": four}, "", "pass"]:
        assert bob.refusal("act", action=action) == "bad_message"
    for fields in [{"declared": None}, {"declared": {"kind": None}}, {"other": [{"a": None}]}]:
        assert bob.refusal("act", action=[four], **fields) == "bad_message"
    for step in [None, "1", 1.5, True, [1]]:
        assert bob.refusal("act", action=[], step=step) == "bad_message"
    assert bob.refusal("join", table=save.stem, token=None) == "bad_message"
    for text in [
        '{"type": "act", "action": [], "number": 1}',
        '{"type": "act", "action": [], "step": 1}',
        '{"type": "act", "action": [], "number": 1, "step": 1} null',
        '{"type": "ready"}',
    ]:
        bob.socket.send(text)
        assert bob.until("refused")["code"] == "bad_message"
    assert save.read_text() == saved
    bob.send("act", action=[four], note="null")
    assert reach(bob, 2)["players"][1]["latest"]["action"] == [four]
