"""The example server over several services, and several nodes."""

from web_server import DEAL, hex_ids


def test_players_and_tables_meet_whichever_services_hold_them(web_server):
    web_server.start(services=3)
    tables = [web_server.full_table() for _ in range(4)]
    web_server.kill()
    web_server.start(services=5)
    for table, players, _ in tables:
        token = next(m["token"] for m in players[2].received if m["type"] == "seated")
        assert web_server.rejoin(table, token).until("state")["you"] == 3


def test_tables_use_the_robots_of_another_node(web_server, node, port):
    robots = f"127.0.0.1:{port}"
    node("examples/skynet/robot_server.lua", address=robots).wait_for(f"Robots at {robots}")
    table = web_server.save_table("standard", skill="master", deal=hex_ids(DEAL))
    ann = web_server.start(robot_nodes=robots).rejoin(table, "ann")
    assert sum(ann.play_out()["deal"]["result"]["scores"]) == 0
    node("tests/skynet/services/served.lua", robots=robots).passes()


def test_a_services_garbage_is_collected(node):
    node("tests/skynet/services/collector.lua").passes()
