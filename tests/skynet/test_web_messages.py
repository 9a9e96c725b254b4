"""The example server's tables, played through its WebSocket."""

import copy
import json
import re

import pytest
from hidden_cards import assert_nothing_hidden
from nodes import PROJECT
from web_server import DEAL, ROOMS, hex_ids, is_over
from websockets import ConnectionClosed


def has_deal(state):
    return "deal" in state


@pytest.mark.parametrize("room", ROOMS)
def test_no_hidden_card_reaches_a_player_or_a_watcher(web_server, room):
    table, players, watcher = web_server.start().full_table(room)
    players[0].act(players[0].own_turn())
    players[0].until("state", lambda state: state["deal"]["step"] > 0)
    for player in players:
        player.send("auto", on=True)
    for client in [*players, watcher]:
        last = client.until("state", is_over)
        client.send("review")
        review = client.until("review")

    events = web_server.whole_deal(table)
    for client, viewer in [*zip(players, range(1, 5), strict=False), (watcher, None)]:
        assert_nothing_hidden(client.received, events, viewer)
    assert [seat["score"] for seat in last["seats"]] == events[-1]["result"]["scores"]
    plays = [event["cards"] for event in events if event["type"] == "play"]
    assert [move["cards"] for move in review["moves"]] == plays

    if room == "two_players":
        spared = [m["deal"].get("out_at") for m in watcher.received if has_deal(m)]
        assert spared[:2] == [None, 1] and spared[-1] == 1

    tokens = [m["token"] for player in players for m in player.received if m["type"] == "seated"]
    for at, client in enumerate([*players, watcher]):
        known = [token for token in tokens if token in json.dumps(client.received)]
        assert known == tokens[at : at + 1]


def test_the_check_finds_each_kind_of_leak(web_server):
    ann = web_server.start().connect()
    table = ann.open()["table"]
    ann.act(ann.own_turn())
    ann.play_out()
    events = web_server.whole_deal(table)
    assert_nothing_hidden(ann.received, events, 1)

    other = events[0]["players"][1]["hand"]
    players = [{"left": 17}, {"left": 17, "hand": other}, {"left": 17}]
    leaks = {"players": players, "bottom": events[0]["bottom"], "hints": [other[:1]], "new": other}
    for field, value in (leaks | {"unseen": [1] * 15, "proof": {"key": "0" * 64}}).items():
        messages = copy.deepcopy(ann.received)
        next(filter(has_deal, messages))["deal"][field] = value
        with pytest.raises(AssertionError, match="hidden cards|unknown field|counter|key"):
            assert_nothing_hidden(messages, events, 1)


def test_only_the_token_takes_a_seat_back_even_after_a_kill(web_server):
    ann = web_server.start().connect()
    seated = ann.open()
    ann.act(ann.own_turn())
    before = ann.own_turn()
    web_server.kill()
    with web_server.save_of(seated["table"]).open("a") as save:
        save.write('\n{"room":"standard","seats":[{"sco')  # As if killed while writing.

    thief = web_server.start().connect()
    for token in ["", "0" * 32, False, {}, seated["token"][:-1]]:
        assert thief.refusal("join", table=seated["table"], token=token) == "bad_token"
    assert thief.sit(seated["table"], "Ann")["player"] == 2

    first, second = web_server.connect(), web_server.connect()
    for client in (first, second):
        client.send("join", table=seated["table"], token=seated["token"])
        assert client.own_turn() | {"seconds": 0} == before | {"seconds": 0}
    assert first.until("refused")["code"] == "replaced"
    with pytest.raises(ConnectionClosed, match="4000"):
        first.until("state")
    assert sum(second.play_out()["deal"]["result"]["scores"]) == 0


def test_a_deal_that_everybody_passes_is_dealt_again(web_server):
    _, players, watcher = web_server.start().full_table("standard")
    for player in players:
        player.own_turn()
        player.send("act", action=False)
    assert watcher.until("state", is_over)["deal"]["result"]["redeal"]
    state = watcher.until("state")
    assert (state["number"], state["deal"]["turn"], state["can_review"]) == (2, 2, False)


def test_running_out_of_time_turns_on_auto_play_which_adds_no_stake(web_server):
    options = {"doubling": {"factors": [2, 4]}, "showing": True}
    table = web_server.save_table("standard", deal=hex_ids(DEAL), **options)
    last = web_server.start(patience=0.2).rejoin(table, "ann").until("state", is_over)
    assert last["seats"][0]["auto"] and last["deal"]["result"]["won"][0]
    own = [event for event in web_server.whole_deal(table) if event.get("auto")]
    assert [event["type"] for event in own] == ["double"] + ["play"] * (len(own) - 1)
    assert own[0]["factor"] == 1 and all(event["player"] == 1 for event in own)


