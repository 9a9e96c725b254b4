"""The example server's endgame puzzles."""

import signal
import time

import pytest
from web_server import PATIENCE


@pytest.mark.parametrize(("number", "hands"), [(1, 2), (5, 3)])
def test_only_the_hints_win_and_any_earlier_position_can_be_asked_for(web_server, number, hands):
    ann, name = web_server.start().connect(), {"grade": 2, "number": number}
    start, *_, end = positions = ann.solve(**name)
    assert len(start["players"]) == hands and not start["can_pass"]
    assert end["won"] and end["players"][0]["hand"] == [] and "hint" not in end
    assert ann.refusal("puzzle", plays=[*end["plays"], []], **name) == "game_over"

    winning_ranks = [id & 15 for id in start["hint"]]
    wrong = next([id] for id in start["players"][0]["hand"] if [id & 15] != winning_ranks)
    position = ann.puzzle([wrong], hint=True, **name)
    while "won" not in position:
        assert position["hint"] is False
        play = [] if position["can_pass"] else position["players"][0]["hand"][:1]
        position = ann.puzzle([*position["plays"], play], hint=True, **name)
    assert not position["won"] and any(not other["hand"] for other in position["players"][1:])

    web_server.kill()
    bob = web_server.start().connect()
    for earlier in reversed(positions):
        assert bob.puzzle(earlier["plays"], hint=True, **name) == earlier
    assert not list(web_server.folder.iterdir())


def test_the_daily_puzzle_is_numbered_by_the_date(web_server):
    ann, before = web_server.start().connect(), int(time.strftime("%Y%m%d"))
    daily = ann.puzzle()
    assert daily["daily"] and "hint" not in daily
    assert daily["grade"] == 3 and before <= daily["number"] <= int(time.strftime("%Y%m%d"))
    assert ann.puzzle(grade=3, number=daily["number"])["players"] == daily["players"]
    other = ann.puzzle(grade=3, number=20240229)
    assert "daily" not in other and other["players"] != daily["players"]


def test_bad_requests_are_refused_in_the_clients_language(web_server):
    ann, name = web_server.start().connect("zh"), {"grade": 1, "number": 1}
    for bad in [{"grade": 0}, {"grade": 6}, {"grade": "1"}, {"number": 1.5}, {"number": 10**8}]:
        assert ann.refusal("puzzle", plays=[], **name | bad) == "bad_message"
    assert ann.refusal("puzzle", plays=[], grade=1) == "bad_message"
    assert ann.refusal("puzzle", **name) == "bad_message"
    for plays in ["33", [3], [""], {"a": []}]:
        assert ann.refusal("puzzle", plays=plays, **name) == "bad_message"
    others = ann.puzzle(**name)["players"][1]["hand"]
    assert ann.refusal("puzzle", plays=[others[:1]], **name) == "not_held"
    assert ann.refusal("puzzle", plays=[[999]], **name) == "bad_card"
    ann.send("puzzle", plays=[[]], **name)
    assert ann.until("refused")["message"] == "轮到您先出牌，不能不出"


def test_while_eight_wait_for_the_pool_more_are_refused_and_tables_go_on(web_server, node, port):
    address = f"127.0.0.1:{port}"
    robots = node("examples/skynet/robot_server.lua", address=address)
    robots.wait_for(f"Robots at {address}")
    ann = web_server.start(robot_nodes=address).connect()
    ann.puzzle(grade=1, number=1)
    robots.process.send_signal(signal.SIGSTOP)
    clients = [web_server.connect() for _ in range(8)]
    for number, client in enumerate(clients, 2):
        client.send("puzzle", grade=1, number=number, plays=[])
    deadline = time.monotonic() + PATIENCE
    while ann.received[-1].get("code") != "busy":
        assert time.monotonic() < deadline
        time.sleep(0.01)
        ann.send("puzzle", grade=1, number=1, plays=[])
        ann.receive()
    ann.open()
    ann.own_turn()

    robots.process.send_signal(signal.SIGCONT)
    assert [client.until("puzzle")["number"] for client in clients] == list(range(2, 10))
    assert ann.puzzle(grade=1, number=1)
