"""Scores, receipts and reviews are those of whoever played, and nobody holds up a table."""

from hidden_cards import assert_nothing_hidden
from web_server import DEAL, hex_ids, is_over


def names(state):
    return [seat.get("name") for seat in state["seats"]]


def scores(state):
    return [seat["score"] for seat in state["seats"]]


def review_of(client):
    client.send("review")
    review = client.until("review")
    return review.get("you"), [player.get("name") for player in review["players"]]


def test_a_latecomer_gets_no_hand_score_or_review_of_the_robots(web_server):
    ann, bob = web_server.start().connect(), web_server.connect()
    table = ann.open()["table"]
    deal = ann.own_turn()
    assert bob.sit(table, "Bob")["player"] == 2
    assert bob.refusal("act", action=True) == "not_dealt_in"
    assert bob.refusal("review") == "no_review"
    ann.act(deal)
    first = ann.play_out()["deal"]["result"]["scores"]
    assert bob.until("state", is_over)["seats"][1]["before"] == {"score": first[1]}
    assert_nothing_hidden(bob.received, web_server.whole_deal(table), None)
    assert review_of(bob) == (None, ["Ann", None, None])

    ann.send("ready")
    assert bob.until("state", lambda state: state["seats"][0].get("ready"))["number"] == 1
    bob.send("ready")
    state = bob.until("state", lambda state: state["number"] == 2)
    assert len(state["deal"]["hand"]) == 17 and state["deal"]["turn"] == 2
    assert scores(state) == [first[0], 0, first[2]]
    assert review_of(bob) == (None, ["Ann", None, None])
    bob.act(state["deal"])
    ann.send("auto", on=True)
    state = bob.play_out()
    second = state["deal"]["result"]["scores"]
    assert scores(state) == [first[0] + second[0], second[1], first[2] + second[2]]
    assert review_of(bob) == (2, ["Ann", "Bob", None])


def test_a_deal_stays_that_of_one_who_leaves_it(web_server):
    table, (ann, bob, cat), dan = web_server.start().full_table()
    ann.act(ann.own_turn())
    bob.own_turn()
    for leaver in (bob, cat):
        leaver.send("leave")
        leaver.until("left")
    dan.send("sit", name="Dan")
    dan.until("seated")
    state = ann.play_out()
    result = state["deal"]["result"]["scores"]
    assert names(state) == ["Ann", "Dan", None] and scores(state) == [result[0], 0, 0]
    assert state["seats"][1]["before"] == {"name": "P2", "score": result[1]}
    assert review_of(dan) == (None, ["Ann", "P2", "P3"])
    (deal,) = web_server.archive()
    assert [account.split("#")[0] for account in deal["accounts"]] == ["Ann", "P2", "P3"]
    events = web_server.whole_deal(table)
    assert all(e.get("auto") for e in events if e["type"] == "play" and e["player"] == 2)


def test_a_friend_who_is_never_ready_is_dealt_in_after_the_countdown(web_server):
    ann, bob = web_server.start(countdown=0.3).connect(), web_server.connect()
    bob.sit(ann.open(ready=False)["table"], "Bob")
    assert "countdown" not in bob.until("state")
    ann.send("ready")
    assert 0 < bob.until("state")["countdown"] <= 0.3
    assert len(bob.until("state")["deal"]["hand"]) == 17


def test_one_who_has_gone_loses_the_seat_but_not_the_score(web_server):
    table = web_server.save_table("standard", ["ann", "bob"], deal=hex_ids(DEAL))
    ann = web_server.start(countdown=0.1).rejoin(table, "ann")
    bob = web_server.rejoin(table, "bob")
    bob.send("auto", on=True)
    before = scores(ann.play_out())
    bob.socket.close()
    ann.until("state", lambda state: not state["seats"][1]["online"])
    ann.send("ready")
    state = ann.until("state", lambda state: state["number"] == 2)
    assert names(state) == ["Ann", None, None] and scores(state) == [before[0], 0, before[2]]

    web_server.kill()
    state = web_server.start(pace=600).rejoin(table, "bob").until("state")
    assert state["you"] == 2 and scores(state)[1] == before[1] != 0
    assert "hand" not in state["deal"]


def test_auto_play_outlasts_a_restart(web_server):
    table = web_server.save_table("standard", deal=hex_ids(DEAL))
    ann = web_server.start(pace=600).rejoin(table, "ann")
    ann.send("auto", on=True)
    ann.until("state", lambda state: state["seats"][0].get("auto"))
    web_server.kill()
    assert web_server.start().rejoin(table, "ann").until("state", is_over)["seats"][0]["auto"]


def test_a_table_is_found_only_with_one_of_its_tokens(web_server):
    seated, other = web_server.start().connect().open("wild"), web_server.connect()
    for table, token, room in [
        (seated["table"], seated["token"], "wild"),
        (seated["table"], "0" * 32, None),
        ("f" * 12, seated["token"], None),
    ]:
        other.send("find", table=table, token=token)
        assert other.until("found").get("room") == room


def test_a_name_is_visible_and_no_robots(web_server):
    ann = web_server.start().connect()
    unseen = ["\u200b", "A\u200bnn", "\u3164", "\u202eAnn", "\u0301", "a\nb"]
    robots = ["Robot 2", " robot", "ＲＯＢＯＴ　３", "机器人2"]
    for name in [*unseen, *robots, "x" * 17, 7, "\ud800"]:
        assert ann.refusal("open", room="standard", skill="strong", name=name) == "bad_name"
    for name in ["\u3000小明 ", "Robotnik", "👩\u200d🌾", "Zoe\u0308", '"\\<b>', "牌" * 16, " "]:
        ann.open(name=name, ready=False)
        assert names(ann.until("state"))[0] == name.strip()
        ann.send("leave")
        ann.until("left")


def test_robots_have_personas_and_take_their_thinking_time(node):
    node("tests/skynet/services/robot_pace.lua").passes()