def test_playing_for_a_person_never_raises_their_stake_or_shows_their_hand(node):
    node("tests/skynet/services/auto_play.lua").passes()


def test_each_player_is_told_in_their_own_language(web_server):
    table = web_server.save_table("standard", deal=hex_ids(DEAL))
    ann, watcher = web_server.start().connect("zh"), web_server.connect("en")
    watcher.send("join", table=table)
    ann.send("join", table=table, token="ann")
    ann.own_turn()
    ann.send("act", action=[])
    assert ann.until("refused")["message"] == "轮到您先出牌，不能不出"
    ann.send("act", action=[0x03, 0x13])
    for client, label in [(ann, "对子"), (watcher, "pair")]:
        deal = client.until("state", lambda state: state["deal"]["step"] == 1)["deal"]
        assert deal["players"][0]["latest"]["label"] == label
    assert ann.play_out()["deal"]["result"]["factors"][0]["label"] == "叫分"
    assert watcher.until("state", is_over)["deal"]["result"]["factors"][0]["label"] == "bid"


def test_bad_messages_are_refused_and_change_nothing(web_server):
    table = web_server.save_table("standard", deal=hex_ids(DEAL))
    ann = web_server.start().connect()
    for text in ["", "join", "[1]", "null", "7", '{"type":7}', '{"type":', "[" * 1000, b"\xff"]:
        ann.socket.send(text)
        assert ann.until("refused")["code"] == "bad_message"
    assert ann.refusal("act", action=1) == "not_at_a_table"
    assert ann.refusal("open", room="poker", skill="strong") == "bad_message"
    assert ann.refusal("open", room="standard") == "bad_message"
    assert ann.refusal("open", room="standard", skill="strong", ready="yes") == "bad_message"
    assert ann.refusal("join", table=7) == "bad_message"
    for missing in ["f" * 12, f"../{web_server.folder.name}/{table}", f"{table}\0"]:
        assert ann.refusal("join", table=missing) == "no_table"
    web_server.save_of("e" * 12).write_text('{"room":"standard"')
    assert ann.refusal("join", table="e" * 12) == "bad_save"

    watcher = web_server.connect()
    watcher.send("join", table=table)
    assert watcher.refusal("act", action=[0x03]) == "not_seated"
    ann.send("join", table=table, token="ann")
    assert ann.refusal("join", table=table) == "at_a_table"
    assert ann.refusal("sit", name="Twin") == "seated"
    assert ann.refusal("auto", on="yes") == "bad_message"
    saved = web_server.save_of(table).read_text()
    assert ann.refusal("act") == "bad_message"
    assert ann.refusal("act", action=[0x03], declared=7) == "bad_message"
    assert ann.refusal("act", action=3) == "wrong_phase"
    assert ann.refusal("act", action=[0x33]) == "not_held"
    assert ann.refusal("act", action=[0x03, 0x04]) == "not_a_group"
    for cards in [[0x03, 0x03], [999], ["3"], [[3]], [3.5]]:
        assert ann.refusal("act", action=cards) == "bad_card"
    assert web_server.save_of(table).read_text() == saved


def test_a_table_closes_when_its_people_have_gone(web_server):
    ann, watcher = web_server.start(linger=0.2).connect(), web_server.connect()
    for go in (lambda: ann.send("leave"), ann.socket.close):
        table = ann.open(ready=False)["table"]
        watcher.send("join", table=table)
        watcher.until("state")
        go()
        assert watcher.until("refused")["code"] == "no_table"
        assert not list(web_server.folder.iterdir())


def is_part_of(shown, actual):
    if isinstance(shown, dict):
        return all(is_part_of(value, actual[key]) for key, value in shown.items())
    return shown == actual or str(shown).endswith("…")


def test_the_documented_exchange_holds(web_server):
    page = (PROJECT / "docs/example.md").read_text()
    client = web_server.start().connect()
    exchange = re.findall(r"^([<>]) (\{.*\})$", page, re.MULTILINE)
    assert exchange
    for direction, text in exchange:
        if direction == ">":
            client.socket.send(text)
        else:
            shown = json.loads(text)
            answer = client.until(
                shown["type"], lambda got, shown=shown: got.keys() >= shown.keys()
            )
            assert is_part_of(shown, answer), answer
